#include "debugger/passages.h"

#include "geometry/separation.h"
#include "simulation/dispatch.h"
#include "simulation/liveworld.h"

#include <utility>

namespace carom {
namespace {

bool hasFilters(const Rule& rule)
{
    return rule.unless != noName || rule.sides || rule.slower || rule.faster;
}

template <class Test> bool anySolidRule(const Program& program, ObjectId owner, ObjectId other, Test test)
{
    return std::ranges::any_of(program.objects[owner].behaviour->rules, [&](const Rule& rule) {
        return rule.solid && accepts(rule.other, program.objects[other]) && test(rule);
    });
}

bool isAlwaysSolidTo(const Program& program, ObjectId owner, ObjectId other)
{
    return anySolidRule(program, owner, other, std::not_fn(hasFilters));
}

} // namespace

PassageWatch::PassageWatch(const Program& program, const Courses& courses)
    : m_program(program), m_courses(courses), m_movedIn(program.objects.size()), m_filedIn(program.objects.size()),
      m_reach(program.objects.size())
{
    const auto isSolid = [](const Object& each) { return std::ranges::any_of(each.behaviour->rules, &Rule::solid); };
    if (std::ranges::any_of(program.objects, isSolid))
        m_index.emplace(program);
    for (ObjectId id = 0; id < program.objectCount(); ++id)
        m_stirred.push_back(id); // so that all are filed in the first frame
}

void PassageWatch::noteRuling(Pair pair, const Rule& rule, Ruling ruling)
{
    if (hasFilters(rule))
        m_rulings.emplace_back(pair, ruling.ran());
}

std::span<const PassageWatch::Finding> PassageWatch::look(const LiveWorld& live)
{
    m_frame = live.world().frame;
    m_found.clear();
    m_stirredBefore.swap(m_stirred);
    m_stirred.clear();
    for (const std::span<const ObjectId> list : m_courses.stirred()) {
        for (const ObjectId id : list) {
            if (std::exchange(m_filedIn[id], m_frame) != m_frame)
                m_stirred.push_back(id);
        }
    }
    for (const ObjectId id : m_stirred)
        followEdges(id, live);
    if (m_index) {
        gatherPairs(live);
        std::ranges::sort(m_rulings);
        for (const Pair pair : m_pairs)
            follow(pair, live);
        followBurials(live);
    }
    m_rulings.clear();
    return m_found;
}

/// Lists the pairs of which one is in the other or may have gone in.
void PassageWatch::gatherPairs(const LiveWorld& live)
{
    BroadPhase& index = *m_index;
    const auto fileIfStanding = [&](ObjectId id) {
        if (m_filedIn[id] == m_frame || !index.isIndexed(id))
            return;
        index.remove(id);
        m_reach[id] = 0;
        if (live.body(id).isInPlay())
            index.addStanding(id, Bounds::around(live.shape(id).box()));
    };
    index.clearMoving();
    std::ranges::for_each(m_stirredBefore, fileIfStanding);
    if (index.isLittered()) {
        index.clearStanding();
        for (ObjectId id = 0; id < m_program.objectCount(); ++id)
            fileIfStanding(id);
    }

    m_pairs.clear();
    for (const ObjectId id : m_stirred)
        index.remove(id);
    for (const ObjectId id : m_stirred) {
        if (!index.isIndexed(id))
            continue;
        const Body& start = m_courses.atStart(id);
        if (!start.isInPlay() || !live.body(id).isInPlay() || m_courses.hasJumped(id)
            || start.position != live.body(id).position)
            m_movedIn[id] = m_frame;
        if (!start.isInPlay())
            continue;
        const Box swept = m_courses.sweptBox(id);
        m_reach[id] = length(swept.size() - start.size);
        index.forEachPartner(id, Bounds::around(swept), [&](ObjectId other) {
            if (const Pair pair = Pair::of(id, other); subjectOf(pair) && !staysApart(pair))
                m_pairs.push_back(pair);
        });
        index.addMoving(id, Bounds::around(swept));
    }
    for (const auto& [pair, stay] : m_stays)
        m_pairs.push_back(pair);
    std::ranges::sort(m_pairs);
    m_pairs.erase(std::ranges::unique(m_pairs).begin(), m_pairs.end());
}

/// The one that has a solid response to the other. If both have, one that moves comes first.
std::optional<ObjectId> PassageWatch::subjectOf(Pair pair) const
{
    if (m_reach[pair.a] == 0 && m_reach[pair.b] != 0)
        std::swap(pair.a, pair.b);
    const auto any = [](const Rule&) { return true; };
    if (inOneBlock(m_program, pair.a, pair.b))
        return std::nullopt;
    if (anySolidRule(m_program, pair.a, pair.b, any))
        return pair.a;
    return anySolidRule(m_program, pair.b, pair.a, any) ? std::optional(pair.b) : std::nullopt;
}

/// A quick test that spares nearly all neighbours in a heap: they have not moved far enough to get into each other.
bool PassageWatch::staysApart(Pair pair) const
{
    const auto start = [this](ObjectId id) {
        return shapeOf(m_program.objects[id], m_courses.atStart(id).position, m_courses.atStart(id).size);
    };
    const Shape a = start(pair.a);
    const Shape b = start(pair.b);
    const double allowed = m_program.physics.solids && !a.pixel && !b.pixel ? heapOverlap : 0;
    const double reach = m_reach[pair.a] + m_reach[pair.b];
    return reach == 0 || separation(a, b, judging(m_program)).gap + allowed > reach;
}

void PassageWatch::follow(Pair pair, const LiveWorld& live)
{
    const auto known = m_stays.find(pair);
    const bool paused = !live.body(pair.a).listed || !live.body(pair.b).listed;
    if (paused && !m_courses.hasJumped(pair.a) && !m_courses.hasJumped(pair.b))
        return;
    Stay stay = known != m_stays.end() ? known->second : Stay{.subject = *subjectOf(pair), .began = m_frame};
    const ObjectId wall = stay.subject == pair.a ? pair.b : pair.a;
    stay.ran = stay.ran || std::ranges::binary_search(m_rulings, std::pair(pair, true));
    stay.passedOver = stay.passedOver || std::ranges::binary_search(m_rulings, std::pair(pair, false));

    CrossingTracker tracker(m_program, stay.crossing);
    const auto take = [&](const Leg& leg, double speed) {
        const std::optional<Crossing> through = tracker.follow(leg, speed);
        stay.began = tracker.entered ? m_frame : stay.began;
        if (through && isSolidTo(stay, wall, *through))
            m_found.push_back({stay.subject, pair, stay.began});
    };
    m_courses.legsOf(m_program, {stay.subject, wall}, m_legs);
    // Classic physics makes a square of the later of two circles, which need not be the wall.
    const bool squared = stay.subject == pair.b && live.traits(wall).round && !m_program.physics.geometry.roundPairs
        && !live.traits(wall).pixel && !live.traits(stay.subject).pixel;
    for (Leg& leg : m_legs)
        leg.a.shape.round = leg.a.shape.round && !squared;
    // What dies in an instant is no obstacle to that instant's pushes.
    for (std::size_t at = m_legs.size() - 1; at > 0; --at) {
        if (m_legs[at - 1].duration() == 0 && !m_legs[at].inPlay)
            m_legs[at - 1].inPlay = false;
    }
    for (std::size_t at = 0; at < m_legs.size(); ++at) {
        const double speed = length(m_legs[at].a.motion);
        if (const auto push = at > 0 ? pushBetween(m_legs[at - 1], m_legs[at]) : std::nullopt)
            take(*push, speed);
        take(m_legs[at], speed);
    }

    if (tracker.wasInside && m_movedIn[wall] != m_frame && isAlwaysSolidTo(m_program, stay.subject, wall))
        bury(stay.subject, wall, tracker.crossing.has_value());
    stay.crossing = tracker.crossing;
    if (stay.crossing)
        m_stays.insert_or_assign(known, pair, stay);
    else if (known != m_stays.end())
        m_stays.erase(known);
}

/// Filters let things through on purpose. Where no hit put them to the test, they are judged by the way it went in.
bool PassageWatch::isSolidTo(const Stay& stay, ObjectId wall, const Crossing& crossing) const
{
    const auto wouldRun = [&](const Rule& rule) {
        return rule.unless == noName && (!rule.sides || includes(*rule.sides, sideOf(crossing.normal)))
            && crossing.speed < rule.slower.value_or(infinity) && crossing.speed >= rule.faster.value_or(0);
    };
    return stay.ran || isAlwaysSolidTo(m_program, stay.subject, wall) || isAlwaysSolidTo(m_program, wall, stay.subject)
        || (!stay.passedOver && anySolidRule(m_program, stay.subject, wall, wouldRun));
}

void PassageWatch::bury(ObjectId subject, ObjectId wall, bool stillInside)
{
    const Vec2 start = m_courses.atStart(subject).position;
    Burial& burial = m_burials.try_emplace(subject, Burial{start, {start, start}, m_frame, wall}).first->second;
    burial.several = burial.several || wall != burial.first;
    if (stillInside)
        burial.lastInside = m_frame;
}

/// A slanting way through tiles goes into one and out of another, and right through none.
void PassageWatch::followBurials(const LiveWorld& live)
{
    for (auto each = m_burials.begin(); each != m_burials.end();) {
        auto& [id, burial] = *each;
        const Body& body = live.body(id);
        const Box swept = m_courses.sweptBox(id);
        burial.area = burial.area.united({swept.min, swept.max - body.size});
        const bool cancelled = !body.alive || m_courses.hasJumped(id);
        const bool clear = body.listed && burial.lastInside != m_frame;
        if (!cancelled && clear && burial.several && wentThroughTiles(id, burial, live))
            m_found.push_back({id, Pair::of(id, burial.first), burial.began});
        each = cancelled || clear ? m_burials.erase(each) : std::next(each);
    }
}

bool PassageWatch::wentThroughTiles(ObjectId subject, const Burial& burial, const LiveWorld& live)
{
    const Shape end = live.shape(subject);
    const Shape start = end.moved(burial.entry - end.position);
    std::vector<Shape> walls;
    const Box around = Box{burial.area.min, burial.area.max + end.size}.grown(2);
    m_index->forEachPartner(subject, Bounds::around(around), [&](ObjectId id) {
        if (id != subject && m_movedIn[id] < burial.began && !inOneBlock(m_program, subject, id)
            && isAlwaysSolidTo(m_program, subject, id))
            walls.push_back(live.shape(id));
    });
    // One that started or jumped into a tile has been followed only in part.
    const GeometryPolicy policy = judging(m_program);
    const auto holdsAnEnd = [&](const Shape& wall) {
        return overlap(pared(start, 1, 1), wall, policy) || overlap(pared(end, 1, 1), wall, policy);
    };
    return m_movedIn[burial.first] < burial.began && std::ranges::none_of(walls, holdsAnEnd)
        && !hasWayRound(start, end.position, burial.area, walls, policy);
}

void PassageWatch::followEdges(ObjectId id, const LiveWorld& live)
{
    const SideSet solid = m_program.objects[id].behaviour->solidEdges;
    const Body& start = m_courses.atStart(id);
    const Body& end = live.body(id);
    const Vec2 room = m_program.window.size - end.size - end.position;
    if (solid == 0 || (m_acrossSince.empty() && std::min({end.position.x, end.position.y, room.x, room.y}) >= 0))
        return;
    for (const Side edge : sides) {
        if (!includes(solid, edge))
            continue;
        const auto across = [&](const Body& body) {
            return -separation(Box{body.position, body.position + body.size}, edge, m_program.window.size).gap;
        };
        const Pair pair = Pair::of(id, edge);
        if (across(end) <= heapOverlap || !end.alive || !end.enabled || m_courses.hasJumped(id)) {
            m_acrossSince.erase(pair);
            continue;
        }
        if (across(start) <= heapOverlap)
            m_acrossSince.try_emplace(pair, m_frame);
        // A classic edge rule comes a frame late, and has failed only if what is wholly outside goes further.
        const double extent = end.size.*axisOf(edge);
        const auto since = m_acrossSince.find(pair);
        if (since != m_acrossSince.end() && across(end) >= extent
            && (m_program.physics.sweptEdges || (across(start) >= extent && across(end) > across(start))))
            m_found.push_back({id, pair, since->second});
    }
}

} // namespace carom
