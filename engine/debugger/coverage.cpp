#include "debugger/coverage.h"

#include "simulation/commands.h"

namespace carom {

Landmarks landmarksOf(const Program& program)
{
    Landmarks landmarks;
    for (const Declaration& declaration : program.declarations) {
        if (declaration.first == declaration.end)
            continue;
        for (const SourceOffset rule : program.objects[declaration.first].behaviour->ruleSources())
            landmarks.insert(declaration.source + rule);
    }
    for (const State& state : program.states)
        landmarks.insert(state.source);
    return landmarks;
}

void Coverage::noteStates(const World& world)
{
    if (world.frame > 0) {
        reached.insert(m_program.states[world.state()].source);
        return;
    }
    for (const int state : world.stack)
        reached.insert(m_program.states[state].source);
}

void Coverage::onRule(ObjectId owner, const Rule& rule, Ruling ruling)
{
    if (ruling.ran())
        reached.insert(m_program.sourceOf(owner, rule.source));
}

void Coverage::onStuckAgain(ObjectId object, Side edge)
{
    for (const Rule& rule : m_program.objects[object].behaviour->edgeRules[indexOf(edge)]) {
        if (rule.holds<command::Stick>())
            onRule(object, rule, {});
    }
}

} // namespace carom
