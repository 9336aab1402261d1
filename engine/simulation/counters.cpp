#include "simulation/counters.h"

#include <utility>

namespace carom::counters {
namespace {

void setCount(LiveWorld& live, ObjectId id, double value)
{
    World& world = live.world();
    if (std::exchange(world.counts[live.object(id).countSlot], value) != value)
        world.unmeasured.push_back(id);
}

void sortUnique(std::vector<ObjectId>& ids)
{
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

} // namespace

void setVariable(LiveWorld& live, int slot, double value)
{
    live.setVariable(slot, value);
    for (const auto& [variable, text] : linksFrom(live.program().boundTexts, slot))
        setCount(live, text, value);
}

void add(LiveWorld& live, Counter counter, double amount)
{
    const Program& program = live.program();
    const ObjectId owner = program.pick(counter.owner);
    if (owner == noObject)
        return;
    if (counter.variable == noName) {
        if (const int count = live.object(owner).countSlot; count != none)
            setCount(live, owner, live.world().counts[count] + amount);
        return;
    }
    const int slot = program.slotOf(owner, counter.variable);
    if (slot == none)
        return;
    const double value = live.world().variables[slot] + amount;
    // A text follows only the spelling that it was bound with, which is never a group's name.
    if (counter.owner == live.object(owner).owner)
        setVariable(live, slot, value);
    else
        live.setVariable(slot, value);
}

void placeAgain(LiveWorld& live)
{
    World& world = live.world();
    std::vector<ObjectId> placed;
    for (const ObjectId source : world.resized) {
        for (const auto& link : linksFrom(live.program().placedObjects, source))
            placed.push_back(link.second);
    }
    world.resized.clear();
    sortUnique(placed);
    std::vector<Vec2> sizes;
    for (const ObjectId id : placed) {
        const Object& object = live.object(id);
        sizes.clear();
        for (const NameId name : object.placement->sources) {
            const ObjectId source = live.program().pick(name);
            sizes.push_back(source == noObject ? Vec2{} : live.body(source).size);
        }
        world.starts[object.start] = object.placement->position(sizes) + object.cellOffset;
        live.jump(id, world.starts[object.start]);
    }
}

void measure(LiveWorld& live)
{
    World& world = live.world();
    sortUnique(world.unmeasured);
    std::erase_if(world.unmeasured, [&](ObjectId id) {
        if (!live.body(id).isShown())
            return false;
        const Object& object = live.object(id);
        const Vec2 size = bodySize(object.sprite->sizeAt(world.counts[object.countSlot], live.program().numberGlyphs),
                                   live.physics().wholePixelSizes);
        if (size != live.body(id).size) {
            live.change(id).size = size;
            world.resized.push_back(id);
        }
        return true;
    });
}

} // namespace carom::counters
