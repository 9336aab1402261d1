#pragma once

#include "simulation/scopes.h"

namespace carom {

/// Carries out what states declare: their inputs and conditions, and the actions that those trigger.
class StateRunner {
public:
    explicit StateRunner(LiveWorld& live) : m_live(live), m_subjects(live.program().states.size()) {}

    void handle(KeyEvent event);
    /// Runs the first of the top state's conditions that holds.
    void testConditions();

private:
    void run(const Commands& commands, KeyPhase phase);
    void release(Key key);
    void handOver();

    LiveWorld& m_live;
    bool m_handOverDue = false;
    // Conditions are tested again only after something that they read has changed.
    std::optional<std::uint64_t> m_calmAt;
    std::vector<std::vector<std::vector<int>>> m_subjects; // by state and condition, found on first use
};

} // namespace carom
