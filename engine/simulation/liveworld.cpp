#include "simulation/liveworld.h"

#include <utility>

namespace carom {

LiveWorld::LiveWorld(const Program& program, World world)
    : m_program(program), m_world(std::move(world)), m_marks(program.objects.size())
{
    m_traits.reserve(program.objects.size());
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const Object& made = object(id);
        m_traits.push_back({made.behaviour->edges, made.behaviour->stickyEdges,
                            made.sprite->kind == Sprite::Kind::Circle, made.pixel, made.controls != none,
                            made.behaviour->watches});
        m_marks[id].awake = isRestless(id);
        (m_marks[id].awake ? m_awake : m_sleepers).push_back(id);
    }
}

Body& LiveWorld::change(ObjectId id)
{
    Body& changed = m_world.bodies[id];
    if (changed.since != m_now) {
        changed.position = changed.positionAt(m_now);
        changed.since = m_now;
    }
    if (!std::exchange(m_marks[id].awake, true))
        m_woken.push_back(id);
    if (!std::exchange(m_marks[id].changed, true))
        m_changed.push_back(id);
    return changed;
}

Controls& LiveWorld::changeControls(ObjectId id)
{
    change(id);
    return m_world.controls[object(id).controls];
}

void LiveWorld::jump(ObjectId id, Vec2 to)
{
    Body& jumper = change(id);
    if (m_observer && jumper.position != to)
        m_observer->onJump(id, jumper.position, to, m_now);
    jumper.position = to;
    if (!std::exchange(m_marks[id].displaced, true))
        m_displaced.push_back(id);
}

void LiveWorld::displace(ObjectId id, Vec2 to)
{
    jump(id, to);
    if (physics().solids)
        m_world.bodies[id].jumped = true;
}

void LiveWorld::push(ObjectId id, Vec2 to)
{
    Body& pushed = change(id);
    const Vec2 from = std::exchange(pushed.position, to);
    pushed.jumped = true;
    if (!std::exchange(m_marks[id].displaced, true))
        m_displaced.push_back(id);
    if (m_observer && from != to)
        m_observer->onPush(id, from, to, *this);
}

void LiveWorld::shiftBlock(ObjectId id, Vec2 by)
{
    moveBlock(id, by, &LiveWorld::displace);
}

void LiveWorld::pushBlock(ObjectId id, Vec2 by)
{
    moveBlock(id, by, &LiveWorld::push);
}

void LiveWorld::moveBlock(ObjectId id, Vec2 by, void (LiveWorld::*move)(ObjectId, Vec2))
{
    const Declaration& block = declarationOf(id);
    const ObjectId end = block.lockstep ? block.end : id + 1;
    for (ObjectId member = block.lockstep ? block.first : id; member < end; ++member)
        (this->*move)(member, position(member) + by);
}

void LiveWorld::setAlive(ObjectId id, bool alive, bool enabled)
{
    Body& changed = change(id);
    changed.alive = alive;
    changed.enabled = enabled;
    ++m_revision;
}

void LiveWorld::setVariable(int slot, double value)
{
    m_world.variables[slot] = value;
    ++m_revision;
}

void LiveWorld::showTopState()
{
    const std::vector<bool> listed = m_program.listedIn(m_world.state());
    for (ObjectId id = 0; id < m_program.objectCount(); ++id) {
        if (body(id).listed != listed[id])
            change(id).listed = listed[id];
    }
    ++m_revision;
}

void LiveWorld::forgetChanges()
{
    for (const ObjectId id : m_changed)
        m_marks[id].changed = m_marks[id].displaced = false;
    m_changed.clear();
    m_displaced.clear();
}

bool LiveWorld::isRestless(ObjectId id) const
{
    const Body& found = body(id);
    if (found.isShown() && (!isZero(found.velocity) || (found.accelerates && !found.resting) || m_traits[id].watches))
        return true;
    if (!isZero(found.carry) || (m_traits[id].controlled && m_world.controls[object(id).controls] != Controls{}))
        return true;
    return found.isInPlay() && (edgesCrossed(id) & object(id).behaviour->solidEdges) != 0;
}

void LiveWorld::finishMovement()
{
    for (const ObjectId id : awake()) {
        Body& moved = m_world.bodies[id];
        moved.position = moved.positionAt(1);
        moved.since = 0;
        moved.stalled = moved.held;
        moved.jumped = moved.held = false;
        if (!(isFinite(moved.position) && isFinite(moved.velocity)) && !m_world.halt)
            m_world.halt = Halt{Halt::Cause::NotFinite, id};
    }
    m_now = 0;
}

void LiveWorld::settle()
{
    awake();
    std::erase_if(m_awake, [this](ObjectId id) {
        if (isRestless(id))
            return false;
        m_marks[id].awake = false;
        m_sleepers.push_back(id);
        return true;
    });
}

const std::vector<ObjectId>& LiveWorld::awake()
{
    if (!m_woken.empty()) {
        std::ranges::sort(m_woken);
        const auto middle = m_awake.insert(m_awake.end(), m_woken.begin(), m_woken.end());
        std::ranges::inplace_merge(m_awake, middle);
        m_woken.clear();
    }
    return m_awake;
}

std::vector<ObjectId> LiveWorld::takeSleepers()
{
    return std::exchange(m_sleepers, {});
}

} // namespace carom
