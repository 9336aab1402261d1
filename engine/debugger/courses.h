#pragma once

#include "geometry/detector.h"
#include "simulation/observer.h"
#include "simulation/world.h"

namespace carom {

/// A stretch of a frame over which two objects, or an object and an edge, both keep to straight lines.
struct Leg {
    double from = 0;
    double until = 1;
    Mover a; // as they are at `from`
    Mover b; // the same as `a`, for an edge
    bool inPlay = true;
    bool moving = true;
    bool jumped = false; // either of them, just before this leg

    double duration() const { return until - from; }
};

/// The push that lies between two legs, if one does, as a leg that lasts a frame.
[[nodiscard]] std::optional<Leg> pushBetween(const Leg& before, const Leg& after);

/// Notes every object's course through each frame, as the engine plays it. It must watch every frame from its first.
class Courses final : public Observer {
public:
    void onJump(ObjectId object, Vec2 from, Vec2 to, double time) override;
    void onPush(ObjectId object, Vec2 from, Vec2 to, const LiveWorld& live) override;
    void beforeMovement(const LiveWorld& live) override;
    void onTurn(ObjectId object, const LiveWorld& live) override;

    // These are about the last frame.
    std::vector<Leg> legsOf(const Program& program, Pair pair) const;
    /// The same, replacing `legs`.
    void legsOf(const Program& program, Pair pair, std::vector<Leg>& legs) const;
    /// Two lists that hold at least those that have moved or changed since the frame before. Some may repeat.
    std::array<std::span<const ObjectId>, 2> stirred() const { return {m_before, m_stirred}; }
    const Body& atStart(ObjectId id) const { return m_tracks[id].turns.front().body; }
    const Body& atEnd(ObjectId id) const { return m_tracks[id].turns.back().body; }
    /// As it came up to that time, before any hit of that instant.
    const Body& upTo(ObjectId id, double time) const;
    /// Round all that it covered.
    Box sweptBox(ObjectId id) const;
    /// At any time since the movement of the frame before. A push is no jump.
    bool hasJumped(ObjectId id) const;

private:
    struct Turn {
        Body body;
        bool jumped = false;
        int order = 0; // puts the pushes of one time in turn
    };

    struct Track {
        std::vector<Turn> turns; // the first is how it began
        bool jumping = false;
    };

    void restart(ObjectId id, const LiveWorld& live);

    std::vector<Track> m_tracks;
    std::vector<ObjectId> m_stirred; // whose tracks say more than "it stands here"
    std::vector<ObjectId> m_before;
    std::vector<ObjectId> m_jumpers; // since the last push
    int m_order = 0;
};

} // namespace carom
