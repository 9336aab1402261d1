#pragma once

#include "simulation/energy.h"
#include "simulation/figures.h"
#include "simulation/scopes.h"

#include <numbers>
#include <variant>

/// Every command, whole: its arguments, and an `act` for each scope in which it does something. The vocabulary allows
/// it in just those scopes.
namespace carom::command {

struct Bounce {
    double share = 1;

    void act(RuleScope& in) const
    {
        const Touch& touch = in.touch;
        const double closing = dot(in.body().velocity, touch.normal);
        in.rebound = share;
        if (touch.isEdge() && isHorizontal(touch.side) && in.stage.declarationOf(touch.owner).lockstep) {
            turnBlock(in.stage, in.stage.declarationOf(touch.owner), closing < 0);
        } else if (touch.borne) {
            in.stuck = true;
        } else if (closing < 0 && in.stage.physics().solids && !isZero(in.stage.pullOn(touch.owner))) {
            in.stuck = bounceUnderPull(in.stage, touch, share) || in.stuck;
        } else if (closing < 0) {
            Vec2& velocity = in.change().velocity;
            velocity = velocity - touch.normal * closing - touch.normal * (closing * share);
        }
    }

    void turnBlock(Stage& stage, const Declaration& block, bool headsOut) const
    {
        const bool swept = stage.physics().sweptEdges;
        if (swept && !headsOut)
            return;
        for (ObjectId member = block.first; member < block.end; ++member) {
            Body& body = stage.change(member);
            body.velocity.x *= headsOut ? -share : -1;
            if (!swept)
                stage.jump(member, body.position + Vec2{body.velocity.x, 0});
        }
    }
};

struct Deflect {
    double degrees = 0;

    void act(ObjectScope& in) const
    {
        const Shape other = in.stage.shape(in.touch.other);
        const Axis along = isHorizontal(in.touch.side) ? &Vec2::y : &Vec2::x;
        const double offset = (in.stage.shape(in.touch.owner).centre() - other.centre()).*along;
        const double share = other.size.*along > 0 ? std::clamp(offset / (other.size.*along / 2), -1.0, 1.0) : 0;
        const double angle = share * degrees * std::numbers::pi / 180;
        Vec2 heading = outward(in.touch.side) * std::cos(angle);
        heading.*along = std::sin(angle);
        const bool pulled = in.stage.physics().solids && !isZero(in.stage.pullOn(in.touch.owner));
        const auto kept = pulled ? Energy(in.stage, in.touch.owner).velocityAlong(heading) : std::nullopt;
        Vec2& velocity = in.change().velocity;
        velocity = kept.value_or(heading * length(velocity));
        in.rebound = 1;
    }
};

struct Transfer {
    double share = 0;

    void act(ObjectScope& in) const { in.change().velocity += in.touch.otherVelocity * share; }
};

struct Stick {
    void act(RuleScope& in) const
    {
        if (in.stage.physics().solids)
            in.stuck = true;
        else
            keepInside(in.stage, in.touch.owner, in.touch.side);
    }

