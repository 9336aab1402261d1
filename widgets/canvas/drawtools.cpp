#include "widgets/canvas/drawtools.h"

#include "compiler/loadedgame.h"
#include "compiler/pictures.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "editing/clipboard.h"

#include <QDir>

namespace carom {
namespace {

using markup::tag;

Vec2 whole(Vec2 point)
{
    return {std::round(point.x), std::round(point.y)};
}

void addAndSelect(ToolContext& context, const QString& label, const std::function<std::vector<std::string>()>& add)
{
    std::vector<std::string> names;
    if (context.editor.apply(label, [&] { names = add(); }))
        context.editor.selection().setByName({names.front()});
    context.finishTool();
}

class ShapeGesture final : public Gesture {
public:
    ShapeGesture(ToolContext& context, bool round, const Pointer& pointer)
        : m_context(context), m_round(round), m_snapper(context), m_from(m_snapper.snap(pointer)), m_to(m_from)
    {
    }

    void drag(const Pointer& pointer) override
    {
        m_to = m_snapper.snap(pointer);
        const Vec2 reach = m_to - m_from;
        if (const double side = std::max(std::abs(reach.x), std::abs(reach.y));
            m_round || pointer.holds(Qt::ShiftModifier))
            m_to = m_from + Vec2{std::copysign(side, reach.x), std::copysign(side, reach.y)};
    }

    void drop(const Pointer& /*pointer*/) override { make({box().min, greater(box().max, box().min + Vec2{1, 1})}); }
    void click(const Pointer& /*pointer*/) override
    {
        make(m_round ? Box{m_from, m_from}.grown(12) : Box{m_from - Vec2{30, 15}, m_from + Vec2{30, 15}});
    }

    void paint(Marker& marker) const override
    {
        m_snapper.paint(marker);
        marker.outline({box().min, box().size(), m_round}, ink::selection);
        marker.label(m_to, m_to - m_from, QString("%1 × %2").arg(box().size().x).arg(box().size().y));
    }

private:
    Box box() const { return {lesser(m_from, m_to), greater(m_from, m_to)}; }

    void make(const Box& area)
    {
        const Vec2 size = area.size();
        const std::string shape = m_round
            ? tag("circle", tag("radius", spell(size.x / 2)))
            : tag("rectangle", tag("width", spell(size.x)) + tag("height", spell(size.y)));
        addObject(m_context, m_round ? tr("Add circle") : tr("Add rectangle"),
                  editing::plainObject(m_round ? "circle" : "box", shape, area.min));
    }

    ToolContext& m_context;
    bool m_round;
    Snapper m_snapper;
    Vec2 m_from;
    Vec2 m_to;
};

/// Lets a tool go on following the pointer while the button is down, and act when it comes up.
class ReleaseGesture final : public Gesture {
public:
    ReleaseGesture(Tool& tool, std::function<void()> act) : m_tool(tool), m_act(std::move(act)) {}

    void drag(const Pointer& pointer) override { m_tool.hover(pointer); }
    void drop(const Pointer& /*pointer*/) override { m_act(); }
    void click(const Pointer& /*pointer*/) override { m_act(); }

private:
    Tool& m_tool;
    std::function<void()> m_act;
};

} // namespace

void addObject(ToolContext& context, const QString& label, const std::string& xml)
{
    addAndSelect(context, label,
                 [&] { return editing::paste(context.editor.document(), xml, context.player.state(), {}); });
}

void addPiece(ToolContext& context, const editing::Preset& piece, std::optional<Vec2> centre)
{
    addAndSelect(context, tr("Add %1").arg(qt(piece.label).toLower()), [&] {
        return editing::place(context.editor.document(), piece, context.player.state(), centre,
                              context.editor.offersAddedWords());
    });
}

void addImage(ToolContext& context, const QString& file, Vec2 centre)
{
    const QSize size = imageSize(file);
    if (!size.isValid()) {
        emit context.editor.noticed(
            {tr("%1 is not a picture that Carom can read.").arg(QFileInfo(file).fileName()), Notice::Tone::Warning});
        return;
    }
    const QString& game = context.editor.document().path();
    QString path = game.isEmpty() ? QFileInfo(file).absoluteFilePath() : QDir(folderOf(game)).relativeFilePath(file);
    if (path.startsWith("../assets/")) // XMLGameEngine's own layout, which it looks up from the folder above
        path.remove(0, 3);
    const Vec2 position = whole(centre - vec(QPointF(size.width(), size.height())) / 2);
    addObject(context, tr("Add image"),
              editing::plainObject("image", tag("image", tag("path", markup::escaped(path.toStdString()))), position));
}

QString ShapeTool::hint() const
{
    return tr("Drag to draw it, or click for one of the usual size. Escape goes back to selecting.");
}

std::unique_ptr<Gesture> ShapeTool::press(const Pointer& pointer)
{
    return std::make_unique<ShapeGesture>(context(), m_round, pointer);
}

StampTool::StampTool(ToolContext& context, QString hint, Vec2 size, std::function<void(Vec2)> stamp)
    : Tool(context), m_hint(std::move(hint)), m_box{-size / 2, size / 2}, m_stamp(std::move(stamp)), m_snapper(context)
{
}

std::unique_ptr<Gesture> StampTool::press(const Pointer& pointer)
{
    hover(pointer);
    return std::make_unique<ReleaseGesture>(*this, [this] { confirm(); });
}

Qt::CursorShape StampTool::hover(const Pointer& pointer)
{
    m_centre = m_snapper.snap(m_box, pointer.at, pointer);
    return Qt::CrossCursor;
}

bool StampTool::confirm()
{
    m_stamp(m_centre.value_or(context().editor.program()->window.size / 2));
    return true;
}

void StampTool::paint(Marker& marker) const
{
    if (!m_centre)
        return;
    m_snapper.paint(marker);
    marker.outline({*m_centre + m_box.min, m_box.size()}, ink::selection, 1.5, Qt::DashLine);
}

QString LineTool::hint() const
{
    return tr("Click each point. Double-click or press Enter to finish; Escape drops the drawing.");
}

std::unique_ptr<Gesture> LineTool::press(const Pointer& pointer)
{
    hover(pointer);
    return std::make_unique<ReleaseGesture>(*this, [this] {
        if (m_points.empty() || m_points.back() != m_next)
            m_points.push_back(m_next);
    });
}

Qt::CursorShape LineTool::hover(const Pointer& pointer)
{
    m_next = whole(m_snapper.snap(pointer));
    if (!m_points.empty() && length(pointer.at - m_points.front()) < 6 * pointer.pixel)
        m_next = m_points.front();
    return Qt::CrossCursor;
}

bool LineTool::confirm()
{
    if (m_points.size() < 2)
        return false;
    Vec2 corner = m_points.front();
    for (const Vec2 point : m_points)
        corner = lesser(corner, point);
    std::string lines;
    for (std::size_t at = 1; at < m_points.size(); ++at)
        lines += tag("line",
                     editing::xyTag("from", m_points[at - 1] - corner) + editing::xyTag("to", m_points[at] - corner)
                         + tag("thickness", "2"));
    addObject(context(), tr("Add drawing"), editing::plainObject("drawing", lines, corner, true, true));
    return true;
}

void LineTool::paint(Marker& marker) const
{
    m_snapper.paint(marker);
    for (std::size_t at = 0; at < m_points.size(); ++at) {
        const bool last = at + 1 == m_points.size();
        marker.line(m_points[at], last ? m_next : m_points[at + 1], ink::plain, 2, last ? Qt::DashLine : Qt::SolidLine);
        marker.square(m_points[at], ink::selection);
    }
}

} // namespace carom
