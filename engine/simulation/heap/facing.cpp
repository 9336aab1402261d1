#include "simulation/heap/facing.h"

#include "geometry/pixels.h"
#include "geometry/separation.h"

namespace carom::heap {
namespace {

/// Two boxes that overlap by less than this along both axes meet corner to corner. Moving ones may cut corners by as
/// much, or a box could not slide from one crate to the next.
constexpr double cornerSlack = 0.2;
constexpr double pixelProbe = 1;

Facing ofBoxes(const Mover& a, const Mover& b, const Separation& found, double slack)
{
    const Axis across = isHorizontal(found.side) ? &Vec2::y : &Vec2::x;
    const Box shared = a.shape.box().shared(b.shape.box());
    Facing other{{}, -shared.size().*across};
    if (other.gap < -slack)
        return {found.normal, found.gap};
    // Either axis would keep them apart, so take the one that hinders less.
    other.normal.*across = a.shape.centre().*across < b.shape.centre().*across ? -1 : 1;
    const auto left
        = [&](const Facing& facing) { return std::max(facing.gap, 0.0) + dot(a.motion - b.motion, facing.normal); };
    const Facing widest{found.normal, found.gap};
    const Facing& better = left(other) > left(widest) ? other : widest;
    return {better.normal, better.gap + 1.25 * slack, true};
}

} // namespace

Facing facingOfAny(const LiveWorld& live, Pair pair, bool bothYield)
{
    const Mover a = live.mover(pair.a, live.now());
    if (pair.isEdge()) {
        const Separation found = separation(a.shape.box(), pair.edge(), live.program().window.size);
        return {found.normal, found.gap};
    }
    const Mover b = live.mover(pair.b, live.now());
    const GeometryPolicy& policy = live.physics().geometry;
    const Separation found = separation(a.shape, b.shape, policy);
    if (a.shape.round || b.shape.round)
        return {found.normal, found.gap, found.corner};
    return ofBoxes(a, b, found, bothYield ? cornerSlack : policy.tolerance);
}

bool stillFaces(const LiveWorld& live, Pair pair, Vec2 normal)
{
    return pixelsMeet(live.shape(pair.a).moved(normal * -pixelProbe), live.shape(pair.b));
}

} // namespace carom::heap
