#pragma once

#include "geometry/shape.h"

#include <optional>

namespace carom {

/// Relative motion slower than this, in pixels a frame, is rounding and not closing.
inline constexpr double leastClosing = 1e-9;

/// A shape and its motion, in pixels a frame.
struct Mover {
    Shape shape;
    Vec2 motion;

    Shape after(double frames) const { return shape.moved(motion * frames); }
};

/// The contact of two shapes that overlap by more than the tolerance and, if either asks for it, share a pixel.
[[nodiscard]] std::optional<Contact> overlap(const Shape& a, const Shape& b, const GeometryPolicy& policy);

/// The first contact within `horizon` frames. An overlap is one at time 0, whichever way the two head.
/// With a tolerance, touching counts only when closing, and a path that would go no deeper than it is a miss.
[[nodiscard]] std::optional<Contact> firstContact(const Mover& a, const Mover& b, double horizon,
                                                  const GeometryPolicy& policy);

/// The first moment within `horizon` frames at which `a` is on or across the window's `edge` and heading outward.
/// If the edge is `solid`, being across it is enough.
[[nodiscard]] std::optional<Contact> firstContact(const Mover& a, Side edge, Vec2 window, bool solid, double horizon,
                                                  const GeometryPolicy& policy);

/// The contact of two shapes as they stand, if they touch or overlap.
[[nodiscard]] std::optional<Contact> standingContact(const Shape& a, const Shape& b, const GeometryPolicy& policy);
[[nodiscard]] std::optional<Contact> standingContact(const Shape& a, Side edge, Vec2 window,
                                                     const GeometryPolicy& policy);

/// Adds what is too costly to work out for a pixel contact that may never happen: where the pixels meet and, if the
/// policy asks, the surface's normal and the depth along it. The shapes stand as they do at the contact.
void refinePixelContact(Contact& contact, const Shape& a, const Shape& b, const GeometryPolicy& policy);

} // namespace carom
