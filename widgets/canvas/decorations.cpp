#include "widgets/canvas/decorations.h"

#include "simulation/dispatch.h"
#include "widgets/canvas/picking.h"

#include <QPainterPath>

namespace carom {
namespace {

/// The nearest object that the rule is about, as on show.
std::optional<Box> nearestTarget(const ToolContext& context, ObjectId owner, const Rule& rule, Vec2 from)
{
    const Program& program = *context.editor.program();
    std::optional<Box> nearest;
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const Object& other = program.objects[id];
        if (id == owner || !accepts(rule.other, other) || !(other.enabled || other.projectile)
            || inOneBlock(program, owner, id))
            continue;
        const auto shape = shownShape(context, id);
        if (shape && (!nearest || length(shape->box().nearest(from) - from) < length(nearest->nearest(from) - from)))
            nearest = shape->box();
    }
    return nearest;
}

} // namespace

void paintGrid(Marker& marker, const ToolContext& context)
{
    const Camera& camera = marker.camera();
    const Box area = camera.visible().shared({{}, context.editor.program()->window.size});
    int step = context.snap.gridStep;
    while (step * camera.zoom < 6)
        step *= 2;
    QList<QLine> lines;
    for (const Axis axis : axes) {
        for (int at = static_cast<int>(std::ceil(std::min(area.min.*axis, 1e6) / step)) * step; at <= area.max.*axis;
             at += step) {
            Box line = area;
            line.min.*axis = line.max.*axis = at;
            lines.append(QLineF(camera.toView(line.min), camera.toView(line.max)).toLine());
        }
    }
    marker.painter().save();
    marker.painter().setRenderHint(QPainter::Antialiasing, false);
    marker.painter().setPen(QColor(128, 128, 128, 70));
    marker.painter().drawLines(lines);
    marker.painter().restore();
}

void paintUnseen(Marker& marker, const ToolContext& context)
{
    const Program& program = *context.editor.program();
    std::vector<Box> unseen;
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const Object& object = program.objects[id];
        const bool hidden = !object.drawn || object.sprite->color >> 24U == 0
            || (object.projectile && context.player.world().frame == 0);
        if (const auto shape = hidden ? shownShape(context, id) : std::nullopt)
            unseen.push_back(shape->box());
    }
    marker.boxes(unseen, ink::faded, Qt::DashLine);
}

void paintSelection(Marker& marker, const ToolContext& context)
{
    const Program& program = *context.editor.program();
    std::vector<Box> now;
    std::vector<Box> starts;
    for (const ObjectId id : context.editor.selection().objects(program)) {
        const auto shape = shownShape(context, id);
        if (shape)
            now.push_back(shape->box());
        if (const Box start = program.objects[id].startBox();
            !context.player.isPlaying() && (!shape || shape->position != start.min))
            starts.push_back(start);
    }
    marker.boxes(now, ink::selection);
    marker.boxes(starts, ink::selection, Qt::DashLine);
    if (starts.size() == 1 && context.player.world().frame > 0)
        marker.label({starts[0].centre().x, starts[0].max.y}, {0, 1}, tr("starts here"), ink::selection);
}

void paintPaths(Marker& marker, std::span<const Path> paths, QColor color, Qt::PenStyle style)
{
    constexpr std::size_t mostOutlined = 60;
    const Camera& camera = marker.camera();
    const Box near = camera.visible().grown(length(camera.visible().size()));
    for (const Path& path : paths) {
        QPainterPath travelled;
        for (std::size_t at = 1; at < path.points.size(); ++at) {
            const Vec2 from = path.points[at - 1].at;
            if (path.points[at].jumped
                || !near.touches({lesser(from, path.points[at].at), greater(from, path.points[at].at)}))
                continue;
            if (travelled.isEmpty() || travelled.currentPosition() != camera.toView(from))
                travelled.moveTo(camera.toView(from));
            travelled.lineTo(camera.toView(path.points[at].at));
        }
        marker.stroke(travelled, color, 1.2, style);
        for (std::size_t at = 0; at < std::min(path.hits.size(), mostOutlined / paths.size() + 1); ++at)
            marker.outline({path.hits[at] - path.size / 2, path.size, path.round}, color, 1);
    }
}

void paintRuleArrows(Marker& marker, const ToolContext& context)
{
    constexpr std::size_t mostArrows = 12;
    const Program& program = *context.editor.program();
    const std::vector<ObjectId> selected = context.editor.selection().objects(program);
    const auto own = shownBox(context, selected);
    if (!own || program.objects[selected.front()].declaration != program.objects[selected.back()].declaration)
        return;
    const Behaviour& behaviour = *program.objects[selected.front()].behaviour;
    const QColor color = translucent(ink::rule, 190);
    marker.keepClear(marker.camera().toView(*own));
    for (const Rule& rule : std::span(behaviour.rules).first(std::min(behaviour.rules.size(), mostArrows))) {
        if (const auto target = nearestTarget(context, selected.front(), rule, own->centre())) {
            const Vec2 tip
                = target->grown(-std::min({6 / marker.camera().zoom, target->size().x / 2, target->size().y / 2}))
                      .nearest(own->centre());
            marker.arrow(own->nearest(tip), tip, color, 1.2);
            marker.label((own->nearest(tip) + tip) / 2, {1, 0}, qt(describe(rule)), ink::rule);
        }
    }
    // An edge is far away and always in the same place, so it is named where it lies rather than pointed at.
    for (const Side edge : sides) {
        QStringList words;
        for (const Rule& rule : behaviour.edgeRules[indexOf(edge)])
            words << qt(describe(rule));
        if (words.isEmpty())
            continue;
        const Box line = edgeLine(program.window.size, edge);
        marker.line(line.min, line.max, color, 1.5, Qt::DashLine);
        marker.label(line.min + line.size() * 0.3, -outward(edge), tr("edge: %1").arg(words.join(", ")), ink::rule);
    }
}

void paintSpotlight(Marker& marker, const ToolContext& context)
{
    const Editor::Spotlight& spotlight = context.editor.spotlight();
    std::vector<Box> boxes;
    for (const ObjectId id : spotlight.objects) {
        if (const auto shape = shownShape(context, id); shape && shape->box().touches(marker.camera().visible())) {
            boxes.push_back(shape->box().grown(1 / marker.camera().zoom));
            marker.painter().fillRect(marker.camera().toView(shape->box()).toRect(), translucent(ink::rule, 90));
        }
    }
    marker.boxes(boxes, ink::rule);
    for (const Side edge : sides) {
        if (const Box line = edgeLine(context.editor.program()->window.size, edge); includes(spotlight.edges, edge))
            marker.line(line.min, line.max, ink::rule, 5);
    }
}

} // namespace carom
