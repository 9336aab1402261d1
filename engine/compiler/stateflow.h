#pragma once

#include "simulation/program.h"

namespace carom {

/// For each object, whether it can have been on show, since the game last restarted, when the game is in `state` and
/// that state's `condition` has never held. Every key and every other condition is taken to be possible.
[[nodiscard]] std::vector<bool> shownOnTheWayTo(const Program& program, int state, const Condition& condition);

} // namespace carom
