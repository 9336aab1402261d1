#pragma once

#include "simulation/observer.h"

#include <vector>

namespace carom::heap {

/// Two things that bore on each other in the last frame.
struct Press {
    Pair pair;
    Vec2 normal;
    double push = 0;

    friend bool operator==(const Press&, const Press&) = default;
};

/// How little a member has been moving.
struct Calm {
    Vec2 drift; // its recent travel, averaged, so that the solver's noise cancels
    int frames = 0;

    friend bool operator==(const Calm&, const Calm&) = default;
};

struct Member {
    ObjectId id = noObject;
    Calm calm;

    friend bool operator==(const Member&, const Member&) = default;
};

/// A heap that costs nothing until one of its members or supports changes.
struct Resting {
    std::vector<ObjectId> members;
    std::vector<ObjectId> supports;
    std::vector<Press> presses;
    Box bounds;

    friend bool operator==(const Resting&, const Resting&) = default;
};

/// What heaps keep from frame to frame. Without it the objects would find their heaps again, a little differently.
struct State {
    std::vector<Member> members; // of the heaps that are not resting
    std::vector<Press> presses;  // in the order of their pairs
    std::vector<Resting> resting;

    friend bool operator==(const State&, const State&) = default;
    std::size_t bytes() const;
};

} // namespace carom::heap
