#pragma once

#include "debugger/script.h"
#include "simulation/random.h"

namespace carom {

/// Presses the keys of whatever state is on top. It hurries through menus, and seldom leaves a state where there is
/// something to steer.
class RandomPlayer {
public:
    explicit RandomPlayer(const Program& program);

    /// Must come first. Starts afresh, with a temper drawn from the seed, and soon lets go of the keys that are down.
    void takeOver(const World& world, std::uint64_t seed);
    /// Adds the key changes for the frame after `world`.
    void press(const World& world, KeyLog& log);

private:
    struct Choices {
        std::vector<Key> steering; // only trigger actions
        std::vector<Key> leaving;
        bool lively = false; // something moves or can be steered
    };

    const Program& m_program;
    Random m_random{0};
    std::vector<Choices> m_choices; // by state
    std::vector<std::pair<Key, int>> m_releases;
    int m_patience = 0; // this player's typical frames between presses
};

} // namespace carom
