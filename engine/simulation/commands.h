#pragma once

#include "simulation/counters.h"
#include "simulation/energy.h"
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
        if (touch.isEdge() && isHorizontal(touch.side) && in.live.declarationOf(touch.owner).lockstep) {
            turnBlock(in.live, in.live.declarationOf(touch.owner), closing < 0);
        } else if (touch.borne) {
            in.stuck = true;
        } else if (closing < 0 && in.live.physics().solids && !isZero(in.live.pullOn(touch.owner))) {
            in.stuck = bounceUnderPull(in.live, touch, share) || in.stuck;
        } else if (closing < 0) {
            Vec2& velocity = in.change().velocity;
            velocity = velocity - touch.normal * closing - touch.normal * (closing * share);
        }
    }

    void turnBlock(LiveWorld& live, const Declaration& block, bool headsOut) const
    {
        const bool swept = live.physics().sweptEdges;
        if (swept && !headsOut)
            return;
        for (ObjectId member = block.first; member < block.end; ++member) {
            Body& body = live.change(member);
            body.velocity.x *= headsOut ? -share : -1;
            if (!swept)
                live.jump(member, body.position + Vec2{body.velocity.x, 0});
        }
    }
};

struct Deflect {
    double degrees = 0;

    void act(ObjectScope& in) const
    {
        const Shape other = in.live.shape(in.touch.other);
        const Axis along = isHorizontal(in.touch.side) ? &Vec2::y : &Vec2::x;
        const double offset = (in.live.shape(in.touch.owner).centre() - other.centre()).*along;
        const double share = other.size.*along > 0 ? std::clamp(offset / (other.size.*along / 2), -1.0, 1.0) : 0;
        const double angle = share * degrees * std::numbers::pi / 180;
        Vec2 heading = outward(in.touch.side) * std::cos(angle);
        heading.*along = std::sin(angle);
        const bool accelerates = in.live.physics().solids && !isZero(in.live.pullOn(in.touch.owner));
        const auto kept = accelerates ? Energy(in.live, in.touch.owner).velocityAlong(heading) : std::nullopt;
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
        if (in.live.physics().solids)
            in.stuck = true;
        else
            keepInside(in.live, in.touch.owner, in.touch.side);
    }

    /// With classic physics: puts the object back inside the edge and takes away its outward speed.
    static void keepInside(LiveWorld& live, ObjectId id, Side edge)
    {
        const Axis axis = axisOf(edge);
        Body& body = live.change(id);
        if (outward(edge).*axis < 0) {
            body.position.*axis = std::max(body.position.*axis, 0.0);
            body.velocity.*axis = std::max(body.velocity.*axis, 0.0);
        } else {
            body.position.*axis = std::min(body.position.*axis, live.program().window.size.*axis - body.size.*axis);
            body.velocity.*axis = std::min(body.velocity.*axis, 0.0);
        }
    }
};

struct Wrap {
    void act(EdgeScope& in) const
    {
        const Axis axis = axisOf(in.touch.side);
        const Body& body = in.body();
        const double window = in.live.program().window.size.*axis;
        const double direction = outward(in.touch.side).*axis;
        Vec2 position = in.live.position(in.touch.owner);
        const double outside = direction < 0 ? -(position.*axis + body.size.*axis) : position.*axis - window;
        if ((body.velocity + body.carry).*axis * direction > 0 && outside >= -in.live.physics().geometry.tolerance) {
            position.*axis -= direction * (window + body.size.*axis);
            in.live.displace(in.touch.owner, position);
        }
    }
};

struct Carry {
    void act(ObjectScope& in) const
    {
        if (in.live.physics().solids)
            in.carried = true;
        else if (const Vec2 carry = in.live.body(in.touch.other).velocity; carry != in.body().carry)
            in.change().carry = carry;
    }
};

struct Die {
    void act(RuleScope& in) const { in.live.setAlive(in.touch.owner, false, false); }
};

struct Stop {
    void act(RuleScope& in) const
    {
        if (!isZero(in.body().velocity) || in.body().accelerates) {
            in.change().velocity = {};
            in.change().accelerates = false;
        }
        if (in.live.traits(in.touch.owner).controlled) {
            Controls& controls = in.live.changeControls(in.touch.owner);
            controls = {.hop = controls.hop};
        }
    }
};

struct Reset {
    NameId objects = noName; // in a state; without a name, the whole game

