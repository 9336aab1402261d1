#include "simulation/hitfinder.h"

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

std::optional<Contact> predictObjects(const Stage& stage, Pair pair, double from)
{
    const Program& program = stage.program();
    const bool watchers = stage.traits(pair.a).watches || stage.traits(pair.b).watches;
    if (!stage.body(pair.a).isMoving() && !stage.body(pair.b).isMoving()
        && !(watchers && isWatched(program, pair.a, pair.b)))
        return std::nullopt;
    if (!canMeet(program, pair.a, pair.b))
        return std::nullopt;
    return firstContact(stage.mover(pair.a, from), stage.mover(pair.b, from), 1 - from, program.physics.geometry);
}

} // namespace

std::optional<Hit> predict(const Stage& stage, const PairLedger& ledger, Pair pair)
{
    const Body& a = stage.body(pair.a);
    const Body& b = pair.isEdge() ? a : stage.body(pair.b);
    if (!a.isInPlay() || !b.isInPlay())
        return std::nullopt;
    const double from = std::max(a.since, b.since);
    auto contact = pair.isEdge() ? predictEdge(stage, pair.a, pair.edge(), from) : predictObjects(stage, pair, from);
    if (!contact || !std::isfinite(contact->time) || ledger.isSilent(pair))
        return std::nullopt;
    contact->time = std::min(from + contact->time, 1.0);
    return Hit{pair, *contact};
}

} // namespace carom
