#pragma once

#include "simulation/dispatch.h"
#include "simulation/liveworld.h"

namespace carom {

/// The energy of an object under an acceleration. A frame adds the acceleration `a` to the velocity `v` and then moves
/// straight, so what a free flight keeps is |u|^2 / 2 - a.x, where u = v + a (t - 1/2) at the time t of the frame.
/// It is `u`, the velocity on the parabola, that a hit must not lengthen.
class Energy {
public:
    /// As the object is now.
    Energy(const LiveWorld& live, ObjectId id);

    /// The velocity along `heading` that has this energy after a jump by `shift`, if there is enough for one.
    std::optional<Vec2> velocityAlong(Vec2 heading, Vec2 shift = {}) const;
    /// The velocity after a bounce that keeps `share` of the speed along the normal. It never heads into the surface.
    Vec2 rebound(Vec2 normal, double share) const;

private:
    Vec2 m_velocity;
    Vec2 m_pull;
    Vec2 m_lead; // u - v
};

/// `bounce` for an object that is under an acceleration and heads into the surface. True if it is too slow to leave
/// it, and should stick instead, so that it can rest on two surfaces at once.
bool bounceUnderPull(LiveWorld& live, const Touch& touch, double share);

} // namespace carom
