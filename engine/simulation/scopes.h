#pragma once

#include "simulation/dispatch.h"
#include "simulation/liveworld.h"

namespace carom {

/// A lockstep block that an edge has moved in this instant, and the member whose rule did it.
struct BlockMove {
    int declaration = none;
    Side edge = Side::Top;
    ObjectId by = noObject;
};

/// What the commands of any collision rule work on. One serves all the rules that answer a touch.
struct RuleScope {
    LiveWorld& live;
    const Touch& touch;
    std::vector<BlockMove>& blockMoves;
    // Left for whoever runs the rules to act on.
    bool stuck = false;
    bool carried = false;
    double rebound = 0; // the share of its speed that a bounce or a deflect keeps

    const Body& body() const { return live.body(touch.owner); }
    Body& change() const { return live.change(touch.owner); }
};

struct EdgeScope : RuleScope {};
struct ObjectScope : RuleScope {};

/// `Resume` is for a key that was already down when its state came to the top. A condition counts as a press.
enum class KeyPhase : std::uint8_t { Press, Release, Resume };

/// What the commands of an action work on, when the key that triggers it goes down and when it comes up.
struct ActionScope {
    LiveWorld& live;
    ObjectId owner;
    KeyPhase phase;
};

/// What the commands of an input or a condition work on.
struct StateScope {
    LiveWorld& live;
    bool& stackChanged;
};

template <class What, class Scope>
concept ActsIn = requires(const What what, Scope& scope) { what.act(scope); };

} // namespace carom
