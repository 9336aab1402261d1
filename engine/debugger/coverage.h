#pragma once

#include "simulation/observer.h"
#include "simulation/world.h"

#include <set>

namespace carom {

/// Rules and states, each as its element's offset in the document, which is the same for every seed.
using Landmarks = std::set<std::size_t>;

/// All the rules and states of a game.
[[nodiscard]] Landmarks landmarksOf(const Program& program);

/// Notes the rules that run and the states that come to the top.
class Coverage final : public Observer {
public:
    explicit Coverage(const Program& program) : m_program(program) {}

    Landmarks reached;

    /// To be called with the world at the start and after each frame.
    void noteStates(const World& world);
    void onRule(ObjectId owner, const Rule& rule, Ruling ruling) override;
    void onStuckAgain(ObjectId object, Side edge) override;

private:
    const Program& m_program;
};

} // namespace carom
