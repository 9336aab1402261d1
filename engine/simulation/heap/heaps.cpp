#include "simulation/heap/heaps.h"

#include "geometry/separation.h"
#include "simulation/hitfinder.h"
#include "simulation/solidresponses.h"

#include <utility>

namespace carom::heap {
namespace {

/// Marks a contact as one to keep, though it has borne nothing. Anything more says that it has had its hit.
constexpr double leastPush = 1e-12;
/// The hits on pixels that a member may have in a frame before it is pinned.
constexpr int mostStairs = 5;

} // namespace

Heaps::Heaps(LiveWorld& live, HitFinder& finder, Dispatcher& dispatcher, Rest& rest)
    : m_live(live), m_finder(finder), m_dispatcher(dispatcher), m_rest(rest), m_forming(live), m_members(live, rest),
      m_throats(live), m_contacts(live), m_settling(live, m_members, m_contacts, rest)
{
}

void Heaps::begin()
{
    m_forming.clear();
    if (!m_live.world().heaps.members.empty())
        gather(When::AtStart);
}

std::span<const Contacts::Held* const> Heaps::takeHits()
{
    m_contacts.takeBearing(m_bearing);
    return m_bearing;
}

void Heaps::start()
{
    if (!m_active)
        return;
    if (!m_live.changed().empty()) {
        keepState();
        m_rest.wakeDisturbed(true);
        gather(When::AfterFirstHits);
    }
    m_settling.haltWhatIsCalm();
    m_contacts.apply();
    m_contacts.relieveOverlaps();
    m_rest.wakeDisturbed();
}

void Heaps::gather(When when)
{
    const bool atStart = when != When::MidFrame;
    m_active = true;
    m_members.find(atStart);
    m_throats.find(m_members);
    m_hasFiled = !atStart;
    m_contacts.clear(m_members.all());
    m_exposed.clear();
    m_isMended = false;
    std::span<const Press> presses = m_live.world().heaps.presses;
    for (const Neighbours::Near* near : m_members.closePairs()) {
        if (!m_members.hasEither(near->pair))
            continue;
        const std::size_t held = m_contacts.all().size();
        gatherPair(*near, takePresses(presses, near->pair), when);
        if (m_contacts.all().size() == held || m_contacts.all().back().bond.pixels)
            m_exposed.insert(m_exposed.end(), {near->pair.a, near->pair.b});
    }
    m_settling.noteLostContacts();
    m_contacts.solve();
}

/// Only members give way in a heap, and it does not push them out of anything else. The hit loop has the rest.
bool Heaps::mayHold(Pair pair, double gap, bool movesA, bool movesB) const
{
    if ((!movesA && !movesB) || (movesA && !m_members.has(pair.a)) || (movesB && !m_members.has(pair.b)))
        return false;
    if ((movesA && movesB) || gap >= -m_live.physics().geometry.tolerance)
        return true;
    return !pair.isEdge() && !isZero(m_live.body(movesA ? pair.b : pair.a).motion()) && gap >= -2 * skin;
}

void Heaps::gatherPair(const Neighbours::Near& near, std::span<const Press> presses, When when)
{
    const bool atStart = when != When::MidFrame;
    const Pair pair = near.pair;
    const Bond bond = near.bond;
    const bool pixels = bond.pixels;
    // In the middle of a frame, the earlier push has been given already.
    const auto add = [&](const Facing& facing, bool movesA, bool movesB, double push) {
        if (mayHold(pair, facing.gap, movesA, movesB))
            m_contacts.add({pair, bond, facing.gap, atStart ? 0 : push, when != When::AtStart && push > leastPush},
                           facing.normal, movesA, movesB, atStart ? push : 0);
    };
    const auto line = [&] {
        const std::optional<Facing> side = bond.isMutual() ? std::nullopt : m_throats.sideOf(pair);
        return side ? *side : facingOf(m_live, pair, bond.isMutual());
    };
    if (bond.foreseeable) {
        const Facing facing = line();
        // The corners of tiles would trip what slides over them.
        if (bond.isMutual() || !facing.passing || (!presses.empty() && facing.gap <= skin))
            add(facing, bond.solidA, bond.solidB, presses.empty() ? 0 : presses.front().push);
        return;
    }
    if (presses.empty())
        return;
    if (bond.looksAround && !std::exchange(m_hasFiled, true))
        m_finder.beginFrame({}); // the hit loop begins it again, with the solved paths
    for (const Press& press : pixels ? presses : presses.first(1)) {
        const Facing facing = pixels ? Facing{press.normal} : line();
        if (facing.gap > skin || (pixels && !stillFaces(m_live, pair, press.normal)))
            continue;
        const Hit hit = hitAt(pair, facing.normal);
        add(facing, m_dispatcher.wouldRespondSolidly(touchOf(m_live, hit, false)),
            !pair.isEdge() && m_dispatcher.wouldRespondSolidly(touchOf(m_live, hit, true)), press.push);
    }
}

Hit Heaps::hitAt(Pair pair, Vec2 normal) const
{
    const Shape a = m_live.shape(pair.a);
    const Separation found = pair.isEdge() ? separation(a.box(), pair.edge(), m_live.program().window.size)
                                           : separation(a, m_live.shape(pair.b), m_live.physics().geometry);
    return {pair,
            {.time = m_live.now(),
             .point = found.point,
             .normal = normal,
             .side = pair.isEdge() ? pair.edge() : sideOf(normal)}};
}

void Heaps::noteNear(const Noted& noted)
{
    const Pair pair = noted.hit.pair;
    // What bounces ever lower ends up lying there, like what sticks.
    const auto settles = [this](ObjectId id, Response response) {
        return response.stuck || (response.losesEnergy() && m_live.body(id).accelerates);
    };
    const bool settlesA = settles(pair.a, noted.first);
    const bool settlesB = settles(pair.b, noted.second);
    const bool mutual = settlesA && settlesB;
    // Two drawings that both give way have no line between them that lasts.
    if (noted.first.solid && noted.second.solid && isPixelPair(m_live, pair) && bondOf(m_live.program(), pair).pixels) {
        if (m_members.hasEither(pair))
            m_settling.noteHit(pair, false);
        return;
    }
    if (!m_members.hasEither(pair)) {
        const ObjectId owner = settlesA ? pair.a : pair.b;
        const Vec2 normal = noted.hit.contact.normal;
        const bool rocks = !isPixelPair(m_live, pair)
            && ((noted.first.stuck && m_forming.rocks(pair.a, normal))
                || (noted.second.stuck && m_forming.rocks(pair.b, -normal)));
        const bool forms = mutual
            ? m_live.body(pair.a).resting || m_live.body(pair.b).resting || m_forming.join(pair, noted.meeting)
            : (settlesA || settlesB) && m_forming.chatters(owner, noted.meeting);
        if (!forms && !rocks)
            return;
        m_members.admit(owner);
        m_settling.noteFormed(owner);
        m_hasFormed = true;
    }
    if (mutual)
        m_members.join(pair);
    m_settling.noteHit(pair, isPixelPair(m_live, pair) && bondOf(m_live.program(), pair).plain);
    m_noted.push_back(noted);
}

/// A member that the heap keeps driving into standing pixels is wedged there, and stops for the rest of the frame.
void Heaps::pin(ObjectId id, ObjectId terrain)
{
    if (!m_members.has(id) || m_live.body(terrain).isMoving())
        return;
    Body& body = m_live.change(id);
    body.velocity = {};
    body.held = true;
}

/// From here on the heap keeps the pair apart, as it presses the two together.
void Heaps::hold(const Noted& noted)
{
    const Pair pair = noted.hit.pair;
    const Bond bond = bondOf(m_live.program(), pair);
    const bool pixels = bond.pixels;
    Facing facing
        = isDisplaced(m_live, pair) && !pixels ? facingOf(m_live, pair, false) : Facing{noted.hit.contact.normal};
    // A pair that keeps meeting is caught on a stair of its pixels, which bars the very way that the heap sends it.
    if (const Vec2 sent = m_contacts.closingOf(pair); pixels && noted.meeting > 1 && !isZero(sent))
        facing.normal = -sent / length(sent);
    if (pixels && noted.meeting >= mostStairs && noted.first.solid != noted.second.solid)
        pin(noted.first.solid ? pair.a : pair.b, noted.first.solid ? pair.b : pair.a);
    if (isInPlay(m_live, pair) && facing.gap <= skin && mayHold(pair, facing.gap, noted.first.solid, noted.second.solid)
        && (!pixels || (stillFaces(m_live, pair, facing.normal) && !m_contacts.faces(pair, facing.normal))))
        m_contacts.add({pair, bond, facing.gap, 2 * leastPush, true}, facing.normal, noted.first.solid,
                       noted.second.solid);
}

std::span<const ObjectId> Heaps::sheltered()
{
    m_sheltered.clear();
    if (!m_active || m_isMended)
        return m_sheltered;
    std::ranges::sort(m_exposed);
    for (const ObjectId id : m_members.all()) {
        if (m_members.staysInReach(id) && !std::ranges::binary_search(m_exposed, id))
            m_sheltered.push_back(id);
    }
    return m_sheltered;
}

void Heaps::mend()
{
    for (const Noted& noted : m_noted)
        hold(noted);
    m_noted.clear();
    if (std::exchange(m_hasFormed, false) || m_rest.isDisturbed()) {
        for (const ObjectId id : m_members.all())
            m_live.change(id); // some of its pairs may go back to the hit loop
        keepState();
        m_rest.wakeDisturbed();
        gather(When::MidFrame);
        m_contacts.apply();
    } else if (m_active) {
        m_contacts.repair(m_live.changed());
    }
    m_isMended = true;
}

void Heaps::keepState()
{
    State& state = m_live.world().heaps;
    state.members.clear();
    for (const ObjectId id : m_members.all())
        state.members.push_back({id, m_members.calmOf(id)});
    state.presses.clear();
    for (const Contacts::Held& held : m_contacts.all()) {
        const Solver::Row& row = m_contacts.rowOf(held);
        // A pair that cannot be foreseen is kept for as long as it touches, or it would meet anew again and again.
        const double push
            = std::max(held.earlierPush + row.push, held.bond.foreseeable || held.bond.pixels ? 0 : leastPush);
        if (push > 0 && !row.dropped)
            state.presses.push_back({held.pair, row.normal, push});
    }
    // Only those that the hit loop has added are out of order.
    const auto unsorted = std::ranges::is_sorted_until(state.presses, {}, &Press::pair);
    std::ranges::stable_sort(unsorted, state.presses.end(), {}, &Press::pair);
    std::ranges::inplace_merge(state.presses, unsorted, {}, &Press::pair);
}

void Heaps::end()
{
    if (!std::exchange(m_active, false))
        return;
    m_settling.recount();
    keepState();
    m_settling.settle();
    m_members.clear();
    m_contacts.clear();
}

} // namespace carom::heap
