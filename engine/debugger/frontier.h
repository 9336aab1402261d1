#pragma once

#include "debugger/coverage.h"
#include "debugger/script.h"
#include "simulation/random.h"

#include <map>
#include <unordered_map>

namespace carom {

/// The moments of a game that are most worth playing on from: those nearest to meeting a condition that leads to a
/// wanted state and, among equals, those that showed something new or showed it sooner.
class Frontier {
public:
    struct Checkpoint {
        World world;
        KeyLog keys;                       // that lead here
        double gap = 0;                    // how far its state's aims are from holding
        std::vector<std::uint64_t> sights; // what was new in it: an object, with its rough place and velocity
        int tries = 0;
    };

    Frontier(const Program& program, const Landmarks& wanted);

    /// Many threads may ask at once. Nothing, if it is plainly not worth offering.
    std::optional<Checkpoint> appraise(const World& world, const KeyLog& keys) const;
    /// True if it shows something that no moment has, however late.
    bool offer(Checkpoint moment);
    /// Something must have been offered. The moment lasts until the next offer.
    const Checkpoint& choose(Random& random);

private:
    /// A condition that leads to a wanted state, or nearer to one.
    struct Aim {
        const Condition* condition = nullptr;
        std::vector<int> subjects;
    };

    /// The moments of one state that are equally far from its aims.
    struct Tier {
        std::vector<Checkpoint> moments;
        std::unordered_map<std::uint64_t, int> firstSeen; // sight -> frame
        int tries = 0;

        bool hasSeenBy(std::uint64_t sight, int frame) const;
    };

    const Program& m_program;

    std::vector<std::vector<Aim>> m_aims;        // by state
    std::vector<std::map<double, Tier>> m_tiers; // by state, nearest first
};

} // namespace carom
