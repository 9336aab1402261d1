#pragma once

#include "simulation/stage.h"

namespace carom {

/// Carries out what states declare: their inputs and conditions, and the actions that those trigger.
class Director {
public:
    explicit Director(Stage& stage) : m_stage(stage), m_subjects(stage.program().states.size()) {}

    void handle(KeyEvent event);
    /// Runs the first of the top state's conditions that holds.
    void testConditions();

private:
    enum class Stroke : std::uint8_t { Press, Release, Resume };

    void run(const Commands& commands, Stroke stroke);
    void execute(const Command& command);
    void trigger(const command::Trigger& trigger, Stroke stroke);
    void steer(ObjectId id, const command::Move& move, bool release);
    void thrust(ObjectId id, const command::Accelerate& thrust, bool release);
    template <class Held> const Held* heldByAnotherKey(ObjectId id, Side direction) const;
    void fire(ObjectId shooter, ObjectId shot);
    void reset(ObjectId id);
    void resetGame();
    void release(Key key);
    void handOver();

    Stage& m_stage;
    bool m_handOverDue = false;
    // Conditions are tested again only after something that they read has changed.
    std::optional<std::uint64_t> m_calmAt;
    std::vector<std::vector<std::vector<int>>> m_subjects; // by state and condition, found on first use
};

} // namespace carom
