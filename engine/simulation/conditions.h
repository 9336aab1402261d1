#pragma once

#include "simulation/world.h"

namespace carom {

/// What a condition reads: for `remaining` the objects that it counts, else the slots of their variable.
[[nodiscard]] std::vector<int> subjectsOf(const Program& program, const Condition& condition);
[[nodiscard]] bool holds(const Condition& condition, std::span<const int> subjects, const World& world);

/// By how much the condition misses; 0 if it holds.
[[nodiscard]] double gapOf(const Condition& condition, std::span<const int> subjects, const World& world);

} // namespace carom
