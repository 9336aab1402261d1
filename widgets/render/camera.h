#pragma once

#include "widgets/core/conversions.h"

namespace carom {

/// Maps the game's pixels to a widget's.
struct Camera {
    Vec2 origin; // the point of the game at the widget's top left
    double zoom = 1;
    Vec2 size; // of the widget

    QPointF toView(Vec2 point) const { return qt((point - origin) * zoom); }
    QRectF toView(const Box& box) const { return {toView(box.min), toView(box.max)}; }
    Vec2 toGame(QPointF point) const { return origin + vec(point) / zoom; }
    Box visible() const { return {origin, origin + size / zoom}; }

    /// Keeps the point of the game that is under `anchor` there.
    void zoomAt(QPointF anchor, double wanted)
    {
        const Vec2 fixed = toGame(anchor);
        zoom = std::clamp(wanted, 1.0 / 256, 1024.0);
        origin = fixed - vec(anchor) / zoom;
    }

    /// Centres `box`, as large as fits with `margin` widget pixels all round, up to `mostZoom`.
    void fit(const Box& box, double margin, double mostZoom = infinity)
    {
        const Vec2 room = greater(size - Vec2{2 * margin, 2 * margin}, {1, 1});
        zoomAt({}, std::min({room.x / std::max(box.size().x, 1e-3), room.y / std::max(box.size().y, 1e-3), mostZoom}));
        origin = box.centre() - size / (2 * zoom);
    }
};

} // namespace carom
