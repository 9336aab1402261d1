#pragma once

#include "debugger/courses.h"
#include "debugger/framelog.h"

// How two things that had no hit passed each other, from the courses that the frame gave them.
namespace carom {

/// The least distance between their outlines. It is negative only for an object that went across an edge.
[[nodiscard]] double closestApproach(const Program& program, Pair pair, std::span<const Leg> legs);
/// When, by exact geometry, they first met while both were in play.
[[nodiscard]] std::optional<double> meetingTime(const Program& program, Pair pair, std::span<const Leg> legs);
/// The hit at that time that changed the course of one of the two, if there was one.
[[nodiscard]] const HitRecord* hitThatCameFirst(const FrameLog& log, Pair pair, double time);

} // namespace carom
