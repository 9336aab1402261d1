#include "simulation/hitfinder.h"

#include "geometry/pixelchance.h"
#include "simulation/dispatch.h"
#include "simulation/liveworld.h"
#include "simulation/pairledger.h"

namespace carom {
namespace {

std::optional<Contact> predictEdge(const LiveWorld& live, ObjectId id, Side edge, double from)
{
    if (!live.physics().sweptEdges || !includes(live.traits(id).edges, edge))
        return std::nullopt;
    return firstContact(live.mover(id, from), edge, live.program().window.size,
                        includes(live.object(id).behaviour->solidEdges, edge), 1 - from, live.physics().geometry);
}

inline bool isLookedAt(const LiveWorld& live, Pair pair)
{
    const Program& program = live.program();
    const bool watchers = live.traits(pair.a).watches || live.traits(pair.b).watches;
    if (!live.body(pair.a).isMoving() && !live.body(pair.b).isMoving()
        && !(watchers && isWatched(program, pair.a, pair.b)))
        return false;
    return canMeet(program, pair.a, pair.b);
}

std::optional<Contact> predictObjects(const LiveWorld& live, Pair pair, double from)
{
    if (!isLookedAt(live, pair))
        return std::nullopt;
    return firstContact(live.mover(pair.a, from), live.mover(pair.b, from), 1 - from, live.physics().geometry);
}

bool mayReact(const LiveWorld& live, const PairLedger& ledger, Pair pair)
{
    return live.body(pair.a).isInPlay() && live.body(pair.b).isInPlay() && isLookedAt(live, pair)
        && !ledger.isSilent(pair);
}

} // namespace

std::optional<Hit> predict(const LiveWorld& live, const PairLedger& ledger, Pair pair)
{
    if (!isSweptAfresh(live, pair))
        return predictOnce(live, ledger, pair);
    const double now = live.now();
    auto contact = mayReact(live, ledger, pair)
        ? firstContact(live.mover(pair.a, now), live.mover(pair.b, now), 1 - now, live.physics().geometry)
        : std::nullopt;
    if (!contact || !std::isfinite(contact->time))
        return std::nullopt;
    contact->time = std::min(now + contact->time, 1.0);
    return Hit{pair, *contact};
}

std::optional<Hit> predictOnce(const LiveWorld& live, const PairLedger& ledger, Pair pair)
{
    const Body& a = live.body(pair.a);
    const Body& b = pair.isEdge() ? a : live.body(pair.b);
    if (!a.isInPlay() || !b.isInPlay() || ledger.isHeld(pair))
        return std::nullopt;
    const double from = std::max(a.since, b.since);
    auto contact = pair.isEdge() ? predictEdge(live, pair.a, pair.edge(), from) : predictObjects(live, pair, from);
    if (!contact || !std::isfinite(contact->time) || ledger.isSilent(pair))
        return std::nullopt;
    contact->time = std::min(from + contact->time, 1.0);
    return Hit{pair, *contact};
}

bool isSweptAfresh(const LiveWorld& live, Pair pair)
{
    return !pair.isEdge() && (live.traits(pair.a).pixel || live.traits(pair.b).pixel) && live.physics().instant == 0;
}

std::optional<double> firstChance(const LiveWorld& live, const PairLedger& ledger, Pair pair)
{
    if (!mayReact(live, ledger, pair))
        return std::nullopt;
    const double now = live.now();
    const auto wait = firstPixelChance(live.mover(pair.a, now), live.mover(pair.b, now), 1 - now);
    return wait ? std::optional(std::min(now + *wait, 1.0)) : std::nullopt;
}

} // namespace carom
