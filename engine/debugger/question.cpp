#include "debugger/question.h"

#include "simulation/dispatch.h"

namespace carom {

Question Question::of(Pair pair)
{
    return pair.isEdge() ? Question{{pair.a}, {}, pair.edge()} : Question{{pair.a}, {pair.b}};
}

bool Question::hasPair() const
{
    return !first.empty() && (edge || (!second.empty() && (first.size() > 1 || first != second)));
}

bool Question::covers(Pair pair) const
{
    const auto [one, other] = inOrder(pair);
    return std::ranges::binary_search(first, one)
        && (pair.isEdge() ? edge == pair.edge() : std::ranges::binary_search(second, other));
}

std::array<ObjectId, 2> Question::inOrder(Pair pair) const
{
    if (pair.isEdge() || (std::ranges::binary_search(first, pair.a) && std::ranges::binary_search(second, pair.b)))
        return {pair.a, pair.b};
    return {pair.b, pair.a};
}

std::vector<ObjectId> membersNamed(const Program& program, std::string_view name)
{
    const NameId wanted = program.idOf(name);
    std::vector<ObjectId> members;
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        if (answersTo(program.objects[id], wanted))
            members.push_back(id);
    }
    return members;
}

} // namespace carom
