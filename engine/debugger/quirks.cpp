#include "debugger/quirks.h"

#include "debugger/approach.h"
#include "geometry/separation.h"
#include "simulation/commands.h"
#include "simulation/dispatch.h"

#include <fmt/core.h>

namespace carom {
namespace {

using Found = std::optional<Quirk>;
constexpr GeometryPolicy truth = exactPhysics.geometry;

/// Whether the rule ran and turned its owner, which a classic `stick` against an object does not.
bool turned(const RuleRecord& record)
{
    return record.ran() && (record.rule->holds<command::Bounce>() || record.rule->holds<command::Deflect>());
}

Found stickDidNothing(const Evidence& seen, const HitRecord& hit)
{
    for (const RuleRecord& each : hit.rules) {
        if (each.ran() && each.rule->solid && !turned(each))
            return Quirk{"stick-does-nothing",
                         fmt::format("The 'stick' of {} did nothing: in classic physics it works only at an edge.",
                                     seen.program.nameOf(each.owner))};
    }
    return std::nullopt;
}

Found metAgain(const Evidence& seen, const HitRecord& hit)
{
    for (const Leg& leg : seen.legs) {
        const auto again = leg.from > hit.hit.contact.time && leg.inPlay
            ? firstContact(leg.a, leg.b, leg.duration(), truth)
            : std::nullopt;
        if (again && !again->overlapped && again->time < leg.duration())
            return Quirk{
                "once-a-frame",
                fmt::format("They met again at t = {}, but the pair had already reacted in this frame, and classic "
                            "physics lets a pair react only once a frame.",
                            rounded(leg.from + again->time)),
                true, leg.from + again->time};
    }
    return std::nullopt;
}

Found deadWentOn(const Evidence& seen, const HitRecord& hit)
{
    ObjectId died = noObject;
    for (const RuleRecord& each : hit.rules) {
        if (each.ran() && each.owner == died)
            return Quirk{"dead-finish-rules",
                         fmt::format("{} had died, but in classic physics the dead finish their rules.",
                                     seen.program.nameOf(died))};
        died = each.ran() && each.rule->holds<command::Die>() ? each.owner : died;
    }
    return std::nullopt;
}

Found unlessCameTooLate(const Evidence& seen, const HitRecord& hit)
{
    for (const RuleRecord& each : hit.rules) {
        for (ObjectId third = 0; each.ran() && each.rule->unless != noName && third < seen.program.objectCount();
             ++third) {
            const Body& body = seen.courses.upTo(third, hit.hit.contact.time);
            if (seen.program.objects[third].objectClass != each.rule->unless || !body.isInPlay() || third == seen.pair.a
                || third == seen.pair.b)
                continue;
            const Shape other = shapeOf(seen.program.objects[third], body.positionAt(hit.hit.contact.time), body.size);
            const Shape& own = hit.parties[each.owner == seen.pair.a ? 0 : 1].mover.shape;
            if (!own.pixel && !other.pixel && distance(own, other, truth) <= truth.tolerance
                && !overlap(own, other, truth))
                return Quirk{
                    "unless-needs-overlap",
                    fmt::format("It touched {} at the same instant, but 'unless' needs a true overlap, not a touch.",
                                seen.program.nameOf(third)),
                    false};
        }
    }
    return std::nullopt;
}

Found shapesMisled(const Evidence& seen, const HitRecord& hit)
{
    Shape a = hit.parties[0].mover.shape;
    Shape b = hit.parties[1].mover.shape;
    if (a.pixel || b.pixel)
        return std::nullopt;
    if (a.round && b.round && distance(a, b, truth) > truth.tolerance)
        return Quirk{
            "circle-is-square",
            fmt::format(
                "The circles were still {} px apart: classic physics treats the later of two circles as a square.",
                rounded(distance(a, b, truth)))};
    if (!a.round && !b.round && separation(a, b, truth).corner)
        return Quirk{"corner-tie",
                     "They met corner to corner, which classic physics calls a side hit if swept, and top or bottom if "
                     "overlapping."};
    for (const auto& [shape, id] : {std::pair(&a, seen.pair.a), std::pair(&b, seen.pair.b)}) {
        // Play may have changed its size since.
        if (const Vec2 written = seen.program.objects[id].sprite->size; shape->size == bodySize(written, true))
            shape->size = written;
    }
    if (distance(a, b, classicPhysics.geometry) > truth.tolerance)
        return Quirk{"rounded-sizes",
                     "At their written sizes they were not touching: classic physics rounds sizes up to whole pixels."};
    return std::nullopt;
}

Found overlapRepeats(const Evidence& /*seen*/, const HitRecord& hit)
{
    if (!hit.hit.contact.overlapped)
        return std::nullopt;
    const bool solid = std::ranges::any_of(hit.rules, [](const RuleRecord& each) { return each.rule->solid; });
    return Quirk{"overlap-repeats",
                 "They already overlapped, which is a hit in every frame that it lasts, even while they part.", solid};
}

Found overran(const Evidence& seen, const HitRecord& hit)
{
    const auto solid = std::ranges::find_if(hit.rules, turned);
    const Leg& last = seen.legs.back();
    if (solid == hit.rules.end() || !last.inPlay || last.jumped
        || dot(last.a.motion - last.b.motion, outward(hit.hit.contact.side)) >= 0
        || !overlap(last.a.after(last.duration()), last.b.after(last.duration()), truth))
        return std::nullopt;
    const bool firstTurned = solid->owner == seen.pair.a;
    if (dot(firstTurned ? last.b.motion : -last.a.motion, outward(hit.hit.contact.side)) <= 0)
        return std::nullopt; // the other did not come on at all
    const ObjectId chaser = firstTurned ? seen.pair.b : seen.pair.a;
    return Quirk{"overrun",
                 fmt::format("Then {} came on faster than {} left. Classic physics does not push them apart, so they "
                             "end the frame overlapping.",
                             seen.program.nameOf(chaser), seen.program.nameOf(solid->owner))};
}

Found ofPairHit(const Evidence& seen, const HitRecord& hit)
{
    for (const auto test :
         {stickDidNothing, metAgain, deadWentOn, unlessCameTooLate, shapesMisled, overlapRepeats, overran}) {
        if (Found found = test(seen, hit))
            return found;
    }
    return std::nullopt;
}

Found ofEdgeHit(const Evidence& seen, const HitRecord& hit)
{
    const Contact& contact = hit.hit.contact;
    const auto turnsBlock = [&](const HitRecord& each) {
        return each.hit.pair.isEdge() && isHorizontal(each.hit.pair.edge())
            && inOneBlock(seen.program, each.hit.pair.a, seen.pair.a) && std::ranges::any_of(each.rules, turned);
    };
    if (const auto turns = std::ranges::count_if(seen.log.hits, turnsBlock); turns > 1 && turnsBlock(hit))
        return Quirk{"block-turns-twice",
                     fmt::format("Its block turned {} times in this frame: in classic physics each member that is "
                                 "across the edge turns it.",
                                 turns)};
    if (Found found = deadWentOn(seen, hit))
        return found;
    if (!contact.overlapped)
        return Quirk{"right-edge-early",
                     "It is not across the edge: in classic physics the right edge fires a pixel early."};
    return Quirk{"edge-late",
                 fmt::format("It is already {} px across: classic edge rules come a frame late, and repeat in every "
                             "frame spent outside.",
                             rounded(contact.depth))};
}

Found ofEdgeMiss(const Evidence& seen)
{
    const auto isAcross = [&](const Shape& shape) {
        return separation(shape.box(), seen.pair.edge(), seen.program.window.size).gap < 0;
    };
    if (const Leg& last = seen.legs.back(); !isAcross(last.a.after(last.duration()))) {
        const std::optional<double> time = meetingTime(seen.program, seen.pair, seen.legs);
        if (!time)
            return std::nullopt;
        return Quirk{"edge-late",
                     fmt::format("It reached the edge at t = {}, but classic edge rules run only for an object that "
                                 "is across the edge as a frame begins.",
                                 rounded(*time))};
    }
    if (includes(seen.program.objects[seen.pair.a].behaviour->stickyEdges, seen.pair.edge()))
        return Quirk{"stick-again",
                     "It crossed the edge and 'stick' put it back. In classic physics that is no hit, so nothing else "
                     "in the rule ran."};
    return Quirk{"edge-late",
                 isAcross(seen.legs.front().a.shape)
                     ? "It is across the edge, but was not across and moving when classic edge rules ran in this frame."
                     : "It crossed the edge in this frame, but classic edge rules come a frame late."};
}

/// Whether classic physics lost a pixel contact on this leg because a circle began it on a corner of the other's box.
bool cornerHidPixels(const Leg& leg)
{
    const Reduction pair = reduce(leg.a.shape, leg.b.shape, classicPhysics.geometry);
    const Vec2 away = pair.point - pair.core.nearest(pair.point);
    return (leg.a.shape.pixel || leg.b.shape.pixel) && away.x != 0 && away.y != 0 && length(away) < pair.radius
        && leg.inPlay && firstContact(leg.a, leg.b, leg.duration(), truth)
        && !firstContact(leg.a, leg.b, leg.duration(), classicPhysics.geometry);
}

Found ofPairMiss(const Evidence& seen)
{
    if (std::ranges::any_of(seen.legs, cornerHidPixels))
        return Quirk{"pixel-corner",
                     "Their pixels did meet, but classic physics misses a pixel pair while a circle covers a "
                     "corner of the other's box."};
    if (const std::optional<double> time = meetingTime(seen.program, seen.pair, seen.legs)) {
        if (*time >= 1 - exactPhysics.instant && !seen.log.hits.empty() && seen.log.hits.back().hit.contact.time >= 1)
            return Quirk{"frame-ended",
                         "They touched at t = 1, but in classic physics the first hit at t = 1 ends the frame."};
        const HitRecord* first = hitThatCameFirst(seen.log, seen.pair, *time);
        if (!first)
            return std::nullopt;
        return Quirk{"seam",
                     fmt::format("They touched at t = {}, but another hit at the same instant came first: {}. Classic "
                                 "physics takes such hits one at a time.",
                                 rounded(*time), describe(seen.program, *first)),
                     true, time};
    }
    const Leg& first = seen.legs.front();
    for (const auto& [rider, floor] : {std::pair(seen.pair.a, seen.pair.b), std::pair(seen.pair.b, seen.pair.a)}) {
        const auto rides = [&, &other = seen.program.objects[floor]](const Rule& rule) {
            return accepts(rule.other, other) && rule.holds<command::Carry>();
        };
        if (std::ranges::any_of(seen.program.objects[rider].behaviour->rules, rides) && !first.a.shape.pixel
            && !first.b.shape.pixel && distance(first.a.shape, first.b.shape, truth) <= truth.tolerance)
            return Quirk{
                "resting-is-not-riding",
                "Resting against it is not a hit, so it does not ride: in classic physics 'carry' needs an overlap."};
    }
    return std::nullopt;
}

} // namespace

std::optional<Quirk> findQuirk(const Evidence& evidence)
{
    if (evidence.program.physics.solids)
        return std::nullopt;
    if (evidence.hits.empty())
        return evidence.pair.isEdge() ? ofEdgeMiss(evidence) : ofPairMiss(evidence);
    return evidence.pair.isEdge() ? ofEdgeHit(evidence, *evidence.hits.front())
                                  : ofPairHit(evidence, *evidence.hits.front());
}

} // namespace carom
