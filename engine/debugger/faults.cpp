#include "debugger/faults.h"

#include "debugger/framelog.h"
#include "geometry/separation.h"
#include "simulation/stage.h"

#include <fmt/core.h>

namespace carom {
namespace {

constexpr int secondsToEscape = 3;
/// Two normals at least this opposed belong to opposite sides.
constexpr double opposed = -0.5;

/// Rounding leaves a classic pair a hair inside each other, which is no fault.
GeometryPolicy judging(const Program& program)
{
    return {program.physics.geometry.roundPairs, false, 1e-3};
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

FaultWatch::FaultWatch(const Program& program) : m_program(program) {}

void FaultWatch::onHit(const Hit& hit, const Stage& /*stage*/)
{
    m_pair = hit.pair;
}

void FaultWatch::onRule(ObjectId owner, const Rule& rule, Ruling ruling)
{
    if (ruling.ran() && rule.solid)
        m_encounters.try_emplace(m_pair, Encounter{owner});
}

void FaultWatch::onCapped(const Hit& hit)
{
    const auto known = m_encounters.find(hit.pair);
    report(Fault::Kind::Capped, known == m_encounters.end() ? hit.pair.a : known->second.subject, hit.pair, m_frame);
}

void FaultWatch::beforeMovement(const Stage& stage)
{
    m_frame = stage.world().frame;
    m_courses.beforeMovement(stage);
}

void FaultWatch::afterMovement(const Stage& stage)
{
    for (auto each = m_encounters.begin(); each != m_encounters.end();)
        each = follow(each->first, each->second, stage) ? std::next(each) : m_encounters.erase(each);
    watchForEscapes(stage);
}

/// False once the pair is apart.
bool FaultWatch::follow(Pair pair, Encounter& encounter, const Stage& stage)
{
    const GeometryPolicy policy = judging(m_program);
    const auto isListed = [&](ObjectId id) { return id < 0 || stage.body(id).listed; };
    if (!isListed(pair.a) || !isListed(pair.b))
        return true; // the game is paused
    double depth = 0;
    if (pair.isEdge()) {
        depth = -separation(stage.shape(pair.a).box(), pair.edge(), m_program.window.size).gap;
    } else {
        for (const Leg& leg : m_courses.legsOf(m_program, pair)) {
            if (leg.jumped || !leg.inPlay)
                encounter.entry.reset();
            const auto contact = leg.inPlay ? firstContact(leg.a, leg.b, leg.duration(), policy) : std::nullopt;
            if (contact && !contact->overlapped) {
                encounter.entry = contact->normal;
                encounter.entryFrame = m_frame;
            }
            const Mover backA{leg.a.after(leg.duration()), -leg.a.motion};
            const Mover backB{leg.b.after(leg.duration()), -leg.b.motion};
            const auto exit = contact ? firstContact(backA, backB, leg.duration(), policy) : std::nullopt;
            if (exit && !exit->overlapped && encounter.entry && dot(*encounter.entry, exit->normal) < opposed)
                report(Fault::Kind::PassedThrough, encounter.subject, pair, encounter.entryFrame);
        }
        const auto inside
            = stage.body(pair.b).isInPlay() ? overlap(stage.shape(pair.a), stage.shape(pair.b), policy) : std::nullopt;
        depth = inside ? inside->depth : 0;
    }
    if (depth <= policy.tolerance || !stage.body(pair.a).isInPlay())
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

void FaultWatch::watchForEscapes(const Stage& stage)
{
    for (const ObjectId id : stage.lastAwake()) {
        const auto edge = edgeBeyond(stage.body(id));
        if (edge && !includes(stage.traits(id).edges, *edge) && !edgeBeyond(m_courses.atStart(id))
            && !m_courses.hasJumped(id))
            m_absences[id] = {*edge, m_frame};
    }
    for (auto each = m_absences.begin(); each != m_absences.end();) {
        auto& [id, absence] = *each;
        const Body& body = stage.body(id);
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
