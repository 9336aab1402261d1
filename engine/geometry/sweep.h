#pragma once

#include "geometry/shape.h"

#include <optional>

namespace carom {

/// When a travelling point is inside something, in multiples of its travel.
struct Passage {
    double enter = 0; // never negative
    double leave = 0; // of the bounding box, where corners are rounded
    Side side = Side::Top;
    bool corner = false;
};

/// First contact of the reduced pair's point, moving by `travel`, no later than `latest`.
/// An exact corner of a box reports its left or right side. Touching and moving inward hits at 0;
/// sliding along a side, or not moving, is a miss. The side is the core's, whether or not the pair was swapped.
[[nodiscard]] std::optional<Passage> sweep(const Reduction& pair, Vec2 travel, double latest);

} // namespace carom
