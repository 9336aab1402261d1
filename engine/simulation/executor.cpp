#include "simulation/executor.h"

#include "simulation/commands.h"

namespace carom {

Response CommandExecutor::respond(const Touch& touch)
{
    return touch.isEdge() ? respondIn<EdgeScope>(touch) : respondIn<ObjectScope>(touch);
}

template <class Scope> Response CommandExecutor::respondIn(const Touch& touch)
{
    Observer* observer = m_stage.observer();
    const Physics& physics = m_stage.physics();
    Scope scope{{m_stage, touch, m_blockMoves}};
    bool solid = false;
    m_dispatcher.forEachRule(touch, [&](const Rule& rule) {
        const Ruling ruling
            = scope.died && physics.dieEndsRules ? Ruling{Verdict::AfterDie} : m_dispatcher.judge(rule, touch);
        if (observer)
            observer->onRule(touch.owner, rule, ruling);
        if (!ruling.ran())
            return;
        solid = solid || rule.solid;
        for (const Command& command : rule.commands) {
            if (observer)
                observer->beforeCommand(touch.owner, command, m_stage);
            command.act(scope);
            if (observer)
                observer->afterCommand(touch.owner, command, m_stage);
        }
    });
    if (physics.solids && solid && scope.carried) {
        Vec2& carry = m_stage.change(touch.owner).carry;
        carry -= touch.normal * dot(carry, touch.normal);
    }
    return {solid, scope.stuck};
}

} // namespace carom
