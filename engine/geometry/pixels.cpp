#include "geometry/pixels.h"

#include "geometry/bitmap.h"

namespace carom {
namespace {

constexpr double walkStep = 0.5; // pixels
constexpr int bisections = 8;
/// A swept pair stops this many pixels short, so that rounding cannot leave it overlapping.
constexpr double shortfall = 1e-4;
/// The least size at which a box or a circle cannot slip between two diagonal pixels in one step.
constexpr double leastSpeck = 1.6;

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

/// Narrows a row's span of columns to a little more than the part in which the shape is solid. False if it is nowhere.
bool narrowToSolid(const Shape& shape, double row, double& from, double& until)
{
    const double y = row + 0.5 - shape.position.y;
    if (!(y >= 0 && y < shape.size.y))
        return false;
    if (const Bitmap* mask = shape.mask) {
        const auto column = [&](double x) {
            return static_cast<int>(std::clamp<double>(x + 0.5 - shape.position.x, 0, mask->width));
        };
        return y < mask->height && from < until
            && mask->anySolid(column(from - 1), column(until + 1), static_cast<int>(y));
    }
    if (shape.round) {
        const double radius = shape.radius();
        const double half = std::sqrt(std::max(y * (2 * radius - y), 0.0));
        from = std::max(from, std::floor(shape.position.x + radius - half - 0.25));
        until = std::min(until, std::ceil(shape.position.x + radius + half + 0.25));
    }
    return true;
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
        const double y = first.y + row;
        double from = first.x;
        double until = first.x + columns;
        if (!narrowToSolid(dense, y, from, until) || !narrowToSolid(sparse, y, from, until))
            continue;
        for (int column = 0; column < until - from; ++column) {
            const Vec2 pixel{from + column, y};
            if (isSolidAt(sparse, pixel) && isSolidAt(dense, pixel) && found(pixel))
                return true;
        }
    }
    return false;
}

/// Narrows the span from where `holds` is false to where it is true, and returns those two ends.
template <class Holds> std::pair<double, double> bisect(double no, double yes, Holds holds)
{
    for (int round = 0; round < bisections; ++round) {
        const double middle = (no + yes) / 2;
        (holds(middle) ? yes : no) = middle;
    }
    return {no, yes};
}

/// A box or a circle that could slip between the middles of pixels, grown until it cannot.
Shape stout(const Shape& shape)
{
    if (shape.mask || std::min(shape.size.x, shape.size.y) >= leastSpeck)
        return shape;
    const double least = std::max(shape.size.x, shape.size.y) < 2 ? leastSpeck : 1;
    const Vec2 size = greater(shape.size, {least, least});
    return {shape.position - (size - shape.size) / 2, size, shape.round, shape.pixel};
}

/// Whether a short step ends in touch, or slips through a thin diagonal between two places that are.
bool stepMeets(const Mover& a, const Mover& b, double from, double to)
{
    const auto meetAt = [&](double x, double y) {
        return pixelsMeet(a.shape.moved({a.motion.x * x, a.motion.y * y}),
                          b.shape.moved({b.motion.x * x, b.motion.y * y}));
    };
    return meetAt(to, to) || (a.shape.mask && b.shape.mask && meetAt(from, to) && meetAt(to, from));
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
            return step == 0 ? time : bisect(before, time, touching).second;
        before = time;
    }
    return std::nullopt;
}

bool pixelsMeet(const Shape& a, const Shape& b)
{
    const Vec2 one = a.box().max - b.position;
    const Vec2 other = b.box().max - a.position;
    return std::min({one.x, one.y, other.x, other.y}) > 1e-6 && sharePixel(stout(a), stout(b));
}

std::optional<double> lastClearTime(const Mover& a, const Mover& b, double from, double until)
{
    const Vec2 motion = a.motion - b.motion;
    const double speed = std::max(std::abs(motion.x), std::abs(motion.y));
    const double fastest = std::max({speed, length(a.motion), length(b.motion)});
    if (stepMeets(a, b, from, from + pixelSkin / fastest))
        return from;
    const double steps = std::ceil(speed * (until - from) / walkStep);
    double before = from;
    for (std::int64_t step = 1; static_cast<double>(step) <= steps; ++step) {
        const double time
            = static_cast<double>(step) == steps ? until : from + (until - from) * static_cast<double>(step) / steps;
        const auto meets = [&](double at) { return stepMeets(a, b, before, at); };
        if (meets(time))
            return std::max(from, bisect(before, time, meets).first - shortfall / fastest);
        before = time;
    }
    return std::nullopt;
}

double pixelClearance(const Shape& a, const Shape& b, Vec2 direction)
{
    const auto clear = [&](double by) { return !pixelsMeet(a.moved(direction * by), b); };
    if (clear(0))
        return 0;
    const double farthest = length(a.size) + length(b.size);
    double by = walkStep;
    while (by < farthest && !clear(by))
        by += walkStep;
    return bisect(by - walkStep, by, clear).second;
}

} // namespace carom
