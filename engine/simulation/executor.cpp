#include "simulation/executor.h"

#include "simulation/commands.h"

namespace carom {

Response CommandExecutor::respond(const Touch& touch)
{
    return touch.isEdge() ? respondIn<EdgeScope>(touch) : respondIn<ObjectScope>(touch);
}

template <class Scope> Response CommandExecutor::respondIn(const Touch& touch)
{
    Observer* observer = m_live.observer();
    const Physics& physics = m_live.physics();
    Scope scope{{m_live, touch, m_blockMoves}};
    bool solid = false;
    m_dispatcher.forEachRule(touch, [&](const Rule& rule) {
        // Whether in this hit or in an earlier one of the same instant.
        const bool killed = physics.dieEndsRules && !scope.body().alive;
        const Ruling ruling = killed ? Ruling{Verdict::AfterDie} : m_dispatcher.judge(rule, touch);
        if (observer)
            observer->onRule(touch.owner, rule, ruling);
        if (!ruling.ran())
            return;
        solid = solid || rule.solid;
        for (const Command& command : rule.commands) {
            if (observer)
                observer->beforeCommand(touch.owner, command, m_live);
            command.act(scope);
            if (observer)
                observer->afterCommand(touch.owner, command, m_live);
        }
    });
    return {solid, scope.stuck, scope.carried, scope.rebound};
}

} // namespace carom
