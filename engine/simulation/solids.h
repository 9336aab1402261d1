#pragma once

#include "simulation/contactsolver.h"
#include "simulation/executor.h"

namespace carom {

/// The contact of a pair as it stands now, if it touches or overlaps.
[[nodiscard]] std::optional<Contact> measure(const Stage& stage, Pair pair);
[[nodiscard]] bool isDisplaced(const Stage& stage, Pair pair);
[[nodiscard]] bool isPixelPair(const Stage& stage, Pair pair);

/// What a solid response does beyond its own command: pushing out of overlaps, sliding and shoving.
class Solids {
public:
    Solids(Stage& stage, Dispatcher& dispatcher, HitFinder& finder);

    /// Time has moved on, so that earlier sticks no longer hold.
    void beginInstant() { m_sticks.clear(); }
    /// Pushes the pair apart, and notes it for `stopClosing`. `jumped` says that its own rules moved one of the two.
    void afterRules(const Hit& hit, Response first, Response second, bool jumped);
    void stopClosing();
    void endRound();

private:
    struct Obstacle {
        double share = 1; // of the push that can be made before it
        Vec2 normal;
    };

    void pushOut(const Hit& hit, Contact contact, bool first, bool second);
    Vec2 slide(ObjectId id, Vec2 push, Pair from);
    std::optional<Obstacle> obstacleTo(const Mover& pushed, ObjectId id, Pair from);

    Stage& m_stage;
    Dispatcher& m_dispatcher;
    HitFinder& m_finder;
    ContactSolver m_sticks;
    ContactSolver m_shoves;
    std::vector<ObjectId> m_near;
    bool m_disturbed = false;
};

} // namespace carom
