#pragma once

#include "simulation/walls.h"

namespace carom {

/// Treats boxes that are laid together as one slab, for an object that finds itself inside them.
class Slabs {
public:
    Slabs(const LiveWorld& live, Walls& walls) : m_live(live), m_walls(walls) {}

    /// What was found may no longer be so.
    void forget() { m_slab.mover = noObject; }
    /// Gives an overlap with a tile the normal and depth of the way out of its slab.
    void widen(Hit& hit);
    /// Whether `other` is in the slab that the object was last found in, so that its way out may lead through it.
    [[nodiscard]] bool isLeaving(ObjectId id, ObjectId other) const;

private:
    struct Slab {
        ObjectId mover = noObject;
        Vec2 position;
        std::vector<ObjectId> tiles; // in file order
        std::optional<Vec2> wayOut;  // none for a lone box
    };

    void find(const WallHit& hit);
    std::vector<ObjectId> gather(const WallHit& hit, const Box& within);

    const LiveWorld& m_live;
    Walls& m_walls;
    Slab m_slab; // kept because each of its tiles that the object overlaps will ask for it
};

} // namespace carom
