#pragma once

#include "simulation/contactsolver.h"
#include "simulation/gaps.h"
#include "simulation/pixelresponses.h"
#include "simulation/riders.h"
#include "simulation/slabs.h"

namespace carom {

/// The contact of a pair as it stands now, if it touches or overlaps.
[[nodiscard]] std::optional<Contact> measure(const LiveWorld& live, Pair pair);
[[nodiscard]] bool isInPlay(const LiveWorld& live, Pair pair);
[[nodiscard]] bool isDisplaced(const LiveWorld& live, Pair pair);
[[nodiscard]] bool isPixelPair(const LiveWorld& live, Pair pair);

/// What a solid response does beyond its own command: pushing out of overlaps, sliding and shoving.
class SolidResponses {
public:
    SolidResponses(LiveWorld& live, Dispatcher& dispatcher, HitFinder& finder);

    Riders& riders() { return m_riders; }
    void beginFrame()
    {
        m_riders.beginFrame();
        m_pixels.beginFrame();
    }
    /// Time has moved on, so that earlier sticks no longer hold.
    void beginInstant() { m_sticks.clear(); }
    void beginRound() { m_slabs.forget(); }
    /// Measures an overlap with a tile against the whole slab that the tile is part of.
    void widen(Hit& hit)
    {
        if (hit.contact.overlapped && m_live.physics().solids)
            m_slabs.widen(hit);
    }
    /// In a gap of the object's own size, makes the hit one with the gap's side. `earlier` counts the pair's hits.
    const Gap* enterGap(Hit& hit, int earlier)
    {
        return m_gaps.isWorthSearching(hit, earlier) ? findGap(hit, earlier) : nullptr;
    }
    /// After the rules of such a hit, keeps what has bounced to the middle for the rest of the frame.
    void keepToGap(const Gap& gap);
    /// Pushes the pair apart, and notes it for `stopClosing`. `jumped` says that its own rules moved one of the two.
    void afterRules(const Hit& hit, Response first, Response second, bool jumped);
    void stopClosing();
    void endRound();

private:
    struct Obstacle {
        double share = 1; // of the push that can be made before it
        Vec2 normal;
    };

    const Gap* findGap(Hit& hit, int earlier);
    void pushOut(const Hit& hit, Contact contact, bool first, bool second);
    Vec2 slide(ObjectId id, Vec2 push, Pair from);
    std::optional<Obstacle> obstacleTo(const Mover& pushed, ObjectId id, Pair from);

    LiveWorld& m_live;
    Dispatcher& m_dispatcher;
    HitFinder& m_finder;
    ContactSolver m_sticks;
    ContactSolver m_shoves;
    Riders m_riders;
    Walls m_walls;
    Slabs m_slabs;
    Gaps m_gaps;
    std::optional<Gap> m_gap; // of the hit being delivered
    PixelResponses m_pixels;
    std::vector<ObjectId> m_near;
    bool m_disturbed = false;
};

} // namespace carom
