#pragma once

#include "simulation/liveworld.h"

namespace carom::heap {

/// Lays heaps to rest, and wakes them.
class Rest {
public:
    explicit Rest(LiveWorld& live);

    void lay(Resting heap);
    /// Wakes the heaps that the object is in or under, and returns whether there were any. Their members have missed
    /// this frame's acceleration, which they are given if `accelerate` says so.
    bool wake(ObjectId id, bool accelerate = false);
    /// The same for each object that the live world has noted as changed.
    void wakeDisturbed(bool accelerate = false);
    /// Whether that would wake any.
    bool isDisturbed() const;

private:
    ObjectId disturbedBy(ObjectId id) const;
    void count(const Resting& heap, int by);

    LiveWorld& m_live;
    std::vector<int> m_heapsOn; // by object; empty until a heap rests
};

} // namespace carom::heap
