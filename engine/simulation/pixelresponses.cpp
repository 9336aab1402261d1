#include "simulation/pixelresponses.h"

#include "geometry/pixels.h"
#include "geometry/pixelsurface.h"
#include "simulation/energy.h"
#include "simulation/hitfinder.h"

namespace carom {
namespace {

/// Hits this few pixels apart are at one spot, and their surfaces form a nook.
constexpr double spot = 3;
/// This many hits at one spot in a frame are getting nowhere.
constexpr int mostRepeats = 6;
/// The lifts to try, in pixels. A stair is never higher than the last.
constexpr std::array lifts{1 / 256.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5, 0.75, 1.02, 1.5};
/// What closes on a surface at less than this share of its speed has met a stair of the one that it was following.
constexpr double glancing = 0.2;
/// How far off a normal may be, in radians.
constexpr double roughness = 0.1;
/// A speed under this share of one frame's pull is left over from stopping.
constexpr double creeping = 0.01;

Vec2 without(Vec2 vector, Vec2 unit)
{
    return vector - unit * dot(vector, unit);
}

/// Too slow to climb a pixel, or hardly faster than one frame's pull makes it.
bool isSlow(Vec2 velocity, Vec2 pull)
{
    return dot(velocity, velocity) < 2 * length(pull) || length(velocity) < 1.5 * length(pull);
}

} // namespace

PixelResponses::PixelResponses(LiveWorld& live, Dispatcher& dispatcher, HitFinder& finder, ContactSolver& sticks)
    : m_live(live), m_dispatcher(dispatcher), m_finder(finder), m_sticks(sticks)
{
}

void PixelResponses::afterRules(Pair pair, const Contact& contact, Response first, Response second)
{
    if (contact.overlapped) {
        const bool movesB = second.solid && !m_live.body(pair.b).held;
        if (first.solid && !m_live.body(pair.a).held)
            pushOut(pair.a, pair.b, movesB ? 0.5 : 1);
        if (movesB)
            pushOut(pair.b, pair.a, 1);
    }
    remember(pair, contact.normal, first, second, true);
}

/// Stairs keep a thing from touching both sides of a nook at one instant, so its sticks hold while it is at that spot.
void PixelResponses::remember(Pair pair, Vec2 normal, Response first, Response second, bool pixels)
{
    for (Meeting meeting : {Meeting{pair.a, pair.b, normal, first}, Meeting{pair.b, pair.a, -normal, second}}) {
        if (!meeting.response.solid || !(pixels || m_met.contains(meeting.owner)))
            continue;
        meeting.mutual = first.stuck && second.stuck;
        const Vec2 position = m_live.position(meeting.owner);
        for (auto [at, end] = m_met.equal_range(meeting.owner); at != end; ++at) {
            const auto& [where, earlier] = at->second;
            if (length(where - position) > spot || !m_live.body(earlier.pair.a).isInPlay()
                || !(earlier.pair.isEdge() || m_live.body(earlier.pair.b).isInPlay()))
                continue;
            ++meeting.repeats;
            if (meeting.response.stuck && (earlier.movesA || earlier.movesB))
                m_sticks.add(earlier);
        }
        m_met.emplace(meeting.owner, Trace{position, {pair, normal, first.stuck, second.stuck}});
        if (pixels)
            m_meetings.push_back(meeting);
    }
}

void PixelResponses::pushOut(ObjectId id, ObjectId other, double share)
{
    const Shape shape = m_live.shape(id);
    const Shape from = m_live.shape(other);
    const auto shortest = Room{shape, {from}, m_live.physics().geometry}.wayOut(length(shape.size) + length(from.size));
    if (!shortest || isZero(*shortest))
        return;
    // Where other walls bar that way, one a few times longer will do. Failing that, the object is being crushed.
    const double farthest = 4 * length(*shortest) + 2 * spot;
    if (const auto way = roomOf(id, other, farthest).wayOut(farthest))
        m_live.push(id, shape.position + *way * share);
}

void PixelResponses::clearWays()
{
    if (m_meetings.empty())
        return;
    for (const Meeting& meeting : m_meetings) {
        const Body& body = m_live.body(meeting.owner);
        if (body.isInPlay() && !body.held && m_live.body(meeting.other).isInPlay())
            clearWay(meeting);
    }
    m_meetings.clear();
    m_sticks.solve();
}

void PixelResponses::clearWay(const Meeting& meeting)
{
    const Vec2 motion = m_live.body(meeting.owner).motion();
    if (isZero(motion) || length(motion - m_live.body(meeting.other).motion()) < leastClosing)
        return;
    const Room room = roomOf(meeting.owner, meeting.other, longestTread + 1);
    if (comesToRest(meeting, room)) {
        halt(meeting);
        return;
    }
    const auto height = meeting.repeats < mostRepeats ? liftNeeded(meeting, room) : std::nullopt;
    if (!height)
        turnBack(meeting, room);
    else if (*height > 0)
        lift(meeting, room, *height);
}

/// The acceleration of an object that is left to it: one that keys do not steer, on something that stands still.
Vec2 PixelResponses::freePull(const Meeting& meeting) const
{
    const int controls = m_live.object(meeting.owner).controls;
    const bool driven = (controls != none && !isZero(m_live.world().controls[controls].steering()))
        || !isZero(m_live.body(meeting.other).motion());
    return driven ? Vec2{} : m_live.pullOn(meeting.owner);
}

/// A slow thing stops when it begins to climb, and stays unless there is a way down. It would otherwise rock for ever.
bool PixelResponses::comesToRest(const Meeting& meeting, const Room& room) const
{
    const Vec2 pull = freePull(meeting);
    const Vec2 velocity = m_live.body(meeting.owner).velocity;
    if (!meeting.response.losesEnergy() || !isSlow(velocity, pull))
        return false;
    const Vec2 along = without(velocity, meeting.normal);
    const double strength = length(pull);
    if (dot(along, pull) < -leastClosing || length(velocity) < creeping * strength)
        return true;
    const Vec2 down = pull / strength;
    Vec2 across = without(along, down);
    if (dot(along, pull) < leastClosing || length(velocity) > strength || length(across) < leastClosing)
        return false;
    across = across / length(across);
    if (!room.hasWayDown(across, down))
        return true;
    if (!room.hasWayDown(-across, down))
        return false;
    // On a knob with a drop to each side, the normals may be too rough to choose between them.
    const auto ahead = surfaceAt(room.shape.moved(across / 2 - down / 4), room.walls.front(), down);
    return length(velocity) < roughness * strength || (ahead && dot(ahead->normal, across) < 0);
}

/// The least lift along the normal that lets the object go on for a while: 0 if it needs none, or if what is in its
/// way is another surface, to be hit in its turn. Nothing at a dead end.
std::optional<double> PixelResponses::liftNeeded(const Meeting& meeting, const Room& room) const
{
    const Mover self = m_live.mover(meeting.owner, m_live.now());
    const Mover other = m_live.mover(meeting.other, m_live.now());
    const Vec2 motion = self.motion - other.motion;
    const double speed = length(motion);
    const double wanted = std::min(1 - m_live.now(), std::max(1 / speed, 0.5));
    // A shorter sweep would sample other places, and could miss a stair that the next prediction finds.
    const auto contactOf = [&](const Shape& shape) {
        const auto contact = firstContact({shape, self.motion}, other, 1 - m_live.now(), room.policy);
        return contact && contact->time <= wanted ? contact : std::nullopt;
    };
    auto next = contactOf(self.shape);
    if (!next || next->overlapped)
        return 0;
    refinePixelContact(*next, self.after(next->time), other.after(next->time), room.policy);
    if (dot(motion, next->normal) < -glancing * speed)
        return 0;

    double best = 0;
    double farthest = next->time;
    for (const double height : lifts) {
        if (!room.canReach(meeting.normal * height))
            break;
        const auto then = contactOf(self.shape.moved(meeting.normal * height));
        if (!then)
            return height;
        // A higher lift has to be worth it.
        if (then->time > farthest + (best == 0 ? 0 : 2 * height / speed)) {
            best = height;
            farthest = then->time;
        }
    }
    return farthest > 0 ? std::optional(best) : std::nullopt;
}

/// Height gained is paid for in speed. Downhill it is only borrowed from the next stair, so just the part that a
/// bounce would give back is paid.
void PixelResponses::lift(const Meeting& meeting, const Room& room, double height)
{
    const Vec2 shift = meeting.normal * height;
    const Vec2 pull = freePull(meeting);
    const Vec2 velocity = m_live.body(meeting.owner).velocity;
    if (const Vec2 along = without(velocity, meeting.normal); dot(pull, shift) != 0 && !isZero(velocity)) {
        const double descent = dot(along, pull);
        const bool climbs = descent < -leastClosing
            || (descent < leastClosing && !isZero(along)
                && !room.isClear(along / length(along) + meeting.normal * pixelSkin));
        const double kept = std::min(meeting.response.rebound, 1.0);
        const bool slidesLevel = descent < leastClosing && kept < 1; // which costs nothing, as on a box
        const Vec2 paidFor = shift * (climbs ? 1 : slidesLevel ? 0 : kept * kept);
        const auto paid = isZero(paidFor) ? velocity : Energy(m_live, meeting.owner).velocityAlong(velocity, paidFor);
        if (climbs && meeting.response.losesEnergy() && (!paid || isSlow(velocity, pull))) {
            halt(meeting);
            return;
        }
        if (climbs && !paid) {
            turnBack(meeting, room);
            return;
        }
        if (paid && (dot(pull, shift) > 0 || length(*paid) < length(velocity)))
            m_live.change(meeting.owner).velocity = *paid;
    }
    m_live.push(meeting.owner, room.shape.position + shift);
}

/// At a dead end, what sticks stops and what bounces leaves by the way that the nook opens.
void PixelResponses::turnBack(const Meeting& meeting, const Room& room)
{
    const Vec2 others = m_live.body(meeting.other).motion();
    Body& body = m_live.change(meeting.owner);
    if (meeting.response.stuck || meeting.response.rebound <= 0) {
        halt(meeting);
    } else if (!isZero(others)) {
        body.carry = others - body.velocity;
    } else if (const auto way = room.opening()) {
        body.velocity = Energy(m_live, meeting.owner).velocityAlong(*way).value_or(Vec2{})
            * std::min(meeting.response.rebound, 1.0);
        body.carry = {};
    }
}

/// Stops the object on the other. Its way on then counts as a wall, so that what leans on it stops too.
void PixelResponses::halt(const Meeting& meeting)
{
    Body& body = m_live.change(meeting.owner);
    const Vec2 motion = body.motion() - m_live.body(meeting.other).motion();
    // Two that each gave way to the other's whole motion would drive each other ever faster.
    const bool shared = meeting.mutual && !m_live.body(meeting.other).held;
    body.velocity -= shared ? motion / 2 : motion;
    if (shared)
        m_live.change(meeting.other).velocity += motion / 2;
    if (!meeting.response.stuck || length(motion) < leastClosing)
        return;
    const bool first = meeting.owner < meeting.other;
    const ContactSolver::Constraint wall{Pair::of(meeting.owner, meeting.other),
                                         motion / (first ? -length(motion) : length(motion)), first || shared,
                                         !first || shared};
    m_sticks.add(wall);
    m_met.emplace(meeting.owner, Trace{body.position, wall});
}

/// The object among `other` and whatever else within `reach` stands still and is solid to it.
Room PixelResponses::roomOf(ObjectId id, ObjectId other, double reach)
{
    Room room{m_live.shape(id), {m_live.shape(other)}, m_live.physics().geometry};
    const Box near = room.shape.box().grown(reach);
    m_finder.findNear(near, id, noName, m_near);
    std::ranges::sort(m_near);
    m_near.erase(std::ranges::unique(m_near).begin(), m_near.end());
    for (const ObjectId wall : m_near) {
        if (wall != id && wall != other && m_live.body(wall).isInPlay() && !m_live.body(wall).isMoving()
            && near.touches(m_live.shape(wall).box()) && !inOneBlock(m_live.program(), id, wall) && isSolidTo(id, wall))
            room.walls.push_back(m_live.shape(wall));
    }
    for (const Side edge : sides) {
        const Axis axis = axisOf(edge);
        Box beyond = near;
        if (outward(edge).*axis < 0)
            beyond.max.*axis = 0;
        else
            beyond.min.*axis = m_live.program().window.size.*axis;
        if (includes(m_live.object(id).behaviour->solidEdges, edge) && beyond.size().*axis > 0)
            room.walls.push_back({beyond.min, beyond.size()});
    }
    return room;
}

/// On any of its sides.
bool PixelResponses::isSolidTo(ObjectId id, ObjectId other)
{
    const bool overlapped = overlap(m_live.shape(id), m_live.shape(other), m_live.physics().geometry).has_value();
    return std::ranges::any_of(sides, [&](Side side) {
        const Contact contact{.point = {}, .normal = outward(side), .side = side, .overlapped = overlapped};
        return m_dispatcher.wouldRespondSolidly(touchOf(m_live, {{id, other}, contact}, false));
    });
}

} // namespace carom
