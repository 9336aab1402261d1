#pragma once

#include "simulation/liveworld.h"

namespace carom::heap {

/// Things this near are touching: curved ones drift a little apart in each frame that they slide.
inline constexpr double skin = 0.25;

/// A straight line between two things, which keeps them apart for as long as neither crosses it.
struct Facing {
    Vec2 normal; // towards the first
    double gap = 0;
    bool passing = false; // by a corner, so that the line may stop what would have gone clear
};

inline bool isSlanted(Vec2 normal)
{
    return normal.x != 0 && normal.y != 0;
}

/// Of two boxes or circles, or of one and an edge, as they stand and move now.
[[nodiscard]] Facing facingOfAny(const LiveWorld& live, Pair pair, bool bothYield);

/// The same, with a short cut for two circles, which heaps mostly hold.
[[nodiscard]] inline Facing facingOf(const LiveWorld& live, Pair pair, bool bothYield)
{
    if (!pair.isEdge() && live.traits(pair.a).round && live.traits(pair.b).round) {
        const Vec2 sizeA = live.body(pair.a).size;
        const Vec2 sizeB = live.body(pair.b).size;
        const Vec2 apart = live.position(pair.a) - live.position(pair.b) + (sizeA - sizeB) / 2;
        if (const double distance = length(apart); distance > 0)
            return {apart / distance, distance - (sizeA.x + sizeB.x) / 2};
    }
    return facingOfAny(live, pair, bothYield);
}

/// Whether a pixel pair still has the surface that it met, whose normal that was, close by.
[[nodiscard]] bool stillFaces(const LiveWorld& live, Pair pair, Vec2 normal);

} // namespace carom::heap
