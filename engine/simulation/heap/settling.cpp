#include "simulation/heap/settling.h"

namespace carom::heap {
namespace {

/// A member is calm while its drift could be the solver's noise, which is some times the error left in each row. It is
/// never calm above a share of its acceleration, or above a speed that shows.
constexpr double noisePerError = 15;
constexpr double mostCalmShare = 0.2;
constexpr double leastCalmSpeed = 1e-3;
constexpr double mostCalmSpeed = 0.06;
constexpr double driftAveraging = 0.25;
/// Long enough for a slope of one degree to show.
constexpr int framesToRest = 15;

bool isSteered(const Stage& stage, ObjectId id)
{
    return stage.traits(id).controlled && stage.world().controls[stage.object(id).controls] != Controls{};
}

} // namespace

Settling::Settling(Stage& stage, Members& members, Contacts& contacts, Rest& rest)
    : m_stage(stage), m_members(members), m_contacts(contacts), m_rest(rest), m_tallies(stage.program().objects.size())
{
}

void Settling::haltWhatIsCalm()
{
    for (const ObjectId id : m_members.all())
        m_tallies[id] = {};
    const double noise = std::min(noisePerError * m_contacts.tolerance(), mostCalmSpeed);
    for (const ObjectId id : m_members.all()) {
        const Vec2 pull = m_stage.body(id).pulled ? m_stage.object(id).acceleration : Vec2{};
        auto& [drift, frames] = m_members.calmOf(id);
        drift += (m_contacts.travelOf(id) - drift) * driftAveraging;
        const double limit = std::max(std::min(noise, mostCalmShare * length(pull)), leastCalmSpeed);
        const bool calm = dot(drift, drift) < limit * limit && !isSteered(m_stage, id);
        frames = calm ? std::min(frames + 1, framesToRest) : 0;
        if (frames < framesToRest)
            tallyOf(id).calm = false;
    }
    for (const ObjectId id : m_members.all()) {
        if (tallyOf(id).calm)
            m_contacts.halt(id);
        // What is pulled starts each frame moving, so that a zone around it has a hit.
        if (m_stage.body(id).pulled)
            m_stage.change(id).jumped = true;
    }
}

void Settling::tallyMembers()
{
    for (const ObjectId id : m_members.all())
        m_tallies[id] = {};
    for (const ObjectId id : m_members.all()) {
        const Body& body = m_stage.body(id);
        if (m_members.calmOf(id).frames < framesToRest || body.isMoving() || !body.isInPlay())
            tallyOf(id).calm = false;
    }
    for (const ObjectId id : m_hit) {
        if (m_members.has(id))
            tallyOf(id).calm = false;
    }
    m_hit.clear();
}

void Settling::tallyContacts()
{
    const auto isFirm = [this](ObjectId id) {
        return id < 0 || (!m_members.has(id) && !m_stage.body(id).pulled && !m_stage.body(id).isMoving());
    };
    for (const Contacts::Held& held : m_contacts.all()) {
        const Solver::Row& row = m_contacts.rowOf(held);
        if (!row.movesA && !row.movesB)
            continue;
        Tally& tally = tallyOf(row.movesA ? held.pair.a : held.pair.b);
        const bool mutual = row.movesA && row.movesB;
        if (mutual && (row.push + held.earlierPush > 0 || held.gap < -m_stage.physics().geometry.tolerance))
            tally.bears = true;
        // Rules that do more than stick must go on running.
        if (tally.calm
            && (row.dropped || !held.bond.plain || !(mutual || isFirm(row.movesA ? held.pair.b : held.pair.a))))
            tally.calm = false;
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
    for (const Press& press : m_stage.world().heaps.presses) {
        if (const int at = tallyOf(press.pair).resting; at != none)
            heaps[at].presses.push_back(press);
    }
    for (Resting& heap : heaps)
        m_rest.lay(std::move(heap));
    m_stage.forgetChanges(); // or they would be woken by having been laid to rest
}

void Settling::settle()
{
    tallyMembers();
    tallyContacts();
    layToRest();
    const auto stays
        = [this](ObjectId id) { return m_members.has(id) && !m_stage.body(id).resting && tallyOf(id).bears; };
    State& state = m_stage.world().heaps;
    if (std::erase_if(state.members, [&](const Member& each) { return !stays(each.id); }) > 0)
        std::erase_if(state.presses, [&](const Press& each) { return !stays(each.pair.a) && !stays(each.pair.b); });
}

} // namespace carom::heap
