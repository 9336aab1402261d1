#include "simulation/heap/members.h"

#include "simulation/solidresponses.h"

#include <utility>

namespace carom::heap {

std::span<const Press> takePresses(std::span<const Press>& presses, Pair pair)
{
    while (!presses.empty() && presses.front().pair < pair)
        presses = presses.subspan(1);
    std::size_t count = 0;
    while (count < presses.size() && presses[count].pair == pair)
        ++count;
    return presses.first(count);
}

Members::Members(LiveWorld& live, Rest& rest)
    : m_live(live), m_rest(rest), m_sets(live.program().objects.size()), m_has(live.program().objects.size()),
      m_calms(live.program().objects.size())
{
}

void Members::clear()
{
    for (const ObjectId id : m_all) {
        m_has[id] = 0;
        m_calms[id] = {};
    }
    m_all.clear();
    m_sets.clear();
}

void Members::admit(ObjectId id)
{
    if (std::exchange(m_has[id], 1) == 0)
        m_all.push_back(id);
}

void Members::join(Pair pair)
{
    admit(pair.a);
    admit(pair.b);
    m_sets.join(pair.a, pair.b);
}

void Members::unsettle(Pair pair)
{
    for (const ObjectId id : {pair.a, pair.b}) {
        if (has(id))
            m_calms[id].frames = 0;
    }
}

void Members::joinClosePairs()
{
    m_close.clear();
    std::span<const Press> presses = m_live.world().heaps.presses;
    for (const Neighbours::Near& near : m_neighbours.value().pairs()) {
        if (!m_neighbours.value().areClose(near.pair) || !isInPlay(m_live, near.pair))
            continue;
        m_close.push_back(&near);
        if (near.bond.isMutual() && (near.bond.foreseeable || !takePresses(presses, near.pair).empty()))
            m_sets.join(near.pair.a, near.pair.b);
    }
}

void Members::find(bool atStart)
{
    Neighbours& neighbours = m_neighbours ? *m_neighbours : m_neighbours.emplace(m_live.program());
    for (bool woke = true; woke;) {
        clear();
        neighbours.update(m_live, !atStart);
        joinClosePairs();
        for (const auto& [id, calm] : m_live.world().heaps.members) {
            if (m_live.body(id).isInPlay()) {
                admit(id);
                admit(m_sets.rootOf(id));
                m_calms[id] = calm;
            }
        }
        for (const ObjectId id : m_sets.joined()) {
            if (has(m_sets.rootOf(id)))
                admit(id);
        }
        woke = false;
        for (const ObjectId id : m_all)
            woke = (m_live.body(id).resting && m_rest.wake(id, atStart)) || woke;
    }
}

} // namespace carom::heap
