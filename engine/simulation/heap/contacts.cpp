#include "simulation/heap/contacts.h"

#include <ranges>
#include <utility>

namespace carom::heap {
namespace {

constexpr int windowNode = 0;
/// The error that solving may leave in a row, in pixels a frame: a share of the fastest travel, within bounds.
constexpr double roughest = 0.08;
constexpr double finest = 1e-5;
constexpr double shareOfSpeed = 0.015;
/// A strong pull is no reason for a heap that stands still to be solved roughly.
constexpr double usualPull = 0.3;
/// So few rows are solved to the last digits in no time.
constexpr std::size_t fewRows = 40;
constexpr double lastDigits = 1e-9;

constexpr double mostOverlap = 0.3;
constexpr double usualOverlap = 0.15;
constexpr double mostRelief = 1; // pixels a frame, for one pair

} // namespace

Contacts::Contacts(LiveWorld& live) : m_live(live), m_nodeOf(live.program().objects.size(), none)
{
    clear();
}

void Contacts::clear(std::span<const ObjectId> members)
{
    for (const Node& node : m_nodes) {
        if (node.id != noObject)
            m_nodeOf[node.id] = none;
    }
    m_solver.clear();
    m_held.clear();
    m_bearing.clear();
    m_solved = false;
    m_nodes.assign(1, {});
    m_solver.addNode({});
    for (const ObjectId id : members) {
        const int node = nodeFor(id);
        m_nodes[node].yields = true;
    }
}

int Contacts::nodeFor(ObjectId id)
{
    if (id < 0)
        return windowNode;
    if (m_nodeOf[id] == none) {
        m_nodeOf[id] = m_solver.addNode(m_live.body(id).motion() * (1 - m_live.now()));
        m_nodes.push_back({id, m_live.position(id)});
    }
    return m_nodeOf[id];
}

Vec2 Contacts::travelled(int node) const
{
    return node == windowNode ? Vec2{} : m_live.position(m_nodes[node].id) - m_nodes[node].origin;
}

double Contacts::roomFor(const Solver::Row& row, double gap) const
{
    return std::max(gap, 0.0) - dot(row.normal, travelled(row.a) - travelled(row.b));
}

void Contacts::add(const Held& held, Vec2 normal, bool movesA, bool movesB, double push)
{
    const Pair pair = held.pair;
    Solver::Row row{.a = nodeFor(pair.a), .b = nodeFor(pair.b), .normal = normal, .push = push};
    row.movesA = movesA && !m_live.body(pair.a).held;
    row.movesB = movesB && !m_live.body(pair.b).held;
    row.exact = pair.isEdge() || (movesA != movesB && isZero(m_live.body(movesA ? pair.b : pair.a).motion()));
    row.room = m_solved ? roomFor(row, held.gap) : std::max(held.gap, 0.0);
    m_nodes[row.a].yields = m_nodes[row.a].yields || movesA;
    m_nodes[row.b].yields = m_nodes[row.b].yields || movesB;
    if (row.exact)
        m_nodes[movesA ? row.a : row.b].hasExactRow = true;
    m_solver.addRow(row);
    m_held.push_back(held);
}

template <class Wanted> bool Contacts::hasRow(Pair pair, Wanted wanted) const
{
    const int a = m_nodeOf[pair.a];
    const int b = pair.isEdge() ? windowNode : m_nodeOf[pair.b];
    if (a == none || b == none)
        return false;
    // A floor has far more rows than what lies on it.
    return m_solver.findRow(m_nodes[a].yields ? a : b,
                            [&](int row) { return m_held[row].pair == pair && wanted(row); });
}

bool Contacts::has(Pair pair) const
{
    return hasRow(pair, [](int /*row*/) { return true; });
}

bool Contacts::holds(Pair pair) const
{
    return hasRow(pair, [this](int row) { return !m_held[row].bond.pixels; });
}

bool Contacts::faces(Pair pair, Vec2 normal) const
{
    constexpr double alike = 1e-6;
    return hasRow(pair, [&](int row) { return length(m_solver.row(row).normal - normal) < alike; });
}

double Contacts::tolerance() const
{
    return m_held.size() <= fewRows ? lastDigits : m_tolerance;
}

void Contacts::solve()
{
    double fastest = 0;
    for (int node = windowNode + 1; node < std::ssize(m_nodes); ++node) {
        const ObjectId id = m_nodes[node].id;
        const Vec2 pull = m_live.body(id).accelerates ? m_live.object(id).acceleration : Vec2{};
        const auto extent = [](Vec2 vector) { return std::max(std::abs(vector.x), std::abs(vector.y)); };
        fastest = std::max(fastest, extent(m_solver.travel(node) - pull) + std::min(extent(pull), usualPull));
    }
    m_tolerance = std::clamp(fastest * shareOfSpeed, finest, roughest);
    m_solver.solveAll(tolerance());
    m_solved = true;
    for (int index = 0; index < std::ssize(m_held); ++index) {
        if (m_solver.row(index).push > 0)
            noteBearing(index);
    }
}

void Contacts::noteBearing(int index)
{
    if (Held& held = m_held[index]; held.gap <= skin && !std::exchange(held.hasHit, true))
        m_bearing.push_back(index);
}

void Contacts::takeBearing(std::vector<const Held*>& bearing)
{
    bearing.clear();
    for (const int index : m_bearing)
        bearing.push_back(&m_held[index]);
    m_bearing.clear();
}

Vec2 Contacts::closingOf(Pair pair)
{
    if (pair.isEdge() || !involves(pair.a) || !involves(pair.b))
        return {};
    const auto restOf = [this](ObjectId id) { return m_solver.travel(m_nodeOf[id]) - travelled(m_nodeOf[id]); };
    return restOf(pair.a) - restOf(pair.b);
}

void Contacts::halt(ObjectId id)
{
    m_solver.travel(m_nodeOf[id]) = {};
}

void Contacts::apply()
{
    writeBack(&Body::velocity);
}

void Contacts::writeBack(Vec2 Body::* part)
{
    constexpr int mostTries = 4;
    const double remaining = 1 - m_live.now();
    for (int tried = 1;; ++tried) {
        m_stopped.clear();
        for (const int node : m_solver.reached())
            writeBack(node, part);
        if (m_stopped.empty() || tried == mostTries)
            return;
        // In a narrow wedge solving gets nowhere, and what it meant to follow such a node would run into it.
        m_solver.solveAroundFixed(m_stopped, tolerance() * remaining);
    }
}

inline void Contacts::writeBack(int node, Vec2 Body::* part)
{
    const ObjectId id = m_nodes[node].id;
    if (!m_nodes[node].yields || m_live.body(id).held || !m_live.body(id).isInPlay())
        return;
    const double remaining = 1 - m_live.now();
    const Vec2 done = travelled(node);
    if (m_nodes[node].hasExactRow) {
        const Vec2 solved = m_solver.travel(node);
        m_solver.keepExactRows(node, done);
        if (length(m_solver.travel(node) - solved) > roughest * remaining)
            m_stopped.push_back(node);
    }
    const Vec2 motion = m_live.body(id).motion();
    if (const Vec2 travel = m_solver.travel(node); travel != done + motion * remaining)
        m_live.change(id).*part += (travel - done) / remaining - motion;
}

void Contacts::relieveOverlaps()
{
    const auto overlapAtEnd = [this](int index) {
        const Solver::Row& row = m_solver.row(index);
        return row.room - m_solver.slack(row) - m_held[index].gap;
    };
    const int count = static_cast<int>(m_held.size());
    if (std::ranges::none_of(std::views::iota(0, count), [&](int index) { return overlapAtEnd(index) > mostOverlap; }))
        return;
    std::vector<double> pushes;
    for (int index = 0; index < count; ++index) {
        Solver::Row& row = m_solver.row(index);
        pushes.push_back(std::exchange(row.push, 0));
        if (!row.exact)
            row.room = std::max(m_held[index].gap + usualOverlap, -mostRelief);
    }
    m_solver.solveAll(roughest);
    writeBack(&Body::carry);
    for (int index = 0; index < count; ++index) {
        Solver::Row& row = m_solver.row(index);
        row.push = pushes[index];
        row.room = std::max(row.room, 0.0); // whatever stops them later need not also part them
    }
}

/// After a jump, a line that stood between two things may stand anywhere.
void Contacts::measureAgain(int node)
{
    const bool gone = !m_live.body(m_nodes[node].id).isInPlay();
    m_solver.findRow(node, [&](int index) {
        Solver::Row& row = m_solver.row(index);
        const Held& held = m_held[index];
        const Facing facing
            = held.bond.pixels || gone ? Facing{row.normal} : facingOf(m_live, held.pair, row.movesA && row.movesB);
        const double deepest = row.exact ? m_live.physics().geometry.tolerance : infinity;
        row.dropped = gone || facing.gap < -deepest || (held.bond.pixels && !stillFaces(m_live, held.pair, row.normal))
            || (facing.gap > skin && (facing.passing || !held.bond.foreseeable));
        row.normal = facing.normal;
        row.room = roomFor(row, facing.gap);
        return false;
    });
}

void Contacts::repair(std::span<const ObjectId> changed)
{
    const double remaining = 1 - m_live.now();
    m_changed.clear();
    for (const ObjectId id : changed) {
        if (involves(id))
            m_changed.push_back(m_nodeOf[id]);
    }
    if (!m_changed.empty())
        m_solver.accept();
    for (const int node : m_changed) {
        const ObjectId id = m_nodes[node].id;
        const Body& body = m_live.body(id);
        m_solver.travel(node) = travelled(node) + body.motion() * remaining;
        if (m_live.isDisplaced(id) || !body.isInPlay())
            measureAgain(node);
        if (body.held) {
            m_solver.findRow(node, [&](int index) {
                Solver::Row& row = m_solver.row(index);
                (row.a == node ? row.movesA : row.movesB) = false;
                return false;
            });
        }
    }
    if (m_changed.empty() || remaining < m_live.physics().instant)
        return;
    m_solver.solveAround(m_changed, tolerance() * remaining);
    m_solver.forEachPushed([this](int index) { noteBearing(index); });
    std::ranges::sort(m_bearing);
    writeBack(&Body::velocity);
}

} // namespace carom::heap
