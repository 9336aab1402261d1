#pragma once

#include "geometry/detector.h"

#include <optional>
#include <vector>

namespace carom {

/// In exact physics, a pixel pair that would meet within this many pixels of travel is touching and closing.
inline constexpr double pixelSkin = 0.01;

/// Whether the middle of some window pixel is solid in both shapes.
[[nodiscard]] bool sharePixel(const Shape& a, const Shape& b);

/// The top left corners of all such pixels.
[[nodiscard]] std::vector<Vec2> sharedPixels(const Shape& a, const Shape& b);

/// The first share of their travels, from `from` to 1, at which the shapes share a pixel: half-pixel steps, then
/// bisection to the touching end. Their boxes must be apart after `until`, which bounds the walk at any speed.
[[nodiscard]] std::optional<double> firstSharedPixel(const Shape& a, Vec2 travelA, const Shape& b, Vec2 travelB,
                                                     double from, double until);

/// Sharing a pixel, as exact physics means it: a box or a circle too small to be sure of covering one counts as larger.
[[nodiscard]] bool pixelsMeet(const Shape& a, const Shape& b);

/// The same walk for exact physics, over a span of frames in which the boxes overlap. It stops just short of the
/// meeting, so that a swept hit leaves nothing to push out.
[[nodiscard]] std::optional<double> lastClearTime(const Mover& a, const Mover& b, double from, double until);

/// How far `a` must move along the unit vector `direction` to share no pixel with `b`.
[[nodiscard]] double pixelClearance(const Shape& a, const Shape& b, Vec2 direction);

} // namespace carom
