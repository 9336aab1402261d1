#include "simulation/heap/neighbours.h"

#include "geometry/separation.h"
#include "simulation/liveworld.h"

#include <utility>

namespace carom::heap {
namespace {

/// Solving turns an object aside, so its reach is wider than its path: by these pixels, and this share of its travel.
constexpr double leastMargin = 0.5;
constexpr double swerve = 0.25;
constexpr double spareRoom = 3;
constexpr double framesAhead = 2;

bool holds(const Box& outer, const Box& inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x
        && outer.max.y >= inner.max.y;
}

} // namespace

Neighbours::Neighbours(const Program& program)
    : m_program(program), m_index(program), m_reaches(program.objects.size()),
      m_rooms(program.objects.size(), Box{{infinity, infinity}, {-infinity, -infinity}}),
      m_hasLeft(program.objects.size())
{
}

bool Neighbours::isNearEdge(Pair pair) const
{
    return separation(m_reaches[pair.a].box, pair.edge(), m_program.window.size).gap <= 0;
}

bool Neighbours::staysInReach(const LiveWorld& live, ObjectId id) const
{
    constexpr double clearance = 0.01; // far more than touching takes
    const Reach& reach = m_reaches[id];
    const Shape end = live.mover(id, 1).shape;
    const Vec2 off = end.centre() - reach.centre;
    const double farthest = reach.radius - end.radius() - clearance;
    return holds(reach.box, end.box().grown(clearance)) && dot(off, off) <= farthest * farthest;
}

void Neighbours::look(const LiveWorld& live, ObjectId id)
{
    const auto [shape, motion] = live.mover(id, live.now());
    const Vec2 travel = motion * (1 - live.now());
    const double distance = length(travel);
    const double margin = leastMargin + swerve * distance;
    const Box reach = shape.box().united(shape.box().moved(travel)).grown(margin);
    m_reaches[id]
        = {reach, shape.centre(), shape.round && !shape.pixel ? shape.radius() + distance + margin : infinity};
    if (holds(m_rooms[id], reach) && holds(reach.grown(4 * spareRoom + 2 * framesAhead * distance), m_rooms[id]))
        return;
    m_rooms[id] = reach.united(reach.moved(travel * framesAhead)).grown(spareRoom);
    if (std::exchange(m_hasLeft[id], 1) == 0)
        m_left.push_back(id);
}

void Neighbours::file(ObjectId id)
{
    const auto add = [this](Pair pair) {
        if (const Bond bond = bondOf(m_program, pair); bond.meets)
            m_found.push_back({pair, bond});
    };
    const Box& room = m_rooms[id];
    for (const Side edge : holds({{}, m_program.window.size}, room.grown(1)) ? std::span<const Side>() : sides) {
        if (separation(room, edge, m_program.window.size).gap <= 0)
            add(Pair::of(id, edge));
    }
    if (!m_index.isIndexed(id))
        return;
    const Bounds bounds = Bounds::around(room);
    m_index.forEachPartner(id, bounds, [&](ObjectId other) { add(Pair::of(id, other)); });
    m_index.addStanding(id, bounds);
}

void Neighbours::update(LiveWorld& live, bool midFrame)
{
    // Only what is awake or has just fallen asleep can have moved, unless some frames went by unwatched.
    const int frame = live.world().frame;
    if (const int last = std::exchange(m_frame, frame); last == none || last < frame - 1 || midFrame) {
        for (ObjectId id = 0; id < m_program.objectCount(); ++id)
            look(live, id);
    } else {
        for (const std::span<const ObjectId> ids : {std::span<const ObjectId>(live.awake()), live.sleepers()}) {
            for (const ObjectId id : ids)
                look(live, id);
        }
    }
    if (m_left.empty())
        return;

    if (m_index.isLittered()) {
        m_index.clearStanding();
        for (ObjectId id = 0; id < m_program.objectCount(); ++id) {
            if (m_index.isIndexed(id) && m_hasLeft[id] == 0)
                m_index.addStanding(id, Bounds::around(m_rooms[id]));
        }
    }
    std::erase_if(m_pairs, [this](const Near& each) {
        return m_hasLeft[each.pair.a] != 0 || (!each.pair.isEdge() && m_hasLeft[each.pair.b] != 0);
    });
    for (const ObjectId id : m_left)
        m_index.remove(id);
    m_found.clear();
    for (const ObjectId id : m_left) {
        file(id);
        m_hasLeft[id] = 0;
    }
    m_left.clear();
    std::ranges::sort(m_found, {}, &Near::pair);
    m_found.erase(std::ranges::unique(m_found, {}, &Near::pair).begin(), m_found.end());
    const auto middle = m_pairs.insert(m_pairs.end(), m_found.begin(), m_found.end());
    std::ranges::inplace_merge(m_pairs, middle, {}, &Near::pair);
}

} // namespace carom::heap
