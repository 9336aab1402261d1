#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace carom {

/// 0xAARRGGBB, not premultiplied.
using Rgba = std::uint32_t;

/// A picture that is both drawn and collided with.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;
    Rgba leastSolidAlpha = 1;

    friend bool operator==(const Bitmap&, const Bitmap&) = default;

    bool isSolid(int x, int y) const
    {
        return x >= 0 && y >= 0 && x < width && y < height
            && pixels[static_cast<std::size_t>(y) * width + x] >> 24 >= leastSolidAlpha;
    }
    /// From `left` to before `right` in one row, all within the bitmap.
    bool anySolid(int left, int right, int y) const;
};

/// A straight line between whole, non-negative points. Each point is the top left of a square.
struct Stroke {
    int fromX = 0;
    int fromY = 0;
    int toX = 0;
    int toY = 0;
    int thickness = 1;
    Rgba color = 0;

    friend auto operator<=>(const Stroke&, const Stroke&) = default;
    int right() const { return (fromX > toX ? fromX : toX) + thickness; }
    int bottom() const { return (fromY > toY ? fromY : toY) + thickness; }
};

/// Paints the strokes in order on the smallest bitmap that holds them and the origin.
[[nodiscard]] Bitmap drawStrokes(std::span<const Stroke> strokes);

} // namespace carom
