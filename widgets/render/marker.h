#pragma once

#include "geometry/shape.h"
#include "widgets/render/camera.h"

#include <QPainter>

namespace carom {

/// Chosen to stay apart for colour-blind eyes. Each mark also has a shape or a line style of its own.
namespace ink {
inline constexpr QColor selection{0x3D, 0xAE, 0xFF};
inline constexpr QColor second{0xFF, 0xA6, 0x2B};
inline constexpr QColor edge{0xFF, 0x3D, 0x71};
inline constexpr QColor solved{0xC7, 0x9B, 0xFF};
inline constexpr QColor normal{0x2E, 0xE6, 0xA8};
inline constexpr QColor guide{0xFF, 0x5C, 0xE1};
inline constexpr QColor rule{0xFF, 0xE0, 0x4D};
inline constexpr QColor plain{0xFF, 0xFF, 0xFF};
inline constexpr QColor faded{0xA8, 0xB0, 0xBC};
} // namespace ink

/// Draws marks over a game, given in the game's coordinates. Each has a dark halo, to show on any background.
class Marker {
public:
    Marker(QPainter& painter, const Camera& camera);
    /// Draws the labels, so that no line crosses one.
    ~Marker();
    Marker(const Marker&) = delete;
    Marker& operator=(const Marker&) = delete;

    QPainter& painter() const { return m_painter; }
    const Camera& camera() const { return m_camera; }

    void line(Vec2 from, Vec2 to, QColor color, double width = 1.5, Qt::PenStyle style = Qt::SolidLine) const;
    void arrow(Vec2 from, Vec2 to, QColor color, double width = 1.5, Qt::PenStyle style = Qt::SolidLine) const;
    void outline(const Shape& shape, QColor color, double width = 1.5, Qt::PenStyle style = Qt::SolidLine) const;
    /// `path` is in the widget's pixels.
    void stroke(const QPainterPath& path, QColor color, double width = 1.5, Qt::PenStyle style = Qt::SolidLine) const;
    /// Plain and quick, for thousands.
    void boxes(const std::vector<Box>& boxes, QColor color, Qt::PenStyle style = Qt::SolidLine) const;
    void dot(Vec2 at, QColor color, double radius = 3.5) const;
    /// A handle, which labels keep clear of.
    void square(Vec2 at, QColor color);

    /// Text beside `at`, in the direction `away`, moved further if it would cover an earlier label or a kept area.
    void label(Vec2 at, Vec2 away, const QString& text, QColor color = ink::plain);
    /// Labels will stay out of this part of the widget.
    void keepClear(const QRectF& area) { m_taken.push_back(area); }

private:
    struct Label {
        Vec2 at;
        Vec2 away;
        QString text;
        QColor color;
    };

    void paint(const Label& label);

    QPainter& m_painter;
    const Camera& m_camera;
    std::vector<QRectF> m_taken;
    std::vector<Label> m_labels;
};

[[nodiscard]] inline QColor translucent(QColor color, int alpha)
{
    return {color.red(), color.green(), color.blue(), alpha};
}

} // namespace carom
