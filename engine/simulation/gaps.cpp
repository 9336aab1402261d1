#include "simulation/gaps.h"

#include "geometry/separation.h"

namespace carom {
namespace {

/// A gap this much wider than the object, in pixels, is still of its size.
constexpr double mostSlack = 0.005;
/// How far a circle is moved to the middle of a mouth at its first hit. Each further hit doubles that.
constexpr double firstShift = 0.05;
/// The mouth begins where its lips face this nearly straight across, as a cosine.
constexpr double leastFacing = 0.9;

/// A side of a gap: all points within `radius` of `core`.
struct Lip {
    Box core;
    double radius = 0;
};

Lip lipOf(const LiveWorld& live, Pair pair, ObjectId mover)
{
    if (pair.isEdge()) {
        const Axis axis = axisOf(pair.edge());
        Box beyond{{-infinity, -infinity}, {infinity, infinity}};
        if (outward(pair.edge()).*axis < 0)
            beyond.max.*axis = 0;
        else
            beyond.min.*axis = live.program().window.size.*axis;
        return {beyond};
    }
    const Shape wall = live.shape(pair.a == mover ? pair.b : pair.a);
    return wall.round ? Lip{{wall.centre(), wall.centre()}, wall.radius()} : Lip{wall.box()};
}

/// The normal and shift of the gap between two lips, if the circle fits it and is in its mouth.
std::optional<std::pair<Vec2, double>> throatFor(const Shape& circle, const Lip& near, const Lip& far, double tolerance)
{
    const Vec2 centre = circle.centre();
    const Vec2 from = far.core.nearest(near.core.nearest(centre));
    const Vec2 to = near.core.nearest(from);
    const double slack = length(from - to) - near.radius - far.radius - circle.size.x;
    if (!(slack > -tolerance && slack < mostSlack))
        return std::nullopt;
    const Vec2 across = (from - to) / length(from - to);
    const Vec2 offNear = centre - near.core.nearest(centre);
    const Vec2 offFar = far.core.nearest(centre) - centre;
    if (dot(offNear, across) < leastFacing * length(offNear) || dot(offFar, across) < leastFacing * length(offFar))
        return std::nullopt;
    return std::pair(across, std::max(near.radius + circle.radius() + slack / 2 - dot(centre - to, across), 0.0));
}

} // namespace

std::optional<std::pair<Vec2, double>> throatBetween(const LiveWorld& live, ObjectId circle, Pair near, Pair far)
{
    return throatFor(live.shape(circle), lipOf(live, near, circle), lipOf(live, far, circle),
                     live.physics().geometry.tolerance);
}

std::optional<Gap> Gaps::search(const Hit& hit, int earlier)
{
    const auto found = hit.contact.overlapped ? std::nullopt : m_walls.asWallHit(hit);
    if (!found)
        return std::nullopt;
    const Program& program = m_live.program();
    const GeometryPolicy& policy = program.physics.geometry;
    const ObjectId id = found->mover;
    const Shape shape = m_live.shape(id);
    const double mostShift = std::ldexp(firstShift, earlier);

    std::optional<Gap> best;
    const auto consider = [&](Pair far) {
        Gap gap{id, hit.pair, far, found->normal, 0, found->motion};
        if (shape.round) {
            const auto throat = throatBetween(m_live, id, hit.pair, far);
            if (!throat)
                return;
            std::tie(gap.normal, gap.shift) = *throat;
        } else {
            const Separation other = far.isEdge()
                ? separation(shape.box(), far.edge(), program.window.size)
                : separation(shape, m_live.shape(far.a == id ? far.b : far.a), policy);
            if (other.gap >= mostSlack || other.gap < -policy.tolerance || other.normal != -found->normal)
                return;
        }
        if (gap.shift <= mostShift && (!best || gap.shift < best->shift)
            && (far.isEdge() || m_walls.isWall(*found, far.a == id ? far.b : far.a)))
            best = gap;
    };
    for (const Side edge : sides) {
        if (includes(m_live.object(id).behaviour->solidEdges, edge) && Pair::of(id, edge) != hit.pair
            && isZero(found->motion))
            consider(Pair::of(id, edge));
    }
    for (const ObjectId other : m_walls.neighbours(*found, shape.box().grown(mostSlack + shape.radius() / 2)))
        consider(Pair::of(id, other));
    return best;
}

} // namespace carom