    /// With classic physics: puts the object back inside the edge and takes away its outward speed.
    static void keepInside(Stage& stage, ObjectId id, Side edge)
    {
        const Axis axis = axisOf(edge);
        Body& body = stage.change(id);
        if (outward(edge).*axis < 0) {
            body.position.*axis = std::max(body.position.*axis, 0.0);
            body.velocity.*axis = std::max(body.velocity.*axis, 0.0);
        } else {
            body.position.*axis = std::min(body.position.*axis, stage.program().window.size.*axis - body.size.*axis);
            body.velocity.*axis = std::min(body.velocity.*axis, 0.0);
        }
    }
};

struct Wrap {
    void act(EdgeScope& in) const
    {
        const Axis axis = axisOf(in.touch.side);
        const Body& body = in.body();
        const double window = in.stage.program().window.size.*axis;
        const double direction = outward(in.touch.side).*axis;
        Vec2 position = in.stage.position(in.touch.owner);
        const double outside = direction < 0 ? -(position.*axis + body.size.*axis) : position.*axis - window;
        if ((body.velocity + body.carry).*axis * direction > 0 && outside >= -in.stage.physics().geometry.tolerance) {
            position.*axis -= direction * (window + body.size.*axis);
            in.stage.displace(in.touch.owner, position);
        }
    }
};

struct Carry {
    void act(ObjectScope& in) const
    {
        if (in.stage.physics().solids)
            in.carried = true;
        else if (const Vec2 carry = in.stage.body(in.touch.other).velocity; carry != in.body().carry)
            in.change().carry = carry;
    }
};

struct Die {
    void act(RuleScope& in) const { in.stage.setAlive(in.touch.owner, false, false); }
};

struct Stop {
    void act(RuleScope& in) const
    {
        if (!isZero(in.body().velocity) || in.body().pulled) {
            in.change().velocity = {};
            in.change().pulled = false;
        }
        if (in.stage.traits(in.touch.owner).controlled) {
            Controls& controls = in.stage.changeControls(in.touch.owner);
            controls = {.hop = controls.hop};
        }
    }
};

struct Reset {
    NameId objects = noName; // in a state; without a name, the whole game

    void act(RuleScope& in) const
    {
        in.stage.displace(in.touch.owner, in.stage.world().startOf(in.stage.object(in.touch.owner)));
    }

    void act(StateScope& in) const
    {
        for (ObjectId id = 0; id < in.stage.program().objectCount(); ++id) {
            if (objects == noName || answersTo(in.stage.object(id), objects))
                restart(in.stage, id);
        }
        if (objects == noName) {
            in.stage.world().stack = {0};
            in.stackChanged = true;
        }
    }

    static void restart(Stage& stage, ObjectId id)
    {
        const Object& object = stage.object(id);
        stage.jump(id, stage.world().startOf(object));
        stage.setAlive(id, !object.projectile, object.enabled);
        Body& body = stage.change(id);
        body.velocity = object.velocity;
        body.carry = {};
        body.stalled = false;
        body.pulled = !isZero(object.acceleration);
        if (object.controls != none)
            stage.changeControls(id) = {};
        int slot = object.firstVariable;
        for (const Variable& variable : object.variables)
            figures::setVariable(stage, slot++, variable.value);
    }
};

struct Add {
    Counter counter;
    double amount = 0;

    void act(RuleScope& in) const { figures::add(in.stage, counter, amount); }
};

struct Trigger {
    NameId object = noName;
    NameId action = noName;

    void act(StateScope& in) const { pass(in.stage, KeyPhase::Press); }

    void pass(Stage& stage, KeyPhase phase) const
    {
        ActionScope scope{stage, stage.program().pick(object), phase};
        for (const Command& command : stage.program().commandsOf(scope.owner, action))
            command.act(scope);
    }

    /// The command of that kind and direction that some key still down has set going on the scope's owner.
    template <class Held> static const Held* stillHolding(const ActionScope& in, Side direction)
    {
        const Program& program = in.stage.program();
        if (!program.physics.keysPerAxis)
            return nullptr;
        for (const auto& [key, state] : in.stage.world().pressedIn) {
            const auto* input = program.states[state].inputFor(key);
            for (const Command& command : input ? std::span(input->commands) : std::span<const Command>()) {
                const auto* trigger = command.as<Trigger>();
                if (!trigger || program.pick(trigger->object) != in.owner)
                    continue;
                for (const Command& step : program.commandsOf(in.owner, trigger->action)) {
                    if (const auto* held = step.as<Held>(); held && held->direction == direction)
                        return held;
                }
            }
        }
        return nullptr;
    }
};

struct Move {
    Side direction = Side::Top;
    double amount = 0;

