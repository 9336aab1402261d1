#pragma once

#include "simulation/dispatch.h"
#include "simulation/liveworld.h"

namespace carom {

/// A hit between boxes, circles and edges in which just one side gives way.
struct WallHit {
    ObjectId mover = noObject;
    ObjectId wall = noObject; // negative for an edge
    Vec2 normal;              // towards the mover
    Vec2 motion;              // the wall's
    bool overlapped = false;
};

/// Finds the things that an object has a solid response to, and that have none to it.
class Walls {
public:
    Walls(const LiveWorld& live, Dispatcher& dispatcher, HitFinder& finder)
        : m_live(live), m_dispatcher(dispatcher), m_finder(finder)
    {
    }

    [[nodiscard]] std::optional<WallHit> asWallHit(const Hit& hit);
    /// In file order, the objects touching `box` that keep their place beside the hit's wall. Good until the next call.
    std::span<const ObjectId> neighbours(const WallHit& hit, const Box& box);
    /// Whether such a neighbour would be a wall to the hit's mover too.
    [[nodiscard]] bool isWall(const WallHit& hit, ObjectId other);

private:
    const LiveWorld& m_live;
    Dispatcher& m_dispatcher;
    HitFinder& m_finder;
    std::vector<ObjectId> m_near;
};

/// Gives a hit the normal, pointing towards `mover`, and the depth that it has with its wall's neighbours counted in.
void redirect(Hit& hit, ObjectId mover, Vec2 normal, double depth);

} // namespace carom
