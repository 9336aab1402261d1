#pragma once

#include "simulation/broadphase.h"
#include "simulation/hitfinder.h"
#include "simulation/pileup.h"

namespace carom {

/// The HitFinder that games play with: predicts only for pairs that the broad phase finds, keeps the predictions in
/// a heap, and predicts again only for objects that change.
///
/// A pair that `isSweptAfresh` waits in the heap at its first chance of a hit, and is swept only once nothing comes
/// before that. What the sweep says holds until time moves on, and the pair then waits again. So a hit costs a sweep of
/// the few pairs that are about to touch, and not of all.
class PredictionQueue final : public HitFinder {
public:
    PredictionQueue(LiveWorld& live, const PairLedger& ledger);

    void beginFrame(std::span<const ObjectId> sheltered) override;
    void update(std::span<const ObjectId> changed) override;
    void takeEarliest(std::vector<Hit>& hits) override;
    void findNear(const Box& box, ObjectId seeker, NameId objectClass, std::vector<ObjectId>& found) override;

private:
    /// Counts the times at which hits have happened.
    using Moment = std::uint32_t;
    static constexpr Moment anyMoment = 0;
    static constexpr Moment unswept = 1;

    struct Event {
        double time = 0;
        Pair pair;
        Grid::Version versionA = 0;
        Grid::Version versionB = 0;
        int hit = none;            // in `m_hits`; without one, `pair.a` has come to the end of its swept box
        Moment moment = anyMoment; // in which the hit holds
    };

    static bool isLater(const Event& one, const Event& other);
    bool isCurrent(const Event& event) const;
    void indexStanding();
    void launchAll(std::span<const ObjectId> objects);
    void launch(ObjectId id);
    std::optional<Hit> takeFromPileup();
    void sweepAhead(ObjectId id, double from);
    Bounds nextStretch(ObjectId id, double from);
    void consider(Pair pair);
    void enqueue(double time, Pair pair, int hit, Moment moment = anyMoment);
    void awaitChance(Pair pair);
    void sweepAfresh(const Event& event);
    void beginMoment();

    LiveWorld& m_live;
    const PairLedger& m_ledger;
    BroadPhase m_index;
    Pileup m_pileup;
    bool m_piledUp = false; // changed objects go to the pileup, until time moves on
    std::vector<Event> m_heap;
    std::vector<Hit> m_hits;
    std::vector<std::vector<ObjectId>> m_waiting; // by layer
    std::vector<char> m_isSheltered;
    std::vector<ObjectId> m_unsheltered;
    std::size_t m_tidyAt = 0;
    bool m_sweepsAfresh = false; // some pair of this game may be
    Moment m_moment = unswept;
    double m_momentTime = 0;
    std::vector<Event> m_swept; // afresh, in this moment
};

} // namespace carom
