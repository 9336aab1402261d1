#pragma once

#include "simulation/program.h"

namespace carom {

class LiveWorld;

/// Two things that can meet: two objects, `a` the earlier in the file, or an object and an edge of the window.
struct Pair {
    ObjectId a = noObject;
    ObjectId b = noObject; // negative for an edge

    static Pair of(ObjectId one, ObjectId other) { return {std::min(one, other), std::max(one, other)}; }
    static Pair of(ObjectId object, Side edge) { return {object, static_cast<ObjectId>(indexOf(edge)) - 4}; }

    friend auto operator<=>(const Pair&, const Pair&) = default;
    bool isEdge() const { return b < 0; }
    Side edge() const { return sides[b + 4]; }
};

struct Hit {
    Pair pair;
    Contact contact; // its time is the share of the whole frame; for an edge, its side is that edge
};

/// What became of a rule whose class and object accepted the other.
enum class Verdict : std::uint8_t { Ran, Unless, TooFast, TooSlow, OtherSide, Overlapped, AfterDie };

/// A verdict, with the facts that it was reached on.
struct Ruling {
    Verdict verdict = Verdict::Ran;
    Side side = Side::Top;     // of the other
    ObjectId third = noObject; // the one that `unless` found
    double speed = 0;          // the owner's

    bool ran() const { return verdict == Verdict::Ran; }
};

/// Is told what a frame does, as it happens. The live world shows the world at that moment.
class Observer {
public:
    virtual ~Observer() = default;

    /// Before the hit's rules.
    virtual void onHit(const Hit& /*hit*/, const LiveWorld& /*live*/) {}
    virtual void onRule(ObjectId /*owner*/, const Rule& /*rule*/, Ruling /*ruling*/) {}
    virtual void beforeCommand(ObjectId /*owner*/, const Command& /*command*/, const LiveWorld& /*live*/) {}
    virtual void afterCommand(ObjectId /*owner*/, const Command& /*command*/, const LiveWorld& /*live*/) {}
    /// The hits since the last such call have had all their effects.
    virtual void onResolved(const LiveWorld& /*live*/) {}
    /// The pair would have met more often than the cap allows.
    virtual void onCapped(const Hit& /*hit*/) {}
    /// A key or a rule has put an object somewhere else, touching nothing on the way.
    virtual void onJump(ObjectId /*object*/, Vec2 /*from*/, Vec2 /*to*/, double /*time*/) {}
    /// A solid response has moved an object out of an overlap, after the rules of the latest hit.
    virtual void onPush(ObjectId /*object*/, Vec2 /*from*/, Vec2 /*to*/, const LiveWorld& /*live*/) {}
    /// Keys, acceleration and hops are done, and objects are about to travel.
    virtual void beforeMovement(const LiveWorld& /*live*/) {}
    /// An object has left its straight path, and goes on from the live world's present time.
    virtual void onTurn(ObjectId /*object*/, const LiveWorld& /*live*/) {}
    /// The last hit is over, and objects have yet to travel the rest of the frame.
    virtual void afterHits(const LiveWorld& /*live*/) {}
    /// Classic `stick` has put an object back inside an edge after the move, which is not a hit.
    virtual void onStuckAgain(ObjectId /*object*/, Side /*edge*/) {}
    /// Objects stand where they end the frame; conditions come next.
    virtual void afterMovement(const LiveWorld& /*live*/) {}
};

} // namespace carom
