#include "simulation/director.h"

#include "simulation/conditions.h"
#include "simulation/dispatch.h"
#include "simulation/figures.h"

#include <utility>

namespace carom {

void Director::handle(KeyEvent event)
{
    World& world = m_stage.world();
    if (world.keysDown[event.key] == event.down)
        return;
    world.keysDown[event.key] = event.down;
    if (!event.down) {
        release(event.key);
    } else if (const Input* input = m_stage.program().states[world.state()].inputFor(event.key)) {
        const std::pair pressed(event.key, world.state());
        world.pressedIn.insert(std::ranges::upper_bound(world.pressedIn, pressed), pressed);
        run(input->commands, Stroke::Press);
    }
    handOver();
}

void Director::testConditions()
{
    if (m_calmAt == m_stage.revision())
        return;
    const World& world = m_stage.world();
    const std::vector<Condition>& conditions = m_stage.program().states[world.state()].conditions;
    std::vector<std::vector<int>>& subjects = m_subjects[world.state()];
    for (std::size_t at = 0; at < conditions.size(); ++at) {
        if (at == subjects.size())
            subjects.push_back(subjectsOf(m_stage.program(), conditions[at]));
        if (holds(conditions[at], subjects[at], world)) {
            run(conditions[at].commands, Stroke::Press);
            handOver();
            return;
        }
    }
    m_calmAt = m_stage.revision();
}

void Director::run(const Commands& commands, Stroke stroke)
{
    for (const Command& command : commands) {
        if (stroke == Stroke::Press)
            execute(command);
        else if (const auto* what = std::get_if<command::Trigger>(&command.what))
            trigger(*what, stroke);
    }
}

void Director::execute(const Command& command)
{
    using namespace command;
    const Program& program = m_stage.program();
    World& world = m_stage.world();
    std::visit(Overloaded{
                   [&](const Trigger& what) { trigger(what, Stroke::Press); },
                   [&](const Push& what) {
                       const int state = program.stateNamed(what.state);
                       if (state == none)
                           return;
                       if (world.stack.size() >= deepestStateStack)
                           world.halt = Halt{Halt::Cause::StackTooDeep};
                       world.stack.push_back(state);
                       m_handOverDue = true;
                   },
                   [&](const Pop&) {
                       if (world.stack.size() == 1)
                           return;
                       world.stack.pop_back();
                       m_handOverDue = true;
                   },
                   [&](const Reset& what) {
                       if (what.objects == noName) {
                           resetGame();
                           return;
                       }
                       for (ObjectId id = 0; id < program.objectCount(); ++id) {
                           if (answersTo(program.objects[id], what.objects))
                               reset(id);
                       }
                   },
                   [](const auto&) {}, // the compiler leaves out commands that do not act in an input or a condition
               },
               command.what);
}

void Director::trigger(const command::Trigger& trigger, Stroke stroke)
{
    using namespace command;
    const Program& program = m_stage.program();
    const ObjectId id = program.pick(trigger.object);
    const Action* action = program.actionOf(id, trigger.action);
    if (!action)
        return;
    for (const Command& command : action->commands) {
        std::visit(Overloaded{
                       [&](const Move& what) { steer(id, what, stroke == Stroke::Release); },
                       [&](const Accelerate& what) { thrust(id, what, stroke == Stroke::Release); },
                       [&](const Hop& what) {
                           if (stroke == Stroke::Press)
                               m_stage.changeControls(id).hop = outward(what.direction) * what.amount;
                       },
                       [&](const Fire& what) {
                           if (stroke == Stroke::Press)
                               fire(id, program.pick(what.object));
                       },
                       [](const auto&) {}, // likewise in an action
                   },
                   command.what);
    }
}

/// The command of that kind and direction that some key still down has set going on the object.
template <class Held> const Held* Director::heldByAnotherKey(ObjectId id, Side direction) const
{
    const Program& program = m_stage.program();
    if (!program.physics.keysPerAxis)
        return nullptr;
    for (const auto& [key, state] : m_stage.world().pressedIn) {
        const Input* input = program.states[state].inputFor(key);
        for (const Command& command : input ? std::span(input->commands) : std::span<const Command>()) {
            const auto* trigger = std::get_if<command::Trigger>(&command.what);
            const Action* action
                = trigger && program.pick(trigger->object) == id ? program.actionOf(id, trigger->action) : nullptr;
            for (const Command& step : action ? std::span(action->commands) : std::span<const Command>()) {
                if (const auto* held = std::get_if<Held>(&step.what); held && held->direction == direction)
                    return held;
            }
        }
    }
    return nullptr;
}

void Director::steer(ObjectId id, const command::Move& move, bool release)
{
    Controls& controls = m_stage.changeControls(id);
    double& speed = controls.speeds[indexOf(move.direction)];
    const command::Move* held = &move;
    if (release)
        held = speed != 0 ? heldByAnotherKey<command::Move>(id, move.direction) : nullptr;
    speed = held ? held->amount : 0;
    for (const Axis axis : axes) {
        if (axis == axisOf(move.direction) || !m_stage.physics().keysPerAxis)
            m_stage.change(id).velocity.*axis = controls.steering().*axis;
    }
}

void Director::thrust(ObjectId id, const command::Accelerate& thrust, bool release)
{
    Controls& controls = m_stage.changeControls(id);
    const std::size_t direction = indexOf(thrust.direction);
    const command::Accelerate* held = &thrust;
    if (release)
        held = controls.thrusts[direction] != 0 ? heldByAnotherKey<command::Accelerate>(id, thrust.direction) : nullptr;
    controls.thrusts[direction] = held ? held->amount : 0;
    controls.burns[direction] = held ? held->burn : noName;
}

void Director::fire(ObjectId shooter, ObjectId shot)
{
    if (shot == noObject || m_stage.body(shot).enabled)
        return;
    const Body& gun = m_stage.body(shooter);
    const Vec2 muzzle = gun.position + Vec2{gun.size.x / 2, 0};
    m_stage.jump(shot, m_stage.physics().centredShots ? muzzle - m_stage.body(shot).size / 2 : muzzle);
    m_stage.change(shot).velocity = m_stage.object(shot).velocity;
    m_stage.setAlive(shot, true, true);
}

void Director::reset(ObjectId id)
{
    const Object& object = m_stage.object(id);
    m_stage.jump(id, m_stage.world().startOf(object));
    m_stage.setAlive(id, !object.projectile, object.enabled);
    Body& body = m_stage.change(id);
    body.velocity = object.velocity;
    body.carry = {};
    body.pulled = !isZero(object.acceleration);
    if (object.controls != none)
        m_stage.changeControls(id) = {};
    int slot = object.firstVariable;
    for (const Variable& variable : object.variables)
        figures::setVariable(m_stage, slot++, variable.value);
}

void Director::resetGame()
{
    for (ObjectId id = 0; id < m_stage.program().objectCount(); ++id)
        reset(id);
    m_stage.world().stack = {0};
    m_handOverDue = true;
}

void Director::release(Key key)
{
    auto& pressedIn = m_stage.world().pressedIn;
    const auto pressed = std::ranges::find(pressedIn, key, &std::pair<Key, int>::first);
    if (pressed == pressedIn.end())
        return;
    const Input* input = m_stage.program().states[pressed->second].inputFor(key);
    pressedIn.erase(pressed);
    if (input) // an edit during play may have unbound it
        run(input->commands, Stroke::Release);
}

/// Keys that are still down let go of the old state's actions and take up the new one's.
void Director::handOver()
{
    if (!std::exchange(m_handOverDue, false))
        return;
    World& world = m_stage.world();
    m_stage.showTopState();
    while (!world.pressedIn.empty())
        release(world.pressedIn.front().first);
    for (Key key = 0; key < keyCount; ++key) {
        if (const Input* input
            = world.keysDown[key] ? m_stage.program().states[world.state()].inputFor(key) : nullptr) {
            world.pressedIn.emplace_back(key, world.state());
            run(input->commands, Stroke::Resume);
        }
    }
}

} // namespace carom
