#include "debugger/explain.h"

#include "debugger/observers.h"
#include "debugger/quirks.h"
#include "geometry/separation.h"
#include "simulation/dispatch.h"
#include "simulation/stage.h"

#include <fmt/core.h>

namespace carom {
namespace {

using Reason = Explanation::Reason;
using Remedy = Explanation::Remedy;

class StateNote final : public Observer {
public:
    int state = 0;
    void beforeMovement(const Stage& stage) override { state = stage.world().state(); }
};

/// Along a straight leg the distance has a single valley, so it can be closed in on.
double closestOn(const Leg& leg, const Evidence& seen)
{
    const auto apart = [&](double time) {
        if (seen.pair.isEdge())
            return std::max(0.0, separation(leg.a.after(time).box(), seen.pair.edge(), seen.program.window.size).gap);
        return distance(leg.a.after(time), leg.b.after(time), seen.program.physics.geometry);
    };
    double low = 0;
    double high = leg.duration();
    for (int round = 0; round < 100; ++round) {
        const double third = (high - low) / 3;
        if (apart(low + third) < apart(high - third))
            high -= third;
        else
            low += third;
    }
    return std::min({apart(0), apart(low), apart(leg.duration())});
}

Explanation ofHits(const Evidence& seen)
{
    const HitRecord& first = *seen.hits.front();
    const Contact& contact = first.hit.contact;
    Explanation found{.reason = Reason::Hit};
    std::ranges::transform(seen.hits, std::back_inserter(found.hits), [](const HitRecord* each) { return *each; });
    found.message = fmt::format("{} at t = {}", describe(seen.program, first), rounded(contact.time));
    if (seen.hits.size() > 1)
        found.message += fmt::format(", the first of {} hits", seen.hits.size());
    if (std::ranges::find(first.rules, Verdict::Ran, &RuleRecord::verdict) == first.rules.end() && !first.rules.empty())
        found.message += fmt::format(", but the rule of {} was {}", seen.program.nameOf(first.rules.front().owner),
                                     describe(seen.program, first.rules.front()));
    found.message += '.';
    if (std::ranges::find(seen.log.capped, seen.pair, &Hit::pair) != seen.log.capped.end())
        found.message += " The pair then reached the cap, and was held for the rest of the frame.";
    return found;
}

std::optional<Explanation> ofAbsence(const Evidence& seen, int state)
{
    const Program& program = seen.program;
    std::vector<ObjectId> both{seen.pair.a};
    if (!seen.pair.isEdge())
        both.push_back(seen.pair.b);
    for (const ObjectId id : both) {
        if (!seen.courses.atStart(id).listed)
            return Explanation{Reason::NotShown,
                               fmt::format("The state {} does not show {}.", program.names[program.states[state].name],
                                           program.nameOf(id)),
                               {},
                               Remedy::Show,
                               id};
    }
    for (const ObjectId id : both) {
        const Body& end = seen.courses.atEnd(id);
        if (end.alive)
            continue;
        if (seen.courses.atStart(id).alive)
            return Explanation{
                Reason::Dead,
                fmt::format("{} died at t = {}, before they met.", program.nameOf(id), rounded(end.since))};
        return Explanation{Reason::Dead,
                           fmt::format("{} is {}.", program.nameOf(id),
                                       program.objects[id].projectile ? "a projectile that is not in flight" : "dead")};
    }
    for (const ObjectId id : both) {
        if (!seen.courses.atStart(id).enabled)
            return Explanation{Reason::Disabled,
                               fmt::format("Collisions are off for {}.", program.nameOf(id)),
                               {},
                               Remedy::Enable,
                               id};
    }
    return std::nullopt;
}

std::optional<Explanation> ofIndifference(const Evidence& seen)
{
    const Program& program = seen.program;
    const Pair pair = seen.pair;
    const bool moving = std::ranges::any_of(seen.legs, &Leg::moving);
    if (pair.isEdge()) {
        if (!includes(program.objects[pair.a].behaviour->edges, pair.edge()))
            return Explanation{
                Reason::NoRule,
                fmt::format("{} has no rule for {}.", program.nameOf(pair.a), nameOfSecond(program, pair)),
                {},
                Remedy::AddRule,
                pair.a};
        if (!moving)
            return Explanation{
                Reason::AtRest,
                fmt::format("{} is not moving, and an object at rest triggers no edge rule.", program.nameOf(pair.a)),
                "at-rest"};
        return std::nullopt;
    }
    if (inOneBlock(program, pair.a, pair.b))
        return Explanation{Reason::Lockstep,
                           "They are in one lockstep block, whose members never collide with each other."};
    if (!canMeet(program, pair.a, pair.b))
        return Explanation{Reason::NoRule,
                           "Neither has a rule about the other.",
                           {},
                           Remedy::AddRule,
                           seen.courses.atStart(pair.b).isMoving() ? pair.b : pair.a};
    const Leg& leg = seen.legs.front();
    if (!moving && !isWatched(program, pair.a, pair.b) && !overlap(leg.a.shape, leg.b.shape, program.physics.geometry))
        return Explanation{Reason::AtRest,
                           fmt::format("Neither is moving, and they do not overlap: their outlines are {} px apart.",
                                       rounded(closestOn(leg, seen)))};
    if (!moving && !isWatched(program, pair.a, pair.b))
        return Explanation{Reason::AtRest,
                           "Neither is moving, and a pair at rest is not looked at; add 'watch' to the rule.",
                           "at-rest", Remedy::Watch, hasRuleFor(program, pair.a, pair.b) ? pair.a : pair.b};
    return std::nullopt;
}

Explanation ofMiss(const Evidence& seen)
{
    double closest = infinity;
    for (const Leg& leg : seen.legs)
        closest = std::min(closest, closestOn(leg, seen));
    const Leg& first = seen.legs.front();
    const auto outlinesMeet = [&](Leg leg) {
        leg.a.shape.pixel = leg.b.shape.pixel = false;
        return firstContact(leg.a, leg.b, leg.duration(), seen.program.physics.geometry).has_value();
    };
    if (!seen.pair.isEdge() && (first.a.shape.pixel || first.b.shape.pixel)
        && std::ranges::any_of(seen.legs, outlinesMeet))
        return {Reason::PixelsMissed, "Their boxes met, but they collide by pixel and shared none."};
    const std::string message = closest > exactPhysics.geometry.tolerance
        ? fmt::format("They missed: the closest they came was {} px.", rounded(closest))
        : "They touched, but did not close on each other.";
    return {.reason = Reason::Missed, .message = message, .distance = closest};
}

} // namespace

Explanation explain(const Replayable& frame, Pair pair)
{
    FrameLog log;
    Courses courses;
    StateNote note;
    Observers all{&log, &courses, &note};
    if (frame.before.halt)
        return {.message = haltMessage(*frame.program, frame.before)};
    frame.play(&all);
    Evidence seen{*frame.program, pair, log, courses, {}, courses.legsOf(*frame.program, pair)};
    for (const HitRecord& each : log.hits) {
        if (each.hit.pair == pair)
            seen.hits.push_back(&each);
    }

    if (auto obstacle = seen.hits.empty() ? ofAbsence(seen, note.state) : std::nullopt)
        return *obstacle;
    if (auto obstacle = seen.hits.empty() ? ofIndifference(seen) : std::nullopt)
        return *obstacle;
    Explanation found = seen.hits.empty() ? ofMiss(seen) : ofHits(seen);
    if (const auto quirk = findQuirk(seen)) {
        found.quirk = quirk->name;
        found.lostAt = quirk->lostAt;
        found.message = seen.hits.empty() ? quirk->sentence : found.message + ' ' + quirk->sentence;
        found.remedy = quirk->exactCuresIt ? Remedy::ExactPhysics : Remedy::None;
    }
    return found;
}

std::string_view nameOf(Explanation::Reason reason)
{
    constexpr std::array<std::string_view, 9> names{"hit",     "not-shown", "dead",          "disabled", "lockstep",
                                                    "no-rule", "at-rest",   "pixels-missed", "missed"};
    return names[static_cast<std::size_t>(reason)];
}

} // namespace carom
