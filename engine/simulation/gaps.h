#pragma once

#include "simulation/walls.h"

namespace carom {

/// A gap of an object's own size, at whose narrowest place the object is or nearly is.
struct Gap {
    ObjectId mover = noObject;
    Pair near; // the pair that hit
    Pair far;
    Vec2 normal;      // straight across, from the near side
    double shift = 0; // along the normal, to the middle
    Vec2 motion;      // of the sides
};

/// For a circle in the mouth of a gap of its own size between two of its pairs: the way straight across from the near
/// side, and how far along that it must move to be in the middle.
[[nodiscard]] std::optional<std::pair<Vec2, double>> throatBetween(const LiveWorld& live, ObjectId circle, Pair near,
                                                                   Pair far);

/// Finds gaps of an object's own size. Hit by hit, nothing would get through one: a circle meets the two lips in turn
/// and ever sooner, and whatever bounces meets the two sides without end.
class Gaps {
public:
    Gaps(const LiveWorld& live, Walls& walls) : m_live(live), m_walls(walls) {}

    /// `earlier` is how often the pair has already hit in this frame.
    [[nodiscard]] std::optional<Gap> search(const Hit& hit, int earlier);
    /// Most hits are not, and this is quick.
    [[nodiscard]] bool isWorthSearching(const Hit& hit, int earlier) const { return earlier > 0 || isGrazing(hit); }

private:
    bool isGrazing(const Hit& hit) const;

    const LiveWorld& m_live;
    Walls& m_walls;
};

/// So deep in a mouth that the next hit may come in the same instant, and wedge it.
inline bool Gaps::isGrazing(const Hit& hit) const
{
    constexpr double grazing = 0.02;
    const auto [a, b] = hit.pair;
    if (!m_live.traits(a).round && (b < 0 || !m_live.traits(b).round))
        return false;
    const Vec2 motion = m_live.body(a).velocity - (b < 0 ? Vec2{} : m_live.body(b).velocity);
    const double closing = dot(motion, hit.contact.normal);
    return closing * closing < grazing * grazing * dot(motion, motion);
}

} // namespace carom
