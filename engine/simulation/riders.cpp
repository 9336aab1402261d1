#include "simulation/riders.h"

#include "simulation/commands.h"
#include "simulation/heap/facing.h"
#include "simulation/solidresponses.h"

#include <utility>

namespace carom {
namespace {

/// Mounts whose support differs by less are equals.
constexpr double sameSupport = 1e-6;
/// A row of riders comes free of a wall one at a time.
constexpr int mostPasses = 32;

double areaOf(const Body& body)
{
    return body.size.x * body.size.y;
}

ObjectId otherOf(Pair pair, ObjectId id)
{
    return pair.a == id ? pair.b : pair.a;
}

} // namespace

Riders::Riders(LiveWorld& live) : m_live(live)
{
    if (!live.physics().solids)
        return;
    const Behaviour* last = nullptr;
    bool rides = false;
    for (ObjectId id = 0; id < live.program().objectCount(); ++id) {
        if (const Behaviour* behaviour = live.object(id).behaviour; std::exchange(last, behaviour) != behaviour)
            rides = std::ranges::any_of(behaviour->rules, &Rule::holds<command::Carry>);
        if (rides) {
            m_nodes.resize(live.program().objects.size());
            m_nodes[id].mayRide = true;
        }
    }
}

void Riders::beginFrame()
{
    for (const ObjectId id : m_used) {
        Node& node = m_nodes[id];
        node.mounts.clear();
        node.walls.clear();
        node.followers.clear();
        node.ride = {};
        node.followed.reset();
        node.height = 0;
        node.used = node.inHeap = false;
    }
    m_used.clear();
}

Riders::Node& Riders::use(ObjectId id)
{
    if (!std::exchange(m_nodes[id].used, true))
        m_used.push_back(id);
    return m_nodes[id];
}

void Riders::note(Pair pair, ObjectId id, Vec2 normal, Response response)
{
    if (!(response.solid || response.carried) || !m_nodes[id].mayRide)
        return;
    Node& node = use(id);
    const Body& body = m_live.change(id);
    node.followed.reset();
    const ObjectId other = otherOf(pair, id);
    if (!pair.isEdge())
        use(other).followers.push_back(id);
    if (response.solid) {
        std::erase_if(node.walls, [&](const Wall& wall) { return wall.pair == pair; });
        node.walls.push_back({pair, normal, m_live.now(), body.velocity});
    }
    if (response.carried) {
        Mount mount{other, response.solid ? normal : Vec2{}, m_live.body(other).velocity + m_live.body(other).carry};
        if (const Vec2 pull = m_live.object(id).acceleration; body.accelerates)
            mount.support = -dot(mount.normal, pull) / length(pull);
        std::erase_if(node.mounts, [&](const Mount& earlier) { return earlier.carrier == other; });
        node.mounts.push_back(mount);
    }
}

void Riders::noteBorne(const Hit& hit, Response first, Response second)
{
    if (m_nodes.empty())
        return;
    use(hit.pair.a).inHeap = true;
    note(hit, first, second);
}

void Riders::followChanges()
{
    for (const ObjectId id : m_live.changed()) {
        Node& node = m_nodes[id];
        const Vec2 motion = m_live.body(id).motion();
        if (!node.used || (std::exchange(node.followed, motion) == motion && !m_live.isDisplaced(id)))
            continue;
        await(id);
        for (const ObjectId follower : node.followers)
            await(follower);
    }
    for (std::size_t next = 0; next < m_waiting.size();) {
        for (const ObjectId follower : m_nodes[m_waiting[next++]].followers)
            await(follower);
    }

    m_seats.clear();
    while (!m_waiting.empty()) {
        const std::size_t seated = m_seats.size();
        for (const ObjectId id : m_waiting) {
            if (!firstUnready(id))
                take({id, bestReady(id)});
        }
        if (m_seats.size() == seated)
            breakDeadlock();
        std::erase_if(m_waiting, [this](ObjectId id) { return !m_nodes[id].waiting; });
    }
    // What holds a rider back may itself have been seated later.
    bool changed = m_seats.size() > 1
        && std::ranges::any_of(m_seats, [this](const Seat& seat) { return !m_nodes[seat.rider].walls.empty(); });
    for (int pass = 0; changed && pass < mostPasses; ++pass) {
        changed = false;
        for (const Seat& seat : m_seats)
            changed = renew(seat) || changed;
    }
    for (const Seat& seat : m_seats)
        m_nodes[seat.rider].followed = m_live.body(seat.rider).motion();
}

void Riders::await(ObjectId id)
{
    Node& node = m_nodes[id];
    if (node.mounts.empty() || std::exchange(node.waiting, true))
        return;
    m_waiting.push_back(id);
    for (Mount& mount : node.mounts) {
        mount.touching = isTouching(Pair::of(id, mount.carrier));
        if (mount.touching)
            mount.motion = m_live.body(mount.carrier).motion();
    }
}

bool Riders::isTouching(Pair pair) const
{
    if (!pair.isEdge() && !(m_live.body(pair.a).isInPlay() && m_live.body(pair.b).isInPlay()))
        return false;
    if (m_nodes[pair.a].inHeap && !isPixelPair(m_live, pair))
        return heap::facingOf(m_live, pair, false).gap <= heap::skin;
    // A pixel pair is always pushed just clear, yet still rests on what it met.
    return isPixelPair(m_live, pair) || measure(m_live, pair);
}

/// What it still touches comes before what it has left, and what holds it up before what is beside it or on top.
bool Riders::isEligible(ObjectId id, const Mount& mount) const
{
    return std::ranges::none_of(m_nodes[id].mounts, [&](const Mount& rival) {
        return rival.touching != mount.touching ? rival.touching : rival.support > mount.support + sameSupport;
    });
}

const Riders::Mount* Riders::firstUnready(ObjectId id) const
{
    for (const Mount& mount : m_nodes[id].mounts) {
        if (!isReady(mount) && isEligible(id, mount))
            return &mount;
    }
    return nullptr;
}

/// Among equals in support: one that moves, one that is not smaller than the rider, the highest in a stack, the latest.
const Riders::Mount* Riders::bestReady(ObjectId id) const
{
    const auto rank = [&](const Mount& mount) {
        const Body& carrier = m_live.body(mount.carrier);
        const Vec2 motion = mount.touching ? carrier.motion() : mount.motion;
        return std::tuple(length(motion - mount.normal * dot(motion, mount.normal)) > leastClosing,
                          areaOf(carrier) >= areaOf(m_live.body(id)), m_nodes[mount.carrier].height);
    };
    const Mount* best = nullptr;
    for (const Mount& mount : m_nodes[id].mounts) {
        if (isReady(mount) && isEligible(id, mount) && (!best || rank(mount) >= rank(*best)))
            best = &mount;
    }
    return best;
}

/// Every rider waits for another. The largest that has something else to ride on takes that; failing one, some form
/// a ring, which must not feed its own motion back into itself.
void Riders::breakDeadlock()
{
    const ObjectId largest = std::ranges::max(m_waiting, {}, [this](ObjectId id) {
        return std::tuple(bestReady(id) != nullptr, areaOf(m_live.body(id)), -id);
    });
    if (const Mount* mount = bestReady(largest)) {
        take({largest, mount});
        return;
    }
    std::vector<Seat> ring;
    ObjectId next = largest;
    for (; std::ranges::find(ring, next, &Seat::rider) == ring.end(); next = ring.back().mount->carrier)
        ring.push_back({next, firstUnready(next), true});
    ring.erase(ring.begin(), std::ranges::find(ring, next, &Seat::rider));
    const auto [least, most] = std::ranges::minmax(ring, {}, [](const Seat& seat) { return seat.mount->support; });
    if (least.mount->support < most.mount->support - sameSupport) {
        take({least.rider}); // it is the one underneath
        return;
    }
    for (const Seat& seat : ring)
        take(seat);
}

void Riders::take(const Seat& seat)
{
    Node& node = m_nodes[seat.rider];
    node.waiting = false;
    node.height = seat.mount && !seat.inRing ? m_nodes[seat.mount->carrier].height + 1 : 0;
    m_seats.push_back(seat);
    renew(seat);
}

/// True if the rider's carry has changed.
bool Riders::renew(const Seat& seat)
{
    Node& node = m_nodes[seat.rider];
    Vec2 ride;
    if (const Mount* mount = seat.mount) {
        const Body& carrier = m_live.body(mount->carrier);
        ride = seat.inRing ? carrier.velocity : mount->touching ? carrier.motion() : mount->motion;
        ride = heldBack(seat.rider, ride - mount->normal * dot(ride, mount->normal), !isZero(mount->normal));
    }
    if (length(ride - node.ride) < leastClosing / 16)
        return false;
    Body& body = m_live.change(seat.rider);
    // A wall that reached it just before its ride did, in the same instant, had no need to push it.
    for (const Wall& wall : node.walls) {
        const double spare
            = std::min(dot(body.velocity - wall.velocity, wall.normal), dot(ride - node.ride, wall.normal));
        if (spare > leastClosing && m_live.now() - wall.time <= m_live.physics().instant)
            body.velocity -= wall.normal * spare;
    }
    body.carry = body.carry - node.ride + ride;
    node.ride = ride;
    return true;
}

/// The ride, less what would take the object into its walls. Left to `stick`, that would come out of its velocity.
Vec2 Riders::heldBack(ObjectId id, Vec2 ride, bool alongSurface) const
{
    const Node& node = m_nodes[id];
    const Vec2 own = m_live.body(id).velocity + m_live.body(id).carry - node.ride;
    for (const Wall& wall : node.walls) {
        const auto inward = [&](Vec2 motion) { return -dot(motion, wall.normal); };
        double retreat = 0;
        double carriedAway = 0;
        if (!wall.pair.isEdge()) {
            const Body& other = m_live.body(otherOf(wall.pair, id));
            retreat = inward(other.motion());
            carriedAway = inward(other.carry);
        }
        const double excess
            = std::min(inward(own + ride) - retreat, inward(ride) - std::max({retreat, carriedAway, 0.0}));
        if (excess > leastClosing && isTouching(wall.pair))
            ride = alongSurface ? ride * (1 - excess / inward(ride)) : ride + wall.normal * excess;
    }
    return ride;
}

} // namespace carom
