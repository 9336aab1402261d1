#pragma once

#include "simulation/broadphase.h"
#include "simulation/observer.h"

#include <map>
#include <set>

namespace carom {

class PairLedger;

/// Finds the hits of one moment in a heap of objects, where hits are taken one at a time.
///
/// Predicting a changed object against its whole heap after every hit would cost the cube of the heap's size. Only
/// pairs that touch can meet before time moves on, so those are listed once and each is predicted when its turn comes.
class Pileup {
public:
    Pileup(const LiveWorld& live, const PairLedger& ledger, BroadPhase& index)
        : m_live(live), m_ledger(ledger), m_index(index)
    {
    }

    /// Takes charge of an object that has changed, and whose boxes have been removed from the index.
    void add(ObjectId id);
    /// The first hit of the live world's present time that involves a member, unless it comes after the pair `limit`.
    std::optional<Hit> takeFirst(std::optional<Pair> limit);
    /// Ends the moment. The members that it returns have no predictions for the rest of the frame.
    std::vector<ObjectId> release();

private:
    const LiveWorld& m_live;
    const PairLedger& m_ledger;
    BroadPhase& m_index;
    std::map<ObjectId, Box> m_members;                 // with where they last looked for neighbours
    std::set<Pair> m_untried;                          // touch, and may meet
    std::set<std::pair<ObjectId, ObjectId>> m_resting; // both ways round: do not meet until one changes
};

} // namespace carom
