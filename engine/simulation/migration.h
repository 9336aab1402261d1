#pragma once

#include "simulation/world.h"

namespace carom {

/// For each object of `to`, the object of the same name in `from`, or `noObject`.
[[nodiscard]] std::vector<ObjectId> counterparts(const Program& from, const Program& to);
/// The state of that name or, if it was renamed, in that place; `none` if it is gone.
[[nodiscard]] int counterpartOfState(const Program& from, int state, const Program& to);

/// The world of a game that was edited while it ran. Objects keep what has happened to them, and take on each change
/// to their starting values: one whose start was moved by 10 pixels is moved by 10 pixels.
[[nodiscard]] World migrate(const Program& from, const World& world, const Program& to);

} // namespace carom
