#include "simulation/heap/members.h"

#include "simulation/solids.h"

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

Members::Members(Stage& stage, Rest& rest)
    : m_stage(stage), m_rest(rest), m_sets(stage.program().objects.size()), m_has(stage.program().objects.size()),
      m_calms(stage.program().objects.size())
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
    std::span<const Press> presses = m_stage.world().heaps.presses;
    for (const Neighbours::Near& near : m_neighbours.value().pairs()) {
        if (!m_neighbours.value().areClose(near.pair) || !isInPlay(m_stage, near.pair))
            continue;
        m_close.push_back(&near);
        if (near.bond.isMutual() && (near.bond.foreseeable || !takePresses(presses, near.pair).empty()))
            m_sets.join(near.pair.a, near.pair.b);
    }
}

void Members::find(bool atStart)
{
    Neighbours& neighbours = m_neighbours ? *m_neighbours : m_neighbours.emplace(m_stage.program());
    for (bool woke = true; woke;) {
        clear();
        neighbours.update(m_stage, !atStart);
        joinClosePairs();
        for (const auto& [id, calm] : m_stage.world().heaps.members) {
            if (m_stage.body(id).isInPlay()) {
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
            woke = (m_stage.body(id).resting && m_rest.wake(id, atStart)) || woke;
    }
}

} // namespace carom::heap
