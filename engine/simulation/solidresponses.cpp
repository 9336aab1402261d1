#include "simulation/solidresponses.h"

#include "simulation/hitfinder.h"

namespace carom {
namespace {

/// A push that is turned aside this often has run into a corner.
constexpr int mostSlides = 3;

/// Whether one of the pair is under an acceleration and has bounced off the other, which stands still. If the far side
/// of a wedge turns it back, it must bounce again: a shove would hold it there, and its energy would be lost or made.
bool hasRebounded(const LiveWorld& live, Pair pair, Vec2 normal, Response first, Response second)
{
    const auto [id, other] = first.solid ? std::pair(pair.a, pair.b) : std::pair(pair.b, pair.a);
    if (first.stuck || second.stuck || isZero(live.pullOn(id)) || (other >= 0 && live.body(other).isMoving()))
        return false;
    return dot(live.body(id).motion(), first.solid ? normal : -normal) > -leastClosing;
}

} // namespace

std::optional<Contact> measure(const LiveWorld& live, Pair pair)
{
    const GeometryPolicy& policy = live.physics().geometry;
    auto contact = pair.isEdge() ? standingContact(live.shape(pair.a), pair.edge(), live.program().window.size, policy)
                                 : standingContact(live.shape(pair.a), live.shape(pair.b), policy);
    if (contact)
        contact->time = live.now();
    return contact;
}

bool isInPlay(const LiveWorld& live, Pair pair)
{
    return live.body(pair.a).isInPlay() && (pair.isEdge() || live.body(pair.b).isInPlay());
}

bool isDisplaced(const LiveWorld& live, Pair pair)
{
    return live.isDisplaced(pair.a) || (!pair.isEdge() && live.isDisplaced(pair.b));
}

bool isPixelPair(const LiveWorld& live, Pair pair)
{
    return !pair.isEdge() && (live.traits(pair.a).pixel || live.traits(pair.b).pixel);
}

SolidResponses::SolidResponses(LiveWorld& live, Dispatcher& dispatcher, HitFinder& finder)
    : m_live(live), m_dispatcher(dispatcher), m_finder(finder), m_sticks(live, &Body::velocity),
      m_shoves(live, &Body::carry), m_riders(live), m_walls(live, dispatcher, finder), m_slabs(live, m_walls),
      m_gaps(live, m_walls), m_pixels(live, dispatcher, finder, m_sticks)
{
}

const Gap* SolidResponses::findGap(Hit& hit, int earlier)
{
    m_gap = m_gaps.search(hit, earlier);
    if (!m_gap)
        return nullptr;
    redirect(hit, m_gap->mover, m_gap->normal, m_gap->shift);
    m_sticks.release([this](Pair pair) { return pair == m_gap->near || pair == m_gap->far; });
    return &*m_gap;
}

void SolidResponses::keepToGap(const Gap& gap)
{
    const Vec2 motion = m_live.body(gap.mover).motion() - gap.motion;
    const Vec2 across = gap.normal * dot(motion, gap.normal);
    if (length(motion - across) > leastClosing)
        m_live.change(gap.mover).carry -= across;
}

void SolidResponses::afterRules(const Hit& hit, Response first, Response second, bool jumped)
{
    const Pair pair = hit.pair;
    m_disturbed = m_disturbed || !isInPlay(m_live, pair);
    m_riders.note(hit, first, second);
    if (!first.solid && !second.solid)
        return;
    // Whatever else happens, the pair must be predicted afresh from here.
    m_live.change(first.solid ? pair.a : pair.b);
    std::optional<Contact> contact = jumped ? measure(m_live, pair) : hit.contact;
    if (!contact)
        return;
    if (contact->overlapped) {
        Hit now{pair, *contact};
        widen(now);
        contact = now.contact;
    }
    if (first.stuck || second.stuck)
        m_sticks.add({pair, contact->normal, first.stuck, second.stuck});
    if (!isInPlay(m_live, pair))
        return;
    if (!hasRebounded(m_live, pair, contact->normal, first, second))
        m_shoves.add({pair, contact->normal, first.solid, second.solid});
    if (isPixelPair(m_live, pair)) {
        m_pixels.afterRules(pair, *contact, first, second);
        return;
    }
    m_pixels.afterPlainRules(pair, *contact, first, second);
    pushOut(hit, *contact, first.solid && !m_live.body(pair.a).held, second.solid && !m_live.body(pair.b).held);
}

void SolidResponses::stopClosing()
{
    m_riders.follow();
    m_sticks.solve();
    m_shoves.solve();
    m_shoves.clear();
    m_riders.follow();
}

void SolidResponses::endRound()
{
    m_pixels.clearWays();
    if (!m_disturbed && m_live.displaced().empty())
        return;
    m_disturbed = false;
    m_sticks.release([this](Pair pair) {
        // A pixel pair is always pushed just clear, yet still rests on what it met.
        return !isInPlay(m_live, pair)
            || (isDisplaced(m_live, pair) && !isPixelPair(m_live, pair) && !measure(m_live, pair));
    });
}

void SolidResponses::pushOut(const Hit& hit, Contact contact, bool first, bool second)
{
    const Pair pair = hit.pair;
    if (contact.depth == 0)
        return;
    const Vec2 push = contact.normal * (first && second ? contact.depth / 2 : contact.depth);
    if (first && pair.isEdge())
        m_live.pushBlock(pair.a, slide(pair.a, push, pair));
    else if (first)
        m_live.push(pair.a, m_live.position(pair.a) + slide(pair.a, push, pair));
    if (second)
        m_live.push(pair.b, m_live.position(pair.b) + slide(pair.b, -push, pair));
}

/// How far the push really takes the object, sliding along the edges and standing things that are solid to it.
Vec2 SolidResponses::slide(ObjectId id, Vec2 push, Pair from)
{
    const Shape shape = m_live.shape(id);
    Vec2 gone;
    for (int turn = 0; turn < mostSlides && !isZero(push); ++turn) {
        const auto obstacle = obstacleTo({shape.moved(gone), push}, id, from);
        if (!obstacle)
            return gone + push;
        gone += push * obstacle->share;
        push = push * (1 - obstacle->share);
        push -= obstacle->normal * dot(push, obstacle->normal);
    }
    return gone;
}

std::optional<SolidResponses::Obstacle> SolidResponses::obstacleTo(const Mover& pushed, ObjectId id, Pair from)
{
    const Program& program = m_live.program();
    const GeometryPolicy& policy = program.physics.geometry;
    std::optional<Obstacle> first;
    const auto isNearer = [&](const std::optional<Contact>& contact) {
        return contact && dot(pushed.motion, contact->normal) < -leastClosing
            && (!first || contact->time < first->share);
    };
    for (const Side edge : sides) {
        if (!includes(m_live.object(id).behaviour->solidEdges, edge))
            continue;
        if (const auto contact = firstContact(pushed, edge, program.window.size, false, 1, policy); isNearer(contact))
            first = Obstacle{contact->time, contact->normal};
    }

    m_finder.findNear(pushed.shape.box().united(pushed.after(1).box()), id, noName, m_near);
    std::erase_if(m_near, [&](ObjectId other) {
        return other == id || !m_live.body(other).isInPlay() || m_live.body(other).isMoving()
            || Pair::of(id, other) == from || inOneBlock(program, id, other)
            || (m_slabs.isLeaving(id, other) && m_slabs.isLeaving(id, from.a == id ? from.b : from.a));
    });
    std::ranges::sort(m_near);
    for (const ObjectId other : m_near) {
        const Shape wall = m_live.shape(other);
        auto contact = firstContact(pushed, {wall, {}}, 1, policy);
        if (contact && (wall.pixel || pushed.shape.pixel)) {
            const Contact swept = *contact;
            refinePixelContact(*contact, pushed.after(contact->time), wall, policy);
            if (!swept.overlapped && dot(pushed.motion, contact->normal) >= -leastClosing)
                contact->normal = swept.normal; // a stair stops the push too
        }
        if (isNearer(contact) && m_dispatcher.wouldRespondSolidly(touchOf(m_live, {{id, other}, *contact}, false)))
            first = Obstacle{contact->time, contact->normal};
    }
    return first;
}

} // namespace carom
