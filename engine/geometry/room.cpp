#include "geometry/room.h"

#include "geometry/pixels.h"

namespace carom {
namespace {

/// Unit vectors all round, the axes first, and the same set in a mirror.
const std::vector<Vec2>& headings()
{
    static const std::vector<Vec2> all = [] {
        std::vector<Vec2> made;
        for (const int lean : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6}) {
            for (const Side side : sides) {
                const Vec2 axis = outward(side);
                const Vec2 heading = axis * 6 + Vec2{-axis.y, axis.x} * lean;
                made.push_back(heading / length(heading));
            }
        }
        return made;
    }();
    return all;
}

bool meet(const Shape& a, const Shape& b, const GeometryPolicy& policy)
{
    return a.pixel || b.pixel ? pixelsMeet(a, b) : overlap(a, b, policy).has_value();
}

} // namespace

bool Room::isClear(Vec2 shift) const
{
    return std::ranges::none_of(walls, [&](const Shape& wall) { return meet(shape.moved(shift), wall, policy); });
}

bool Room::canReach(Vec2 shift) const
{
    const auto middleOf = [](const Shape& whole) { return Shape{whole.centre() - Vec2{0.005, 0.005}, {0.01, 0.01}}; };
    return std::ranges::none_of(walls, [&](const Shape& wall) {
        auto contact = firstContact({shape, shift}, {wall, {}}, 1, policy);
        if (contact && contact->overlapped) {
            // The middle of the smaller one, whichever moves: that of a landscape means nothing.
            contact = shape.size.x * shape.size.y <= wall.size.x * wall.size.y
                ? firstContact({middleOf(shape), shift}, {wall, {}}, 1, policy)
                : firstContact({middleOf(wall), -shift}, {shape, {}}, 1, policy);
        }
        return contact && !contact->overlapped;
    });
}

std::optional<Vec2> Room::wayOut(double farthest) const
{
    if (isClear({}))
        return Vec2{};
    std::vector<Vec2> open = headings();
    std::optional<Vec2> best;
    double near = 0;
    while (!best && near < farthest && !open.empty()) {
        const double far = near + std::max(0.25, near / 8);
        std::erase_if(open, [&](Vec2 heading) {
            if (!isClear(heading * far))
                return false;
            double inside = near;
            double outside = far;
            while (outside - inside > pixelSkin / 4) {
                const double middle = (inside + outside) / 2;
                (isClear(heading * middle) ? outside : inside) = middle;
            }
            // A little further, so that rounding cannot put it back.
            const Vec2 shift = heading * (outside + pixelSkin / 8);
            if ((!best || length(shift) < length(*best) - pixelSkin) && isClear(shift) && canReach(shift))
                best = shift;
            return true;
        });
        near = far;
    }
    return best;
}

std::optional<Vec2> Room::opening() const
{
    for (const double way : {3.0, 0.5}) {
        std::vector<Vec2> open = headings();
        std::erase_if(open, [&](Vec2 heading) { return !canReach(heading * way); });
        Vec2 sum;
        for (const Vec2 heading : open)
            sum += heading;
        if (length(sum) > 0.5 && canReach(sum * (way / length(sum))))
            return sum / length(sum);
        if (!open.empty())
            return std::ranges::max(open, {}, [&](Vec2 heading) { return dot(heading, sum); });
    }
    return std::nullopt;
}

bool Room::hasWayDown(Vec2 across, Vec2 down) const
{
    // A circle sinks a little between the middles of pixels, which is neither a wall nor a drop.
    for (int step = 0; step <= 2 * longestTread; ++step) {
        const Vec2 there = across * (step / 2.0);
        if (!isClear(there) && !isClear(there - down * 0.3))
            return false;
        if (isClear(there + down * 0.5))
            return true;
    }
    return false;
}

} // namespace carom
