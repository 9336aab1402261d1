#pragma once

#include "simulation/heap/heaps.h"
#include "simulation/pairledger.h"
#include "simulation/solidresponses.h"

namespace carom {

/// The movement of one frame: takes the earliest hits, runs their rules, and repeats.
class HitLoop {
public:
    HitLoop(LiveWorld& live, PairLedger& ledger, HitFinder& finder, Dispatcher& dispatcher, CommandExecutor& executor,
            heap::Heaps& heaps);

    /// Leaves the live world's clock at the last hit, and returns the number of hits between objects.
    std::int64_t run();

private:
    struct Delivery {
        Hit hit;
        Touch first; // with the speeds of the instant at which the hit was found
        Touch second;
        bool delivered = false;
        bool solid = false;
    };

    void startHeaps();
    void followHeaps();
    bool deliverBearing();
    void tellOfRound();
    void prepareRound();
    void deliverRound();
    bool measureAfresh(Delivery& delivery);
    void renewTouches(Delivery& delivery) const;
    void deliver(Delivery& delivery);
    void holdAtCap(const Delivery& delivery);
    void noteWhatHasParted();
    void noteWhatPasses();
    bool isMeeting(Pair pair) const;
    bool isChanged(Pair pair) const;

    LiveWorld& m_live;
    PairLedger& m_ledger;
    HitFinder& m_finder;
    Dispatcher& m_dispatcher;
    CommandExecutor& m_executor;
    heap::Heaps& m_heaps;
    SolidResponses m_responses;
    std::vector<Hit> m_hits;
    std::vector<Delivery> m_round;
    std::vector<ObjectId> m_involved;
    std::int64_t m_count = 0;
};

} // namespace carom
