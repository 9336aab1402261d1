#pragma once

#include "simulation/dispatch.h"

namespace carom {

/// What an object's rules asked for that can only be done once they have all run.
struct Response {
    bool solid = false;
    bool stuck = false;
};

/// Carries out the commands of edge and object rules.
class CommandExecutor {
public:
    CommandExecutor(Stage& stage, Dispatcher& dispatcher) : m_stage(stage), m_dispatcher(dispatcher) {}

    /// Runs every rule of the touch's owner that answers it.
    Response respond(const Touch& touch);
    /// Classic `stick`: puts the object back inside the edge and takes away its outward speed.
    void clampTo(ObjectId id, Side edge);
    /// A block may be moved again by an edge that has moved it.
    void beginInstant() { m_blockMoves.clear(); }

private:
    struct BlockMove {
        int declaration = none;
        Side edge = Side::Top;
        ObjectId by = noObject;
    };

    struct Effects {
        bool stuck = false;
        bool carried = false;
        bool died = false;
    };

    void execute(const Command& command, const Touch& touch, Effects& effects);
    void bounce(const Touch& touch, double share);
    void turnBlock(const Touch& touch, double share);
    void deflect(const Touch& touch, double degrees);
    void wrap(ObjectId id, Side edge);
    void move(const Touch& touch, Vec2 by);
    void stop(ObjectId id);

    Stage& m_stage;
    Dispatcher& m_dispatcher;
    std::vector<BlockMove> m_blockMoves;
};

} // namespace carom
