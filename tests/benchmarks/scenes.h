#pragma once

#include <string>

/// Games of about `count` objects, the same on every machine. Unless it says otherwise, a scene's window grows with
/// the count, so that the work a frame needs is in proportion to it.
namespace carom::bench {

using Scene = std::string (*)(int count);

/// Each object has a square of this many pixels to itself.
inline constexpr int pitch = 40;

/// Balls that bounce off each other.
std::string swarm(int count);
/// Standing bricks, and a tenth as many fast balls.
std::string hail(int count);
/// A lockstep grid, and a twentieth as many shots rising through it.
std::string march(int count);
/// Wrapping logs on one wide water, and a tenth as many riders.
std::string river(int count);
/// Separately written bricks, `brick0` and up, with expressions and comments, and one `ball`.
std::string level(int count);

/// Balls that fall, and stick to each other and to the edges. For exact physics, like the next.
std::string heapOfBalls(int count);
/// Balls that stick to each other, and all start towards the middle.
std::string crowd(int count);

/// Balls that all overlap each other, so the work grows with the square of the count.
std::string pile(int count);
/// A swarm, and one moving object that covers a quarter of it.
std::string giant(int count);
/// Hail at up to 400 pixels a frame.
std::string bullets(int count);
/// A swarm a million pixels outside the window.
std::string faraway(int count);
/// A lockstep grid with so little room that it turns and steps down every few frames.
std::string turning(int count);
/// Separately written movers, `piece0` and up, in 200 classes with three rules for others each.
std::string classes(int count);
/// Balls falling on one jagged line that collides by its pixels.
std::string terrain(int count);
/// Moving texts that count their own bounces.
std::string texts(int count);

std::string withExactPhysics(const std::string& game);

} // namespace carom::bench
