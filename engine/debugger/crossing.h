#pragma once

#include "debugger/courses.h"

/// The geometry of going into something and out again, and of telling a way through from a way back.
namespace carom {

/// How far things in a heap may overlap, in pixels.
inline constexpr double heapOverlap = 0.5;

/// The geometry that faults are judged by. Rounding leaves a classic pair a hair inside each other, which is none.
[[nodiscard]] GeometryPolicy judging(const Program& program);
/// The middle of the shape: `by` less on every side, down to a size of `least`. A mask stays whole.
[[nodiscard]] Shape pared(const Shape& shape, double by, double least);
/// Pixel pairs keep their promises to within a pixel, so this takes one off whichever of the two can lose it.
void pareForPixels(Shape& subject, Shape& wall);

/// Whether `subject` can get to the place `to` without entering a wall, if its corner keeps within about `area`.
/// It is pared first, so a gap that it only just fits is a way.
[[nodiscard]] bool hasWayRound(const Shape& subject, Vec2 to, const Box& area, std::span<const Shape> walls,
                               const GeometryPolicy& policy);

/// A subject's stay inside one wall. Places are the subject's, measured from the wall's.
struct Crossing {
    Vec2 entry;
    Vec2 normal; // of the wall there
    Box area;    // that it has covered since
    double speed = 0;
};

/// Follows one pair along the legs and pushes of its course, with the subject as `a` of each.
class CrossingTracker {
public:
    CrossingTracker(const Program& program, std::optional<Crossing> open) : crossing(open), m_program(program) {}

    /// Returns the first crossing that ends on this leg on the far side of the wall.
    std::optional<Crossing> follow(Leg leg, double speed);

    std::optional<Crossing> crossing; // none while it is clear, or if it began inside or jumped in
    bool entered = false;             // on one of these legs
    bool wasInside = false;           // on one of these legs, having entered at any time

private:
    std::optional<Crossing> followOutlines(const Leg& leg, double speed);
    std::optional<Crossing> followPixels(const Leg& leg, const Shape& whole, double speed);

    const Program& m_program;
};

} // namespace carom
