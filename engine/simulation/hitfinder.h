#pragma once

#include "simulation/observer.h"

namespace carom {

class PairLedger;

/// The pair's next hit if neither object changes, or nothing if it has none or may not react.
[[nodiscard]] std::optional<Hit> predict(const LiveWorld& live, const PairLedger& ledger, Pair pair);
/// The same for a pair that is not swept afresh. It depends only on the two bodies and the ledger, never on when it is
/// asked.
[[nodiscard]] std::optional<Hit> predictOnce(const LiveWorld& live, const PairLedger& ledger, Pair pair);

/// Classic physics sweeps every pair afresh after every hit. That matters to a pixel pair alone: its samples then fall
/// elsewhere, so that it may find or lose a brief touch, or be found overlapping.
[[nodiscard]] bool isSweptAfresh(const LiveWorld& live, Pair pair);
/// For such a pair, a time that no hit of it comes before, from wherever it is swept, if neither object changes.
[[nodiscard]] std::optional<double> firstChance(const LiveWorld& live, const PairLedger& ledger, Pair pair);

/// Answers "what is the earliest hit?" as if `predict` were asked about every pair each time.
class HitFinder {
public:
    virtual ~HitFinder() = default;

    /// Objects are about to travel. Those that are `sheltered` have no hit with each other, an edge or what stands.
    virtual void beginFrame(std::span<const ObjectId> sheltered) = 0;
    /// These objects have new paths from the live world's present time.
    virtual void update(std::span<const ObjectId> changed) = 0;
    /// Replaces `hits` with the earliest hit, the first in the file among equals, and any others of its instant.
    /// The caller sees to it that each is then predicted differently.
    virtual void takeEarliest(std::vector<Hit>& hits) = 0;
    /// Replaces `found` with at least the objects in play that now touch `box` and have `objectClass` or, if that is
    /// no name, that have not just jumped and that `seeker` has a rule for. Their order means nothing, and some may
    /// repeat.
    virtual void findNear(const Box& box, ObjectId seeker, NameId objectClass, std::vector<ObjectId>& found) = 0;
};

} // namespace carom
