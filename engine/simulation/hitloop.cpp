#include "simulation/hitloop.h"

#include "simulation/hitfinder.h"

namespace carom {

HitLoop::HitLoop(LiveWorld& live, PairLedger& ledger, HitFinder& finder, Dispatcher& dispatcher,
                 CommandExecutor& executor, heap::Heaps& heaps)
    : m_live(live), m_ledger(ledger), m_finder(finder), m_dispatcher(dispatcher), m_executor(executor), m_heaps(heaps),
      m_responses(live, dispatcher, finder)
{
}

std::int64_t HitLoop::run()
{
    const Physics& physics = m_live.physics();
    m_count = 0;
    m_ledger.clear();
    m_live.forgetChanges();
    m_responses.beginFrame();
    startHeaps();
    m_finder.beginFrame(m_heaps.sheltered());
    double instantBegan = -1;
    for (m_finder.takeEarliest(m_hits); !m_hits.empty(); m_finder.takeEarliest(m_hits)) {
        const auto timeOf = [](const Hit& hit) { return hit.contact.time; };
        m_live.setNow(std::max(m_live.now(), timeOf(std::ranges::min(m_hits, {}, timeOf))));
        if (m_live.now() > instantBegan + physics.instant) {
            instantBegan = m_live.now();
            m_responses.beginInstant();
            m_executor.beginInstant();
        }
        prepareRound();
        deliverRound();
        tellOfRound();
        if (physics.instant == 0 && m_live.now() >= 1)
            break; // one at a time, the end of the frame leaves the others for the next
        m_finder.update(m_live.changed());
        m_live.forgetChanges();
    }
    return m_count;
}

/// The contacts that bear a heap's weight are the frame's first hits.
void HitLoop::startHeaps()
{
    m_heaps.begin();
    if (m_heaps.contacts()) {
        deliverBearing();
        m_heaps.start();
        if (m_responses.riders().follow())
            m_heaps.endRound();
        followHeaps();
        tellOfRound();
        m_live.forgetChanges();
    }
    m_ledger.setHeld(m_heaps.contacts());
}

/// Mending a heap can bring more of its contacts to bear, whose rules can upset it again.
void HitLoop::followHeaps()
{
    while (deliverBearing()) {
        m_responses.riders().follow();
        m_heaps.endRound();
    }
    m_ledger.setHeld(m_heaps.contacts());
}

/// True if rules ran that do more than stick.
bool HitLoop::deliverBearing()
{
    Observer* observer = m_live.observer();
    bool acted = false;
    for (const heap::Contacts::Held* held : m_heaps.takeHits()) {
        if (m_ledger.hasHit(held->pair))
            continue;
        if (!held->bond.foreseeable) // it may well meet again
            m_ledger.entry(held->pair) = {.hits = 1, .borne = true};
        m_count += held->pair.isEdge() ? 0 : 1;
        acted = acted || !held->bond.plain;
        if (held->bond.plain && !observer)
            continue;
        const Hit hit = m_heaps.hitOf(*held);
        if (observer)
            observer->onHit(hit, m_live);
        std::array touches{touchOf(m_live, hit, false), hit.pair.isEdge() ? Touch{} : touchOf(m_live, hit, true)};
        for (Touch& touch : touches)
            touch.borne = true;
        const Response first = m_executor.respond(touches[0]);
        const Response second = hit.pair.isEdge() ? Response{} : m_executor.respond(touches[1]);
        if (!held->bond.plain)
            m_responses.riders().noteBorne(hit, first, second);
    }
    return acted;
}

void HitLoop::tellOfRound()
{
    if (Observer* observer = m_live.observer()) {
        observer->onResolved(m_live);
        for (const ObjectId id : m_live.changed())
            observer->onTurn(id, m_live);
    }
}

void HitLoop::prepareRound()
{
    m_round.clear();
    m_responses.beginRound();
    for (Hit& hit : m_hits) {
        m_responses.widen(hit);
        if (isPixelPair(m_live, hit.pair))
            refinePixelContact(hit.contact, m_live.shape(hit.pair.a), m_live.shape(hit.pair.b),
                               m_live.physics().geometry);
        m_round.push_back({hit, touchOf(m_live, hit, false), hit.pair.isEdge() ? Touch{} : touchOf(m_live, hit, true)});
    }
    if (m_round.size() == 1)
        return;
    // Depths are compared in steps of the tolerance, so that rounding does not decide between equals.
    const double step = m_live.physics().geometry.tolerance;
    std::ranges::sort(m_round, {}, [step](const Delivery& each) {
        return std::tuple(-std::round(each.hit.contact.depth / step), !each.hit.pair.isEdge(), each.hit.pair);
    });
}

void HitLoop::deliverRound()
{
    if (!m_live.physics().solids) {
        deliver(m_round.front());
        return;
    }
    noteWhatHasParted();
    for (Delivery& each : m_round) {
        if (!each.hit.contact.corner && measureAfresh(each) && !each.hit.contact.corner)
            deliver(each);
    }
    m_responses.stopClosing();

    // Corners go last. All are judged before any is delivered, so that none depends on its place in the file.
    std::erase_if(m_round, [this](const Delivery& each) {
        return each.hit.contact.corner && isChanged(each.hit.pair) && !isMeeting(each.hit.pair);
    });
    for (Delivery& each : m_round) {
        if (each.hit.contact.corner && measureAfresh(each))
            deliver(each);
    }
    m_responses.stopClosing();
    m_responses.endRound();
    m_heaps.endRound();
    if (m_heaps.contacts())
        followHeaps();
    noteWhatPasses();
}

/// False if an earlier hit of this instant has taken the two apart.
bool HitLoop::measureAfresh(Delivery& delivery)
{
    const Pair pair = delivery.hit.pair;
    if (!isDisplaced(m_live, pair))
        return true;
    auto contact = measure(m_live, pair);
    if (!contact)
        return false;
    if (isPixelPair(m_live, pair))
        refinePixelContact(*contact, m_live.shape(pair.a), m_live.shape(pair.b), m_live.physics().geometry);
    delivery.hit.contact = *contact;
    m_responses.widen(delivery.hit);
    renewTouches(delivery);
    return true;
}

void HitLoop::renewTouches(Delivery& delivery) const
{
    const auto renew = [&](Touch& touch, bool second) {
        const Touch fresh = touchOf(m_live, delivery.hit, second);
        touch.side = fresh.side;
        touch.normal = fresh.normal;
        touch.overlapped = fresh.overlapped;
    };
    renew(delivery.first, false);
    if (!delivery.hit.pair.isEdge())
        renew(delivery.second, true);
}

void HitLoop::deliver(Delivery& delivery)
{
    const Physics& physics = m_live.physics();
    const Pair pair = delivery.hit.pair;
    PairLedger::Entry& entry = m_ledger.entry(pair);
    if (entry.hits++ == physics.hitsPerPair) {
        entry.finished = true;
        holdAtCap(delivery);
        return;
    }
    entry.finished = physics.hitsPerPair == 1;
    m_count += pair.isEdge() ? 0 : 1;
    const Gap* gap = physics.solids ? m_responses.enterGap(delivery.hit, entry.hits - 1) : nullptr;
    if (gap)
        renewTouches(delivery);
    if (Observer* observer = m_live.observer())
        observer->onHit(delivery.hit, m_live);

    const auto places
        = [&] { return std::pair(m_live.position(pair.a), pair.isEdge() ? Vec2{} : m_live.position(pair.b)); };
    const auto before = places();
    const Response first = m_executor.respond(delivery.first);
    const Response second = pair.isEdge() ? Response{} : m_executor.respond(delivery.second);
    delivery.delivered = true;
    delivery.solid = first.solid || second.solid;
    if (gap && !first.stuck && !second.stuck)
        m_responses.keepToGap(*gap);
    if (!physics.solids)
        return;
    m_responses.afterRules(delivery.hit, first, second, places() != before);
    m_heaps.note(delivery.hit, first, second, entry.hits - (entry.borne ? 1 : 0));
}

void HitLoop::holdAtCap(const Delivery& delivery)
{
    if (Observer* observer = m_live.observer())
        observer->onCapped(delivery.hit);
    for (const Touch& touch : {delivery.first, delivery.second}) {
        if (touch.owner != noObject && m_dispatcher.wouldRespondSolidly(touch))
            m_live.change(touch.owner).held = true;
    }
}

/// A passing pair can come apart on its straight path and be turned straight back, so look before the rules run.
void HitLoop::noteWhatHasParted()
{
    m_involved.clear();
    for (const Delivery& each : m_round) {
        m_involved.push_back(each.hit.pair.a);
        if (!each.hit.pair.isEdge())
            m_involved.push_back(each.hit.pair.b);
    }
    std::ranges::sort(m_involved);
    m_involved.erase(std::ranges::unique(m_involved).begin(), m_involved.end());
    for (const ObjectId id : m_involved) {
        if (!m_live.body(id).isMoving())
            continue; // a wide standing zone has many passers, and they are looked at when they turn
        m_ledger.forEachPassing(
            id, [this](Pair pair, PairLedger::Entry& entry) { entry.parted = entry.parted || !isMeeting(pair); });
    }
}

void HitLoop::noteWhatPasses()
{
    for (const ObjectId id : m_live.changed()) {
        m_ledger.forEachPassing(
            id, [this](Pair pair, PairLedger::Entry& entry) { entry.passing = !entry.parted && isMeeting(pair); });
    }
    for (const Delivery& each : m_round) {
        if (each.delivered && !each.solid && (!isChanged(each.hit.pair) || isMeeting(each.hit.pair)))
            m_ledger.setPassing(each.hit.pair);
    }
}

/// Whether the pair overlaps, or touches and closes.
bool HitLoop::isMeeting(Pair pair) const
{
    const Physics& physics = m_live.physics();
    const Mover a = m_live.mover(pair.a, m_live.now());
    if (pair.isEdge())
        return firstContact(a, pair.edge(), m_live.program().window.size, true, 2 * physics.instant, physics.geometry)
            .has_value();
    return firstContact(a, m_live.mover(pair.b, m_live.now()), 2 * physics.instant, physics.geometry).has_value();
}

bool HitLoop::isChanged(Pair pair) const
{
    return m_live.isChanged(pair.a) || (!pair.isEdge() && m_live.isChanged(pair.b));
}

} // namespace carom
