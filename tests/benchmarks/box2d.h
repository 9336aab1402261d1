#pragma once

namespace carom {
struct Program;
}

namespace carom::bench {

/// The milliseconds that Box2D takes for so many frames of a game of bouncing circles and standing boxes, with its
/// cheapest solver settings. Building the world and its first contacts is left out.
double timeBox2d(const Program& program, int frames);

} // namespace carom::bench
