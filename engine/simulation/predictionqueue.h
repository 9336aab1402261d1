#pragma once

#include "simulation/broadphase.h"
#include "simulation/hitfinder.h"
#include "simulation/pileup.h"

namespace carom {

/// The HitFinder that games play with: predicts only for pairs that the broad phase finds, keeps the predictions in
/// a heap, and predicts again only for objects that change.
class PredictionQueue final : public HitFinder {
public:
    PredictionQueue(Stage& stage, const PairLedger& ledger);

    void beginFrame() override;
    void update(std::span<const ObjectId> changed) override;
    void takeEarliest(std::vector<Hit>& hits) override;
    void findNear(const Box& box, ObjectId seeker, NameId objectClass, std::vector<ObjectId>& found) override;

private:
    struct Event {
        double time = 0;
        Pair pair;
        Grid::Version versionA = 0;
        Grid::Version versionB = 0;
        int hit = none; // in `m_hits`; without one, `pair.a` has come to the end of its swept box
    };

    static bool isLater(const Event& one, const Event& other);
    bool isCurrent(const Event& event) const;
    void indexStanding();
    void launchAll(std::span<const ObjectId> objects);
    void launch(ObjectId id);
    std::optional<Hit> takeFromPileup();
    void sweepAhead(ObjectId id, double from);
    void consider(Pair pair);
    void enqueue(double time, Pair pair, int hit);

    Stage& m_stage;
    const PairLedger& m_ledger;
    BroadPhase m_index;
    Pileup m_pileup;
    bool m_piledUp = false; // changed objects go to the pileup, until time moves on
    std::vector<Event> m_heap;
    std::vector<Hit> m_hits;
    std::vector<std::vector<ObjectId>> m_waiting; // by layer
    std::size_t m_tidyAt = 0;
};

} // namespace carom
