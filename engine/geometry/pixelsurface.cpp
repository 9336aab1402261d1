#include "geometry/pixelsurface.h"

#include "geometry/pixels.h"

#include <span>

// Of all whole-pixel shifts of `a`, some meet `b` and the others are clear. The border between them is a staircase,
// which is followed a little way to each side. The surface is the stretch of it that one straight line could have
// drawn, so that a second surface nearby does not tilt it.
namespace carom {
namespace {

/// How many stairs are followed to each side. A slope that shows only one riser in as many counts as level.
constexpr int reach = 12;

/// One pixel's length of the border.
struct Stair {
    Vec2 clear;  // the shift on its clear side
    Vec2 inward; // from there to the one that meets

    Vec2 middle() const { return clear + inward / 2; }
};

/// The next stair along the border, to the side that `hand`, 1 or -1, picks.
Stair follow(const Shape& a, const Shape& b, Stair from, double hand)
{
    const Vec2 along = Vec2{-from.inward.y, from.inward.x} * hand;
    if (pixelsMeet(a.moved(from.clear + along), b))
        return {from.clear, along};
    if (pixelsMeet(a.moved(from.clear + along + from.inward), b))
        return {from.clear + along, from.inward};
    return {from.clear + along + from.inward, -along};
}

/// How many of the first stairs one straight line could have drawn: Debled-Rennesson's recognition of digital lines.
/// A stair is a step along x, and one that faces otherwise than the first is also a step along y.
int straightCount(std::span<const Stair> stairs)
{
    struct Point {
        int x = 0;
        int y = 0;
    };
    Point at;
    Point firstUpper;
    Point lastUpper;
    Point firstLower;
    Point lastLower;
    int rise = 0;
    int run = 1;
    int least = 0;
    std::optional<Vec2> turned;
    for (const Stair& stair : stairs) {
        if (stair.inward != stairs.front().inward) {
            if (stair.inward != turned.value_or(stair.inward))
                return at.x;
            turned = stair.inward;
            ++at.y;
        }
        ++at.x;
        const int rest = rise * at.x - run * at.y - least;
        if (rest < -1 || rest > run)
            return at.x - 1;
        if (rest == -1) {
            firstLower = lastLower;
            rise = at.y - firstUpper.y;
            run = at.x - firstUpper.x;
            least = rise * at.x - run * at.y;
        } else if (rest == run) {
            firstUpper = lastUpper;
            rise = at.y - firstLower.y;
            run = at.x - firstLower.x;
            least = rise * at.x - run * at.y - run + 1;
        }
        const int now = rise * at.x - run * at.y - least;
        lastUpper = now == 0 ? at : lastUpper;
        lastLower = now == run - 1 ? at : lastLower;
    }
    return at.x;
}

/// The normal of the line that fits a straight stretch best. `touched` is one of its stairs.
Vec2 normalOf(std::span<const Stair> stairs, const Stair& touched)
{
    Vec2 inward;
    for (const Stair& stair : stairs)
        inward += stair.inward;
    const Vec2 tread = outward(sideOf(inward));
    const auto isRiser = [&](const Stair& stair) { return stair.inward != tread; };
    // A riser at the very end may be the start of another surface.
    if (isRiser(stairs.front()) && &stairs.front() != &touched)
        stairs = stairs.subspan(1);
    if (isRiser(stairs.back()) && &stairs.back() != &touched)
        stairs = stairs.first(stairs.size() - 1);
    const auto risers = std::ranges::count_if(stairs, isRiser);
    if (risers == 0 || (risers == 1 && std::ssize(stairs) > reach))
        return -tread;

    const Vec2 along{-tread.y, tread.x};
    Vec2 sum;
    for (const Stair& stair : stairs)
        sum += stair.middle();
    double spread = 0;
    double lean = 0;
    for (const Stair& stair : stairs) {
        const Vec2 offset = stair.middle() * static_cast<double>(stairs.size()) - sum; // scaled, to stay exact
        spread += dot(offset, along) * dot(offset, along);
        lean += dot(offset, along) * dot(offset, tread);
    }
    const Vec2 normal = spread > 0 ? along * lean - tread * spread : -inward;
    return normal / length(normal);
}

/// The stair that `a` touches, or else the nearest that it is heading for.
std::optional<Stair> touchedStair(const Shape& a, const Shape& b, Vec2 motion)
{
    std::optional<Stair> best;
    std::pair<bool, double> bestRank;
    for (const Side side : {Side::Bottom, Side::Top, Side::Left, Side::Right}) {
        const Vec2 inward = outward(side);
        if (!pixelsMeet(a.moved(inward), b))
            continue;
        const double closing = dot(motion, inward);
        // Pixels are counted on the screen's grid, so it matters which of the two takes a step this small.
        const Vec2 nudge = inward * 2 * pixelSkin;
        const std::pair rank(closing >= 0 && (pixelsMeet(a.moved(nudge), b) || pixelsMeet(a, b.moved(-nudge))),
                             closing);
        if (!best || rank > bestRank) {
            best = Stair{{}, inward};
            bestRank = rank;
        }
    }
    if (best)
        return best;
    for (const double y : {1, -1}) {
        for (const double x : {1, -1}) {
            if (x * motion.x >= 0 && y * motion.y >= 0 && pixelsMeet(a.moved({x, y}), b))
                return Stair{{x, 0}, {0, y}}; // corner to corner
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<PixelSurface> surfaceAt(const Shape& a, const Shape& b, Vec2 motion)
{
    const auto touched = touchedStair(a, b, motion);
    if (!touched)
        return std::nullopt;
    std::array<Stair, 2 * reach + 1> border;
    border[reach] = *touched;
    for (int step = 1; step <= reach; ++step) {
        border[reach + step] = follow(a, b, border[reach + step - 1], 1);
        border[reach - step] = follow(a, b, border[reach - step + 1], -1);
    }

    // The straight stretch that reaches furthest to both sides. Equals are averaged, so that a mirror changes nothing.
    int best = 0;
    Vec2 sum;
    for (int first = 0, end = 0; first <= reach && end < std::ssize(border); ++first) {
        const auto rest = std::span<const Stair>(border).subspan(first);
        end = first + straightCount(rest);
        const int score = (reach - first + 1) * (end - reach);
        if (score <= 0 || score < best)
            continue;
        sum = (score > best ? Vec2{} : sum) + normalOf(rest.first(end - first), border[reach]);
        best = score;
    }
    return PixelSurface{isZero(sum) ? -touched->inward : sum / length(sum), touched->clear + touched->inward};
}

} // namespace carom
