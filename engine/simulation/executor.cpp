#include "simulation/executor.h"

#include "simulation/figures.h"
#include "simulation/stage.h"

#include <numbers>

namespace carom {

Response CommandExecutor::respond(const Touch& touch)
{
    Observer* observer = m_stage.observer();
    const Physics& physics = m_stage.physics();
    Effects effects;
    bool solid = false;
    m_dispatcher.forEachRule(touch, [&](const Rule& rule) {
        const Verdict verdict
            = effects.died && physics.dieEndsRules ? Verdict::AfterDie : m_dispatcher.judge(rule, touch);
        if (observer)
            observer->onRule(touch.owner, rule, verdict);
        if (verdict != Verdict::Ran)
            return;
        solid = solid || rule.solid;
        for (const Command& command : rule.commands) {
            if (observer)
                observer->beforeCommand(touch.owner, command, m_stage);
            execute(command, touch, effects);
            if (observer)
                observer->afterCommand(touch.owner, command, m_stage);
        }
    });
    if (physics.solids && solid && effects.carried) {
        Vec2& carry = m_stage.change(touch.owner).carry;
        carry -= touch.normal * dot(carry, touch.normal);
    }
    return {solid, effects.stuck};
}

void CommandExecutor::execute(const Command& command, const Touch& touch, Effects& effects)
{
    using namespace command;
    const ObjectId id = touch.owner;
    std::visit(Overloaded{
                   [&](const Bounce& what) { bounce(touch, what.share); },
                   [&](const Deflect& what) { deflect(touch, what.degrees); },
                   [&](const Transfer& what) { m_stage.change(id).velocity += touch.otherVelocity * what.share; },
                   [&](const Stick&) {
                       if (m_stage.physics().solids)
                           effects.stuck = true;
                       else
                           clampTo(id, touch.side);
                   },
                   [&](const Wrap&) { wrap(id, touch.side); },
                   [&](const Carry&) {
                       effects.carried = true;
                       if (const Vec2 carry = m_stage.body(touch.other).velocity; carry != m_stage.body(id).carry)
                           m_stage.change(id).carry = carry;
                   },
                   [&](const Die&) {
                       effects.died = true;
                       m_stage.setAlive(id, false, false);
                   },
                   [&](const Stop&) { stop(id); },
                   [&](const Reset&) { m_stage.displace(id, m_stage.world().startOf(m_stage.object(id))); },
                   [&](const Add& what) { figures::add(m_stage, what); },
                   [&](const Move& what) { move(touch, outward(what.direction) * what.amount); },
                   [](const auto&) {}, // the compiler leaves out commands that do not act in a rule
               },
               command.what);
}

void CommandExecutor::bounce(const Touch& touch, double share)
{
    if (touch.isEdge() && isHorizontal(touch.side) && m_stage.declarationOf(touch.owner).lockstep) {
        turnBlock(touch, share);
        return;
    }
    if (const double closing = dot(m_stage.body(touch.owner).velocity, touch.normal); closing < 0) {
        Vec2& velocity = m_stage.change(touch.owner).velocity;
        velocity = velocity - touch.normal * closing - touch.normal * (closing * share);
    }
}

void CommandExecutor::turnBlock(const Touch& touch, double share)
{
    const bool headsOut = dot(m_stage.body(touch.owner).velocity, touch.normal) < 0;
    const bool swept = m_stage.physics().sweptEdges;
    if (swept && !headsOut)
        return;
    const Declaration& block = m_stage.declarationOf(touch.owner);
    for (ObjectId member = block.first; member < block.end; ++member) {
        Body& body = m_stage.change(member);
        body.velocity.x *= headsOut ? -share : -1;
        if (!swept)
            m_stage.jump(member, body.position + Vec2{body.velocity.x, 0});
    }
}

void CommandExecutor::deflect(const Touch& touch, double degrees)
{
    const Shape other = m_stage.shape(touch.other);
    const Axis along = isHorizontal(touch.side) ? &Vec2::y : &Vec2::x;
    const double offset = (m_stage.shape(touch.owner).centre() - other.centre()).*along;
    const double share = other.size.*along > 0 ? std::clamp(offset / (other.size.*along / 2), -1.0, 1.0) : 0;
    const double angle = share * degrees * std::numbers::pi / 180;
    Vec2 heading = outward(touch.side) * std::cos(angle);
    heading.*along = std::sin(angle);
    Vec2& velocity = m_stage.change(touch.owner).velocity;
    velocity = heading * length(velocity);
}

void CommandExecutor::clampTo(ObjectId id, Side edge)
{
    const Axis axis = axisOf(edge);
    Body& body = m_stage.change(id);
    if (outward(edge).*axis < 0) {
        body.position.*axis = std::max(body.position.*axis, 0.0);
        body.velocity.*axis = std::max(body.velocity.*axis, 0.0);
    } else {
        body.position.*axis = std::min(body.position.*axis, m_stage.program().window.size.*axis - body.size.*axis);
        body.velocity.*axis = std::min(body.velocity.*axis, 0.0);
    }
}

void CommandExecutor::wrap(ObjectId id, Side edge)
{
    const Axis axis = axisOf(edge);
    const Body& body = m_stage.body(id);
    const double window = m_stage.program().window.size.*axis;
    const double direction = outward(edge).*axis;
    Vec2 position = m_stage.position(id);
    const double outside = direction < 0 ? -(position.*axis + body.size.*axis) : position.*axis - window;
    if ((body.velocity + body.carry).*axis * direction > 0 && outside >= -m_stage.physics().geometry.tolerance) {
        position.*axis -= direction * (window + body.size.*axis);
        m_stage.displace(id, position);
    }
}

void CommandExecutor::move(const Touch& touch, Vec2 by)
{
    if (touch.isEdge() && m_stage.physics().sweptEdges && m_stage.declarationOf(touch.owner).lockstep) {
        const int declaration = m_stage.object(touch.owner).declaration;
        const auto earlier = std::ranges::find_if(m_blockMoves, [&](const BlockMove& made) {
            return made.declaration == declaration && made.edge == touch.side;
        });
        if (earlier == m_blockMoves.end())
            m_blockMoves.push_back({declaration, touch.side, touch.owner});
        else if (earlier->by != touch.owner)
            return;
    }
    m_stage.shiftBlock(touch.owner, by);
}

void CommandExecutor::stop(ObjectId id)
{
    if (const Body& body = m_stage.body(id); !isZero(body.velocity) || body.pulled) {
        m_stage.change(id).velocity = {};
        m_stage.change(id).pulled = false;
    }
    if (m_stage.traits(id).controlled) {
        Controls& controls = m_stage.changeControls(id);
        controls = {.hop = controls.hop};
    }
}

} // namespace carom
