#pragma once

#include "simulation/broadphase.h"
#include "simulation/heap/bond.h"

namespace carom::heap {

/// The pairs that may meet in the rest of the frame. Each object is filed with room to spare, and looks for
/// neighbours again only once it leaves that.
class Neighbours {
public:
    struct Near {
        Pair pair;
        Bond bond;
    };

    explicit Neighbours(const Program& program);

    /// Brings the list up to the live world's present time.
    void update(LiveWorld& live, bool midFrame);
    /// In order. It has every pair for which `areClose` holds, and others that depend on how the run got here.
    std::span<const Near> pairs() const { return m_pairs; }
    bool areClose(Pair pair) const
    {
        if (pair.isEdge())
            return isNearEdge(pair);
        const Reach& a = m_reaches[pair.a];
        const Reach& b = m_reaches[pair.b];
        const Vec2 apart = a.centre - b.centre;
        return dot(apart, apart) <= (a.radius + b.radius) * (a.radius + b.radius) && a.box.touches(b.box);
    }
    /// Whether the rest of the object's path, as it now is, keeps it from all that it is not close to.
    bool staysInReach(const LiveWorld& live, ObjectId id) const;

private:
    /// Where an object may go in this frame: all of it within the box and, if it is a circle, within the circle.
    struct Reach {
        Box box;
        Vec2 centre;
        double radius = 0;
    };

    bool isNearEdge(Pair pair) const;
    void look(const LiveWorld& live, ObjectId id);
    void file(ObjectId id);

    const Program& m_program;
    BroadPhase m_index;
    std::vector<Reach> m_reaches;
    std::vector<Box> m_rooms; // as filed
    std::vector<char> m_hasLeft;
    std::vector<ObjectId> m_left;
    std::vector<Near> m_pairs;
    std::vector<Near> m_found;
    int m_frame = none;
};

} // namespace carom::heap
