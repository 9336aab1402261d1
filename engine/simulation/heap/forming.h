#pragma once

#include "simulation/heap/sets.h"
#include "simulation/liveworld.h"

namespace carom::heap {

/// Notices when things that stick to each other in one frame have become too many for the hit loop.
class Forming {
public:
    explicit Forming(const LiveWorld& live);

    void clear();
    /// The two have stuck to each other, for the `meeting`th time in this frame. True if they are now part of a heap.
    bool join(Pair pair, int meeting);
    /// Whether the object has stuck to another in this frame, and what else it meets this often makes a heap of them.
    bool chatters(ObjectId id, int meeting) { return meeting >= chatter && isJoined(id); }

    /// The object has stuck to something with that normal. True if it is a slow circle that has come from leaning on
    /// something else. It would go from one to the other for ever, so it is a heap even by itself.
    bool rocks(ObjectId id, Vec2 normal);

    /// A pair that meets this often in a frame is on its way to the cap.
    static constexpr int chatter = 3;

private:
    struct Lean {
        int frame = none;
        double time = 0;
        Vec2 normal;
    };

    bool isJoined(ObjectId id) { return m_sets.rootOf(id) != id || m_added[id] > 0; }
    int weightOf(ObjectId root) const;

    const LiveWorld& m_live;
    Sets m_sets;
    std::vector<int> m_added; // by root: the weight of the rest of its set
    std::vector<ObjectId> m_roots;
    std::vector<Lean> m_leans; // by object; empty until a circle leans
    int m_lasting = 0;
};

} // namespace carom::heap
