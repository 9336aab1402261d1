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

Facing facingOfAny(const Stage& stage, Pair pair, bool bothYield)
{
    const Mover a = stage.mover(pair.a, stage.now());
    if (pair.isEdge()) {
        const Separation found = separation(a.shape.box(), pair.edge(), stage.program().window.size);
        return {found.normal, found.gap};
    }
    const Mover b = stage.mover(pair.b, stage.now());
    const GeometryPolicy& policy = stage.physics().geometry;
    const Separation found = separation(a.shape, b.shape, policy);
    if (a.shape.round || b.shape.round)
        return {found.normal, found.gap, found.corner};
    return ofBoxes(a, b, found, bothYield ? cornerSlack : policy.tolerance);
}

bool stillFaces(const Stage& stage, Pair pair, Vec2 normal)
{
    return pixelsMeet(stage.shape(pair.a).moved(normal * -pixelProbe), stage.shape(pair.b));
}

} // namespace carom::heap
