#pragma once

#include "simulation/heap/neighbours.h"
#include "simulation/heap/rest.h"
#include "simulation/heap/sets.h"

namespace carom::heap {

/// Who is in the heaps that are awake, and which of them are in one heap.
class Members {
public:
    Members(LiveWorld& live, Rest& rest);

    /// Starts from those that the world lists. Whatever is close to a member, and sticks to it and it to them, is a
    /// member too, and is woken if it was resting.
    void find(bool atStart);
    void admit(ObjectId id);
    /// Makes both members of one heap.
    void join(Pair pair);
    void clear();

    std::span<const ObjectId> all() const { return m_all; }
    bool has(ObjectId id) const { return id >= 0 && m_has[id] != 0; }
    bool hasEither(Pair pair) const { return has(pair.a) || has(pair.b); }
    /// One member that stands for the whole heap.
    ObjectId rootOf(ObjectId id) { return m_sets.rootOf(id); }
    Calm& calmOf(ObjectId id) { return m_calms[id]; }
    /// The two no longer hold each other, so whether they stay still remains to be seen.
    void unsettle(Pair pair);
    /// The pairs in play that may meet, members or not, in order and as of `find`.
    std::span<const Neighbours::Near* const> closePairs() const { return m_close; }
    bool staysInReach(ObjectId id) const { return m_neighbours && m_neighbours->staysInReach(m_live, id); }

private:
    void joinClosePairs();

    LiveWorld& m_live;
    Rest& m_rest;
    std::optional<Neighbours> m_neighbours; // most games never need it
    Sets m_sets;
    std::vector<char> m_has;
    std::vector<Calm> m_calms;
    std::vector<ObjectId> m_all;
    std::vector<const Neighbours::Near*> m_close;
};

/// Those of the pair, from the front of a list that is asked about pairs in their order.
[[nodiscard]] std::span<const Press> takePresses(std::span<const Press>& presses, Pair pair);

} // namespace carom::heap
