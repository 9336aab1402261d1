#include "debugger/approach.h"

#include "geometry/separation.h"

namespace carom {
namespace {

double closestOn(const Program& program, Pair pair, const Leg& leg)
{
    const auto apart = [&](double time) {
        if (pair.isEdge())
            return separation(leg.a.after(time).box(), pair.edge(), program.window.size).gap;
        return distance(leg.a.after(time), leg.b.after(time), program.physics.geometry);
    };
    // Along a straight leg the distance has a single valley, so it can be closed in on.
    double low = 0;
    double high = leg.duration();
    for (int round = 0; round < 100 && leg.a.motion != leg.b.motion; ++round) {
        const double third = (high - low) / 3;
        if (apart(low + third) < apart(high - third))
            high -= third;
        else
            low += third;
    }
    return std::min({apart(0), apart(low), apart(leg.duration())});
}

} // namespace

double closestApproach(const Program& program, Pair pair, std::span<const Leg> legs)
{
    double closest = infinity;
    for (const Leg& leg : legs)
        closest = std::min(closest, closestOn(program, pair, leg));
    return closest;
}

std::optional<double> meetingTime(const Program& program, Pair pair, std::span<const Leg> legs)
{
    for (const Leg& leg : legs) {
        if (!leg.inPlay || !leg.moving)
            continue;
        const double horizon = leg.duration() + exactPhysics.instant;
        const auto contact = pair.isEdge()
            ? firstContact(leg.a, pair.edge(), program.window.size, false, horizon, exactPhysics.geometry)
            : firstContact(leg.a, leg.b, horizon, exactPhysics.geometry);
        if (contact)
            return leg.from + contact->time;
    }
    return std::nullopt;
}

const HitRecord* hitThatCameFirst(const FrameLog& log, Pair pair, double time)
{
    const auto wasDiverted = [pair](const Party& party) {
        return (party.id == pair.a || party.id == pair.b)
            && (party.after.motion() != party.mover.motion || party.after.position != party.mover.shape.position);
    };
    const auto found = std::ranges::find_if(log.hits, [&](const HitRecord& each) {
        return !each.beforeMovement && std::abs(each.hit.contact.time - time) <= 2 * exactPhysics.instant
            && std::ranges::any_of(each.parties, wasDiverted);
    });
    return found == log.hits.end() ? nullptr : &*found;
}

} // namespace carom
