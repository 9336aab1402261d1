#include "compiler/stateflow.h"

#include "simulation/commands.h"

#include <set>

namespace carom {
namespace {

using States = std::set<int>;

/// Follows the commands of every state that can be reached, until they lead nowhere new.
class Flow {
public:
    Flow(const Program& program, const Condition& without) : m_program(program), m_nodes(program.states.size())
    {
        for (std::size_t known = 0; known != facts();) {
            known = facts();
            for (const int state : m_reached) {
                for (const Input& input : program.states[state].inputs)
                    follow(state, input.commands);
                for (const Condition& condition : program.states[state].conditions) {
                    if (&condition != &without)
                        follow(state, condition.commands);
                }
            }
        }
    }

    /// With that state itself.
    States before(int state) const
    {
        States found{state};
        for (std::vector<int> open{state}; !open.empty();) {
            const Node& node = m_nodes[open.back()];
            open.pop_back();
            for (const int earlier : node.cameFrom) {
                if (found.insert(earlier).second)
                    open.push_back(earlier);
            }
        }
        return found;
    }

private:
    struct Node {
        States beneath;  // on the stack
        States cameFrom; // without a restart
    };

    std::size_t facts() const
    {
        std::size_t count = m_reached.size();
        for (const Node& node : m_nodes)
            count += node.beneath.size() + node.cameFrom.size();
        return count;
    }

    States afterPop(const States& tops) const
    {
        States next = tops.contains(0) ? States{0} : States(); // the first state may be the only one
        for (const int top : tops)
            next.insert(m_nodes[top].beneath.begin(), m_nodes[top].beneath.end());
        return next;
    }

    void follow(int state, const Commands& commands)
    {
        States tops{state};
        bool restarted = false;
        for (const Command& command : commands) {
            const auto* push = command.as<command::Push>();
            const auto* reset = command.as<command::Reset>();
            if (const int pushed = push ? m_program.stateNamed(push->state) : none; pushed != none) {
                m_nodes[pushed].beneath.insert(tops.begin(), tops.end());
                tops = {pushed};
            } else if (command.as<command::Pop>()) {
                tops = afterPop(tops);
            } else if (reset && reset->objects == noName) {
                tops = {0};
                restarted = true;
            }
        }
        for (const int top : tops) {
            m_reached.insert(top);
            if (!restarted)
                m_nodes[top].cameFrom.insert(state);
        }
    }

    const Program& m_program;
    std::vector<Node> m_nodes;
    States m_reached{0};
};

} // namespace

std::vector<bool> shownOnTheWayTo(const Program& program, int state, const Condition& condition)
{
    std::vector<bool> named(program.names.size());
    for (const int earlier : Flow(program, condition).before(state)) {
        for (const NameId name : program.states[earlier].shows)
            named[name] = true;
    }
    std::vector<bool> shown;
    shown.reserve(program.objects.size());
    for (const Object& object : program.objects)
        shown.push_back(named[object.name] || named[object.owner] || named[object.declaredName()]);
    return shown;
}

} // namespace carom
