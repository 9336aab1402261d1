#include "debugger/explain.h"

#include "debugger/approach.h"
#include "debugger/crossing.h"
#include "debugger/heapmember.h"
#include "debugger/nearest.h"
#include "debugger/observers.h"
#include "debugger/quirks.h"
#include "simulation/dispatch.h"
#include "simulation/liveworld.h"

#include <fmt/core.h>

namespace carom {
namespace {

using Reason = Explanation::Reason;
using Remedy = Explanation::Remedy;

class StateNote final : public Observer {
public:
    int state = 0;
    void beforeMovement(const LiveWorld& live) override { state = live.world().state(); }
};

bool anyRuleRan(const HitRecord& hit)
{
    return std::ranges::any_of(hit.rules, &RuleRecord::ran);
}

/// The longest push of the pair's hits, or else their first shove.
std::string ofEffects(const Evidence& seen)
{
    const auto weight
        = [](const Effect& each) { return each.kind == Effect::Kind::Push ? length(each.to - each.from) : 0; };
    const Effect* chief = nullptr;
    double time = 0;
    int pushes = 0;
    for (const HitRecord* hit : seen.hits) {
        for (const Effect& each : hit->effects) {
            if (each.object != seen.pair.a && each.object != seen.pair.b)
                continue;
            pushes += each.kind == Effect::Kind::Push ? 1 : 0;
            if (!chief || weight(each) > weight(*chief)) {
                chief = &each;
                time = hit->hit.contact.time;
            }
        }
    }
    if (!chief)
        return {};
    return fmt::format(" At t = {}, {}{}.", rounded(time), describe(seen.program, *chief),
                       pushes > 1 ? fmt::format(", the longest of {} pushes", pushes) : "");
}

Explanation ofHits(const Evidence& seen)
{
    const HitRecord& first = *seen.hits.front();
    const Contact& contact = first.hit.contact;
    Explanation found{.reason = Reason::Hit};
    found.message = fmt::format("{} at t = {}", describe(seen.program, first), rounded(contact.time));
    if (seen.hits.size() > 1)
        found.message += fmt::format(", the first of {} hits", seen.hits.size());
    if (!anyRuleRan(first) && !first.rules.empty())
        found.message += fmt::format(", but the rule of {} was {}", seen.program.nameOf(first.rules.front().owner),
                                     describe(seen.program, first.rules.front()));
    found.message += '.' + ofEffects(seen);
    if (std::ranges::find(seen.log.capped, seen.pair, &Hit::pair) != seen.log.capped.end())
        found.message += " The pair then reached the cap, and was held for the rest of the frame.";
    return found;
}

Explanation ofDeath(const Evidence& seen, ObjectId id)
{
    const auto killed = [id](const HitRecord& hit) {
        return std::ranges::any_of(hit.parties, [id](const Party& each) { return each.id == id && !each.after.alive; });
    };
    const auto fatal = std::ranges::find_if(seen.log.hits, killed);
    if (fatal == seen.log.hits.end())
        return {Reason::Dead, fmt::format("{} died in this frame.", seen.program.nameOf(id))};
    const double time = fatal->hit.contact.time;
    const std::optional<double> met = meetingTime(seen.program, seen.pair, seen.legs);
    return {Reason::Dead,
            fmt::format("{} died at t = {}{}: {}.", seen.program.nameOf(id), rounded(time),
                        !met                                      ? ", before they met"
                            : *met >= time - exactPhysics.instant ? ", just as they touched"
                                                                  : "",
                        describe(seen.program, *fatal))};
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
            return ofDeath(seen, id);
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

/// What rests in a heap has no hits with what it leans on, though it has rules for them.
std::optional<Explanation> ofHeap(const Evidence& seen)
{
    const Program& program = seen.program;
    const Pair pair = seen.pair;
    const auto rests = [&](ObjectId id) { return id >= 0 && seen.courses.atStart(id).resting; };
    const bool ruled = pair.isEdge() ? includes(program.objects[pair.a].behaviour->edges, pair.edge())
                                     : canMeet(program, pair.a, pair.b);
    if (!ruled || !(rests(pair.a) || rests(pair.b)) || std::ranges::any_of(seen.legs, &Leg::moving)
        || closestApproach(program, pair, seen.legs) > heapOverlap)
        return std::nullopt;
    return Explanation{Reason::AtRest,
                       fmt::format("{} is in a heap that has come to rest. Nothing in it moves or has hits until "
                                   "something disturbs it.",
                                   program.nameOf(rests(pair.a) ? pair.a : pair.b))};
}

std::optional<Explanation> ofIndifference(const Evidence& seen)
{
    const Program& program = seen.program;
    const Pair pair = seen.pair;
    const bool moving = std::ranges::any_of(seen.legs, &Leg::moving);
    const ObjectId resting = pair.isEdge() || seen.courses.atStart(pair.a).resting ? pair.a : pair.b;
    const auto inRestingHeap = [&] {
        return Explanation{Reason::AtRest,
                           fmt::format("{} is in a heap that has come to rest, and has no hits until "
                                       "something disturbs it.",
                                       program.nameOf(resting))};
    };
    const bool rests = !moving && seen.courses.atStart(resting).resting;
    if (pair.isEdge()) {
        if (!includes(program.objects[pair.a].behaviour->edges, pair.edge()))
            return Explanation{
                Reason::NoRule,
                fmt::format("{} has no rule for {}.", program.nameOf(pair.a), nameOfSecond(program, pair)),
                {},
                Remedy::AddRule,
                pair.a};
        if (rests)
            return inRestingHeap();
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
    if (rests)
        return inRestingHeap();
    const Leg& leg = seen.legs.front();
    if (!moving && !isWatched(program, pair.a, pair.b) && !overlap(leg.a.shape, leg.b.shape, program.physics.geometry))
        return Explanation{Reason::AtRest,
                           fmt::format("Neither is moving, and they do not overlap: their outlines are {} px apart.",
                                       rounded(closestApproach(program, pair, seen.legs)))};
    if (!moving && !isWatched(program, pair.a, pair.b))
        return Explanation{Reason::AtRest,
                           "Neither is moving, and a pair at rest is not looked at; add 'watch' to the rule.",
                           "at-rest", Remedy::Watch, hasRuleFor(program, pair.a, pair.b) ? pair.a : pair.b};
    return std::nullopt;
}

/// When a push out of something else took one of the two right across the other.
std::optional<double> pushedAcrossAt(const Evidence& seen)
{
    for (std::size_t at = 1; at < seen.legs.size() && !seen.pair.isEdge(); ++at) {
        const std::optional<Leg> push = pushBetween(seen.legs[at - 1], seen.legs[at]);
        if (!push || !push->inPlay)
            continue;
        const auto contact = firstContact(push->a, push->b, 1, seen.program.physics.geometry);
        if (contact && length(push->a.motion - push->b.motion) * (1 - contact->time) > 1)
            return seen.legs[at].from;
    }
    return std::nullopt;
}

/// One of the two that was in a heap at either end of the frame.
std::optional<ObjectId> heapMemberOf(Pair pair, const World& before, const World& after)
{
    for (const ObjectId id : {pair.a, pair.b}) {
        if (isInHeap(before, id) || isInHeap(after, id))
            return id;
    }
    return std::nullopt;
}

Explanation ofMiss(const Evidence& seen, std::optional<ObjectId> heaped)
{
    if (const std::optional<double> time = pushedAcrossAt(seen))
        return {.reason = Reason::Missed,
                .message = fmt::format("At t = {}, a push out of something else took one across the other. Only where "
                                       "a push ends can there be a hit.",
                                       rounded(*time)),
                .distance = 0};
    const double closest = std::max(closestApproach(seen.program, seen.pair, seen.legs), 0.0);
    if (const std::optional<double> time = meetingTime(seen.program, seen.pair, seen.legs)) {
        if (heaped)
            return {.reason = Reason::Missed,
                    .message
                    = fmt::format("They touched at t = {}, but {} is in a heap. Its contacts are solved together "
                                  "as a frame starts, and only those that then touch and bear a load are hits.",
                                  rounded(*time), seen.program.nameOf(*heaped)),
                    .distance = closest};
        const HitRecord* other = hitThatCameFirst(seen.log, seen.pair, *time);
        return {.reason = Reason::Missed,
                .message
                = fmt::format("They touched at t = {}, but {}.", rounded(*time),
                              other ? "another hit at the same instant came first: " + describe(seen.program, *other)
                                    : "the game's physics did not count it as a hit"),
                .distance = closest};
    }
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

Explanation ofPair(const Evidence& seen, int state, std::optional<ObjectId> heaped)
{
    if (auto obstacle = seen.hits.empty() ? ofAbsence(seen, state) : std::nullopt)
        return *obstacle;
    if (auto obstacle = seen.hits.empty() ? ofHeap(seen) : std::nullopt)
        return *obstacle;
    if (auto obstacle = seen.hits.empty() ? ofIndifference(seen) : std::nullopt)
        return *obstacle;
    Explanation found = seen.hits.empty() ? ofMiss(seen, heaped) : ofHits(seen);
    if (const auto quirk = findQuirk(seen)) {
        found.quirk = quirk->name;
        found.lostAt = quirk->lostAt;
        found.message = seen.hits.empty() ? quirk->sentence : found.message + ' ' + quirk->sentence;
        found.remedy = quirk->exactCuresIt ? Remedy::ExactPhysics : Remedy::None;
    }
    return found;
}

/// Says which members an answer without a hit is about, unless it is about one side's absence alone.
std::string introduction(const Evidence& seen, const Question& question)
{
    if (question.first.size() == 1 && question.second.size() <= 1)
        return {};
    for (const std::vector<ObjectId>* side : {&question.first, &question.second}) {
        if (!side->empty()
            && std::ranges::none_of(*side, [&](ObjectId id) { return seen.courses.atStart(id).isShown(); }))
            return side->size() == 1 ? "" : "None of the members is alive and on show. ";
    }
    const auto [one, other] = question.inOrder(seen.pair);
    if (question.first.size() > 1 && question.second.size() > 1)
        return fmt::format("The members that came nearest are {} and {}. ", seen.program.nameOf(one),
                           seen.program.nameOf(other));
    return fmt::format("The member that came nearest is {}. ",
                       seen.program.nameOf(question.first.size() > 1 ? one : other));
}

std::string otherHits(const Program& program, const Explanation& found)
{
    const auto isOther = [&](const HitRecord& each) { return each.hit.pair != found.pair; };
    const auto count = std::ranges::count_if(found.hits, isOther);
    if (count == 0)
        return {};
    const HitRecord& first = *std::ranges::find_if(found.hits, isOther);
    return fmt::format(" Also, {} at t = {}{}.", describe(program, first), rounded(first.hit.contact.time),
                       count > 1 ? fmt::format(", the first of {} hits of other members", count) : "");
}

} // namespace

Explanation explain(const Replayable& frame, const Question& question)
{
    const Program& program = *frame.program;
    FrameLog log;
    Courses courses;
    StateNote note;
    Observers all{&log, &courses, &note};
    if (frame.before.halt)
        return {.message = haltMessage(program, frame.before)};
    const World after = frame.play(&all);

    std::vector<HitRecord> hits;
    std::ranges::copy_if(log.hits, std::back_inserter(hits),
                         [&](const HitRecord& each) { return question.covers(each.hit.pair); });
    const auto answered = std::ranges::find_if(hits, anyRuleRan);
    const Pair pair = hits.empty() ? nearestPair(program, courses, question)
                                   : (answered == hits.end() ? hits.front() : *answered).hit.pair;
    Evidence seen{program, pair, log, courses, {}, courses.legsOf(program, pair)};
    for (const HitRecord& each : log.hits) {
        if (each.hit.pair == pair)
            seen.hits.push_back(&each);
    }
    Explanation found = ofPair(seen, note.state, heapMemberOf(pair, frame.before, after));
    found.pair = pair;
    found.hits = std::move(hits);
    found.message
        = found.hits.empty() ? introduction(seen, question) + found.message : found.message + otherHits(program, found);
    return found;
}

std::string_view nameOf(Explanation::Reason reason)
{
    constexpr std::array<std::string_view, 9> names{"hit",     "not-shown", "dead",          "disabled", "lockstep",
                                                    "no-rule", "at-rest",   "pixels-missed", "missed"};
    return names[static_cast<std::size_t>(reason)];
}

} // namespace carom
