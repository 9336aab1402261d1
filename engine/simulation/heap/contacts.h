#pragma once

#include "simulation/heap/bond.h"
#include "simulation/heap/facing.h"
#include "simulation/heap/solver.h"

namespace carom::heap {

/// The contacts that heaps hold in this frame, as rows of a Solver, and the way from its answers back to the live
/// world.
class Contacts {
public:
    struct Held {
        Pair pair;
        Bond bond;
        double gap = 0;
        double earlierPush = 0; // in this frame, before the contacts were last gathered
        bool hasHit = false;    // in this frame
    };

    explicit Contacts(LiveWorld& live);

    /// Starts again, with these as the objects that give way.
    void clear(std::span<const ObjectId> members = {});
    /// `movesA` and `movesB` say which of the two give way. `push` is a guess at what they will need.
    void add(const Held& held, Vec2 normal, bool movesA, bool movesB, double push = 0);
    bool has(Pair pair) const;
    /// Whether it has the pair, and takes it from the hit loop.
    bool holds(Pair pair) const;
    /// Whether the pair has a row with that normal already.
    bool faces(Pair pair, Vec2 normal) const;
    bool involves(ObjectId id) const { return m_nodeOf[id] != none; }
    std::span<const Held> all() const { return m_held; }
    const Solver::Row& rowOf(const Held& held) const { return m_solver.row(static_cast<int>(&held - m_held.data())); }

    /// Solves them all, without changing the live world.
    void solve();
    /// Hands over those that have come to touch and bear a load since the last call. Each does so once in a frame.
    void takeBearing(std::vector<const Held*>& bearing);
    /// The rest of the first's travel as last solved, seen from the second. Zero for an edge or without a row.
    Vec2 closingOf(Pair pair);
    /// How far a member is to go in the frame.
    Vec2 travelOf(ObjectId id) { return m_solver.travel(m_nodeOf[id]); }
    void halt(ObjectId id);
    /// Gives the objects their solved velocities.
    void apply();
    /// Moves things that overlap too far apart, in their carry, so that they gain no speed by it.
    void relieveOverlaps();
    /// Solves and applies what the changes to these objects call for.
    void repair(std::span<const ObjectId> changed);

private:
    struct Node {
        ObjectId id = noObject;
        Vec2 origin; // where its travel counts from
        bool yields = false;
        bool hasExactRow = false;
    };

    template <class Wanted> bool hasRow(Pair pair, Wanted wanted) const;
    int nodeFor(ObjectId id);
    Vec2 travelled(int node) const;
    double roomFor(const Solver::Row& row, double gap) const;
    /// The error, in pixels a frame, that solving may leave in a row.
    double tolerance() const;
    void noteBearing(int index);
    void measureAgain(int node);
    void writeBack(Vec2 Body::* part);
    void writeBack(int node, Vec2 Body::* part);

    LiveWorld& m_live;
    Solver m_solver;
    std::vector<Held> m_held; // by row
    std::vector<Node> m_nodes;
    std::vector<int> m_nodeOf;
    std::vector<int> m_changed;
    std::vector<int> m_stopped;
    std::vector<int> m_bearing;
    double m_tolerance = 0;
    bool m_solved = false; // so that objects may have left their origins
};

} // namespace carom::heap
