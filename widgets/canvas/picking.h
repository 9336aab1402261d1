#pragma once

#include "widgets/canvas/tool.h"

/// Objects here are numbered as in the editor's program, and placed as they are on show.
namespace carom {

/// Nothing if it is not in the state on show. A projectile that waits to be fired is there only at frame 0.
[[nodiscard]] std::optional<Shape> shownShape(const ToolContext& context, ObjectId id);
[[nodiscard]] std::optional<Box> shownBox(const ToolContext& context, std::span<const ObjectId> objects);

/// The unlocked objects under the pointer, topmost first. A drawing comes last unless the pointer is near a line.
[[nodiscard]] std::vector<ObjectId> objectsAt(const ToolContext& context, const Pointer& pointer);
/// The unlocked pieces with an object wholly inside the box or, if `touching` is enough, partly.
[[nodiscard]] std::vector<Element> piecesIn(const ToolContext& context, const Box& box, bool touching);
/// The edge of the game's window that the pointer is near or beyond.
[[nodiscard]] std::optional<Side> edgeAt(const ToolContext& context, const Pointer& pointer);
/// The whole of that edge.
[[nodiscard]] Box edgeLine(Vec2 window, Side edge);

} // namespace carom
