#include "simulation/heap/throats.h"

#include "simulation/gaps.h"
#include "simulation/solidresponses.h"

namespace carom::heap {
namespace {

/// In pixels. A wedge brings a circle nearer to the middle than this within a frame or two.
constexpr double mostShift = 0.05;

} // namespace

void Throats::find(const Members& members)
{
    m_lips.clear();
    m_sides.clear();
    for (const Neighbours::Near* near : members.closePairs()) {
        const auto& [pair, bond] = *near;
        if (bond.solidA == bond.solidB)
            continue;
        const auto [id, wall] = bond.solidA ? std::pair(pair.a, pair.b) : std::pair(pair.b, pair.a);
        if (members.has(id) && m_live.traits(id).round && !isPixelPair(m_live, pair)
            && (wall < 0 || !m_live.body(wall).isMoving()))
            m_lips.push_back({id, pair});
    }
    std::ranges::sort(m_lips);
    for (auto one = m_lips.begin(); one != m_lips.end(); ++one) {
        for (auto other = one + 1; other != m_lips.end() && other->member == one->member; ++other) {
            if (!other->pair.isEdge()) // which would be the first of the two
                enter(one->member, one->pair, other->pair);
        }
    }
}

void Throats::enter(ObjectId id, Pair one, Pair other)
{
    const auto fromOne = throatBetween(m_live, id, one, other);
    const auto fromOther = fromOne ? throatBetween(m_live, id, other, one) : std::nullopt;
    if (!fromOther || std::max(fromOne->second, fromOther->second) > mostShift)
        return;
    const Vec2 across = fromOne->first;
    if (const double shift = fromOne->second - fromOther->second; std::abs(shift) > leastClosing)
        m_live.change(id).position += across * shift;
    m_sides.emplace_back(one, one.a == id ? across : -across);
    m_sides.emplace_back(other, other.a == id ? -across : across);
}

std::optional<Facing> Throats::sideOf(Pair pair) const
{
    const auto found = std::ranges::find(m_sides, pair, &std::pair<Pair, Vec2>::first);
    return found == m_sides.end() ? std::nullopt : std::optional(Facing{found->second});
}

} // namespace carom::heap
