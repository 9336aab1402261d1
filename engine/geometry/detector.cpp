#include "geometry/detector.h"

#include "geometry/pixels.h"
#include "geometry/pixelsurface.h"
#include "geometry/room.h"
#include "geometry/separation.h"
#include "geometry/sweep.h"

namespace carom {
namespace {

Contact touchAt(double time, const Separation& found)
{
    return {.time = time, .point = found.point, .normal = found.normal, .side = found.side, .corner = found.corner};
}

Contact standing(const Separation& found, double tolerance)
{
    Contact contact = touchAt(0, found);
    if (found.gap < -tolerance) {
        contact.depth = -found.gap;
        contact.overlapped = true;
        contact.corner = false;
    }
    return contact;
}

bool isPixelPair(const Shape& a, const Shape& b)
{
    return a.pixel || b.pixel;
}

Reduction shrunk(Reduction pair, double by)
{
    if (pair.radius > by)
        pair.radius -= by;
    else
        pair = {pair.point, pair.core.grown(pair.radius - by), 0, pair.swapped};
    return pair;
}

/// Compares exactly, in the order of operations that XMLGameEngine uses.
std::optional<Contact> sweepStrictly(const Mover& a, const Mover& b, double horizon, const GeometryPolicy& policy)
{
    const Reduction pair = reduce(a.shape, b.shape, policy);
    const Vec2 travel = a.motion * horizon - b.motion * horizon;
    const auto passage = sweep(pair, pair.swapped ? -travel : travel, 1);
    if (!passage)
        return std::nullopt;
    const double time = passage->enter * horizon;
    const Side side = pair.swapped ? opposite(passage->side) : passage->side;
    Contact contact = touchAt(time, separation(a.after(time), b.after(time), policy));
    contact.side = side;
    contact.corner = passage->corner;
    if (!passage->corner)
        contact.normal = outward(side);
    if (pair.radius == 0)
        contact.point = pointOnSide(a.after(time).box(), b.after(time).box(), side);
    return contact;
}

std::optional<Contact> sweepTolerantly(const Mover& a, const Mover& b, const Separation& now, double horizon,
                                       const GeometryPolicy& policy)
{
    const Reduction pair = reduce(a.shape, b.shape, policy);
    const Vec2 motion = a.motion - b.motion;
    const Vec2 travel = pair.swapped ? -motion : motion;
    Contact contact = touchAt(0, now);
    if (now.gap > policy.tolerance) {
        const auto passage = sweep(pair, travel, horizon);
        if (!passage)
            return std::nullopt;
        contact = touchAt(passage->enter, separation(a.after(passage->enter), b.after(passage->enter), policy));
    }
    if (dot(motion, contact.normal) > -leastClosing || !sweep(shrunk(pair, policy.tolerance), travel, infinity))
        return std::nullopt;
    return contact;
}

std::optional<Contact> sweepPixels(const Mover& a, const Mover& b, double horizon, const GeometryPolicy& policy)
{
    const Reduction pair = reduce(a.shape, b.shape, policy);
    const Vec2 travelA = a.motion * horizon;
    const Vec2 travelB = b.motion * horizon;
    const Vec2 travel = travelA - travelB;
    const auto passage = sweep(pair, pair.swapped ? -travel : travel, 1);
    if (!passage)
        return std::nullopt;
    const auto share = firstSharedPixel(a.shape, travelA, b.shape, travelB, passage->enter, passage->leave);
    if (!share)
        return std::nullopt;
    const Vec2 back = std::abs(travel.x) >= std::abs(travel.y) ? Vec2{-travel.x, 0} : Vec2{0, -travel.y};
    const double time = *share * horizon;
    const Side side = sideOf(back);
    return Contact{.time = time, .point = a.after(time).centre(), .normal = outward(side), .side = side};
}

/// The normal and the side are stand-ins until the contact is refined.
std::optional<Contact> sweepUpToPixels(const Mover& a, const Mover& b, double horizon)
{
    const Vec2 motion = a.motion - b.motion;
    const Reduction boxes{a.shape.position, {b.shape.position - a.shape.size, b.shape.box().max}};
    const auto passage = length(motion) < leastClosing ? std::nullopt : sweep(boxes, motion, horizon);
    const auto time = passage ? lastClearTime(a, b, passage->enter, std::min(passage->leave, horizon)) : std::nullopt;
    if (!time)
        return std::nullopt;
    return Contact{
        .time = *time, .point = a.after(*time).centre(), .normal = -motion / length(motion), .side = sideOf(-motion)};
}

std::optional<Contact> overlapAt(const Separation& found, const Shape& a, const Shape& b, double tolerance)
{
    if (!isPixelPair(a, b))
        return found.gap < -tolerance ? std::optional(standing(found, tolerance)) : std::nullopt;
    // A shared pixel is a hit however thin the overlap of the outlines is.
    if (!(tolerance > 0 ? pixelsMeet(a, b) : found.gap < 0 && sharePixel(a, b)))
        return std::nullopt;
    return standing(found, -infinity);
}

} // namespace

std::optional<Contact> overlap(const Shape& a, const Shape& b, const GeometryPolicy& policy)
{
    return overlapAt(separation(a, b, policy), a, b, policy.tolerance);
}

std::optional<Contact> firstContact(const Mover& a, const Mover& b, double horizon, const GeometryPolicy& policy)
{
    const Separation now = separation(a.shape, b.shape, policy);
    if (const auto contact = overlapAt(now, a.shape, b.shape, policy.tolerance))
        return contact;
    if (isPixelPair(a.shape, b.shape))
        return policy.tolerance > 0 ? sweepUpToPixels(a, b, horizon) : sweepPixels(a, b, horizon, policy);
    return policy.tolerance > 0 ? sweepTolerantly(a, b, now, horizon, policy) : sweepStrictly(a, b, horizon, policy);
}

std::optional<Contact> firstContact(const Mover& a, Side edge, Vec2 window, bool solid, double horizon,
                                    const GeometryPolicy& policy)
{
    const Separation now = separation(a.shape.box(), edge, window);
    const double closing = -dot(a.motion, now.normal);
    if (closing < leastClosing && !(solid && now.gap < -policy.tolerance))
        return std::nullopt;
    if (now.gap <= policy.tolerance)
        return standing(now, policy.tolerance);
    const double time = now.gap / closing;
    if (!(time <= horizon))
        return std::nullopt;
    return touchAt(time, separation(a.after(time).box(), edge, window));
}

std::optional<Contact> standingContact(const Shape& a, const Shape& b, const GeometryPolicy& policy)
{
    if (isPixelPair(a, b))
        return overlap(a, b, policy);
    const Separation found = separation(a, b, policy);
    return found.gap <= policy.tolerance ? std::optional(standing(found, policy.tolerance)) : std::nullopt;
}

std::optional<Contact> standingContact(const Shape& a, Side edge, Vec2 window, const GeometryPolicy& policy)
{
    const Separation found = separation(a.box(), edge, window);
    return found.gap <= policy.tolerance ? std::optional(standing(found, policy.tolerance)) : std::nullopt;
}

void refinePixelContact(Contact& contact, const Shape& a, const Shape& b, const GeometryPolicy& policy)
{
    Shape met = a;
    if (policy.surfaceNormals) {
        const Vec2 out = contact.overlapped
            ? Room{a, {b}, policy}.wayOut(length(a.size) + length(b.size)).value_or(Vec2{})
            : Vec2{};
        const auto surface = surfaceAt(a.moved(out), b, isZero(out) ? -contact.normal : -out);
        if (surface) {
            contact.normal = surface->normal;
            contact.side = sideOf(surface->normal);
        }
        if (contact.overlapped)
            contact.depth = pixelClearance(a, b, contact.normal);
        else if (surface)
            met = a.moved(surface->inward);
    }
    if (const std::vector<Vec2> pixels = sharedPixels(met, b); !pixels.empty())
        contact.point = pixels[pixels.size() / 2] + Vec2{0.5, 0.5};
}

} // namespace carom
