#include "simulation/predictionqueue.h"

#include "simulation/liveworld.h"
#include "simulation/pairledger.h"

namespace carom {
namespace {

/// The most pieces that one frame's path is cut into, whatever the speed.
constexpr double mostStrides = 64;
constexpr std::size_t leastTidySize = 1U << 16U;
/// More predictions than this for each changed object make a pileup.
constexpr std::size_t mostPredictionsEach = 16;

} // namespace

PredictionQueue::PredictionQueue(LiveWorld& live, const PairLedger& ledger)
    : m_live(live), m_ledger(ledger), m_index(live.program()), m_pileup(live, ledger, m_index),
      m_waiting(m_index.layerCount()),
      m_sweepsAfresh(live.physics().instant == 0 && std::ranges::any_of(live.program().objects, &Object::pixel))
{
    indexStanding();
}

bool PredictionQueue::isLater(const Event& one, const Event& other)
{
    return one.time != other.time ? one.time > other.time : one.pair > other.pair;
}

bool PredictionQueue::isCurrent(const Event& event) const
{
    return event.versionA == m_index.version(event.pair.a)
        && (event.pair.isEdge() || event.versionB == m_index.version(event.pair.b));
}

void PredictionQueue::indexStanding()
{
    const auto add = [this](ObjectId id) {
        m_index.remove(id);
        if (m_index.isIndexed(id) && !m_live.isAwake(id) && m_live.body(id).isInPlay())
            m_index.addStanding(id, Bounds::around(m_live.shape(id).box()));
    };
    for (const ObjectId id : m_live.takeSleepers())
        add(id);
    if (m_index.isLittered()) {
        m_index.clearStanding();
        for (ObjectId id = 0; id < m_live.program().objectCount(); ++id)
            add(id);
    }
}

void PredictionQueue::beginFrame(std::span<const ObjectId> sheltered)
{
    m_heap.clear();
    m_hits.clear();
    m_tidyAt = leastTidySize;
    m_swept.clear();
    m_moment = unswept + 1;
    m_momentTime = 0;
    m_index.clearMoving();
    indexStanding();
    if (sheltered.empty()) {
        update(m_live.awake());
        return;
    }
    // They are filed first, to be found by the rest, and look for nothing themselves.
    m_isSheltered.resize(m_live.program().objects.size());
    for (const ObjectId id : sheltered) {
        if (!m_live.isAwake(id))
            continue; // it is filed as standing, and nothing would put it back there
        m_isSheltered[id] = 1;
        m_index.remove(id);
        m_index.addMoving(id, nextStretch(id, 0));
    }
    m_unsheltered.clear();
    std::ranges::copy_if(m_live.awake(), std::back_inserter(m_unsheltered),
                         [this](ObjectId id) { return m_isSheltered[id] == 0; });
    for (const ObjectId id : sheltered)
        m_isSheltered[id] = 0;
    update(m_unsheltered);
}

void PredictionQueue::update(std::span<const ObjectId> changed)
{
    if (m_piledUp) {
        for (const ObjectId id : changed)
            m_index.remove(id);
        for (const ObjectId id : changed)
            m_pileup.add(id);
    } else {
        launchAll(changed);
    }
    if (m_sweepsAfresh && m_live.now() != m_momentTime)
        beginMoment();
}

void PredictionQueue::beginMoment()
{
    ++m_moment;
    m_momentTime = m_live.now();
    for (const Event& event : m_swept) {
        if (isCurrent(event))
            awaitChance(event.pair);
    }
    m_swept.clear();
}

void PredictionQueue::awaitChance(Pair pair)
{
    if (const auto time = firstChance(m_live, m_ledger, pair)) {
        m_hits.push_back({pair, {}}); // a place for the hit, which counts towards a pileup like any other
        enqueue(*time, pair, static_cast<int>(m_hits.size()) - 1, unswept);
    }
}

void PredictionQueue::sweepAfresh(const Event& event)
{
    m_swept.push_back(event);
    if (const auto hit = predict(m_live, m_ledger, event.pair)) {
        m_hits[event.hit] = *hit;
        enqueue(hit->contact.time, event.pair, event.hit, m_moment);
    }
}

void PredictionQueue::launchAll(std::span<const ObjectId> objects)
{
    const std::size_t predicted = m_hits.size();
    for (const ObjectId id : objects)
        m_index.remove(id);
    // Each object looks among those before it, so crowds go first: they find the other layers still empty.
    for (const ObjectId id : objects) {
        if (m_index.isIndexed(id) && m_index.layerOf(id) > 0)
            m_waiting[m_index.layerOf(id)].push_back(id);
        else
            launch(id);
    }
    for (auto& layer : m_waiting) {
        for (const ObjectId id : layer)
            launch(id);
        layer.clear();
    }
    m_piledUp = m_live.physics().instant == 0 && m_hits.size() - predicted > mostPredictionsEach * objects.size();
    // In a pile, stale predictions would otherwise outnumber the live ones without bound.
    if (m_hits.size() > m_tidyAt) {
        std::erase_if(m_heap, [this](const Event& event) { return !isCurrent(event); });
        std::vector<Hit> kept;
        for (Event& event : m_heap) {
            if (event.hit != none) {
                kept.push_back(m_hits[event.hit]);
                event.hit = static_cast<int>(kept.size()) - 1;
            }
        }
        m_hits = std::move(kept);
        std::ranges::make_heap(m_heap, isLater);
        m_tidyAt = std::max(leastTidySize, 2 * m_hits.size());
    }
}

void PredictionQueue::launch(ObjectId id)
{
    const Body& body = m_live.body(id);
    if (!body.isInPlay())
        return;
    if (m_live.physics().sweptEdges && m_live.traits(id).edges != 0) {
        const Vec2 end = body.positionAt(1);
        const Vec2 least = lesser(body.position, end);
        const Vec2 room = m_live.program().window.size - body.size - greater(body.position, end);
        if (std::min({least.x, least.y, room.x, room.y}) < 1) {
            for (const Side edge : sides)
                consider(Pair::of(id, edge));
        }
    }
    if (m_index.isIndexed(id))
        sweepAhead(id, body.since);
}

/// The box around the object's path from that time. If it is only a piece of the path, the next is put in the queue.
inline Bounds PredictionQueue::nextStretch(ObjectId id, double from)
{
    const Body& body = m_live.body(id);
    const Vec2 motion = body.motion();
    const double reach = std::max(std::abs(motion.x), std::abs(motion.y));
    double until = 1;
    if (const double stride = m_index.strideOf(id); reach * (1 - from) > stride) {
        until = std::min(1.0, from + std::max(stride / reach, 1 / mostStrides));
        if (until < 1)
            enqueue(until, {id, noObject}, none);
    }
    const Vec2 start = body.positionAt(from);
    const Vec2 end = body.positionAt(until);
    return Bounds::around({lesser(start, end), greater(start, end) + body.size});
}

/// Files the object's next stretch of path, and predicts against every path filed there so far. Of two paths that
/// cross, whichever is filed later finds the other, and does so before they meet.
void PredictionQueue::sweepAhead(ObjectId id, double from)
{
    const Bounds bounds = nextStretch(id, from);
    m_index.forEachPartner(id, bounds, [&](ObjectId other) {
        if (other == id)
            return;
        if (const Pair pair = Pair::of(id, other); m_sweepsAfresh && isSweptAfresh(m_live, pair))
            awaitChance(pair);
        else
            consider(pair);
    });
    m_index.addMoving(id, bounds);
}

void PredictionQueue::consider(Pair pair)
{
    if (const auto hit = predictOnce(m_live, m_ledger, pair)) {
        m_hits.push_back(*hit);
        enqueue(hit->contact.time, pair, static_cast<int>(m_hits.size()) - 1);
    }
}

void PredictionQueue::enqueue(double time, Pair pair, int hit, Moment moment)
{
    m_heap.push_back({time, pair, m_index.version(pair.a), pair.isEdge() ? 0 : m_index.version(pair.b), hit, moment});
    std::ranges::push_heap(m_heap, isLater);
}

/// The pileup's next hit, unless the heap holds something earlier. Once this moment has no more, ends the pileup.
std::optional<Hit> PredictionQueue::takeFromPileup()
{
    const bool due = !m_heap.empty() && m_heap.front().time <= m_live.now();
    const auto hit = m_pileup.takeFirst(due ? std::optional(m_heap.front().pair) : std::nullopt);
    if (!hit && !due) {
        launchAll(m_pileup.release());
        m_piledUp = false;
    }
    return hit;
}

void PredictionQueue::takeEarliest(std::vector<Hit>& hits)
{
    const double instant = m_live.physics().instant;
    hits.clear();
    while (true) {
        if (const auto hit = m_piledUp && hits.empty() ? takeFromPileup() : std::nullopt) {
            hits.push_back(*hit);
            return;
        }
        if (m_heap.empty())
            break;
        const Event event = m_heap.front();
        if (!hits.empty() && (instant == 0 || event.time > hits.front().contact.time + instant))
            break;
        std::ranges::pop_heap(m_heap, isLater);
        m_heap.pop_back();
        if (!isCurrent(event))
            continue;
        if (event.hit == none)
            sweepAhead(event.pair.a, event.time);
        else if (event.moment == unswept)
            sweepAfresh(event);
        else if ((event.moment == anyMoment || event.moment == m_moment) && !m_ledger.isSilent(event.pair))
            hits.push_back(m_hits[event.hit]);
    }
    // A pair whose paths were cut into pieces can be queued more than once.
    if (hits.size() > 1) {
        std::ranges::sort(hits, {}, &Hit::pair);
        hits.erase(std::ranges::unique(hits, {}, &Hit::pair).begin(), hits.end());
    }
}

void PredictionQueue::findNear(const Box& box, ObjectId seeker, NameId objectClass, std::vector<ObjectId>& found)
{
    found.clear();
    const auto add = [&](ObjectId id) { found.push_back(id); };
    if (objectClass == noName) {
        if (m_index.isIndexed(seeker))
            m_index.forEachPartner(seeker, Bounds::around(box), add);
        return;
    }
    m_index.forEachOfClass(objectClass, Bounds::around(box), add);
    // What has jumped in this instant is not filed where it now is.
    for (const ObjectId id : m_live.displaced()) {
        if (m_live.object(id).objectClass == objectClass)
            add(id);
    }
}

} // namespace carom
