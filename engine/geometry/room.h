#pragma once

#include "geometry/detector.h"

#include <vector>

namespace carom {

/// A shape among walls that it may not enter, drawn or plain: where it can be put without crossing any.
struct Room {
    Shape shape;
    std::vector<Shape> walls;
    GeometryPolicy policy;

    /// Whether the shape, shifted so, overlaps no wall.
    bool isClear(Vec2 shift) const;
    /// Whether it gets there in a straight line. Of a wall that it starts in, only its middle has to keep out.
    bool canReach(Vec2 shift) const;
    /// The shortest shift, up to `farthest`, that is clear and can be reached. Among equals, upward wins.
    std::optional<Vec2> wayOut(double farthest) const;
    /// The way that the nook in which the shape sits opens, if it does.
    std::optional<Vec2> opening() const;
    /// Whether going level along `across` leads to a drop along `down` before it leads to a wall. Both are unit
    /// vectors.
    bool hasWayDown(Vec2 across, Vec2 down) const;
};

/// How far `Room::hasWayDown` looks, in pixels.
inline constexpr double longestTread = 16;

} // namespace carom
