#include "geometry/pixelchance.h"

#include "geometry/bitmap.h"

namespace carom {
namespace {

constexpr double rounding = 1e-6;    // pixels
constexpr double finest = 1.0 / 512; // pixels of travel
/// A search at absurd speeds gives up, which only makes its answer early.
constexpr int mostSpans = 4096;

/// Whether the shape is solid anywhere in `part`, which is measured from its top left.
bool isSolidIn(const Shape& shape, const Box& part)
{
    if (!(part.max.x >= 0 && part.max.y >= 0 && part.min.x < shape.size.x && part.min.y < shape.size.y))
        return false;
    if (!shape.mask) {
        const Vec2 centre{shape.radius(), shape.radius()};
        return !shape.round || length(part.nearest(centre) - centre) <= shape.radius() + rounding;
    }
    const Bitmap& mask = *shape.mask;
    const auto within = [](double at, int limit) { return static_cast<int>(std::clamp<double>(at, 0, limit)); };
    const int left = within(part.min.x, mask.width);
    const int right = within(std::floor(part.max.x) + 1, mask.width);
    const int bottom = within(std::floor(part.max.y) + 1, mask.height);
    for (int row = within(part.min.y, mask.height); row < bottom; ++row) {
        if (mask.anySolid(left, right, row))
            return true;
    }
    return false;
}

/// Where the top left corner is between two times. Only an axis that it moves along can suffer rounding.
Box cornerPath(const Mover& mover, double from, double until)
{
    const Vec2 start = mover.after(from).position;
    const Vec2 end = mover.after(until).position;
    const Vec2 margin{mover.motion.x != 0 ? rounding : 0, mover.motion.y != 0 ? rounding : 0};
    return {lesser(start, end) - margin, greater(start, end) + margin};
}

/// Halves the time, leaving out each span in which no pixel can be shared.
class Search {
public:
    Search(const Mover& a, const Mover& b)
        : m_sparse(b.shape.mask ? b : a), m_dense(b.shape.mask ? a : b),
          m_pace(std::max({std::abs(a.motion.x), std::abs(a.motion.y), std::abs(b.motion.x), std::abs(b.motion.y)}))
    {
    }

    std::optional<double> first(double from, double until)
    {
        const double reach = m_pace * (until - from);
        if (!std::isfinite(reach) || ++m_spans > mostSpans)
            return from;
        if (!coversSolid(m_dense, m_sparse, from, until) || !coversSolid(m_sparse, m_dense, from, until)
            || (reach <= 1 && !mayShare(from, until)))
            return std::nullopt;
        if (reach <= finest)
            return from;
        const double middle = (from + until) / 2;
        const std::optional<double> early = first(from, middle);
        return early ? early : first(middle, until);
    }

private:
    /// Whether the box of `one` passes over anything solid in `other`.
    static bool coversSolid(const Mover& one, const Mover& other, double from, double until)
    {
        const Mover seen{one.shape.moved(-other.shape.position), one.motion - other.motion};
        const Box path = cornerPath(seen, from, until).grown(rounding);
        return isSolidIn(other.shape, {path.min, path.max + one.shape.size});
    }

    /// Whether some window pixel is solid in each at some time of the span.
    bool mayShare(double from, double until) const
    {
        const Box sparse = cornerPath(m_sparse, from, until);
        const Box dense = cornerPath(m_dense, from, until);
        const Box both
            = Box{sparse.min, sparse.max + m_sparse.shape.size}.shared({dense.min, dense.max + m_dense.shape.size});
        const Vec2 first{std::floor(both.min.x) + 0.5, std::floor(both.min.y) + 0.5};
        const auto solidInBoth = [&](Vec2 left, Vec2 right) {
            return isSolidIn(m_sparse.shape, {left - sparse.max, right - sparse.min})
                && isSolidIn(m_dense.shape, {left - dense.max, right - dense.min});
        };
        const auto solidAlong = [&](const auto& self, Vec2 left, int columns) -> bool {
            const int half = columns / 2;
            return solidInBoth(left, left + Vec2{columns - 1.0, 0})
                && (columns == 1 || self(self, left, half)
                    || self(self, left + Vec2{static_cast<double>(half), 0}, columns - half));
        };
        const auto count = [](double extent) { return static_cast<int>(std::clamp(extent + 1, 0.0, 1e9)); };
        const int columns = count(both.max.x - first.x);
        const int rows = count(both.max.y - first.y);
        for (int row = 0; row < rows && columns > 0; ++row) {
            if (solidAlong(solidAlong, {first.x, first.y + row}, columns))
                return true;
        }
        return false;
    }

    const Mover& m_sparse; // a mask is mostly empty, so it answers first
    const Mover& m_dense;
    double m_pace;
    int m_spans = 0;
};

} // namespace

std::optional<double> firstPixelChance(const Mover& a, const Mover& b, double horizon)
{
    return Search(a, b).first(0, horizon);
}

} // namespace carom
