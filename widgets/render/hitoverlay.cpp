#include "widgets/render/hitoverlay.h"

#include "geometry/pixels.h"
#include "geometry/separation.h"

#include <QObject>
#include <QPainterPath>

#include <numbers>

namespace carom {
namespace {

constexpr double arrowPixels = 56;
constexpr double normalPixels = 40;
constexpr double asidePixels = 14;
constexpr double shortestArrowPixels = 3;
constexpr double boldEdge = 5;

QColor colorOf(std::size_t party)
{
    return party == 0 ? ink::selection : ink::second;
}

bool isPush(const Effect& effect)
{
    return effect.kind == Effect::Kind::Push;
}

/// Calls `visit` with the shape of each of the hit's own objects that it pushed, before and after.
template <class Visit> void forEachPush(const HitRecord& record, Visit visit)
{
    for (const Effect& effect : record.effects) {
        const auto party = std::ranges::find(record.parties, effect.object, &Party::id);
        if (!isPush(effect) || party == record.parties.end())
            continue;
        const Shape& shape = party->mover.shape;
        visit(shape.moved(effect.from - shape.position), shape.moved(effect.to - shape.position));
    }
}

class HitPainter {
public:
    HitPainter(Marker& marker, const Program& program, const HitRecord& record)
        : m_marker(marker), m_camera(marker.camera()), m_program(program), m_record(record), m_pair(record.hit.pair),
          m_contact(record.hit.contact)
    {
    }

    void paint(Layers layers)
    {
        const auto on = [&](Layer layer) { return layers[static_cast<std::size_t>(layer)] && applies(layer); };
        // The game steps back, so that the marks show on white objects too.
        m_marker.painter().fillRect(m_camera.toView(m_camera.visible()), QColor(12, 14, 20, 150));
        m_marker.keepClear(QRectF(m_camera.toView(m_contact.point), QSizeF()).adjusted(-22, -22, 22, 22));
        if (on(Layer::Legend))
            m_marker.keepClear(legendArea(layers));
        if (on(Layer::Time)) // first, so that it gets the best place
            paintTime();
        for (std::size_t at = 0; at < m_record.parties.size(); ++at) {
            const Party& party = m_record.parties[at];
            if (on(Layer::Sweeps))
                paintSweep(party, colorOf(at));
            if (on(Layer::Ghosts))
                paintGhosts(party, colorOf(at));
            m_marker.outline(party.mover.shape, colorOf(at), 2);
        }
        using Step = std::pair<Layer, void (HitPainter::*)()>;
        for (const auto& [layer, step] :
             {Step{Layer::Solved, &HitPainter::paintSolved}, Step{Layer::Depth, &HitPainter::paintDepth},
              Step{Layer::Edge, &HitPainter::paintEdge}, Step{Layer::Pixels, &HitPainter::paintPixels},
              Step{Layer::Pushes, &HitPainter::paintPushes}, Step{Layer::Velocities, &HitPainter::paintVelocities},
              Step{Layer::Contact, &HitPainter::paintContact}}) {
            if (on(layer))
                (this->*step)();
        }
        if (on(Layer::Legend))
            paintLegend(layers);
    }

private:
    const Shape& shape(std::size_t party) const { return m_record.parties[party].mover.shape; }
    /// Out of whatever was hit.
    Vec2 normal() const { return m_record.struckSide() == m_contact.side ? m_contact.normal : -m_contact.normal; }
    bool isPixelHit() const { return !m_pair.isEdge() && (shape(0).pixel || shape(1).pixel); }
    bool travels(const Party& party) const { return !isZero(party.mover.motion) && !m_record.beforeMovement; }

    bool applies(Layer layer) const
    {
        switch (layer) {
        case Layer::Sweeps:
            return std::ranges::any_of(m_record.parties, [this](const Party& party) { return travels(party); });
        case Layer::Ghosts:
            return std::ranges::any_of(m_record.parties,
                                       [this](const Party& party) { return travels(party) || party.hoppedFrom; });
        case Layer::Solved:
            return !m_pair.isEdge() && !isPixelHit();
        case Layer::Depth:
            return m_contact.depth > 0;
        case Layer::Pixels:
            return isPixelHit();
        case Layer::Pushes:
            return std::ranges::any_of(m_record.effects, isPush);
        default:
            return true;
        }
    }

