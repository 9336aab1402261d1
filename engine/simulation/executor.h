#pragma once

#include "simulation/scopes.h"

namespace carom {

/// What an object's rules asked for that can only be done once they have all run.
struct Response {
    bool solid = false;
    bool stuck = false;
    bool carried = false;
    double rebound = 0;

    bool losesEnergy() const { return stuck || (solid && rebound < 1); }
};

/// Carries out the commands of edge and object rules.
class CommandExecutor {
public:
    CommandExecutor(LiveWorld& live, Dispatcher& dispatcher) : m_live(live), m_dispatcher(dispatcher) {}

    /// Runs every rule of the touch's owner that answers it.
    Response respond(const Touch& touch);
    /// A block may be moved again by an edge that has moved it.
    void beginInstant() { m_blockMoves.clear(); }

private:
    template <class Scope> Response respondIn(const Touch& touch);

    LiveWorld& m_live;
    Dispatcher& m_dispatcher;
    std::vector<BlockMove> m_blockMoves;
};

} // namespace carom
