#pragma once

#include "geometry/shape.h"

#include <optional>

namespace carom {

/// Where a shape stands against drawn pixels.
struct PixelSurface {
    Vec2 normal; // the way the drawn surface faces, from the second shape towards the first
    Vec2 inward; // a shift of the first, by a whole pixel, that makes them meet
};

/// The surface of `b` that `a`, which is clear of it, is up against. In a corner it is the one that `a`'s relative
/// `motion` runs into. Level ground is exactly level. Nothing if the two are more than a pixel apart.
[[nodiscard]] std::optional<PixelSurface> surfaceAt(const Shape& a, const Shape& b, Vec2 motion);

} // namespace carom
