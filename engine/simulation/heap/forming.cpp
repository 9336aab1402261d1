#include "simulation/heap/forming.h"

#include "simulation/heap/facing.h"

#include <utility>

namespace carom::heap {
namespace {

/// Circles roll off each other and meet again, so fewer of them make a heap: 6, against 8 boxes.
constexpr int heapWeight = 24;
constexpr int circleWeight = 4;
constexpr int boxWeight = 3;
/// So many contacts that last from frame to frame are worth laying to rest, however small their stacks are.
constexpr int mostLasting = 12;

} // namespace

Forming::Forming(const LiveWorld& live)
    : m_live(live), m_sets(live.program().objects.size()), m_added(live.program().objects.size())
{
}

void Forming::clear()
{
    m_sets.clear();
    for (const ObjectId root : m_roots)
        m_added[root] = 0;
    m_roots.clear();
    m_lasting = 0;
}

int Forming::weightOf(ObjectId root) const
{
    return (m_live.traits(root).round ? circleWeight : boxWeight) + m_added[root];
}

bool Forming::rocks(ObjectId id, Vec2 normal)
{
    if (!m_live.traits(id).round || !m_live.body(id).accelerates)
        return false;
    m_leans.resize(m_added.size());
    const Lean earlier = std::exchange(m_leans[id], {m_live.world().frame, m_live.now(), normal});
    return earlier.frame == m_live.world().frame && earlier.time < m_live.now()
        && (isSlanted(normal) || isSlanted(earlier.normal)) && earlier.normal != normal
        && length(m_live.body(id).velocity) < 2 * length(m_live.pullOn(id));
}

bool Forming::join(Pair pair, int meeting)
{
    const ObjectId lost = m_sets.join(pair.a, pair.b);
    const ObjectId root = m_sets.rootOf(pair.a);
    if (lost != noObject) {
        m_added[root] += weightOf(lost);
        m_roots.push_back(root);
    }
    const bool lasting = m_live.now() == 0 && ++m_lasting > mostLasting;
    return lasting || meeting >= chatter || weightOf(root) >= heapWeight;
}

} // namespace carom::heap
