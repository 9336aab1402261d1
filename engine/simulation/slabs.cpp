#include "simulation/slabs.h"

#include "geometry/wayout.h"

#include <set>

namespace carom {
namespace {

/// Whether two boxes look like tiles of one set, and not like a wall and a block that has run into it.
bool areAlike(const Object& one, const Object& other)
{
    const Vec2 difference = one.sprite->size - other.sprite->size;
    return one.velocity == other.velocity && one.acceleration == other.acceleration
        && (one.controls == none) == (other.controls == none)
        && (difference.x == 0 || difference.y == 0 || one.declaration == other.declaration);
}

} // namespace

void Slabs::widen(Hit& hit)
{
    const auto found = m_walls.asWallHit(hit);
    if (!found || found->wall < 0 || m_live.traits(found->wall).round)
        return;
    const Shape shape = m_live.shape(found->mover);
    if (!isLeaving(found->mover, found->wall) || m_slab.position != shape.position)
        find(*found);
    if (!m_slab.wayOut)
        return;

    // In an inner corner the floor lifts it and the wall moves it aside, each in a hit of its own.
    const GeometryPolicy& policy = m_live.physics().geometry;
    Vec2 move = *m_slab.wayOut;
    const Vec2 across{move.x, 0};
    const Vec2 down{0, move.y};
    const auto frees = [&](Vec2 by) { return !isInside(shape.moved(by), m_live.shape(found->wall).box(), policy); };
    const bool roundsCorner
        = shape.round && std::ranges::any_of(m_slab.tiles, [&](ObjectId tile) {
              return isInside({shape.position + move, shape.size}, m_live.shape(tile).box(), policy);
          });
    if (!roundsCorner && frees(across) != frees(down))
        move = frees(across) ? across : down;
    else if (!roundsCorner)
        move = std::abs(move.x) > std::abs(move.y) ? across : down;
    redirect(hit, found->mover, move / length(move), length(move));
}

bool Slabs::isLeaving(ObjectId id, ObjectId other) const
{
    return id == m_slab.mover && std::ranges::binary_search(m_slab.tiles, other);
}

void Slabs::find(const WallHit& hit)
{
    const Shape shape = m_live.shape(hit.mover);
    const GeometryPolicy& policy = m_live.physics().geometry;
    m_slab = {hit.mover, shape.position, {}, {}};
    // Most overlaps are shallow, and a level may be all one slab.
    double reach = std::max({shape.size.x, shape.size.y, 1.0});
    while (!m_slab.wayOut && std::isfinite(reach)) {
        m_slab.tiles = gather(hit, shape.box().grown(reach));
        std::vector<Box> boxes;
        boxes.reserve(m_slab.tiles.size());
        for (const ObjectId tile : m_slab.tiles)
            boxes.push_back(m_live.shape(tile).box());
        m_slab.wayOut = wayOut(shape, boxes, reach, policy);
        reach *= 2;
    }
    if (m_slab.tiles.size() == 1)
        m_slab.wayOut.reset();
}

/// The boxes joined to the hit's wall. Those that the mover is not inside must be alike, so that
/// something crushed by a block that has stopped against a wall does not leave through the wall.
std::vector<ObjectId> Slabs::gather(const WallHit& hit, const Box& within)
{
    const GeometryPolicy& policy = m_live.physics().geometry;
    const Shape shape = m_live.shape(hit.mover);
    std::set<ObjectId> tiles{hit.wall};
    for (std::vector<ObjectId> open{hit.wall}; !open.empty();) {
        const ObjectId id = open.back();
        open.pop_back();
        const Box rim = m_live.shape(id).box().grown(policy.tolerance);
        for (const ObjectId other : m_walls.neighbours(hit, rim.shared(within))) {
            const Shape next = m_live.shape(other);
            const bool alike = areAlike(m_live.object(id), m_live.object(other));
            if (!next.round && !tiles.contains(other) && (alike || isInside(shape, next.box(), policy))
                && m_walls.isWall(hit, other)) {
                tiles.insert(other);
                open.push_back(other);
            }
        }
    }
    return {tiles.begin(), tiles.end()};
}

} // namespace carom