    void paintSweep(const Party& party, QColor color) const
    {
        if (!travels(party))
            return;
        const QRectF from = m_camera.toView(party.atStart(m_contact.time).box());
        const QRectF to = m_camera.toView(party.atEnd(m_contact.time).box());
        QPainter& painter = m_marker.painter();
        if (party.mover.shape.round) {
            painter.setPen(QPen(translucent(color, 60), from.width(), Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(from.center(), to.center());
            return;
        }
        const auto& [left, right] = from.left() <= to.left() ? std::pair(from, to) : std::pair(to, from);
        painter.setPen(Qt::NoPen);
        painter.setBrush(translucent(color, 60));
        painter.drawPolygon(left.top() <= right.top()
                                ? QPolygonF{left.topLeft(), left.topRight(), right.topRight(), right.bottomRight(),
                                            right.bottomLeft(), left.bottomLeft()}
                                : QPolygonF{left.topLeft(), right.topLeft(), right.topRight(), right.bottomRight(),
                                            left.bottomRight(), left.bottomLeft()});
    }

    void paintGhosts(const Party& party, QColor color)
    {
        const Shape start = party.atStart(m_contact.time);
        if (party.hoppedFrom) {
            const Shape before = start.moved(*party.hoppedFrom - start.position);
            m_marker.outline(before, color, 1.2, Qt::DashLine);
            m_marker.arrow(before.centre(), start.centre(), color, 1.5, Qt::DashDotLine);
            m_marker.label(before.centre(), before.centre() - start.centre(), tr("hopped from here"), color);
        }
        if (!travels(party))
            return;
        m_marker.outline(start, color, 1.2, Qt::DashLine);
        m_marker.outline(party.atEnd(m_contact.time), color, 1.2, Qt::DotLine);
    }

    void paintSolved()
    {
        const Reduction pair = reduce(shape(0), shape(1), m_program.physics.geometry);
        QPainterPath grown;
        grown.addRoundedRect(m_camera.toView(pair.core.grown(pair.radius)), pair.radius * m_camera.zoom,
                             pair.radius * m_camera.zoom);
        m_marker.stroke(grown, ink::solved, 1.2, Qt::DashDotLine);
        const Party& a = m_record.parties[pair.swapped ? 1 : 0];
        const Party& b = m_record.parties[pair.swapped ? 0 : 1];
        const Vec2 motion = a.mover.motion - b.mover.motion;
        m_marker.arrow(pair.point + motion * (std::max(a.since, b.since) - m_contact.time),
                       pair.point + motion * (1 - m_contact.time), ink::solved, 2.5);
        m_marker.dot(pair.point, ink::solved, 2.5);
    }

    void paintEdge()
    {
        const std::size_t struck = m_record.struck();
        const Side facing = m_record.struckSide();
        const Box box = m_pair.isEdge() ? Box{{}, m_program.window.size} : shape(struck).box();
        if (!m_pair.isEdge() && shape(struck).round
            && (struck == 0 || !shape(0).round || m_program.physics.geometry.roundPairs)) {
            // A circle's side is the quarter of its rim that faces that way.
            const Vec2 out = outward(facing);
            const double start = std::atan2(-out.y, out.x) * 180 / std::numbers::pi - 45;
            QPainterPath arc;
            arc.arcMoveTo(m_camera.toView(box), start);
            arc.arcTo(m_camera.toView(box), start, 90);
            m_marker.stroke(arc, ink::edge, boldEdge);
            return;
        }
        const Axis axis = axisOf(facing);
        Box side = box;
        side.min.*axis = side.max.*axis = pointOnSide(box, box, facing).*axis;
        m_marker.line(side.min, side.max, ink::edge, isPixelHit() && shape(struck).mask ? 2 : boldEdge);
    }

    void paintContact()
    {
        m_marker.arrow(m_contact.point, m_contact.point + normal() * (normalPixels / m_camera.zoom), ink::normal, 2);
        m_marker.dot(m_contact.point, ink::plain);
    }

    void paintTime()
    {
        const QString when
            = m_record.beforeMovement ? tr("t = 0, before moving") : "t = " + qt(rounded(m_contact.time));
        m_marker.label(m_contact.point, -normal(), when);
    }

    void paintDepth()
    {
        const Box outside = m_pair.isEdge() ? shape(0).box().moved(m_contact.normal * m_contact.depth) : shape(1).box();
        if (!m_pair.isEdge() && !isPixelHit())
            m_marker.painter().fillRect(m_camera.toView(shape(0).box().shared(outside)),
                                        QBrush(ink::rule, Qt::BDiagPattern));
        const Vec2 deepest = m_contact.point - m_contact.normal * m_contact.depth;
        m_marker.line(m_contact.point, deepest, ink::rule, 3);
        m_marker.label(deepest, -m_contact.normal, tr("%1 px deep").arg(qt(rounded(m_contact.depth))), ink::rule);
    }

    void paintPixels()
    {
        const double least = 1.5 / m_camera.zoom;
        // In exact physics a swept pair stops just short of the pixels that it meets.
        const Vec2 onward = sharePixel(shape(0), shape(1)) ? Vec2{} : -outward(m_contact.side);
        for (const Vec2 pixel : sharedPixels(shape(0).moved(onward), shape(1)))
            m_marker.painter().fillRect(
                m_camera.toView(Box{pixel, pixel + Vec2{1, 1}}.grown(std::max(least - 0.5, 0.0))), ink::guide);
    }

    void paintPushes()
    {
        forEachPush(m_record, [this](const Shape& from, const Shape& to) {
            const Vec2 push = to.position - from.position;
            m_marker.outline(to, ink::plain, 1.5, Qt::DashDotDotLine);
            m_marker.arrow(from.centre(), to.centre(), ink::plain, 2.5);
            m_marker.label(to.centre(), push, tr("pushed %1 px").arg(qt(rounded(length(push)))));
        });
    }

    void paintVelocities()
    {
        for (std::size_t at = 0; at < m_record.parties.size(); ++at) {
            const Party& party = m_record.parties[at];
            const Vec2 centre = party.mover.shape.centre();
            const Vec2 before = party.mover.motion - party.carry;
            const Vec2 after = party.after.alive ? party.after.velocity : Vec2{};
            const double fastest = std::max({length(before), length(after), length(party.after.carry), 1e-9});
            const double scale = std::max(arrowPixels / m_camera.zoom,
                                          0.8 * length(party.mover.shape.size) * (party.mover.shape.round ? 1 : 0))
                / fastest;
            const auto name = [&](Vec2 end, Vec2 away, const QString& what, Vec2 value) {
                m_marker.label(end, away, what + ' ' + qt(describe(value)), colorOf(at));
            };
            const auto showLeaving = [&](const QString& what, Vec2 value, double width, Qt::PenStyle style) {
                if (isZero(value))
                    return;
                m_marker.arrow(centre, centre + value * scale, colorOf(at), width, style);
                name(centre + value * scale, value, what, value);
            };
            showLeaving(before != after ? tr("after") : tr("unchanged"), after, 2.5, Qt::SolidLine);
            showLeaving(tr("carried"), party.after.carry, 1.5, Qt::DotLine);
            if (before == after || isZero(before))
                continue;
            // Head on, it would lie under the arrow for afterwards, so it steps aside.
            const Vec2 across = Vec2{before.y, -before.x} / length(before);
            const bool headOn = dot(before, after) < -0.95 * length(before) * length(after);
            const Vec2 tip = headOn ? centre + across * (asidePixels / m_camera.zoom) : centre;
            m_marker.arrow(tip - before * scale, tip, colorOf(at), 1.5, Qt::DashLine);
            name(tip - before * scale, headOn ? across : -before, tr("before"), before);
        }
    }

    struct Key {
        QString name;
        QColor color;
        double width;
        Qt::PenStyle style;
    };

    std::vector<Key> legend(Layers layers) const
    {
        std::vector<Key> keys;
        keys.reserve(m_record.parties.size() + layerNames.size());
        for (std::size_t at = 0; at < m_record.parties.size(); ++at)
            keys.push_back({qt(m_program.nameOf(m_record.parties[at].id)).left(28), colorOf(at), 2, Qt::SolidLine});
        const auto add = [&](Layer layer, const QString& name, QColor color, double width, Qt::PenStyle style) {
            if (layers[static_cast<std::size_t>(layer)] && applies(layer))
                keys.push_back(
                    {name.isEmpty() ? tr(layerNames[static_cast<std::size_t>(layer)]) : name, color, width, style});
        };
        add(Layer::Sweeps, {}, translucent(ink::faded, 110), 9, Qt::SolidLine);
        add(Layer::Ghosts, tr("Where it set out"), ink::faded, 1.2, Qt::DashLine);
        add(Layer::Ghosts, tr("Where it would end"), ink::faded, 1.2, Qt::DotLine);
        add(Layer::Solved, {}, ink::solved, 1.2, Qt::DashDotLine);
        add(Layer::Edge, tr("Hit edge: %1").arg(qt(nameOf(m_record.struckSide()))), ink::edge, boldEdge, Qt::SolidLine);
        add(Layer::Contact, {}, ink::normal, 2, Qt::SolidLine);
        add(Layer::Depth, {}, ink::rule, 3, Qt::SolidLine);
        add(Layer::Pixels, {}, ink::guide, 5, Qt::DotLine);
        add(Layer::Pushes, tr("Where it was pushed"), ink::plain, 1.5, Qt::DashDotDotLine);
        return keys;
    }

    /// In the corner furthest from the contact.
    QRectF legendArea(Layers layers) const
    {
        const QFontMetricsF metrics(m_marker.painter().font());
        const std::vector<Key> keys = legend(layers);
        double width = 0;
        for (const Key& key : keys)
            width = std::max(width, metrics.horizontalAdvance(key.name));
        const Vec2 size{width + 48, metrics.height() * static_cast<double>(keys.size()) + 10};
        const Vec2 contact = vec(m_camera.toView(m_contact.point));
        const auto corner = [&](Axis axis) {
            return contact.*axis < 0.4 * m_camera.size.*axis ? m_camera.size.*axis - size.*axis - 6 : 6;
        };
        return {corner(&Vec2::x), corner(&Vec2::y), size.x, size.y};
    }

    void paintLegend(Layers layers) const
    {
        QPainter& painter = m_marker.painter();
        const QRectF area = legendArea(layers);
        const double line = QFontMetricsF(painter.font()).height();
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(20, 22, 28, 215));
        painter.drawRoundedRect(area, 5, 5);
        QPointF at = area.topLeft() + QPointF(8, 5 + line / 2);
        for (const Key& key : legend(layers)) {
            painter.setPen(QPen(key.color, key.width, key.style, Qt::FlatCap));
            painter.drawLine(at, at + QPointF(24, 0));
            painter.setPen(ink::plain);
            painter.drawText(QRectF(at + QPointF(32, -line / 2), QSizeF(area.width(), line)), Qt::AlignVCenter,
                             key.name);
            at.ry() += line;
        }
    }

    Marker& m_marker;
    const Camera& m_camera;
    const Program& m_program;
    const HitRecord& m_record;
    Pair m_pair;
    const Contact& m_contact;
};

} // namespace

void paintHit(Marker& marker, const Program& program, const HitRecord& record, Layers layers)
{
    HitPainter(marker, program, record).paint(layers);
}

void paintHitMarks(Marker& marker, std::span<const HitRecord> hits)
{
    constexpr std::size_t mostNumbered = 24;
    for (std::size_t at = 0; at < hits.size() && hits.size() <= mostNumbered; ++at)
        marker.label(hits[at].hit.contact.point, -hits[at].hit.contact.normal, QString::number(at + 1));
    for (const HitRecord& each : hits) {
        if (marker.camera().visible().contains(each.hit.contact.point))
            marker.dot(each.hit.contact.point, ink::edge, 4);
        forEachPush(each, [&](const Shape& from, const Shape& to) {
            if (length(to.position - from.position) * marker.camera().zoom >= shortestArrowPixels)
                marker.arrow(from.centre(), to.centre(), ink::plain);
        });
    }
}

Box hitArea(const HitRecord& record)
{
    const Contact& contact = record.hit.contact;
    const auto extent = [](const Party& party) { return length(party.mover.shape.size); };
    const Party& smaller = *std::ranges::min_element(record.parties, {}, extent);
    Box area = Box{contact.point, contact.point}
                   .united(smaller.atStart(contact.time).box())
                   .united(smaller.atEnd(contact.time).box());
    forEachPush(record, [&](const Shape& from, const Shape& to) {
        area = area.united(smaller.mover.shape.box().moved(to.position - from.position));
    });
    return area.grown(extent(smaller) / 4);
}

} // namespace carom
