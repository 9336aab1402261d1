#include "widgets/render/marker.h"

#include <QPainterPath>

#include <numbers>

namespace carom {
namespace {

constexpr QColor halo{0, 0, 0, 150};
constexpr QColor plate{20, 22, 28, 225};

} // namespace

Marker::Marker(QPainter& painter, const Camera& camera) : m_painter(painter), m_camera(camera)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

Marker::~Marker()
{
    for (const Label& each : m_labels)
        paint(each);
}

void Marker::stroke(const QPainterPath& path, QColor color, double width, Qt::PenStyle style) const
{
    m_painter.strokePath(path,
                         QPen(translucent(halo, halo.alpha() * color.alpha() / 255), width + 2, Qt::SolidLine,
                              Qt::FlatCap, Qt::RoundJoin));
    m_painter.strokePath(path, QPen(color, width, style, Qt::FlatCap, Qt::RoundJoin));
}

void Marker::line(Vec2 from, Vec2 to, QColor color, double width, Qt::PenStyle style) const
{
    QPainterPath path(m_camera.toView(from));
    path.lineTo(m_camera.toView(to));
    stroke(path, color, width, style);
}

void Marker::arrow(Vec2 from, Vec2 to, QColor color, double width, Qt::PenStyle style) const
{
    const double pixels = length(to - from) * m_camera.zoom;
    if (!(pixels >= 2))
        return;
    const Vec2 head = (to - from) * (std::min(7 + 2 * width, pixels) / pixels);
    const Vec2 wing = Vec2{-head.y, head.x} * 0.45;
    line(from, to - head * 0.9, color, width, style);
    m_painter.setPen(QPen(halo, 1));
    m_painter.setBrush(color);
    m_painter.drawPolygon(
        QPolygonF{m_camera.toView(to), m_camera.toView(to - head + wing), m_camera.toView(to - head - wing)});
}

void Marker::outline(const Shape& shape, QColor color, double width, Qt::PenStyle style) const
{
    QPainterPath path;
    if (shape.round)
        path.addEllipse(m_camera.toView(shape.box()));
    else
        path.addRect(m_camera.toView(shape.box()));
    stroke(path, color, width, style);
}

void Marker::boxes(const std::vector<Box>& boxes, QColor color, Qt::PenStyle style) const
{
    const Box visible = m_camera.visible().grown(4 / m_camera.zoom);
    QList<QRect> rectangles;
    for (const Box& box : boxes) {
        if (box.touches(visible))
            rectangles.append(m_camera.toView(box.shared(visible)).toRect().adjusted(-1, -1, 0, 0));
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(color, 1, style));
    m_painter.drawRects(rectangles);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void Marker::dot(Vec2 at, QColor color, double radius) const
{
    m_painter.setPen(QPen(Qt::black, 1.2));
    m_painter.setBrush(color);
    m_painter.drawEllipse(m_camera.toView(at), radius, radius);
}

void Marker::square(Vec2 at, QColor color)
{
    const QRectF area(m_camera.toView(at) - QPointF(3.5, 3.5), QSizeF(7, 7));
    keepClear(area);
    m_painter.setPen(QPen(color, 1.5));
    m_painter.setBrush(Qt::white);
    m_painter.drawRect(area);
}

void Marker::label(Vec2 at, Vec2 away, const QString& text, QColor color)
{
    m_labels.push_back({at, away, text, color});
}

void Marker::paint(const Label& label)
{
    const auto& [at, away, text, color] = label;
    constexpr int directions = 8;
    constexpr int rings = 6;
    const QPointF anchor = m_camera.toView(at);
    const QRectF view(QPointF(), qt(m_camera.size));
    if (!view.contains(anchor))
        return;
    const QSizeF size = QFontMetricsF(m_painter.font()).size(0, text) + QSizeF(10, 4);
    QRectF place;
    int attempt = 0;
    for (; attempt < directions * rings; ++attempt) {
        const int ring = attempt / directions;
        const int turn = (attempt % directions + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);
        const double angle = std::atan2(away.y, away.x) + turn * 2 * std::numbers::pi / directions;
        const double gap = 6 + 18 * ring;
        place = QRectF({}, size);
        place.moveCenter(
            anchor + QPointF(std::cos(angle) * (size.width() / 2 + gap), std::sin(angle) * (size.height() / 2 + gap)));
        if (view.contains(place)
            && std::ranges::none_of(m_taken, [&](const QRectF& other) { return other.intersects(place); }))
            break;
    }
    m_taken.push_back(place.adjusted(-2, -2, 2, 2));
    if (attempt >= directions) {
        m_painter.setPen(QPen(translucent(color, 150), 1));
        constexpr double clearOfTheMark = 6;
        const QLineF leader(anchor, qt(Box{vec(place.topLeft()), vec(place.bottomRight())}.nearest(vec(anchor))));
        m_painter.drawLine(leader.pointAt(clearOfTheMark / leader.length()), leader.p2());
    }
    m_painter.setPen(QPen(translucent(color, 110), 1));
    m_painter.setBrush(plate);
    m_painter.drawRoundedRect(place, 4, 4);
    m_painter.setPen(color);
    m_painter.drawText(place, Qt::AlignCenter, text);
}

} // namespace carom
