#include "geometry/wayout.h"

#include "geometry/separation.h"

#include <tuple>
#include <vector>

namespace carom {
namespace {

/// The nearest shifts to the left and to the right that are in none of the boxes, which are sorted by their left sides.
std::array<double, 2> endsOfRun(std::span<const Box> barred, double y, double tolerance)
{
    std::array<double, 2> run{-infinity, -infinity};
    for (const Box& box : barred) {
        if (y <= box.min.y + tolerance || y >= box.max.y - tolerance)
            continue;
        if (box.min.x + tolerance < run[1])
            run[1] = std::max(run[1], box.max.x);
        else if (run[1] <= tolerance)
            run = {box.min.x, box.max.x};
        else
            break;
    }
    return run[0] < -tolerance && run[1] > tolerance ? run : std::array{0.0, 0.0};
}

} // namespace

bool isInside(const Shape& shape, const Box& tile, const GeometryPolicy& policy)
{
    return separation(shape, {tile.min, tile.size()}, policy).gap < -policy.tolerance;
}

std::optional<Vec2> wayOut(const Shape& shape, std::span<const Box> tiles, double reach, const GeometryPolicy& policy)
{
    std::optional<Vec2> best;
    std::tuple<double, double, int> least;
    // Lengths are compared in steps of the tolerance, so that ties go by side, as they do in `separation`.
    const auto offer = [&](Vec2 move, double cost) {
        constexpr std::array<int, 4> ofBox{1, 0, 3, 2};
        constexpr std::array<int, 4> ofCircle{2, 3, 0, 1};
        const std::tuple rank(std::round(cost / policy.tolerance), std::round(length(move) / policy.tolerance),
                              (shape.round ? ofCircle : ofBox)[indexOf(sideOf(move))]);
        if (cost <= reach && (!best || rank < least)) {
            best = move;
            least = rank;
        }
    };

    std::vector<Box> barred; // the moves that would leave the shape's box inside each tile
    std::vector<double> levels{0};
    for (const Box& tile : tiles) {
        barred.push_back({tile.min - shape.box().max, tile.max - shape.position});
        levels.insert(levels.end(), {barred.back().min.y, barred.back().max.y});
    }
    std::ranges::sort(barred, {}, [](const Box& box) { return box.min.x; });
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());
    for (const double y : levels) {
        // By the longer axis, a corner's two pushes cost no more than the deeper would alone.
        for (const double x : endsOfRun(barred, y, policy.tolerance))
            offer({x, y}, std::max(std::abs(x), std::abs(y)));
    }

    if (shape.round) { // it can also leave round an outer corner
        for (const Box& tile : tiles) {
            const Separation found = separation(shape, {tile.min, tile.size()}, policy);
            const Vec2 move = found.normal * -found.gap;
            const auto holds = [&](const Box& other) { return isInside(shape.moved(move), other, policy); };
            if (found.gap < -policy.tolerance && found.corner && std::ranges::none_of(tiles, holds))
                offer(move, -found.gap);
        }
    }
    return best;
}

} // namespace carom
