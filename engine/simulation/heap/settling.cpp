#include "simulation/heap/settling.h"

namespace carom::heap {
namespace {

/// A member is calm while it drifts by less than a share of its acceleration, within these speeds. Solving leaves
/// about that much noise.
constexpr double mostCalmShare = 0.2;
constexpr double leastCalmSpeed = 1e-3;
constexpr double mostCalmSpeed = 0.06;
constexpr double driftAveraging = 0.25;
/// Long enough for a slope of one degree to show.
constexpr int framesToRest = 15;

bool isSteered(const LiveWorld& live, ObjectId id)
{
    return live.traits(id).controlled && live.world().controls[live.object(id).controls] != Controls{};
}

} // namespace

Settling::Settling(LiveWorld& live, Members& members, Contacts& contacts, Rest& rest)
    : m_live(live), m_members(members), m_contacts(contacts), m_rest(rest), m_tallies(live.program().objects.size())
{
}

inline Calm Settling::after(ObjectId id, Calm calm, Vec2 travel) const
{
    calm.drift += (travel - calm.drift) * driftAveraging;
    if (dot(calm.drift, calm.drift) >= mostCalmSpeed * mostCalmSpeed)
        return {calm.drift, 0};
    const double limit = std::max(mostCalmShare * length(m_live.pullOn(id)), leastCalmSpeed);
    const bool still = dot(calm.drift, calm.drift) < limit * limit && !isSteered(m_live, id);
    calm.frames = still ? std::min(calm.frames + 1, framesToRest) : 0;
    return calm;
}

void Settling::noteLostContacts()
{
    const auto isCalm
        = [this](ObjectId id) { return m_members.has(id) && m_members.calmOf(id).frames == framesToRest; };
    for (const Press& press : m_live.world().heaps.presses) {
        if ((isCalm(press.pair.a) || isCalm(press.pair.b)) && !m_contacts.has(press.pair))
            m_members.unsettle(press.pair);
    }
}

void Settling::haltWhatIsCalm()
{
    for (const ObjectId id : m_members.all())
        m_tallies[id] = {};
    for (const ObjectId id : m_members.all()) {
        Calm& calm = m_members.calmOf(id);
        m_starts.push_back({id, m_live.position(id), calm});
        calm = after(id, calm, m_contacts.travelOf(id));
        if (calm.frames < framesToRest)
            tallyOf(id).calm = false;
    }
    for (const ObjectId id : m_members.all()) {
        if (tallyOf(id).calm)
            m_contacts.halt(id);
        // What is pulled starts each frame moving, so that a zone around it has a hit.
        if (m_live.body(id).accelerates)
            m_live.change(id).jumped = true;
    }
}

void Settling::noteHit(Pair pair, bool onStairs)
{
    m_metStairs = m_metStairs || onStairs;
    if (!onStairs)
        m_hit.insert(m_hit.end(), {pair.a, pair.b});
}

/// Stairs of pixels undo what was solved, again and again. Only where the members have got to says if they are calm.
void Settling::recount()
{
    for (const Start& start : m_metStairs ? std::span(m_starts) : std::span<Start>()) {
        if (m_members.has(start.id))
            m_members.calmOf(start.id) = after(start.id, start.calm, m_live.position(start.id) - start.position);
    }
    for (const Contacts::Held& held : m_contacts.all()) {
        if (m_contacts.rowOf(held).dropped && !held.bond.pixels)
            m_members.unsettle(held.pair);
    }
    m_starts.clear();
    m_metStairs = false;
}

void Settling::tallyMembers()
{
    for (const ObjectId id : m_members.all())
        m_tallies[id] = {};
    for (const ObjectId id : m_members.all()) {
        const Body& body = m_live.body(id);
        if (m_members.calmOf(id).frames < framesToRest || !body.isInPlay())
            tallyOf(id).calm = false;
    }
    for (const ObjectId id : m_hit) {
        if (m_members.has(id))
            tallyOf(id).calm = false;
    }
    m_hit.clear();
    for (const ObjectId id : m_formed) {
        if (m_members.has(id))
            tallyOf(id).bears = true;
    }
    m_formed.clear();
}

void Settling::tallyContacts()
{
    const bool anyCalm = std::ranges::any_of(
        m_members.all(), [this](ObjectId id) { return m_members.rootOf(id) == id && m_tallies[id].calm; });
    const auto isFirm = [this](ObjectId id) {
        return id < 0 || (!m_members.has(id) && !m_live.body(id).accelerates && !m_live.body(id).isMoving());
    };
    for (const Contacts::Held& held : m_contacts.all()) {
        const Solver::Row& row = m_contacts.rowOf(held);
        const bool bears = row.push + held.earlierPush > 0 || held.gap < -m_live.physics().geometry.tolerance;
        const bool supports = !held.bond.isMutual() && held.gap <= skin;
        if (!bears && !supports && !anyCalm)
            continue;
        const bool mutual = held.bond.isMutual() && m_members.has(held.pair.a) && m_members.has(held.pair.b);
        const auto [member, other] = held.bond.solidA && m_members.has(held.pair.a)
            ? std::pair(held.pair.a, held.pair.b)
            : std::pair(held.pair.b, held.pair.a);
        Tally& tally = tallyOf(member);
        tally.bears = tally.bears || (mutual && bears);
        if (supports) {
            tally.leans = tally.leans || (isSlanted(row.normal) && !held.bond.pixels);
            tally.bears = tally.bears || (++tally.supports > 1 && tally.leans);
        }
        // Rules that do more than stick must go on running.
        tally.calm = tally.calm && held.bond.plain && (mutual || isFirm(other));
    }
}

void Settling::layToRest()
{
    std::vector<Resting> heaps;
    for (const ObjectId id : m_members.all()) {
        Tally& tally = tallyOf(id);
        if (!tally.calm || !tally.bears)
            continue;
        if (tally.resting == none) {
            tally.resting = static_cast<int>(heaps.size());
            heaps.emplace_back();
        }
        heaps[tally.resting].members.push_back(id);
    }
    if (heaps.empty())
        return;
    for (const Contacts::Held& held : m_contacts.all()) {
        const auto [a, b] = held.pair;
        if (const int at = tallyOf(held.pair).resting; at != none && b >= 0 && m_members.has(a) != m_members.has(b))
            heaps[at].supports.push_back(m_members.has(a) ? b : a);
    }
    for (const Press& press : m_live.world().heaps.presses) {
        if (const int at = tallyOf(press.pair).resting; at != none)
            heaps[at].presses.push_back(press);
    }
    for (Resting& heap : heaps)
        m_rest.lay(std::move(heap));
    m_live.forgetChanges(); // or they would be woken by having been laid to rest
}

void Settling::settle()
{
    tallyMembers();
    tallyContacts();
    layToRest();
    const auto stays
        = [this](ObjectId id) { return m_members.has(id) && !m_live.body(id).resting && tallyOf(id).bears; };
    State& state = m_live.world().heaps;
    if (std::erase_if(state.members, [&](const Member& each) { return !stays(each.id); }) > 0)
        std::erase_if(state.presses, [&](const Press& each) { return !stays(each.pair.a) && !stays(each.pair.b); });
}

} // namespace carom::heap
