#pragma once

#include "simulation/program.h"

namespace carom {

/// A box in whole pixels. Two boxes that touch always have Bounds that touch.
struct Bounds {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t right = 0;
    std::int32_t bottom = 0;

    static Bounds around(const Box& box)
    {
        constexpr double margin = 1e-3; // far more than any tolerance or rounding
        constexpr double farthest = 5e8;
        // In this order, the clamp also swallows a NaN.
        const auto whole
            = [](double at) { return static_cast<std::int32_t>(std::min(+farthest, std::max(-farthest, at))); };
        return {whole(box.min.x - margin), whole(box.min.y - margin), whole(box.max.x + margin),
                whole(box.max.y + margin)};
    }

    bool touches(const Bounds& other) const
    {
        // One branch instead of four that no predictor can learn.
        return ((other.right - left) | (right - other.left) | (other.bottom - top) | (bottom - other.top)) >= 0;
    }
};

/// A spatial hash without limits of extent. Each box is filed once, under its top left corner, among boxes of a like
/// width and height; so huge and tiny objects do not crowd each other. Entries are never moved: a new version of an
/// object's box makes the old one stale.
class Grid {
public:
    using Version = std::uint32_t;

    /// The smallest cells are 2^`cellShift` pixels wide.
    explicit Grid(int cellShift) : m_cellShift(cellShift) {}

    void clear();
    bool isEmpty() const { return m_entries.empty(); }
    std::size_t size() const { return m_entries.size(); }
    void insert(const Bounds& bounds, ObjectId object, Version version);

    /// Calls `visit` with each object whose current entry touches `bounds`.
    template <class Visit> void query(const Bounds& bounds, const std::vector<Version>& versions, Visit visit);

private:
    struct Entry {
        Bounds bounds;
        ObjectId object = noObject;
        Version version = 0;
        int nextInCell = none;
        int nextInTier = none;
    };

    /// The boxes that fit cells of one size.
    struct Tier {
        int shiftX = 0;
        int shiftY = 0;
        std::int32_t widest = 0;
        std::int32_t tallest = 0;
        std::int64_t count = 0;
        int first = none;
        std::uint32_t salt = 0;
        std::vector<int> cells;

        /// Neighbours in a row stay neighbours in memory.
        int& cell(std::int32_t column, std::int32_t row)
        {
            return cells[(static_cast<std::uint32_t>(row) * salt + static_cast<std::uint32_t>(column))
                         & (cells.size() - 1)];
        }
    };

    Tier& tierFor(std::int32_t width, std::int32_t height);
    void file(Tier& tier, int entry);
    void resize(Tier& tier, std::size_t entries);

    int m_cellShift;
    std::vector<Entry> m_entries;
    std::vector<Tier> m_tiers;
};

template <class Visit> void Grid::query(const Bounds& bounds, const std::vector<Version>& versions, Visit visit)
{
    for (Tier& tier : m_tiers) {
        const std::int32_t left = (bounds.left - tier.widest) >> tier.shiftX;
        const std::int32_t top = (bounds.top - tier.tallest) >> tier.shiftY;
        const std::int32_t right = bounds.right >> tier.shiftX;
        const std::int32_t bottom = bounds.bottom >> tier.shiftY;
        if (static_cast<std::int64_t>(right - left + 1) * (bottom - top + 1) >= tier.count) {
            for (int at = tier.first; at != none; at = m_entries[at].nextInTier) {
                const Entry& entry = m_entries[at];
                if (entry.bounds.touches(bounds) && entry.version == versions[entry.object])
                    visit(entry.object);
            }
            continue;
        }
        for (std::int32_t row = top; row <= bottom; ++row) {
            for (std::int32_t column = left; column <= right; ++column) {
                for (int* link = &tier.cell(column, row); *link != none;) {
                    Entry& entry = m_entries[*link];
                    if (entry.bounds.touches(bounds)) {
                        if (entry.version != versions[entry.object]) {
                            *link = entry.nextInCell;
                            continue;
                        }
                        visit(entry.object);
                    }
                    link = &entry.nextInCell;
                }
            }
        }
    }
}

} // namespace carom
