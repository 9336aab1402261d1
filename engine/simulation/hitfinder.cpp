#include "simulation/hitfinder.h"

#include "geometry/pixelchance.h"
#include "simulation/dispatch.h"
#include "simulation/pairledger.h"
#include "simulation/stage.h"

namespace carom {
namespace {

std::optional<Contact> predictEdge(const Stage& stage, ObjectId id, Side edge, double from)
{
    if (!stage.physics().sweptEdges || !includes(stage.traits(id).edges, edge))
        return std::nullopt;
    return firstContact(stage.mover(id, from), edge, stage.program().window.size,
                        includes(stage.object(id).behaviour->solidEdges, edge), 1 - from, stage.physics().geometry);
}

inline bool isLookedAt(const Stage& stage, Pair pair)
{
    const Program& program = stage.program();
    const bool watchers = stage.traits(pair.a).watches || stage.traits(pair.b).watches;
    if (!stage.body(pair.a).isMoving() && !stage.body(pair.b).isMoving()
        && !(watchers && isWatched(program, pair.a, pair.b)))
        return false;
    return canMeet(program, pair.a, pair.b);
}

std::optional<Contact> predictObjects(const Stage& stage, Pair pair, double from)
{
    if (!isLookedAt(stage, pair))
        return std::nullopt;
    return firstContact(stage.mover(pair.a, from), stage.mover(pair.b, from), 1 - from, stage.physics().geometry);
}

bool mayReact(const Stage& stage, const PairLedger& ledger, Pair pair)
{
    return stage.body(pair.a).isInPlay() && stage.body(pair.b).isInPlay() && isLookedAt(stage, pair)
        && !ledger.isSilent(pair);
}

} // namespace

std::optional<Hit> predict(const Stage& stage, const PairLedger& ledger, Pair pair)
{
    if (!isSweptAfresh(stage, pair))
        return predictOnce(stage, ledger, pair);
    const double now = stage.now();
    auto contact = mayReact(stage, ledger, pair)
        ? firstContact(stage.mover(pair.a, now), stage.mover(pair.b, now), 1 - now, stage.physics().geometry)
        : std::nullopt;
    if (!contact || !std::isfinite(contact->time))
        return std::nullopt;
    contact->time = std::min(now + contact->time, 1.0);
    return Hit{pair, *contact};
}

std::optional<Hit> predictOnce(const Stage& stage, const PairLedger& ledger, Pair pair)
{
    const Body& a = stage.body(pair.a);
    const Body& b = pair.isEdge() ? a : stage.body(pair.b);
    if (!a.isInPlay() || !b.isInPlay() || ledger.isHeld(pair))
        return std::nullopt;
    const double from = std::max(a.since, b.since);
    auto contact = pair.isEdge() ? predictEdge(stage, pair.a, pair.edge(), from) : predictObjects(stage, pair, from);
    if (!contact || !std::isfinite(contact->time) || ledger.isSilent(pair))
        return std::nullopt;
    contact->time = std::min(from + contact->time, 1.0);
    return Hit{pair, *contact};
}

bool isSweptAfresh(const Stage& stage, Pair pair)
{
    return !pair.isEdge() && (stage.traits(pair.a).pixel || stage.traits(pair.b).pixel) && stage.physics().instant == 0;
}

std::optional<double> firstChance(const Stage& stage, const PairLedger& ledger, Pair pair)
{
    if (!mayReact(stage, ledger, pair))
        return std::nullopt;
    const double now = stage.now();
    const auto wait = firstPixelChance(stage.mover(pair.a, now), stage.mover(pair.b, now), 1 - now);
    return wait ? std::optional(std::min(now + *wait, 1.0)) : std::nullopt;
}

} // namespace carom
