#include "debugger/courses.h"

#include "simulation/liveworld.h"

#include <utility>

namespace carom {

std::optional<Leg> pushBetween(const Leg& before, const Leg& after)
{
    constexpr double rounding = 1e-9;
    const auto pushed = [&](const Mover& from, const Mover& to) {
        const Shape start = from.after(before.duration());
        return Mover{start, to.shape.position - start.position};
    };
    const Leg push{0, 1, pushed(before.a, after.a), pushed(before.b, after.b), before.inPlay && after.inPlay};
    const Vec2 shift = push.a.motion - push.b.motion;
    return after.jumped || dot(shift, shift) < rounding * rounding ? std::nullopt : std::optional(push);
}

void Courses::onJump(ObjectId object, Vec2 /*from*/, Vec2 /*to*/, double /*time*/)
{
    if (object >= std::ssize(m_tracks))
        m_tracks.resize(static_cast<std::size_t>(object) + 1);
    m_tracks[object].jumping = true;
    m_stirred.push_back(object);
    m_jumpers.push_back(object);
}

void Courses::onPush(ObjectId object, Vec2 from, Vec2 /*to*/, const LiveWorld& live)
{
    // What the rules of this instant made jump did so before the push.
    for (const ObjectId id : m_jumpers) {
        if (!m_tracks[id].jumping)
            continue;
        onTurn(id, live);
        if (id == object)
            m_tracks[id].turns.back().body.position = from;
    }
    m_jumpers.clear();
    ++m_order;
    onTurn(object, live);
    ++m_order;
}

void Courses::restart(ObjectId id, const LiveWorld& live)
{
    m_tracks[id].turns.assign(1, {live.body(id), m_tracks[id].jumping});
}

void Courses::beforeMovement(const LiveWorld& live)
{
    const bool first = m_tracks.size() < live.world().bodies.size() || (!m_tracks.empty() && m_tracks[0].turns.empty());
    m_tracks.resize(live.world().bodies.size());
    for (ObjectId id = 0; first && id < live.program().objectCount(); ++id)
        restart(id, live);
    // Whatever has changed since the last frame is awake now, or has just fallen asleep.
    m_stirred.insert(m_stirred.end(), live.sleepers().begin(), live.sleepers().end());
    m_before.swap(m_stirred);
    m_stirred.assign(live.lastAwake().begin(), live.lastAwake().end());
    for (const auto* list : {&m_before, &m_stirred}) {
        for (const ObjectId id : *list)
            restart(id, live);
    }
    for (const ObjectId id : m_before)
        m_tracks[id].jumping = false;
    m_jumpers.clear();
    m_order = 0;
}

void Courses::onTurn(ObjectId object, const LiveWorld& live)
{
    Track& track = m_tracks[object];
    track.turns.push_back({live.body(object), std::exchange(track.jumping, false), m_order});
    if (track.turns.size() == 2)
        m_stirred.push_back(object);
}

const Body& Courses::upTo(ObjectId id, double time) const
{
    const std::vector<Turn>& turns = m_tracks[id].turns;
    const auto isLater = [time](const Turn& turn) { return turn.body.since >= time; };
    return std::prev(std::find_if(turns.begin() + 1, turns.end(), isLater))->body;
}

Box Courses::sweptBox(ObjectId id) const
{
    const std::vector<Turn>& turns = m_tracks[id].turns;
    Box swept{atStart(id).position, atStart(id).position};
    for (std::size_t at = 0; at < turns.size(); ++at) {
        const Body& body = turns[at].body;
        for (const Vec2 corner : {body.position, body.positionAt(at + 1 < turns.size() ? turns[at + 1].body.since : 1)})
            swept = swept.united({corner, corner + body.size});
    }
    return swept;
}

bool Courses::hasJumped(ObjectId id) const
{
    return std::ranges::any_of(m_tracks[id].turns, &Turn::jumped);
}

std::vector<Leg> Courses::legsOf(const Program& program, Pair pair) const
{
    std::vector<Leg> legs;
    legsOf(program, pair, legs);
    return legs;
}

void Courses::legsOf(const Program& program, Pair pair, std::vector<Leg>& legs) const
{
    const ObjectId second = pair.isEdge() ? pair.a : pair.b;
    std::span<const Turn> a = m_tracks[pair.a].turns;
    std::span<const Turn> b = m_tracks[second].turns;
    const auto nextTurn = [](std::span<const Turn> turns) {
        return turns.size() > 1 ? std::pair(turns[1].body.since, turns[1].order) : std::pair(infinity, 0);
    };
    legs.clear();
    double from = 0;
    bool jumped = a[0].jumped || b[0].jumped;
    while (true) {
        const auto moverOf = [&](ObjectId id, const Body& body) {
            return Mover{shapeOf(program.objects[id], body.positionAt(from), body.size), body.motion()};
        };
        const auto turn = std::min(nextTurn(a), nextTurn(b));
        legs.push_back({from, std::min(turn.first, 1.0), moverOf(pair.a, a[0].body), moverOf(second, b[0].body),
                        a[0].body.isInPlay() && b[0].body.isInPlay(), a[0].body.isMoving() || b[0].body.isMoving(),
                        jumped});
        if (std::isinf(turn.first))
            return;
        from = turn.first;
        jumped = false;
        for (auto* turns : {&a, &b}) {
            if (nextTurn(*turns) == turn) {
                *turns = turns->subspan(1);
                jumped = jumped || turns->front().jumped;
            }
        }
    }
}

} // namespace carom
