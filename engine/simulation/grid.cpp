#include "simulation/grid.h"

#include <bit>
#include <numbers>

namespace carom {
namespace {

constexpr std::size_t cellsPerEntry = 4;

} // namespace

void Grid::clear()
{
    std::erase_if(m_tiers, [](const Tier& tier) { return tier.count == 0; });
    m_entries.clear();
    for (Tier& tier : m_tiers) {
        const auto entries = static_cast<std::size_t>(tier.count);
        tier.first = none;
        tier.count = 0;
        tier.widest = tier.tallest = 0;
        resize(tier, entries); // the next frame will be much like the last
    }
}

void Grid::insert(const Bounds& bounds, ObjectId object, Version version)
{
    const std::int32_t width = bounds.right - bounds.left;
    const std::int32_t height = bounds.bottom - bounds.top;
    Tier& tier = tierFor(width, height);
    if (static_cast<std::size_t>(++tier.count) * cellsPerEntry > 2 * tier.cells.size())
        resize(tier, static_cast<std::size_t>(tier.count));
    tier.widest = std::max(tier.widest, width);
    tier.tallest = std::max(tier.tallest, height);
    m_entries.push_back({bounds, object, version, none, tier.first});
    tier.first = static_cast<int>(m_entries.size()) - 1;
    file(tier, tier.first);
}

Grid::Tier& Grid::tierFor(std::int32_t width, std::int32_t height)
{
    // Cells grow fourfold from tier to tier, which keeps tiers few.
    const auto shiftFor = [this](std::int32_t extent) {
        const auto excess = static_cast<int>(std::bit_width(static_cast<std::uint32_t>(extent) >> m_cellShift));
        return std::min(m_cellShift + (excess + 1) / 2 * 2, 30);
    };
    const int shiftX = shiftFor(width);
    const int shiftY = shiftFor(height);
    for (Tier& tier : m_tiers) {
        if (tier.shiftX == shiftX && tier.shiftY == shiftY)
            return tier;
    }
    Tier& tier = m_tiers.emplace_back();
    tier.shiftX = shiftX;
    tier.shiftY = shiftY;
    return tier;
}

void Grid::file(Tier& tier, int entry)
{
    const Bounds& bounds = m_entries[entry].bounds;
    int& cell = tier.cell(bounds.left >> tier.shiftX, bounds.top >> tier.shiftY);
    m_entries[entry].nextInCell = cell;
    cell = entry;
}

void Grid::resize(Tier& tier, std::size_t entries)
{
    tier.cells.assign(std::bit_ceil(entries * cellsPerEntry), none);
    // Rows a golden share of the table apart overlap least, however many there are.
    tier.salt = static_cast<std::uint32_t>(static_cast<double>(tier.cells.size()) / std::numbers::phi) | 1U;
    for (int at = tier.first; at != none; at = m_entries[at].nextInTier)
        file(tier, at);
}

} // namespace carom