    void act(RuleScope& in) const
    {
        const Touch& touch = in.touch;
        if (touch.isEdge() && in.stage.physics().sweptEdges && in.stage.declarationOf(touch.owner).lockstep) {
            const int declaration = in.stage.object(touch.owner).declaration;
            const auto earlier = std::ranges::find_if(in.blockMoves, [&](const BlockMove& made) {
                return made.declaration == declaration && made.edge == touch.side;
            });
            if (earlier == in.blockMoves.end())
                in.blockMoves.push_back({declaration, touch.side, touch.owner});
            else if (earlier->by != touch.owner)
                return;
        }
        in.stage.shiftBlock(touch.owner, outward(direction) * amount);
    }

    void act(ActionScope& in) const
    {
        Controls& controls = in.stage.changeControls(in.owner);
        double& speed = controls.speeds[indexOf(direction)];
        const Move* held = this;
        if (in.phase == KeyPhase::Release)
            held = speed != 0 ? Trigger::stillHolding<Move>(in, direction) : nullptr;
        speed = held ? held->amount : 0;
        for (const Axis axis : axes) {
            if (axis == axisOf(direction) || !in.stage.physics().keysPerAxis)
                in.stage.change(in.owner).velocity.*axis = controls.steering().*axis;
        }
    }
};

struct Hop {
    Side direction = Side::Top;
    double amount = 0;

    void act(ActionScope& in) const
    {
        if (in.phase == KeyPhase::Press)
            in.stage.changeControls(in.owner).hop = outward(direction) * amount;
    }
};

struct Accelerate {
    Side direction = Side::Top;
    double amount = 0;
    NameId burn = noName;

    void act(ActionScope& in) const
    {
        Controls& controls = in.stage.changeControls(in.owner);
        double& thrust = controls.thrusts[indexOf(direction)];
        const Accelerate* held = this;
        if (in.phase == KeyPhase::Release)
            held = thrust != 0 ? Trigger::stillHolding<Accelerate>(in, direction) : nullptr;
        thrust = held ? held->amount : 0;
        controls.burns[indexOf(direction)] = held ? held->burn : noName;
    }
};

struct Fire {
    NameId object = noName;

    void act(ActionScope& in) const
    {
        Stage& stage = in.stage;
        const ObjectId shot = stage.program().pick(object);
        if (in.phase != KeyPhase::Press || shot == noObject || stage.body(shot).enabled)
            return;
        const Body& gun = stage.body(in.owner);
        const Vec2 muzzle = gun.position + Vec2{gun.size.x / 2, 0};
        stage.jump(shot, stage.physics().centredShots ? muzzle - stage.body(shot).size / 2 : muzzle);
        stage.change(shot).velocity = stage.object(shot).velocity;
        stage.setAlive(shot, true, true);
    }
};

struct Push {
    NameId state = noName;

    void act(StateScope& in) const
    {
        World& world = in.stage.world();
        const int next = in.stage.program().stateNamed(state);
        if (next == none)
            return;
        if (world.stack.size() >= deepestStateStack)
            world.halt = Halt{Halt::Cause::StackTooDeep};
        world.stack.push_back(next);
        in.stackChanged = true;
    }
};

struct Pop {
    void act(StateScope& in) const
    {
        if (std::vector<int>& stack = in.stage.world().stack; stack.size() > 1) {
            stack.pop_back();
            in.stackChanged = true;
        }
    }
};

struct Any {
    std::variant<Bounce, Deflect, Transfer, Stick, Wrap, Carry, Die, Stop, Reset, Add, Trigger, Move, Hop, Accelerate,
                 Fire, Push, Pop>
        what;
};

} // namespace carom::command

namespace carom {

template <class Wanted> const Wanted* Command::as() const
{
    return std::get_if<Wanted>(&any->what);
}

template <class Scope> void Command::act(Scope& scope) const
{
    // The compiler builds a command only into lists whose scope it acts in.
    const auto actIfAble = [&]<class What>(const What& what) {
        if constexpr (ActsIn<What, Scope>)
            what.act(scope);
    };
    std::visit(actIfAble, any->what);
}

} // namespace carom
