#include "geometry/pixels.h"

#include "geometry/bitmap.h"

#include <numbers>

namespace carom {
namespace {

constexpr double walkStep = 0.5; // pixels
constexpr int bisections = 8;
/// Radius of the patch that a surface's direction is read from: a stair step tilts it by under 10 degrees.
constexpr int patchRadius = 8;
constexpr int headings = 144;

bool isSolidAt(const Shape& shape, Vec2 pixel)
{
    const Vec2 sample = pixel + Vec2{0.5, 0.5} - shape.position;
    if (sample.x < 0 || sample.y < 0 || sample.x >= shape.size.x || sample.y >= shape.size.y)
        return false;
    if (shape.mask)
        return shape.mask->isSolid(static_cast<int>(sample.x), static_cast<int>(sample.y));
    const double radius = shape.radius();
    const Vec2 offset = sample - Vec2{radius, radius};
    return !shape.round || dot(offset, offset) <= radius * radius;
}

/// A quick look along a row of pixels, a little past each end. False only if none of them is solid.
bool mayBeSolidAlong(const Shape& shape, Vec2 pixel, double columns)
{
    const Vec2 sample = pixel + Vec2{0.5, 0.5} - shape.position;
    if (!shape.mask)
        return true;
    const Bitmap& mask = *shape.mask;
    if (!(sample.y >= 0 && sample.y < mask.height))
        return false;
    const auto column = [&](double x) { return static_cast<int>(std::clamp<double>(x, 0, mask.width)); };
    return mask.anySolid(column(sample.x - 1), column(sample.x + columns + 1), static_cast<int>(sample.y));
}

/// Calls `found` with each shared pixel until it returns true.
template <class Found> bool findSharedPixel(const Shape& a, const Shape& b, Found found)
{
    const Box both = a.box().shared(b.box());
    const Vec2 first{std::floor(both.min.x), std::floor(both.min.y)};
    const double columns = std::ceil(both.max.x) - first.x;
    const double rows = std::ceil(both.max.y) - first.y;
    if (!(columns > 0 && rows > 0))
        return false;
    // A mask is mostly empty, so it answers first.
    const Shape& sparse = b.mask ? b : a;
    const Shape& dense = b.mask ? a : b;
    for (int row = 0; row < rows; ++row) {
        if (const Vec2 start{first.x, first.y + row};
            !mayBeSolidAlong(a, start, columns) || !mayBeSolidAlong(b, start, columns))
            continue;
        for (int column = 0; column < columns; ++column) {
            const Vec2 pixel{first.x + column, first.y + row};
            if (isSolidAt(sparse, pixel) && isSolidAt(dense, pixel) && found(pixel))
                return true;
        }
    }
    return false;
}

/// Narrows the span from where `holds` is false to where it is true, and returns the true end.
template <class Holds> double bisect(double no, double yes, Holds holds)
{
    for (int round = 0; round < bisections; ++round) {
        const double middle = (no + yes) / 2;
        (holds(middle) ? yes : no) = middle;
    }
    return yes;
}

/// The whole-pixel shifts of `a`, within the patch, at which it shares a pixel with `b`.
std::vector<Vec2> blockedShifts(const Shape& a, const Shape& b)
{
    std::vector<Vec2> blocked;
    for (int y = -patchRadius; y <= patchRadius; ++y) {
        for (int x = -patchRadius; x <= patchRadius; ++x) {
            const Vec2 shift{static_cast<double>(x), static_cast<double>(y)};
            if (x * x + y * y <= patchRadius * patchRadius + 1 && sharePixel(a.moved(shift), b))
                blocked.push_back(shift);
        }
    }
    return blocked;
}

/// The direction with the fewest blocked shifts ahead of it. Unlike their mean, a second surface nearby does not
/// tilt it. Among equals an axis wins, so that level ground is exactly level.
Vec2 freestDirection(const std::vector<Vec2>& blocked, Vec2 hint)
{
    const auto ahead = [&](Vec2 direction) {
        return std::ranges::count_if(blocked, [&](Vec2 shift) { return dot(shift, direction) > walkStep; });
    };
    auto fewest = std::numeric_limits<std::ptrdiff_t>::max();
    Vec2 sum;
    for (int heading = 0; heading < headings; ++heading) {
        const double angle = 2 * std::numbers::pi * heading / headings;
        const Vec2 direction{std::cos(angle), std::sin(angle)};
        const auto count = ahead(direction);
        if (count < fewest)
            sum = {};
        fewest = std::min(fewest, count);
        if (count == fewest)
            sum += direction;
    }
    const Vec2 axis = outward(sideOf(hint));
    if (ahead(axis) <= fewest)
        return axis;
    return dot(sum, hint) > 0 ? sum : hint;
}

} // namespace

bool sharePixel(const Shape& a, const Shape& b)
{
    return findSharedPixel(a, b, [](Vec2) { return true; });
}

std::vector<Vec2> sharedPixels(const Shape& a, const Shape& b)
{
    std::vector<Vec2> pixels;
    findSharedPixel(a, b, [&](Vec2 pixel) {
        pixels.push_back(pixel);
        return false;
    });
    return pixels;
}

std::optional<double> firstSharedPixel(const Shape& a, Vec2 travelA, const Shape& b, Vec2 travelB, double from,
                                       double until)
{
    const auto touching = [&](double time) { return sharePixel(a.moved(travelA * time), b.moved(travelB * time)); };
    const Vec2 travel = travelA - travelB;
    const double reach = std::max(std::abs(travel.x), std::abs(travel.y));
    const double steps = std::max(1.0, std::ceil(reach * (1 - from) / walkStep));
    // At speeds that swallow a step in rounding, the shapes' own extent still ends the walk.
    const double mostSteps = std::min(steps, (length(a.size) + length(b.size)) / walkStep * 4 + 2);
    double before = from;
    for (std::int64_t step = 0; static_cast<double>(step) <= mostSteps && before <= until; ++step) {
        const double time = from + (1 - from) * static_cast<double>(step) / steps;
        if (touching(time))
            return step == 0 ? time : bisect(before, time, touching);
        before = time;
    }
    return std::nullopt;
}

std::optional<Vec2> surfaceNormal(const Shape& a, const Shape& b, bool grazing)
{
    const std::vector<Vec2> blocked = blockedShifts(a, b);
    Vec2 away;
    for (const Vec2 shift : blocked)
        away -= shift;
    if (isZero(away))
        return std::nullopt;
    if (grazing)
        away = freestDirection(blocked, away);
    return away / length(away);
}

double pixelClearance(const Shape& a, const Shape& b, Vec2 direction)
{
    const auto clear = [&](double by) { return !sharePixel(a.moved(direction * by), b); };
    if (clear(0))
        return 0;
    const double farthest = length(a.size) + length(b.size);
    double by = walkStep;
    while (by < farthest && !clear(by))
        by += walkStep;
    return bisect(by - walkStep, by, clear);
}

} // namespace carom
