#pragma once

#include "simulation/liveworld.h"

namespace carom {

/// Changes one part of objects' motion as little as possible, in the least sum of squares, so that no pair closes.
class ContactSolver {
public:
    struct Constraint {
        Pair pair;
        Vec2 normal; // from `b` towards `a`
        bool movesA = false;
        bool movesB = false;
    };

    /// `part` is the velocity, for sticking, or the carry, for shoving.
    ContactSolver(LiveWorld& live, Vec2 Body::* part);

    void clear();
    void add(const Constraint& constraint);
    /// Solves the constraints added since the last call, together with the older ones that they are chained to.
    void solve();

    /// Lets go of the constraints for which `isOver` holds.
    template <class IsOver> void release(IsOver isOver)
    {
        for (Row& row : m_rows)
            row.released = row.released || isOver(row.pair);
    }

private:
    struct Row : Constraint {
        double impulse = 0;
        int nextOfA = none;
        int nextOfB = none;
        bool gathered = false;
        bool released = false;
    };

    struct Node {
        int firstRow = none;
        bool yields = false; // some constraint may move it
        bool visited = false;
        bool settled = false;
    };

    void gatherChain(int first);
    bool relax();
    void settleInOrder();
    double closing(const Row& row) const;
    void apply(const Row& row, double toA, double toB);

    LiveWorld& m_live;
    Vec2 Body::* m_part;
    std::vector<Row> m_rows;
    std::vector<Node> m_nodes;
    std::vector<int> m_chain;
    std::size_t m_solved = 0;
};

} // namespace carom
