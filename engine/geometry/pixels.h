#pragma once

#include "geometry/shape.h"

#include <optional>
#include <vector>

namespace carom {

/// Whether the middle of some window pixel is solid in both shapes.
[[nodiscard]] bool sharePixel(const Shape& a, const Shape& b);

/// The top left corners of all such pixels.
[[nodiscard]] std::vector<Vec2> sharedPixels(const Shape& a, const Shape& b);

/// The first share of their travels, from `from` to 1, at which the shapes share a pixel: half-pixel steps, then
/// bisection to the touching end. Their boxes must be apart after `until`, which bounds the walk at any speed.
[[nodiscard]] std::optional<double> firstSharedPixel(const Shape& a, Vec2 travelA, const Shape& b, Vec2 travelB,
                                                     double from, double until);

/// The way the drawn surfaces face where two shapes share a pixel, from `b` towards `a`. `grazing` says that they
/// have only just met. Nothing if the two lie so deep in each other that no surface is near.
[[nodiscard]] std::optional<Vec2> surfaceNormal(const Shape& a, const Shape& b, bool grazing);

/// How far `a` must move along the unit vector `direction` to share no pixel with `b`.
[[nodiscard]] double pixelClearance(const Shape& a, const Shape& b, Vec2 direction);

} // namespace carom