    void act(RuleScope& in) const
    {
        in.live.displace(in.touch.owner, in.live.world().startOf(in.live.object(in.touch.owner)));
    }

    void act(StateScope& in) const
    {
        for (ObjectId id = 0; id < in.live.program().objectCount(); ++id) {
            if (objects == noName || answersTo(in.live.object(id), objects))
                restart(in.live, id);
        }
        if (objects == noName) {
            in.live.world().stack = {0};
            in.stackChanged = true;
        }
    }

    static void restart(LiveWorld& live, ObjectId id)
    {
        const Object& object = live.object(id);
        live.jump(id, live.world().startOf(object));
        live.setAlive(id, !object.projectile, object.enabled);
        Body& body = live.change(id);
        body.velocity = object.velocity;
        body.carry = {};
        body.stalled = false;
        body.accelerates = !isZero(object.acceleration);
        if (object.controls != none)
            live.changeControls(id) = {};
        int slot = object.firstVariable;
        for (const Variable& variable : object.variables)
            counters::setVariable(live, slot++, variable.value);
    }
};

struct Add {
    Counter counter;
    double amount = 0;

    void act(RuleScope& in) const { counters::add(in.live, counter, amount); }
};

struct Trigger {
    NameId object = noName;
    NameId action = noName;

    void act(StateScope& in) const { pass(in.live, KeyPhase::Press); }

    void pass(LiveWorld& live, KeyPhase phase) const
    {
        ActionScope scope{live, live.program().pick(object), phase};
        for (const Command& command : live.program().commandsOf(scope.owner, action))
            command.act(scope);
    }

    /// The command of that kind and direction that some key still down has set going on the scope's owner.
    template <class Held> static const Held* stillHolding(const ActionScope& in, Side direction)
    {
        const Program& program = in.live.program();
        if (!program.physics.keysPerAxis)
            return nullptr;
        for (const auto& [key, state] : in.live.world().pressedIn) {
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
        if (touch.isEdge() && in.live.physics().sweptEdges && in.live.declarationOf(touch.owner).lockstep) {
            const int declaration = in.live.object(touch.owner).declaration;
            const auto earlier = std::ranges::find_if(in.blockMoves, [&](const BlockMove& made) {
                return made.declaration == declaration && made.edge == touch.side;
            });
            if (earlier == in.blockMoves.end())
                in.blockMoves.push_back({declaration, touch.side, touch.owner});
            else if (earlier->by != touch.owner)
                return;
        }
        in.live.shiftBlock(touch.owner, outward(direction) * amount);
    }

    void act(ActionScope& in) const
    {
        Controls& controls = in.live.changeControls(in.owner);
        double& speed = controls.speeds[indexOf(direction)];
        const Move* held = this;
        if (in.phase == KeyPhase::Release)
            held = speed != 0 ? Trigger::stillHolding<Move>(in, direction) : nullptr;
        speed = held ? held->amount : 0;
        for (const Axis axis : axes) {
            if (axis == axisOf(direction) || !in.live.physics().keysPerAxis)
                in.live.change(in.owner).velocity.*axis = controls.steering().*axis;
        }
    }
};

struct Hop {
    Side direction = Side::Top;
    double amount = 0;

    void act(ActionScope& in) const
    {
        if (in.phase == KeyPhase::Press)
            in.live.changeControls(in.owner).hop = outward(direction) * amount;
    }
};

struct Accelerate {
    Side direction = Side::Top;
    double amount = 0;
    NameId burn = noName;

    void act(ActionScope& in) const
    {
        Controls& controls = in.live.changeControls(in.owner);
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
        LiveWorld& live = in.live;
        const ObjectId shot = live.program().pick(object);
        if (in.phase != KeyPhase::Press || shot == noObject || live.body(shot).enabled)
            return;
        const Body& gun = live.body(in.owner);
        const Vec2 muzzle = gun.position + Vec2{gun.size.x / 2, 0};
        live.jump(shot, live.physics().centredShots ? muzzle - live.body(shot).size / 2 : muzzle);
        live.change(shot).velocity = live.object(shot).velocity;
        live.setAlive(shot, true, true);
    }
};

struct Push {
    NameId state = noName;

    void act(StateScope& in) const
    {
        World& world = in.live.world();
        const int next = in.live.program().stateNamed(state);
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
        if (std::vector<int>& stack = in.live.world().stack; stack.size() > 1) {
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
