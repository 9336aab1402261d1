#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace carom::bench {

using Work = std::function<void()>;
/// Does something, and returns the milliseconds that the part of interest took.
using Trial = std::function<double()>;

enum class Clock : std::uint8_t {
    Thread,   // processor time, which other programs disturb least
    Process,  // of all threads
    Children, // of the processes that ended meanwhile
    Wall,
};

double milliseconds(const Work& work, Clock clock = Clock::Thread);
Trial timed(Work work, Clock clock = Clock::Thread);
/// Runs the trials by turns, so that all meet the same machine, and returns the least time of each.
std::vector<double> bestOf(int rounds, const std::vector<Trial>& trials);
/// Allocated and not yet freed.
double heapBytes();

} // namespace carom::bench
