#include "debugger/faults.h"

#include "debugger/crossing.h"
#include "debugger/framelog.h"
#include "debugger/heapmember.h"
#include "geometry/separation.h"
#include "simulation/commands.h"

#include <fmt/core.h>

namespace carom {
namespace {

constexpr int secondsToEscape = 3;

bool sticksTo(const Program& program, ObjectId owner, ObjectId other)
{
    return std::ranges::any_of(program.objects[owner].behaviour->rules, [&](const Rule& rule) {
        return rule.solid && accepts(rule.other, program.objects[other]) && rule.holds<command::Stick>();
    });
}

/// Members of a heap sink into each other and into what moves, but stay out of what stands.
bool maySinkIn(const LiveWorld& live, ObjectId subject, ObjectId other)
{
    const auto gives = [&](ObjectId id) { return live.body(id).isMoving() || live.body(id).accelerates; };
    if (sticksTo(live.program(), subject, other) && (gives(other) || sticksTo(live.program(), other, subject)))
        return true;
    if (isInHeap(live.world(), subject))
        return gives(other) || isInHeap(live.world(), other);
    return gives(subject) && isInHeap(live.world(), other);
}

} // namespace

std::vector<std::string> Fault::objects(const Program& program) const
{
    std::vector<std::string> names{std::string(program.nameOf(subject))};
    if (!pair.isEdge())
        names.emplace_back(program.nameOf(subject == pair.a ? pair.b : pair.a));
    return names;
}

std::string Fault::describe(const Program& program) const
{
    const std::vector<std::string> names = objects(program);
    const std::string other = pair.isEdge() ? nameOfSecond(program, pair) : names.back();
    switch (kind) {
    case Kind::PassedThrough:
        return fmt::format("{} passed through {}", names.front(), other);
    case Kind::Stuck:
        return fmt::format("{} stayed {} {} for a second", names.front(), pair.isEdge() ? "across" : "inside", other);
    case Kind::Escaped:
        return fmt::format("{} left by {}, which it has no rule for, and stayed away for {} seconds", names.front(),
                           other, secondsToEscape);
    default:
        return fmt::format("{} met {} more than {} times in one frame, and was held", names.front(), other,
                           program.physics.hitsPerPair);
    }
}

std::string Fault::when() const
{
    return began == frame ? fmt::format("frame {}", frame) : fmt::format("frames {} to {}", began, frame);
}

FaultWatch::FaultWatch(const Program& program) : m_program(program), m_passages(program, m_courses) {}

void FaultWatch::onHit(const Hit& hit, const LiveWorld& /*live*/)
{
    m_pair = hit.pair;
}

void FaultWatch::onRule(ObjectId owner, const Rule& rule, Ruling ruling)
{
    if (!rule.solid)
        return;
    m_passages.noteRuling(m_pair, rule, ruling);
    if (ruling.ran() && (m_fresh.empty() || m_fresh.back().pair != m_pair))
        m_fresh.push_back({m_pair, owner});
}

void FaultWatch::onCapped(const Hit& hit)
{
    if (m_reported.contains({Fault::Kind::Capped, hit.pair}))
        return;
    const auto known = std::ranges::find(m_fresh, hit.pair, &Encounter::pair);
    report(Fault::Kind::Capped, known == m_fresh.end() ? hit.pair.a : known->subject, hit.pair, m_frame);
}

void FaultWatch::beforeMovement(const LiveWorld& live)
{
    m_frame = live.world().frame;
    m_courses.beforeMovement(live);
}

void FaultWatch::afterMovement(const LiveWorld& live)
{
    for (const PassageWatch::Finding& each : m_passages.look(live))
        report(Fault::Kind::PassedThrough, each.subject, each.pair, each.began);
    watchForStuck(live);
    watchForEscapes(live);
}

void FaultWatch::watchForStuck(const LiveWorld& live)
{
    // Nearly all have come apart, and need not be sorted in.
    std::erase_if(m_fresh, [&](const Encounter& each) { return depthOf(each, live) == 0; });
    if (!m_fresh.empty()) {
        m_encounters.insert(m_encounters.end(), m_fresh.begin(), m_fresh.end());
        m_fresh.clear();
        std::ranges::stable_sort(m_encounters, {}, &Encounter::pair);
        m_encounters.erase(std::ranges::unique(m_encounters, {}, &Encounter::pair).begin(), m_encounters.end());
    }
    auto kept = m_encounters.begin();
    for (Encounter& each : m_encounters) {
        if (follow(each, live))
            *kept++ = each;
    }
    m_encounters.erase(kept, m_encounters.end());
}

/// How far the two are inside each other, or 0 if it is no more than the physics allows.
double FaultWatch::depthOf(const Encounter& encounter, const LiveWorld& live) const
{
    const Pair pair = encounter.pair;
    const GeometryPolicy policy = judging(m_program);
    if (!live.body(pair.a).isInPlay())
        return 0;
    if (pair.isEdge()) {
        const double depth = -separation(live.shape(pair.a).box(), pair.edge(), m_program.window.size).gap;
        return depth > policy.tolerance ? depth : 0;
    }
    const ObjectId subject = encounter.subject;
    const ObjectId other = subject == pair.a ? pair.b : pair.a;
    Shape own = live.shape(subject);
    Shape wall = live.shape(other);
    const bool exact = m_program.physics.solids;
    if (exact && (own.pixel || wall.pixel))
        pareForPixels(own, wall);
    if (subject == pair.b)
        std::swap(own, wall); // classic shapes depend on the order in the file
    const auto inside = live.body(pair.b).isInPlay() ? overlap(own, wall, policy) : std::nullopt;
    if (!inside || inside->depth <= policy.tolerance)
        return 0;
    const bool heaped = exact && inside->depth <= heapOverlap + policy.tolerance && maySinkIn(live, subject, other);
    return heaped ? 0 : inside->depth;
}

/// False once the pair is apart.
bool FaultWatch::follow(Encounter& encounter, const LiveWorld& live)
{
    const Pair pair = encounter.pair;
    const auto isListed = [&](ObjectId id) { return id < 0 || live.body(id).listed; };
    if (!isListed(pair.a) || !isListed(pair.b))
        return true; // the game is paused
    const double depth = depthOf(encounter, live);
    if (depth == 0)
        return false;
    if (encounter.framesInside++ == 0) {
        encounter.firstDepth = depth;
        encounter.firstFrameInside = m_frame;
    }
    // Something that starts outside the window and is on its way in is not stuck.
    if (encounter.framesInside >= m_program.window.framesPerSecond()
        && (!pair.isEdge() || depth >= encounter.firstDepth))
        report(Fault::Kind::Stuck, encounter.subject, pair, encounter.firstFrameInside);
    return true;
}

std::optional<Side> FaultWatch::edgeBeyond(const Body& body) const
{
    const Vec2 window = m_program.window.size;
    const Vec2 far = body.position + body.size;
    if (far.y <= 0 || body.position.y >= window.y)
        return far.y <= 0 ? Side::Top : Side::Bottom;
    if (far.x <= 0 || body.position.x >= window.x)
        return far.x <= 0 ? Side::Left : Side::Right;
    return std::nullopt;
}

void FaultWatch::watchForEscapes(const LiveWorld& live)
{
    for (const ObjectId id : live.lastAwake()) {
        const auto edge = edgeBeyond(live.body(id));
        if (edge && !includes(live.traits(id).edges, *edge) && !edgeBeyond(m_courses.atStart(id))
            && !m_courses.hasJumped(id))
            m_absences[id] = {*edge, m_frame};
    }
    for (auto each = m_absences.begin(); each != m_absences.end();) {
        auto& [id, absence] = *each;
        const Body& body = live.body(id);
        absence.frames += body.listed ? 1 : 0;
        const bool over = !body.alive || !edgeBeyond(body) || m_courses.hasJumped(id);
        const bool escaped = !over && absence.frames >= secondsToEscape * m_program.window.framesPerSecond();
        if (escaped)
            report(Fault::Kind::Escaped, id, Pair::of(id, absence.edge), absence.began);
        each = over || escaped ? m_absences.erase(each) : std::next(each);
    }
}

void FaultWatch::report(Fault::Kind kind, ObjectId subject, Pair pair, int began)
{
    if (m_reported.emplace(kind, pair).second)
        faults.push_back({kind, subject, pair, m_frame, began});
}

} // namespace carom
