#pragma once

#include "geometry/detector.h"

namespace carom {

/// A time within `horizon` frames before which the two share no pixel, or nothing if they never do. Unlike a walk in
/// steps it overlooks no touch, however brief, so it holds wherever such steps may fall. It is seldom more than a
/// hair's travel early.
[[nodiscard]] std::optional<double> firstPixelChance(const Mover& a, const Mover& b, double horizon);

} // namespace carom
