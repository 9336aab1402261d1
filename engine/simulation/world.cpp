#include "simulation/world.h"

namespace carom {

World startingWorld(const Program& program, int state)
{
    World world;
    world.stack = {0};
    if (state != 0)
        world.stack.push_back(state);
    world.controls.resize(program.controlsCount);
    world.counts.resize(program.countSlots);
    world.starts.resize(program.startCount);
    world.bodies.reserve(program.objects.size());
    const std::vector<bool> listed = program.listedIn(state);
    for (const Object& object : program.objects) {
        world.bodies.push_back({.position = object.position,
                                .velocity = object.velocity,
                                .carry = {},
                                .size = bodySize(object.sprite->size, program.physics.wholePixelSizes),
                                .alive = !object.projectile,
                                .enabled = object.enabled,
                                .listed = listed[world.bodies.size()],
                                .accelerates = !isZero(object.acceleration)});
        for (const Variable& variable : object.variables)
            world.variables.push_back(variable.value);
        if (object.countSlot != none)
            world.counts[object.countSlot] = object.sprite->countable().value_or(0);
        if (object.start != none)
            world.starts[object.start] = object.position;
    }
    return world;
}

Shape shapeOf(const Object& object, Vec2 position, Vec2 size)
{
    return {position, size, object.sprite->kind == Sprite::Kind::Circle, object.pixel,
            object.pixel ? object.sprite->bitmap.get() : nullptr};
}

std::string haltMessage(const Program& program, const World& world)
{
    if (!world.halt)
        return {};
    const std::string when = "the run halted in frame " + std::to_string(world.frame) + ": ";
    if (world.halt->cause == Halt::Cause::StackTooDeep)
        return when + "more than " + std::to_string(deepestStateStack) + " states were pushed and not popped";
    return when + "the position or velocity of '" + std::string(program.nameOf(world.halt->object))
        + "' grew past the largest number";
}

} // namespace carom
