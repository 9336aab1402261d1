#include "simulation/energy.h"

namespace carom {

Energy::Energy(const LiveWorld& live, ObjectId id)
    : m_velocity(live.body(id).velocity), m_pull(live.pullOn(id)), m_lead(m_pull * (live.now() - 0.5))
{
}

std::optional<Vec2> Energy::velocityAlong(Vec2 heading, Vec2 shift) const
{
    if (isZero(heading))
        return std::nullopt;
    heading = heading / length(heading);
    const double ahead = dot(heading, m_lead);
    const double squared = ahead * ahead + dot(m_velocity, m_velocity + m_lead * 2) + 2 * dot(m_pull, shift);
    if (squared < 0 || std::sqrt(squared) < ahead)
        return std::nullopt;
    return heading * (std::sqrt(squared) - ahead);
}

Vec2 Energy::rebound(Vec2 normal, double share) const
{
    const double closing = dot(m_velocity, normal);
    const double lead = dot(m_lead, normal);
    const double leaving = -(closing + lead) * share - lead;
    const Vec2 along = m_velocity - normal * closing;
    if (leaving >= 0)
        return along + normal * leaving;
    // Staying on the surface can take a little more energy than there was. On a curve that would add up.
    const auto afforded = normal.x != 0 && normal.y != 0 ? velocityAlong(along) : std::nullopt;
    return afforded && length(*afforded) < length(along) ? *afforded : along;
}

bool bounceUnderPull(LiveWorld& live, const Touch& touch, double share)
{
    const Vec2 pull = live.pullOn(touch.owner);
    const Vec2 velocity = live.body(touch.owner).velocity;
    const bool loses = share < 1;
    // Pushed out of an inner corner, it comes off the wall alike whether or not the floor has stopped it yet.
    const bool leavesWall = !loses && touch.overlapped && dot(touch.normal, pull) >= 0;
    const bool settling = !leavesWall && isZero(touch.otherVelocity) && dot(velocity, pull) > 0
        && length(velocity) <= length(pull) * (loses ? 1.5 : 1) + leastClosing && (loses || live.now() == 0);
    if (!settling) {
        if (share == 0 && isZero(touch.otherVelocity))
            return true; // in a wedge, it would take endless bounces to stop
        live.change(touch.owner).velocity = Energy(live, touch.owner).rebound(touch.normal, share);
        return false;
    }
    // Sliding on would take it uphill, so this is the bottom of a hollow.
    if (loses && dot(velocity - touch.normal * dot(velocity, touch.normal), pull) < -leastClosing)
        live.change(touch.owner).velocity = {};
    return true;
}

} // namespace carom
