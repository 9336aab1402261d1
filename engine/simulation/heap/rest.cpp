#include "simulation/heap/rest.h"

#include "simulation/dispatch.h"

namespace carom::heap {

Rest::Rest(LiveWorld& live) : m_live(live)
{
    for (const Resting& heap : live.world().heaps.resting)
        count(heap, 1);
}

void Rest::count(const Resting& heap, int by)
{
    m_heapsOn.resize(m_live.program().objects.size());
    for (const auto* ids : {&heap.members, &heap.supports}) {
        for (const ObjectId id : *ids)
            m_heapsOn[id] += by;
    }
}

void Rest::lay(Resting heap)
{
    std::ranges::sort(heap.members);
    std::ranges::sort(heap.supports);
    heap.supports.erase(std::ranges::unique(heap.supports).begin(), heap.supports.end());
    heap.bounds = m_live.shape(heap.members.front()).box();
    for (const ObjectId id : heap.members) {
        Body& body = m_live.change(id);
        body.resting = true;
        body.velocity = body.carry = {};
        heap.bounds = heap.bounds.united(m_live.shape(id).box());
    }
    count(heap, 1);
    m_live.world().heaps.resting.push_back(std::move(heap));
}

bool Rest::wake(ObjectId id, bool accelerate)
{
    if (m_heapsOn.empty() || m_heapsOn[id] == 0)
        return false;
    State& state = m_live.world().heaps;
    std::erase_if(state.resting, [&](const Resting& heap) {
        if (!std::ranges::binary_search(heap.members, id) && !std::ranges::binary_search(heap.supports, id))
            return false;
        count(heap, -1);
        for (const ObjectId member : heap.members) {
            Body& body = m_live.change(member);
            body.resting = false;
            if (accelerate && body.accelerates)
                body.velocity += m_live.object(member).acceleration;
            state.members.push_back({member});
        }
        const auto middle = state.presses.insert(state.presses.end(), heap.presses.begin(), heap.presses.end());
        std::ranges::inplace_merge(state.presses, middle, {}, &Press::pair);
        return true;
    });
    return true;
}

/// An object by which to wake a heap that this changed one matters to, if there is such a heap.
ObjectId Rest::disturbedBy(ObjectId id) const
{
    if (m_heapsOn[id] > 0)
        return id;
    // What moves is seen by the hit loop. What has been put among the members and stands there is not.
    const Body& body = m_live.body(id);
    if (!body.isInPlay() || body.accelerates || !isZero(body.motion()))
        return noObject;
    const Shape shape = m_live.shape(id);
    for (const Resting& heap : m_live.world().heaps.resting) {
        for (const ObjectId member : heap.bounds.touches(shape.box()) ? heap.members : std::span<const ObjectId>()) {
            if (overlap(shape, m_live.shape(member), m_live.physics().geometry)
                && canMeet(m_live.program(), id, member))
                return member;
        }
    }
    return noObject;
}

bool Rest::isDisturbed() const
{
    return !m_live.world().heaps.resting.empty()
        && std::ranges::any_of(m_live.changed(), [this](ObjectId id) { return disturbedBy(id) != noObject; });
}

void Rest::wakeDisturbed(bool accelerate)
{
    // Waking changes more objects, which may be under other heaps.
    for (std::size_t at = 0; !m_live.world().heaps.resting.empty() && at < m_live.changed().size(); ++at) {
        const ObjectId id = m_live.changed()[at];
        for (ObjectId by = disturbedBy(id); by != noObject; by = disturbedBy(id))
            wake(by, accelerate);
    }
}

} // namespace carom::heap
