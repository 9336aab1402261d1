#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>

namespace carom {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Pixels, with y growing downward.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

using Axis = double Vec2::*;
inline constexpr std::array<Axis, 2> axes{&Vec2::x, &Vec2::y};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr bool isZero(Vec2 a)
{
    return a.x == 0 && a.y == 0;
}
constexpr Vec2 lesser(Vec2 a, Vec2 b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y)};
}
constexpr Vec2 greater(Vec2 a, Vec2 b)
{
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}
inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}
inline bool isFinite(Vec2 a)
{
    return std::isfinite(a.x) && std::isfinite(a.y);
}

struct Box {
    Vec2 min;
    Vec2 max;

    friend constexpr bool operator==(const Box&, const Box&) = default;
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr Vec2 nearest(Vec2 point) const { return greater(min, lesser(max, point)); }
    constexpr bool contains(Vec2 point) const { return nearest(point) == point; }
    constexpr Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr Box moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Box united(const Box& other) const { return {lesser(min, other.min), greater(max, other.max)}; }
    /// Inside out on each axis along which the two are apart.
    constexpr Box shared(const Box& other) const { return {greater(min, other.min), lesser(max, other.max)}; }
    constexpr bool touches(const Box& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
};

/// A side of a box, an edge of the window or a direction, in the order that the engine tests them.
enum class Side : std::uint8_t { Top, Bottom, Left, Right };
inline constexpr std::array<Side, 4> sides{Side::Top, Side::Bottom, Side::Left, Side::Right};

constexpr std::size_t indexOf(Side side)
{
    return static_cast<std::size_t>(side);
}
constexpr Side opposite(Side side)
{
    return sides[indexOf(side) ^ 1U];
}
constexpr bool isHorizontal(Side side)
{
    return side == Side::Left || side == Side::Right;
}
constexpr Axis axisOf(Side side)
{
    return isHorizontal(side) ? &Vec2::x : &Vec2::y;
}

constexpr Vec2 outward(Side side)
{
    return std::array<Vec2, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}[indexOf(side)];
}

constexpr std::string_view nameOf(Side side)
{
    return std::array<std::string_view, 4>{"top", "bottom", "left", "right"}[indexOf(side)];
}

/// The side that `direction` points towards most. An exact diagonal is top or bottom.
inline Side sideOf(Vec2 direction)
{
    if (std::abs(direction.x) > std::abs(direction.y))
        return direction.x < 0 ? Side::Left : Side::Right;
    return direction.y < 0 ? Side::Top : Side::Bottom;
}

/// A set of sides, one bit each.
using SideSet = std::uint8_t;
inline constexpr SideSet allSides = 0xF;
constexpr SideSet bitOf(Side side)
{
    return static_cast<SideSet>(1U << indexOf(side));
}
constexpr bool includes(SideSet set, Side side)
{
    return (set & bitOf(side)) != 0;
}

} // namespace carom
