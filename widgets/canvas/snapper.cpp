#include "widgets/canvas/snapper.h"

#include "widgets/canvas/picking.h"

namespace carom {
namespace {

constexpr double pull = 5; // pixels of the screen

} // namespace

Snapper::Snapper(const ToolContext& context, std::span<const ObjectId> ignored) : m_settings(context.snap)
{
    const auto add = [this](const Box& box) {
        for (std::size_t at = 0; at < axes.size(); ++at)
            m_lines[at].insert(m_lines[at].end(), {box.min.*axes[at], box.centre().*axes[at], box.max.*axes[at]});
    };
    const Program& program = *context.editor.program();
    add({{}, program.window.size});
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        if (!std::ranges::binary_search(ignored, id) && shownShape(context, id))
            add(program.objects[id].startBox());
    }
    for (std::vector<double>& lines : m_lines)
        std::ranges::sort(lines);
}

Vec2 Snapper::snap(const Box& box, Vec2 wanted, const Pointer& pointer)
{
    const bool free = pointer.holds(Qt::AltModifier);
    const double unit = free && pointer.pixel < 0.25 ? 0.1 : 1;
    Vec2 by{std::round(wanted.x / unit) * unit, std::round(wanted.y / unit) * unit};
    m_held = {};
    for (std::size_t at = 0; at < axes.size() && !free; ++at) {
        const Axis axis = axes[at];
        if (m_settings.toGrid) {
            by.*axis = std::round((box.min.*axis + wanted.*axis) / m_settings.gridStep) * m_settings.gridStep
                - box.min.*axis;
            continue;
        }
        double nearest = m_settings.toGuides ? pull * pointer.pixel : 0;
        for (const double own : {box.centre().*axis, box.min.*axis, box.max.*axis}) {
            const auto above = std::ranges::lower_bound(m_lines[at], own + wanted.*axis - nearest);
            for (auto line = above; line != m_lines[at].end() && *line < own + wanted.*axis + nearest; ++line) {
                if (const double gap = std::abs(*line - own - wanted.*axis); gap < nearest) {
                    nearest = gap;
                    by.*axis = std::round((*line - own) * 2) / 2;
                    m_held[at] = *line;
                }
            }
        }
    }
    return by;
}

void Snapper::paint(Marker& marker) const
{
    for (std::size_t at = 0; at < axes.size(); ++at) {
        if (const std::optional<double> line = m_held[at]) {
            Box guide = marker.camera().visible();
            guide.min.*axes[at] = guide.max.*axes[at] = *line;
            marker.line(guide.min, guide.max, ink::guide, 1, Qt::DashLine);
        }
    }
}

} // namespace carom
