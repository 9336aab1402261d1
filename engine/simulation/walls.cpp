#include "simulation/walls.h"

#include "geometry/separation.h"
#include "simulation/hitfinder.h"
#include "simulation/solidresponses.h"

namespace carom {

std::optional<WallHit> Walls::asWallHit(const Hit& hit)
{
    const auto [a, b] = hit.pair;
    if (m_live.traits(a).pixel || isPixelPair(m_live, hit.pair))
        return std::nullopt;
    const bool first = m_dispatcher.wouldRespondSolidly(touchOf(m_live, hit, false));
    const bool second = !hit.pair.isEdge() && m_dispatcher.wouldRespondSolidly(touchOf(m_live, hit, true));
    if (first == second)
        return std::nullopt;
    const ObjectId wall = first ? b : a;
    return WallHit{first ? a : b, wall, first ? hit.contact.normal : -hit.contact.normal,
                   wall < 0 ? Vec2{} : m_live.body(wall).motion(), hit.contact.overlapped};
}

std::span<const ObjectId> Walls::neighbours(const WallHit& hit, const Box& box)
{
    m_finder.findNear(box, hit.mover, noName, m_near);
    std::erase_if(m_near, [&](ObjectId other) {
        const Body& body = m_live.body(other);
        return other == hit.mover || other == hit.wall || !body.isInPlay() || body.motion() != hit.motion
            || m_live.isDisplaced(other) || m_live.traits(other).pixel || !m_live.shape(other).box().touches(box)
            || inOneBlock(m_live.program(), hit.mover, other);
    });
    std::ranges::sort(m_near);
    m_near.erase(std::ranges::unique(m_near).begin(), m_near.end());
    return m_near;
}

bool Walls::isWall(const WallHit& hit, ObjectId other)
{
    const Pair pair = Pair::of(hit.mover, other);
    const Separation found = separation(m_live.shape(pair.a), m_live.shape(pair.b), m_live.physics().geometry);
    const auto would
        = asWallHit({pair, {.point = {}, .normal = found.normal, .side = found.side, .overlapped = hit.overlapped}});
    return would && would->mover == hit.mover;
}

void redirect(Hit& hit, ObjectId mover, Vec2 normal, double depth)
{
    hit.contact.normal = hit.pair.a == mover ? normal : -normal;
    hit.contact.depth = depth;
    if (!hit.pair.isEdge())
        hit.contact.side = sideOf(hit.contact.normal);
}

} // namespace carom
