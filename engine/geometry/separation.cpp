#include "geometry/separation.h"

namespace carom {
namespace {

/// How far `inner` reaches into `outer` through each of its sides.
std::array<double, 4> depths(const Box& inner, const Box& outer)
{
    return {inner.max.y - outer.min.y, outer.max.y - inner.min.y, inner.max.x - outer.min.x, outer.max.x - inner.min.x};
}

Side shallowest(const std::array<double, 4>& depth, std::initializer_list<Side> preference)
{
    return std::min(preference, [&](Side a, Side b) { return depth[indexOf(a)] < depth[indexOf(b)]; });
}

Separation ofBoxes(const Box& a, const Box& b, double tolerance)
{
    const auto depth = depths(a, b);
    const Side alongX = shallowest(depth, {Side::Right, Side::Left});
    const Side alongY = shallowest(depth, {Side::Bottom, Side::Top});
    const bool corner = std::abs(depth[indexOf(alongX)]) < tolerance && std::abs(depth[indexOf(alongY)]) < tolerance;
    const Side side = corner ? alongX : shallowest(depth, {alongY, alongX});
    return {-depth[indexOf(side)], outward(side), pointOnSide(a, b, side), side, corner};
}

Separation ofPoint(const Reduction& pair, bool coreHasCorners, double tolerance)
{
    const Vec2 nearest = pair.core.nearest(pair.point);
    Vec2 away = pair.point - nearest;
    if (isZero(away)) {
        const auto depth = depths({pair.point, pair.point}, pair.core);
        const Side side = shallowest(depth, {Side::Left, Side::Right, Side::Top, Side::Bottom});
        const double inside = depth[indexOf(side)];
        return {-inside - pair.radius, outward(side), pair.point + outward(side) * inside, side, false};
    }
    // A centre level with the end of a side is on that side, whichever way it was rounded.
    const Axis minor = std::abs(away.x) < std::abs(away.y) ? &Vec2::x : &Vec2::y;
    if (coreHasCorners && std::abs(away.*minor) < tolerance)
        away.*minor = 0;
    const double apart = length(away);
    return {apart - pair.radius, away / apart, nearest, sideOf(away), coreHasCorners && away.*minor != 0};
}

} // namespace

Vec2 pointOnSide(const Box& a, const Box& b, Side side)
{
    Vec2 point = b.nearest(a.shared(b).centre());
    const Axis axis = axisOf(side);
    point.*axis = outward(side).*axis < 0 ? b.min.*axis : b.max.*axis;
    return point;
}

Separation separation(const Shape& a, const Shape& b, const GeometryPolicy& policy)
{
    if (!a.round && !b.round)
        return ofBoxes(a.box(), b.box(), policy.tolerance);
    const Reduction pair = reduce(a, b, policy);
    const bool circles = a.round && b.round && policy.roundPairs;
    Separation found = ofPoint(pair, !circles, policy.tolerance);
    if (circles)
        found.point = b.centre() + found.normal * b.radius();
    if (pair.swapped) {
        found.normal = -found.normal;
        found.side = opposite(found.side);
    }
    return found;
}

Separation separation(const Box& box, Side edge, Vec2 window)
{
    const Box screen{{}, window};
    const Axis axis = axisOf(edge);
    const double gap = outward(edge).*axis < 0 ? box.min.*axis : window.*axis - box.max.*axis;
    return {gap, outward(opposite(edge)), pointOnSide(box, screen, edge), edge, false};
}

double distance(const Shape& a, const Shape& b, const GeometryPolicy& policy)
{
    const Reduction pair = reduce(a, b, policy);
    return std::max(0.0, length(pair.point - pair.core.nearest(pair.point)) - pair.radius);
}

} // namespace carom
