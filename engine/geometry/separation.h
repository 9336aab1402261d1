#pragma once

#include "geometry/shape.h"

namespace carom {

/// How two outlines stand to each other. Masks play no part.
struct Separation {
    double gap = 0; // negative when they overlap; between two boxes, the wider of the gaps along x and y
    Vec2 normal;    // from the second towards the first
    Vec2 point;
    Side side = Side::Top; // of the second
    bool corner = false;
};

/// Ties between boxes prefer bottom, top, right, left, except that two corners within a tolerance meet along x.
/// A circle's centre inside a box leaves by the nearest side, preferring left, right, top, bottom.
[[nodiscard]] Separation separation(const Shape& a, const Shape& b, const GeometryPolicy& policy);

/// How far a box is inside the window's `edge`; negative when it is across. The normal points inward.
[[nodiscard]] Separation separation(const Box& box, Side edge, Vec2 window);

/// The shortest distance between two outlines, 0 if they overlap.
[[nodiscard]] double distance(const Shape& a, const Shape& b, const GeometryPolicy& policy);

/// The middle of the part of `b`'s side that `a` faces.
[[nodiscard]] Vec2 pointOnSide(const Box& a, const Box& b, Side side);

} // namespace carom
