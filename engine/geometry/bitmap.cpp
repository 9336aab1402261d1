#include "geometry/bitmap.h"

#include <algorithm>
#include <cstdlib>

namespace carom {
namespace {

void fill(Bitmap& bitmap, int left, int top, int width, int height, Rgba color)
{
    for (std::ptrdiff_t y = top; y < top + height; ++y)
        std::fill_n(bitmap.pixels.begin() + y * bitmap.width + left, width, color);
}

void paint(Bitmap& bitmap, const Stroke& stroke)
{
    const int dx = stroke.toX - stroke.fromX;
    const int dy = stroke.toY - stroke.fromY;
    const std::int64_t steps = std::max(std::abs(dx), std::abs(dy));
    const int size = stroke.thickness;
    // Bresenham's line, with halves rounded towards the end.
    const auto along = [steps](int distance, std::int64_t step) {
        const auto gone = static_cast<int>((2 * step * std::abs(distance) + steps) / (2 * steps));
        return distance < 0 ? -gone : gone;
    };
    fill(bitmap, stroke.fromX, stroke.fromY, size, size, stroke.color);
    for (std::int64_t step = 1; step <= steps; ++step) {
        const int x = stroke.fromX + along(dx, step);
        const int y = stroke.fromY + along(dy, step);
        // The square before covered all but this one's leading column and row.
        fill(bitmap, dx < 0 ? x : x + size - 1, y, 1, size, stroke.color);
        fill(bitmap, x, dy < 0 ? y : y + size - 1, size, 1, stroke.color);
    }
}

} // namespace

bool Bitmap::anySolid(int left, int right, int y) const
{
    // No early exit, so that the compiler can take several pixels at once.
    Rgba solid = 0;
    for (const Rgba pixel : std::span(pixels).subspan(static_cast<std::size_t>(y) * width + left, right - left))
        solid |= pixel >> 24 >= leastSolidAlpha ? 1 : 0;
    return solid != 0;
}

Bitmap drawStrokes(std::span<const Stroke> strokes)
{
    Bitmap bitmap;
    for (const Stroke& stroke : strokes) {
        bitmap.width = std::max(bitmap.width, stroke.right());
        bitmap.height = std::max(bitmap.height, stroke.bottom());
    }
    bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    for (const Stroke& stroke : strokes)
        paint(bitmap, stroke);
    return bitmap;
}

} // namespace carom
