#pragma once

#include "geometry/vec2.h"
#include "simulation/ids.h"

#include <span>
#include <vector>

namespace carom::heap {

/// Changes where nodes end the frame as little as possible, in the least sum of squares, so that none crosses a row.
/// Everything is in pixels, so a row holds for the whole frame, whenever it is solved.
class Solver {
public:
    /// Keeps `dot(normal, travel(a) - travel(b)) + room` from falling below 0.
    struct Row {
        int a = 0;
        int b = 0;
        Vec2 normal;
        double room = 0;
        double push = 0; // that it has given so far
        bool movesA = false;
        bool movesB = false;
        bool exact = false; // against something that stands, and so kept to the last digit
        bool dropped = false;
        int nextOfA = none;
        int nextOfB = none;
    };

    void clear();
    int addNode(Vec2 travel);
    int addRow(const Row& row);

    Vec2& travel(int node) { return m_travels[node]; }
    Row& row(int index) { return m_rows[index]; }
    const Row& row(int index) const { return m_rows[index]; }
    double slack(const Row& row) const { return dot(row.normal, m_travels[row.a] - m_travels[row.b]) + row.room; }

    /// Calls `visit` with the index of each of the node's rows, until it returns true.
    template <class Visit> bool findRow(int node, Visit visit) const
    {
        for (int at = m_firstRows[node]; at != none;
             at = m_rows[at].a == node ? m_rows[at].nextOfA : m_rows[at].nextOfB) {
            if (!m_rows[at].dropped && visit(at))
                return true;
        }
        return false;
    }

    /// Solves every row, taking each one's `push` as a guess.
    void solveAll(double tolerance);
    /// Solves the rows of nodes whose travel has changed, and others as far as the change spreads.
    void solveAround(std::span<const int> nodes, double tolerance);
    /// The same, but those nodes stay as they are.
    void solveAroundFixed(std::span<const int> nodes, double tolerance);
    /// The nodes that the last solving may have moved.
    std::span<const int> reached() const { return m_reached; }
    /// Calls `visit` with the index of each row that the last solving pushed on.
    template <class Visit> void forEachPushed(Visit visit) const
    {
        for (const Active& each : m_active) {
            if (each.push > 0)
                visit(each.row);
        }
    }
    /// Keeps the node's exact rows exactly. `standstill` is the travel at which it would go no further.
    void keepExactRows(int node, Vec2 standstill);
    /// Lets what is left of the last solving's error stand, so that later solving does not take it up again.
    void accept();

private:
    /// A row that is being solved, in the form that the inner loop wants.
    struct Active {
        int a = 0;
        int b = 0;
        Vec2 normal;
        double room = 0;
        double push = 0;
        double more = 0; // in the last sweep
        double momentum = 0;
        double shareA = 0;
        double shareB = 0;
        double yield = 0; // how much of a crossing one unit of push undoes, inverted
        int row = 0;
    };

    /// Of the changes that a sweep made.
    struct Error {
        double squares = 0;
        double worst = 0;
    };

    void begin();
    void reach(int node);
    void activate(int row, double push);
    void applyGuesses();
    bool activateCrossed(double tolerance);
    void iterate(double tolerance);
    Error sweep(double share);

    std::vector<Vec2> m_travels;
    std::vector<int> m_firstRows;
    std::vector<Row> m_rows;

    std::vector<Active> m_active;
    std::vector<int> m_watched; // rows of reached nodes that are not active
    std::vector<int> m_reached;
    std::vector<char> m_isListed; // by row: active or watched
    std::vector<char> m_isReached;
    std::vector<Vec2> m_before;
    std::vector<Vec2> m_momenta;
};

} // namespace carom::heap
