#include "debugger/nearest.h"

#include "debugger/approach.h"

namespace carom {
namespace {

/// Distances closer together than this are equal, so that rounding does not choose between members.
constexpr double step = exactPhysics.geometry.tolerance;

struct Member {
    ObjectId id = noObject;
    Box swept;
};

using Members = std::span<Member>;

Box boxAround(Members members)
{
    Box around = members.front().swept;
    for (const Member& member : members)
        around = around.united(member.swept);
    return around;
}

double gapBetween(const Box& one, const Box& other)
{
    return length(greater(-one.shared(other).size(), {}));
}

class Search {
public:
    Search(const Program& program, const Courses& courses) : m_program(program), m_courses(courses) {}

    Pair best() const { return std::get<Pair>(m_best); }

    void consider(Pair pair)
    {
        const std::vector<Leg> legs = m_courses.legsOf(m_program, pair);
        const double steps = std::round(closestApproach(m_program, pair, legs) / step);
        const Rank rank{steps, steps > 1 || !meetingTime(m_program, pair, legs), pair};
        if (best().a == noObject || rank < m_best)
            m_best = rank;
    }

    /// Two large grids have too many pairs to try, so this halves the longer list and drops what is too far away.
    void considerAll(Members some, Members others)
    {
        if (some.size() < others.size())
            std::swap(some, others);
        const Box around = boxAround(some);
        const Box target = boxAround(others);
        if (gapBetween(around, target) / step > std::get<double>(m_best) + 1)
            return;
        if (some.size() == 1) {
            if (some[0].id != others[0].id)
                consider(Pair::of(some[0].id, others[0].id));
            return;
        }
        const Axis axis = around.size().x > around.size().y ? &Vec2::x : &Vec2::y;
        const std::size_t half = some.size() / 2;
        std::ranges::nth_element(some, some.subspan(half).begin(), {},
                                 [axis](const Member& each) { return each.swept.min.*axis; });
        Members nearer = some.first(half);
        Members farther = some.subspan(half);
        if (gapBetween(boxAround(farther), target) < gapBetween(boxAround(nearer), target))
            std::swap(nearer, farther);
        considerAll(nearer, others);
        considerAll(farther, others);
    }

private:
    using Rank = std::tuple<double, bool, Pair>; // the distance in steps, and whether they did not meet

    const Program& m_program;
    const Courses& m_courses;
    Rank m_best{infinity, true, {}};
};

/// Those on show, or else the dead of this state, or else all.
std::vector<ObjectId> mostPresent(const Courses& courses, std::vector<ObjectId> ids)
{
    const auto presence = [&](ObjectId id) {
        const Body& body = courses.atStart(id);
        return body.listed ? (body.alive ? 2 : 1) : 0;
    };
    const int most = ids.empty() ? 0 : presence(std::ranges::max(ids, {}, presence));
    std::erase_if(ids, [&](ObjectId id) { return presence(id) < most; });
    return ids;
}

} // namespace

Pair nearestPair(const Program& program, const Courses& courses, const Question& question)
{
    Question present{mostPresent(courses, question.first), mostPresent(courses, question.second), question.edge};
    if (!present.hasPair()) { // the last of a group, asked about that group
        if (question.second.size() > 1)
            present.second = question.second;
        else
            present.first = question.first;
    }
    Search search(program, courses);
    if (present.edge) {
        for (const ObjectId id : present.first)
            search.consider(Pair::of(id, *present.edge));
        return search.best();
    }
    const auto membersOf = [&](const std::vector<ObjectId>& ids) {
        std::vector<Member> members(ids.size());
        std::ranges::transform(ids, members.begin(), [&](ObjectId id) { return Member{id, courses.sweptBox(id)}; });
        return members;
    };
    std::vector<Member> first = membersOf(present.first);
    std::vector<Member> second = membersOf(present.second);
    search.considerAll(first, second);
    return search.best();
}

} // namespace carom
