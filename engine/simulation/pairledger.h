#pragma once

#include "simulation/observer.h"

#include <memory_resource>
#include <unordered_map>

namespace carom {

namespace heap {
class Contacts;
} // namespace heap

/// What each pair has done so far in this frame.
class PairLedger {
public:
    struct Entry {
        int hits = 0;
        bool borne = false;    // one of those was as a contact in a heap
        bool finished = false; // reacts no more in this frame
        bool passing = false;  // is going through, and reacts no more until it has come apart
        bool parted = false;   // was seen apart since then
    };

    explicit PairLedger(std::size_t objects) : m_firstPassing(objects, none) {}

    void clear();
    Entry& entry(Pair pair) { return m_entries[keyOf(pair)]; }
    bool hasHit(Pair pair) const { return !m_entries.empty() && m_entries.contains(keyOf(pair)); }
    bool isSilent(Pair pair) const;
    void setPassing(Pair pair);
    /// The pairs that heaps hold have no hits of their own. Null if there are none.
    void setHeld(const heap::Contacts* held) { m_held = held; }
    bool isHeld(Pair pair) const { return m_held && isAmongHeld(pair); }

    /// Calls `visit(pair, entry)` for each of the object's pairs that is passing.
    template <class Visit> void forEachPassing(ObjectId object, Visit visit)
    {
        for (int at = m_firstPassing[object]; at != none; at = m_links[at].next) {
            if (m_links[at].entry->passing)
                visit(m_links[at].pair, *m_links[at].entry);
        }
    }

private:
    struct Link {
        Pair pair;
        Entry* entry = nullptr;
        ObjectId object = noObject;
        int next = none;
    };

    bool isAmongHeld(Pair pair) const;
    static std::uint64_t keyOf(Pair pair)
    {
        return static_cast<std::uint64_t>(pair.a) << 32U | static_cast<std::uint32_t>(pair.b);
    }

    std::pmr::unsynchronized_pool_resource m_pool;
    std::pmr::unordered_map<std::uint64_t, Entry> m_entries{&m_pool};
    std::vector<int> m_firstPassing;
    std::vector<Link> m_links;
    const heap::Contacts* m_held = nullptr;
};

} // namespace carom
