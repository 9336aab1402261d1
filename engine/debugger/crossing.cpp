#include "debugger/crossing.h"

#include "geometry/pixelchance.h"
#include "geometry/pixels.h"
#include "geometry/sweep.h"

#include <queue>
#include <unordered_set>
#include <utility>

namespace carom {
namespace {

/// Two normals at least this opposed belong to opposite sides.
constexpr double opposed = -0.5;
constexpr double walkStep = 0.5; // pixels
/// How far beyond its path a way round is looked for, in pixels. Cutting a corner by less is no passage.
constexpr double detour = 2;
/// A search that has tried this many places has all the room it needs.
constexpr std::size_t mostPlaces = 200'000;

Vec2 offsetAt(const Leg& leg, double time)
{
    return leg.a.after(time).position - leg.b.after(time).position;
}

} // namespace

GeometryPolicy judging(const Program& program)
{
    return {program.physics.geometry.roundPairs, false, 1e-3};
}

Shape pared(const Shape& shape, double by, double least)
{
    if (shape.mask)
        return shape;
    const Vec2 size = greater(shape.size - Vec2{by, by} * 2, lesser(shape.size, {least, least}));
    return {shape.position + (shape.size - size) / 2, size, shape.round, shape.pixel};
}

void pareForPixels(Shape& subject, Shape& wall)
{
    // Anything under two pixels could slip between the steps of a thin slanting line.
    Shape& plain = subject.mask ? wall : subject;
    plain = pared(plain, 1, 2);
}

bool hasWayRound(const Shape& subject, Vec2 to, const Box& area, std::span<const Shape> walls,
                 const GeometryPolicy& policy)
{
    Shape probe = pared(subject, 2, 1);
    probe.round = probe.round && probe.size.x >= 2; // a smaller disc may cover no pixel
    const auto fits = [&](Vec2 shift) {
        return std::ranges::none_of(
            walls, [&](const Shape& wall) { return overlap(probe.moved(shift), wall, policy).has_value(); });
    };
    const auto isFree = [&](Vec2 shift) {
        return fits(shift)
            || (probe.mask && std::ranges::any_of(sides, [&](Side side) { return fits(shift + outward(side)); }));
    };

    // Whole-pixel steps, always going on from the place nearest to the goal.
    const auto pixelOf = [](Vec2 corner) { return Vec2{std::ceil(corner.x - 0.5), std::ceil(corner.y - 0.5)}; };
    const Vec2 goal = pixelOf(probe.position + to - subject.position) - pixelOf(probe.position);
    const Box bounds = area.moved(-subject.position).grown(detour);
    using Place = std::tuple<double, int, int>;
    std::priority_queue<Place, std::vector<Place>, std::greater<>> open;
    std::unordered_set<std::int64_t> tried{0};
    for (open.emplace(0, 0, 0); !open.empty();) {
        const auto [distance, x, y] = open.top();
        open.pop();
        const Vec2 here{static_cast<double>(x), static_cast<double>(y)};
        if (length(goal - here) <= 1 || tried.size() > mostPlaces)
            return true;
        for (const Side side : sides) {
            const Vec2 next = here + outward(side);
            const auto key = static_cast<std::int64_t>(next.x * 4 * mostPlaces + next.y);
            if (bounds.contains(next) && tried.insert(key).second && isFree(next))
                open.emplace(length(goal - next), static_cast<int>(next.x), static_cast<int>(next.y));
        }
    }
    return false;
}

std::optional<Crossing> CrossingTracker::follow(Leg leg, double speed)
{
    if (leg.jumped || !leg.inPlay)
        crossing.reset();
    if (!leg.inPlay || leg.duration() == 0)
        return std::nullopt;
    if (leg.a.shape.pixel || leg.b.shape.pixel) {
        const Shape whole = leg.a.shape;
        pareForPixels(leg.a.shape, leg.b.shape);
        return followPixels(leg, whole, speed);
    }
    if (m_program.physics.solids)
        leg.a.shape = pared(leg.a.shape, heapOverlap * 1.2, 0.1);
    return followOutlines(leg, speed);
}

/// Boxes and circles are convex, so the normals going in and coming out tell all.
std::optional<Crossing> CrossingTracker::followOutlines(const Leg& leg, double speed)
{
    const GeometryPolicy policy = judging(m_program);
    const auto contact = firstContact(leg.a, leg.b, leg.duration(), policy);
    if (!contact) {
        crossing.reset();
        return std::nullopt;
    }
    if (!contact->overlapped) {
        crossing = Crossing{.normal = contact->normal, .speed = speed};
        entered = true;
    }
    const Mover backA{leg.a.after(leg.duration()), -leg.a.motion};
    const Mover backB{leg.b.after(leg.duration()), -leg.b.motion};
    const auto exit = firstContact(backA, backB, leg.duration(), policy);
    wasInside = wasInside || (exit && crossing);
    if (exit && exit->overlapped)
        return std::nullopt;
    const std::optional<Crossing> over = std::exchange(crossing, std::nullopt);
    return exit && over && dot(over->normal, exit->normal) < opposed ? over : std::nullopt;
}

/// A drawing has any shape, so it has been passed through if no way near by leads from the entry to the exit.
std::optional<Crossing> CrossingTracker::followPixels(const Leg& leg, const Shape& whole, double speed)
{
    const auto chance = crossing ? std::optional(0.0) : firstPixelChance(leg.a, leg.b, leg.duration());
    const Vec2 motion = leg.a.motion - leg.b.motion;
    if (!chance || !isFinite(motion))
        return std::nullopt;
    const double step = std::min(walkStep / std::max(length(motion), leastClosing), leg.duration());
    const Box reach = leg.b.shape.box().grown(1);
    const auto near = sweep({leg.a.shape.position, {reach.min - leg.a.shape.size, reach.max}}, motion, infinity);
    const double until = near ? std::min(near->leave, leg.duration()) : leg.duration();
    const double from = std::max(*chance - step, 0.0);
    const double mostSteps = (length(leg.a.shape.size) + length(reach.size())) / walkStep + 4;

    std::optional<Crossing> through;
    std::optional<Vec2> lastClear;
    for (int steps = 0; steps <= mostSteps; ++steps) {
        const double time = std::min(from + step * steps, until);
        const Vec2 offset = offsetAt(leg, time);
        const Shape wall = leg.b.after(time);
        const bool inside = sharePixel(leg.a.after(time), wall);
        if (inside && lastClear) {
            crossing = Crossing{*lastClear, outward(sideOf(-motion)), {*lastClear, *lastClear}, speed};
            entered = true;
        }
        if (crossing) {
            crossing->area = crossing->area.united({offset, offset});
            wasInside = true;
        }
        if (crossing && !inside) {
            const Vec2 origin = wall.position + whole.position - leg.a.shape.position;
            if (!through
                && !hasWayRound(whole.moved(origin + crossing->entry - whole.position), origin + offset,
                                crossing->area.moved(origin), {&wall, 1}, judging(m_program)))
                through = crossing;
            crossing.reset();
        }
        lastClear = inside ? std::nullopt : std::optional(offset);
        if (time >= until)
            break;
    }
    return through;
}

} // namespace carom
