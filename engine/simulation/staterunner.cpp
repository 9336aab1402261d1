#include "simulation/staterunner.h"

#include "simulation/commands.h"
#include "simulation/conditions.h"

#include <utility>

namespace carom {

void StateRunner::handle(KeyEvent event)
{
    World& world = m_live.world();
    if (world.keysDown[event.key] == event.down)
        return;
    world.keysDown[event.key] = event.down;
    if (!event.down) {
        release(event.key);
    } else if (const Input* input = m_live.program().states[world.state()].inputFor(event.key)) {
        const std::pair pressed(event.key, world.state());
        world.pressedIn.insert(std::ranges::upper_bound(world.pressedIn, pressed), pressed);
        run(input->commands, KeyPhase::Press);
    }
    handOver();
}

void StateRunner::testConditions()
{
    if (m_calmAt == m_live.revision())
        return;
    const World& world = m_live.world();
    const std::vector<Condition>& conditions = m_live.program().states[world.state()].conditions;
    std::vector<std::vector<int>>& subjects = m_subjects[world.state()];
    for (std::size_t at = 0; at < conditions.size(); ++at) {
        if (at == subjects.size())
            subjects.push_back(subjectsOf(m_live.program(), conditions[at]));
        if (holds(conditions[at], subjects[at], world)) {
            run(conditions[at].commands, KeyPhase::Press);
            handOver();
            return;
        }
    }
    m_calmAt = m_live.revision();
}

void StateRunner::run(const Commands& commands, KeyPhase phase)
{
    StateScope scope{m_live, m_handOverDue};
    for (const Command& command : commands) {
        if (phase == KeyPhase::Press)
            command.act(scope);
        else if (const auto* trigger = command.as<command::Trigger>())
            trigger->pass(m_live, phase);
    }
}

void StateRunner::release(Key key)
{
    auto& pressedIn = m_live.world().pressedIn;
    const auto pressed = std::ranges::find(pressedIn, key, &std::pair<Key, int>::first);
    if (pressed == pressedIn.end())
        return;
    const Input* input = m_live.program().states[pressed->second].inputFor(key);
    pressedIn.erase(pressed);
    if (input) // an edit during play may have unbound it
        run(input->commands, KeyPhase::Release);
}

/// Keys that are still down let go of the old state's actions and take up the new one's.
void StateRunner::handOver()
{
    if (!std::exchange(m_handOverDue, false))
        return;
    World& world = m_live.world();
    m_live.showTopState();
    while (!world.pressedIn.empty())
        release(world.pressedIn.front().first);
    for (Key key = 0; key < keyCount; ++key) {
        if (const Input* input = world.keysDown[key] ? m_live.program().states[world.state()].inputFor(key) : nullptr) {
            world.pressedIn.emplace_back(key, world.state());
            run(input->commands, KeyPhase::Resume);
        }
    }
}

} // namespace carom
