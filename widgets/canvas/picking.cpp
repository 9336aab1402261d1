#include "widgets/canvas/picking.h"

#include "geometry/pixels.h"
#include "geometry/separation.h"

namespace carom {
namespace {

constexpr double reach = 3; // pixels of the screen

} // namespace

std::optional<Shape> shownShape(const ToolContext& context, ObjectId id)
{
    const ObjectId shown = context.player.toShown(id);
    if (shown == noObject)
        return std::nullopt;
    const World& world = context.player.world();
    const Body& body = world.bodies[shown];
    if (!body.listed || (!body.alive && world.frame > 0))
        return std::nullopt;
    return shapeOf(context.player.program().objects[shown], body.position, body.size);
}

std::optional<Box> shownBox(const ToolContext& context, std::span<const ObjectId> objects)
{
    std::optional<Box> all;
    for (const ObjectId id : objects) {
        if (const auto shape = shownShape(context, id))
            all = all ? all->united(shape->box()) : shape->box();
    }
    return all;
}

std::vector<ObjectId> objectsAt(const ToolContext& context, const Pointer& pointer)
{
    const Program& program = *context.editor.program();
    const Shape tip{pointer.at, {}};
    std::vector<ObjectId> found;
    std::vector<ObjectId> inEmptyParts;
    for (ObjectId id = context.editor.isReadable() ? program.objectCount() - 1 : noObject; id >= 0; --id) {
        std::optional<Shape> shape = shownShape(context, id);
        const Object& object = program.objects[id];
        if (!shape || distance(*shape, tip, {}) > reach * pointer.pixel || context.editor.isLocked(object))
            continue;
        shape->mask = object.sprite->kind == Sprite::Kind::Drawing ? object.sprite->bitmap.get() : nullptr;
        const Box near = tip.box().grown(std::max(2 * reach * pointer.pixel, 1.0));
        (shape->mask && !sharePixel({near.min, near.size()}, *shape) ? inEmptyParts : found).push_back(id);
    }
    found.insert(found.end(), inEmptyParts.begin(), inEmptyParts.end());
    return found;
}

std::vector<Element> piecesIn(const ToolContext& context, const Box& box, bool touching)
{
    const Program& program = *context.editor.program();
    std::vector<Element> pieces;
    std::size_t last = 0;
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const auto shape = shownShape(context, id);
        if (!shape || !(touching ? box.touches(shape->box()) : box.united(shape->box()) == box)
            || context.editor.isLocked(program.objects[id]))
            continue;
        if (std::exchange(last, program.sourceOf(id)) != program.sourceOf(id))
            pieces.push_back(context.editor.pieceOf(id));
    }
    return pieces;
}

std::optional<Side> edgeAt(const ToolContext& context, const Pointer& pointer)
{
    const auto gapTo = [&](Side edge) {
        return separation({pointer.at, pointer.at}, edge, context.editor.program()->window.size).gap;
    };
    const Side nearest = std::ranges::min(sides, {}, gapTo);
    return gapTo(nearest) < 3 * reach * pointer.pixel ? std::optional(nearest) : std::nullopt;
}

Box edgeLine(Vec2 window, Side edge)
{
    Box line{{}, window};
    const Axis axis = axisOf(edge);
    line.min.*axis = line.max.*axis = outward(edge).*axis < 0 ? 0 : window.*axis;
    return line;
}

} // namespace carom
