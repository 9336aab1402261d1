#include "simulation/heap/solver.h"

#include <bit>
#include <utility>

namespace carom::heap {
namespace {

constexpr std::size_t sweepsBetweenLooks = 4;
/// A crushed heap has no solution, and its frame must still end.
constexpr std::size_t usualMostSweeps = 400;
/// Rows times sweeps, which lets a small one have more.
constexpr std::size_t leastWork = 60'000;
/// A Vec2 in one register.
using Lanes = double __attribute__((vector_size(sizeof(Vec2))));
constexpr double exactly = 1e-12;
constexpr int stretches = 8;

} // namespace

void Solver::clear()
{
    begin();
    m_travels.clear();
    m_firstRows.clear();
    m_rows.clear();
}

int Solver::addNode(Vec2 travel)
{
    m_travels.push_back(travel);
    m_firstRows.push_back(none);
    return static_cast<int>(m_travels.size()) - 1;
}

int Solver::addRow(const Row& row)
{
    const int index = static_cast<int>(m_rows.size());
    Row& added = m_rows.emplace_back(row);
    added.nextOfA = std::exchange(m_firstRows[row.a], index);
    added.nextOfB = std::exchange(m_firstRows[row.b], index);
    return index;
}

void Solver::begin()
{
    for (const Active& each : m_active)
        m_isListed[each.row] = 0;
    for (const int row : m_watched)
        m_isListed[row] = 0;
    for (const int node : m_reached)
        m_isReached[node] = 0;
    m_active.clear();
    m_watched.clear();
    m_reached.clear();
    m_isListed.resize(m_rows.size());
    m_isReached.resize(m_travels.size());
    m_before.resize(m_travels.size());
    m_momenta.resize(m_travels.size());
}

void Solver::reach(int node)
{
    if (std::exchange(m_isReached[node], 1) != 0)
        return;
    m_reached.push_back(node);
    m_momenta[node] = {};
    m_before[node] = m_travels[node];
    findRow(node, [this](int row) {
        if (std::exchange(m_isListed[row], 1) == 0)
            m_watched.push_back(row);
        return false;
    });
}

void Solver::activate(int row, double push)
{
    const Row& from = m_rows[row];
    m_active.push_back({from.a, from.b, from.normal, from.room, push, 0, 0, from.movesA ? 1.0 : 0.0,
                        from.movesB ? 1.0 : 0.0, from.movesA && from.movesB ? 0.5 : 1.0, row});
}

void Solver::solveAll(double tolerance)
{
    begin();
    for (int node = 0; node < std::ssize(m_travels); ++node) {
        m_reached.push_back(node);
        m_isReached[node] = 1;
        m_momenta[node] = {};
    }
    // Neighbouring rows share a node, and would wait for each other. Taken in turn from distant stretches, they do not.
    const int count = static_cast<int>(m_rows.size());
    const int stretch = (count + stretches - 1) / stretches;
    for (int step = 0; step < stretch; ++step) {
        for (int row = step; row < count; row += stretch) {
            if (m_rows[row].dropped)
                continue;
            m_isListed[row] = 1;
            if (m_rows[row].push > 0)
                activate(row, std::exchange(m_rows[row].push, 0));
            else
                m_watched.push_back(row);
        }
    }
    applyGuesses();
    iterate(tolerance);
}

void Solver::solveAround(std::span<const int> nodes, double tolerance)
{
    begin();
    for (const int node : nodes)
        reach(node);
    iterate(tolerance);
}

void Solver::solveAroundFixed(std::span<const int> nodes, double tolerance)
{
    std::vector<bool*> fixed;
    for (const int node : nodes) {
        findRow(node, [&](int index) {
            if (bool& moves = m_rows[index].a == node ? m_rows[index].movesA : m_rows[index].movesB;
                std::exchange(moves, false))
                fixed.push_back(&moves);
            return false;
        });
    }
    solveAround(nodes, tolerance);
    for (bool* moves : fixed)
        *moves = true;
}

/// The last frame's pushes are a good guess under a steady load, and far too strong after a blow. So they are scaled
/// by whatever leaves the least to solve.
void Solver::applyGuesses()
{
    double gain = 0;
    for (const Active& each : m_active) {
        m_momenta[each.a] += each.normal * (each.push * each.shareA);
        m_momenta[each.b] -= each.normal * (each.push * each.shareB);
        gain -= each.push * slack(m_rows[each.row]);
    }
    double cost = 0;
    for (const Vec2 change : m_momenta)
        cost += dot(change, change);
    const double scale = cost > 0 ? std::clamp(gain / cost, 0.0, 1.0) : 0;
    for (Active& each : m_active)
        each.push *= scale;
    for (std::size_t node = 0; node < m_travels.size(); ++node)
        m_travels[node] += std::exchange(m_momenta[node], {}) * scale;
}

/// Each is pushed clear as it is found, so that a blow goes through a whole chain in one call.
bool Solver::activateCrossed(double tolerance)
{
    const std::size_t before = m_active.size();
    std::size_t kept = 0;
    for (std::size_t at = 0; at < m_watched.size(); ++at) { // NOLINT(modernize-loop-convert): `reach` adds to it
        const int index = m_watched[at];
        const Row& row = m_rows[index];
        const double crossing = -slack(row);
        if (!(crossing > (row.exact ? exactly : tolerance)) || (!row.movesA && !row.movesB)) {
            m_watched[kept++] = index;
            continue;
        }
        activate(index, 0);
        Active& made = m_active.back();
        made.push = made.more = crossing * made.yield;
        if (row.movesA)
            reach(row.a);
        if (row.movesB)
            reach(row.b);
        m_travels[row.a] += row.normal * (made.push * made.shareA);
        m_travels[row.b] -= row.normal * (made.push * made.shareB);
    }
    m_watched.resize(kept);
    return m_active.size() > before;
}

/// Gauss-Seidel sweeps, each followed by a step of conjugate gradients. Sweeps alone need the square of a heap's depth
/// to carry its weight to the ground; with those steps, about its depth.
void Solver::iterate(double tolerance)
{
    double lastResidual = 0;
    double share = 0;
    for (const int node : m_reached)
        m_before[node] = m_travels[node];
    bool converged = m_active.empty();
    for (std::size_t done = 0; done < usualMostSweeps || done * m_active.size() < leastWork; ++done) {
        if ((converged || done % sweepsBetweenLooks == 0) && !activateCrossed(tolerance) && converged)
            break;
        const auto [residual, worst] = sweep(share);
        converged = !(worst > tolerance / 2);
        // A sweep that got worse starts the steps afresh.
        share = residual < lastResidual ? residual / lastResidual : 0;
        lastResidual = residual;
    }
    for (const Active& each : m_active)
        m_rows[each.row].push += each.push;
}

/// First goes on by that share of the earlier steps.
Solver::Error Solver::sweep(double share)
{
    for (const int node : m_reached) {
        const Vec2 step = m_momenta[node] * share;
        m_momenta[node] = step + (m_travels[node] - m_before[node]);
        m_before[node] = m_travels[node] += step;
    }
    Vec2* const travels = m_travels.data();
    Error error;
    for (Active& row : m_active) {
        const double step = row.momentum * share;
        const double push = row.push + step;
        const Lanes a = std::bit_cast<Lanes>(travels[row.a]);
        const Lanes b = std::bit_cast<Lanes>(travels[row.b]);
        const Lanes normal = std::bit_cast<Lanes>(row.normal);
        const Lanes along = (b - a) * normal;
        const double more = std::max((along[0] + along[1] - row.room) * row.yield, -push);
        row.push = push + more;
        row.momentum = step + std::exchange(row.more, more);
        const Lanes change = normal * more;
        travels[row.a] = std::bit_cast<Vec2>(a + change * row.shareA);
        travels[row.b] = std::bit_cast<Vec2>(b - change * row.shareB);
        error.squares += more * more;
        error.worst = std::max(error.worst, std::abs(more));
    }
    return error;
}

void Solver::keepExactRows(int node, Vec2 standstill)
{
    constexpr int mostTries = 4;
    const auto pushClear = [&](int index) {
        const Row& row = m_rows[index];
        const double crossing = -slack(row);
        if (!row.exact || !(crossing > exactly) || !(row.a == node ? row.movesA : row.movesB))
            return false;
        m_travels[node] += row.normal * (row.a == node ? crossing : -crossing);
        return true;
    };
    for (int tried = 0; findRow(node, pushClear); ++tried) {
        if (tried == mostTries) { // it is in a narrow wedge
            m_travels[node] = standstill;
            return;
        }
    }
}

void Solver::accept()
{
    const auto widen = [this](Row& row) { row.room -= std::min(slack(row), 0.0); };
    for (const Active& each : m_active)
        widen(m_rows[each.row]);
    for (const int row : m_watched)
        widen(m_rows[row]);
    begin();
}

} // namespace carom::heap
