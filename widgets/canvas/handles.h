#pragma once

#include "widgets/canvas/tool.h"

namespace carom {

/// Something to drag on the one selected piece. Handles stand where the piece starts, since that is what they edit.
struct Handle {
    enum class Role : std::uint8_t { Size, Velocity, Columns, Rows, Padding, LineEnd };

    Role role = Role::Size;
    Vec2 at;
    Vec2 from;      // where the velocity's arrow starts
    Vec2 direction; // of a size handle from the middle: -1, 0 or 1 on each axis
    Vec2 local;     // of a line's end, within its drawing
};

/// The velocity's arrow shows this many frames of travel.
inline constexpr double framesInArrow = 12;

[[nodiscard]] std::vector<Handle> handlesOf(const ToolContext& context, double pixel);
[[nodiscard]] std::optional<Handle> handleAt(const ToolContext& context, const Pointer& pointer);
[[nodiscard]] Qt::CursorShape cursorFor(const Handle& handle);
[[nodiscard]] QString hintFor(const Handle& handle);
void paintHandles(const ToolContext& context, Marker& marker);

[[nodiscard]] std::unique_ptr<Gesture> dragHandle(ToolContext& context, const Handle& handle, const Pointer& pointer);

} // namespace carom
