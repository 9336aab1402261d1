#include "simulation/figures.h"

#include <utility>

namespace carom::figures {
namespace {

void setFigure(Stage& stage, ObjectId id, double value)
{
    World& world = stage.world();
    if (std::exchange(world.figures[stage.object(id).figure], value) != value)
        world.unmeasured.push_back(id);
}

void sortUnique(std::vector<ObjectId>& ids)
{
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

} // namespace

void setVariable(Stage& stage, int slot, double value)
{
    stage.setVariable(slot, value);
    for (const auto& [variable, text] : linksFrom(stage.program().boundTexts, slot))
        setFigure(stage, text, value);
}

void add(Stage& stage, Counter counter, double amount)
{
    const Program& program = stage.program();
    const ObjectId owner = program.pick(counter.owner);
    if (owner == noObject)
        return;
    if (counter.variable == noName) {
        if (const int figure = stage.object(owner).figure; figure != none)
            setFigure(stage, owner, stage.world().figures[figure] + amount);
        return;
    }
    const int slot = program.slotOf(owner, counter.variable);
    if (slot == none)
        return;
    const double value = stage.world().variables[slot] + amount;
    // A text follows only the spelling that it was bound with, which is never a group's name.
    if (counter.owner == stage.object(owner).owner)
        setVariable(stage, slot, value);
    else
        stage.setVariable(slot, value);
}

void placeAgain(Stage& stage)
{
    World& world = stage.world();
    std::vector<ObjectId> placed;
    for (const ObjectId source : world.resized) {
        for (const auto& link : linksFrom(stage.program().placedObjects, source))
            placed.push_back(link.second);
    }
    world.resized.clear();
    sortUnique(placed);
    std::vector<Vec2> sizes;
    for (const ObjectId id : placed) {
        const Object& object = stage.object(id);
        sizes.clear();
        for (const NameId name : object.placement->sources) {
            const ObjectId source = stage.program().pick(name);
            sizes.push_back(source == noObject ? Vec2{} : stage.body(source).size);
        }
        world.starts[object.start] = object.placement->position(sizes) + object.cellOffset;
        stage.jump(id, world.starts[object.start]);
    }
}

void measure(Stage& stage)
{
    World& world = stage.world();
    sortUnique(world.unmeasured);
    std::erase_if(world.unmeasured, [&](ObjectId id) {
        if (!stage.body(id).isShown())
            return false;
        const Object& object = stage.object(id);
        const Vec2 size = bodySize(object.sprite->sizeAt(world.figures[object.figure], stage.program().numberGlyphs),
                                   stage.physics().wholePixelSizes);
        if (size != stage.body(id).size) {
            stage.change(id).size = size;
            world.resized.push_back(id);
        }
        return true;
    });
}

} // namespace carom::figures
