#include "simulation/migration.h"

#include <unordered_map>

namespace carom {
namespace {

void migrateBody(const Object& was, const Body& old, const Object& now, Body& body)
{
    body.position = old.position + (now.position - was.position);
    body.carry = old.carry;
    if (now.velocity == was.velocity)
        body.velocity = old.velocity;
    if (now.acceleration == was.acceleration)
        body.accelerates = old.accelerates;
    if (now.projectile == was.projectile)
        body.alive = old.alive;
    if (now.enabled == was.enabled)
        body.enabled = old.enabled;
}

void migrateVariables(const Program& from, const World& old, const Object& was, const Program& to, const Object& now,
                      World& world)
{
    for (std::size_t at = 0; at < now.variables.size(); ++at) {
        const Variable& variable = now.variables[at];
        const auto same = std::ranges::find_if(was.variables, [&](const Variable& each) {
            return from.names[each.name] == to.names[variable.name] && each.value == variable.value;
        });
        if (same != was.variables.end())
            world.variables[now.firstVariable + at] = old.variables[was.firstVariable + (same - was.variables.begin())];
    }
}

} // namespace

std::vector<ObjectId> counterparts(const Program& from, const Program& to)
{
    std::vector<ObjectId> found(to.objects.size(), noObject);
    std::unordered_map<std::string_view, ObjectId> byName;
    for (ObjectId id = 0; id < to.objectCount(); ++id) {
        if (id < from.objectCount() && from.nameOf(id) == to.nameOf(id)) {
            found[id] = id;
            continue;
        }
        for (ObjectId old = byName.empty() ? 0 : from.objectCount(); old < from.objectCount(); ++old)
            byName.try_emplace(from.nameOf(old), old);
        if (const auto named = byName.find(to.nameOf(id)); named != byName.end())
            found[id] = named->second;
    }
    return found;
}

int counterpartOfState(const Program& from, int state, const Program& to)
{
    const int named = to.stateNamed(from.names[from.states[state].name]);
    return named == none && to.states.size() == from.states.size() ? state : named;
}

World migrate(const Program& from, const World& old, const Program& to)
{
    const auto stateIn = [&](int state) { return counterpartOfState(from, state, to); };
    std::vector<int> stack;
    std::ranges::transform(old.stack, std::back_inserter(stack), stateIn);
    std::erase(stack, none);

    World world = startingWorld(to, stack.empty() ? 0 : stack.back());
    world.frame = old.frame;
    world.keysDown = old.keysDown;
    if (!stack.empty())
        world.stack = std::move(stack);
    for (const auto& [key, state] : old.pressedIn) {
        if (stateIn(state) != none)
            world.pressedIn.emplace_back(key, stateIn(state));
    }

    const std::vector<ObjectId> sources = counterparts(from, to);
    for (ObjectId id = 0; id < to.objectCount(); ++id) {
        if (sources[id] == noObject)
            continue;
        const Object& was = from.objects[sources[id]];
        const Object& now = to.objects[id];
        migrateBody(was, old.bodies[sources[id]], now, world.bodies[id]);
        migrateVariables(from, old, was, to, now, world);
        if (was.controls != none && now.controls != none)
            world.controls[now.controls] = old.controls[was.controls];
        if (was.countSlot != none && now.countSlot != none && was.sprite->countable() == now.sprite->countable())
            world.counts[now.countSlot] = old.counts[was.countSlot];
        if (now.countSlot != none)
            world.unmeasured.push_back(id);
    }
    for (const auto& [slot, text] : to.boundTexts)
        world.counts[to.objects[text].countSlot] = world.variables[slot];
    return world;
}

} // namespace carom
