#include "simulation/contactsolver.h"

namespace carom {
namespace {

constexpr double unchanged = 1e-13;
constexpr std::size_t mostPasses = 500;
constexpr std::size_t leastPasses = 4;
/// Rows times passes: a huge heap gets fewer passes, so that a frame still ends promptly.
constexpr std::size_t mostWork = 20'000;

} // namespace

ContactSolver::ContactSolver(LiveWorld& live, Vec2 Body::* part)
    : m_live(live), m_part(part), m_nodes(live.physics().solids ? live.program().objects.size() : 0)
{
}

void ContactSolver::clear()
{
    for (const Row& row : m_rows) {
        m_nodes[row.pair.a] = {};
        if (!row.pair.isEdge())
            m_nodes[row.pair.b] = {};
    }
    m_rows.clear();
    m_solved = 0;
}

void ContactSolver::add(const Constraint& constraint)
{
    const auto attach = [this](ObjectId id, bool moves, int& next) {
        next = m_nodes[id].firstRow;
        m_nodes[id].firstRow = static_cast<int>(m_rows.size()) - 1;
        m_nodes[id].yields = m_nodes[id].yields || moves;
    };
    Row& row = m_rows.emplace_back(Row{constraint});
    attach(row.pair.a, row.movesA, row.nextOfA);
    if (!row.pair.isEdge())
        attach(row.pair.b, row.movesB, row.nextOfB);
}

void ContactSolver::solve()
{
    std::vector<int> done;
    for (std::size_t first = m_solved; first < m_rows.size(); ++first) {
        if (m_rows[first].gathered)
            continue;
        gatherChain(static_cast<int>(first));
        const std::size_t passes = std::clamp(mostWork / m_chain.size(), leastPasses, mostPasses);
        std::size_t pass = 0;
        while (pass < passes && relax())
            ++pass;
        if (pass == passes)
            settleInOrder();
        if (m_rows.size() > 1)
            done.insert(done.end(), m_chain.begin(), m_chain.end());
        else
            m_rows[first].gathered = false;
    }
    for (const int row : done)
        m_rows[row].gathered = false;
    m_solved = m_rows.size();
}

/// Finds the rows that are joined to the first through objects that may move.
void ContactSolver::gatherChain(int first)
{
    m_chain = {first};
    m_rows[first].gathered = true;
    for (std::size_t next = 0; next < m_chain.size(); ++next) {
        const Pair pair = m_rows[m_chain[next]].pair;
        for (const ObjectId id : {pair.a, pair.b}) {
            if (id < 0 || !m_nodes[id].yields || m_nodes[id].visited)
                continue;
            m_nodes[id].visited = true;
            for (int at = m_nodes[id].firstRow; at != none;
                 at = m_rows[at].pair.a == id ? m_rows[at].nextOfA : m_rows[at].nextOfB) {
                if (!m_rows[at].gathered && !m_rows[at].released) {
                    m_rows[at].gathered = true;
                    m_chain.push_back(at);
                }
            }
        }
    }
    std::ranges::sort(m_chain);
    for (const int at : m_chain) {
        Row& row = m_rows[at];
        row.impulse = 0;
        row.movesA = row.movesA && !m_live.body(row.pair.a).held;
        row.movesB = row.movesB && !m_live.body(row.pair.b).held;
        for (const ObjectId id : {row.pair.a, row.pair.b}) {
            if (id >= 0)
                m_nodes[id].visited = m_nodes[id].settled = false;
        }
    }
}

/// One pass round the chain, keeping for each row a running impulse that never pulls. True if anything changed.
bool ContactSolver::relax()
{
    bool changed = false;
    for (const int at : m_chain) {
        Row& row = m_rows[at];
        if (!row.movesA && !row.movesB)
            continue;
        const double more = std::max(closing(row) / (row.movesA && row.movesB ? 2 : 1), -row.impulse);
        if (!(std::abs(more) > unchanged))
            continue;
        row.impulse += more;
        apply(row, row.movesA ? more : 0, row.movesB ? more : 0);
        changed = true;
    }
    return changed;
}

/// A tall stack converges too slowly. Its rows arrived from the ground up, so each can rest on the one before.
void ContactSolver::settleInOrder()
{
    for (const int at : m_chain) {
        const Row& row = m_rows[at];
        const bool movesA = row.movesA && !m_nodes[row.pair.a].settled;
        const bool movesB = row.movesB && !m_nodes[row.pair.b].settled;
        const double each = std::max(closing(row), 0.0) / (movesA && movesB ? 2 : 1);
        apply(row, movesA ? each : 0, movesB ? each : 0);
        m_nodes[row.pair.a].settled = true;
        if (!row.pair.isEdge())
            m_nodes[row.pair.b].settled = true;
    }
}

double ContactSolver::closing(const Row& row) const
{
    const auto motionOf = [this](ObjectId id) {
        return id < 0 || m_live.body(id).held ? Vec2{} : m_live.body(id).velocity + m_live.body(id).carry;
    };
    return dot(motionOf(row.pair.b) - motionOf(row.pair.a), row.normal);
}

void ContactSolver::apply(const Row& row, double toA, double toB)
{
    if (toA != 0)
        m_live.change(row.pair.a).*m_part += row.normal * toA;
    if (toB != 0)
        m_live.change(row.pair.b).*m_part -= row.normal * toB;
}

} // namespace carom
