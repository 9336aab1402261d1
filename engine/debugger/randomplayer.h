#pragma once

#include "simulation/random.h"
#include "simulation/world.h"

namespace carom {

/// Presses the keys of whatever state is on top. It hurries through menus, and seldom leaves a state where there is
/// something to steer.
class RandomPlayer {
public:
    RandomPlayer(const Program& program, std::uint64_t seed);

    /// The key changes for the frame after `world`.
    std::vector<KeyEvent> next(const World& world);

private:
    struct Choices {
        std::vector<Key> steering; // only trigger actions
        std::vector<Key> leaving;
        bool lively = false; // something moves or can be steered
    };

    const Program& m_program;
    Random m_random;
    std::vector<Choices> m_choices; // by state
    std::vector<std::pair<Key, int>> m_releases;
    int m_patience; // this player's typical frames between presses
};

} // namespace carom
