#include "geometry/sweep.h"

namespace carom {
namespace {

/// A corner entered this little before the start still counts.
constexpr double cornerSlack = 0.0001;

std::optional<Passage> sweepBox(Vec2 from, Vec2 travel, const Box& box, double latest)
{
    Passage passage{-infinity, infinity};
    for (const Side low : {Side::Top, Side::Left}) { // x last, so that it wins ties
        const Axis axis = axisOf(low);
        const double toLow = box.min.*axis - from.*axis;
        const double toHigh = box.max.*axis - from.*axis;
        const double step = travel.*axis;
        if (step == 0) {
            if (toLow >= 0 || toHigh <= 0)
                return std::nullopt;
            continue;
        }
        const double enter = (step > 0 ? toLow : toHigh) / step;
        passage.leave = std::min(passage.leave, (step > 0 ? toHigh : toLow) / step);
        if (enter >= passage.enter) {
            passage.enter = enter;
            passage.side = step > 0 ? low : opposite(low);
        }
    }
    if (passage.enter >= passage.leave || passage.leave <= 0 || passage.enter > latest)
        return std::nullopt;
    passage.enter = std::max(passage.enter, 0.0);
    return passage;
}

} // namespace

std::optional<Passage> sweep(const Reduction& pair, Vec2 travel, double latest)
{
    if (isZero(travel))
        return std::nullopt;
    const auto passage = sweepBox(pair.point, travel, pair.core.grown(pair.radius), latest);
    if (!passage || pair.radius == 0)
        return passage;

    const Vec2 entry = pair.point + travel * passage->enter;
    const Vec2 corner = pair.core.nearest(entry);
    if (corner.x == entry.x || corner.y == entry.y)
        return passage;

    const Vec2 offset = pair.point - corner;
    const double a = dot(travel, travel);
    const double b = 2 * dot(offset, travel);
    const double c = dot(offset, offset) - pair.radius * pair.radius;
    const double discriminant = b * b - 4 * a * c;
    if (a == 0 || !(discriminant >= 0))
        return std::nullopt;
    const double root = (-b - std::sqrt(discriminant)) / (2 * a);
    if (root > latest || root < -cornerSlack)
        return std::nullopt;
    return Passage{std::max(root, 0.0), passage->leave, sideOf(pair.point + travel * root - corner), true};
}

} // namespace carom
