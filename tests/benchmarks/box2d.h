#pragma once

#include <cstdint>

namespace carom {
struct Program;
}

namespace carom::bench {

/// Bouncing gets Box2D's cheapest solver settings, and sticking its usual ones.
enum class Meeting : std::uint8_t { Bouncing, Sticking };

/// The milliseconds that Box2D takes for so many frames of a game of circles and standing boxes. Building the world and
/// its first contacts is left out.
double timeBox2d(const Program& program, int frames, Meeting meeting = Meeting::Bouncing);

} // namespace carom::bench
