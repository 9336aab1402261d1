#pragma once

#include "widgets/canvas/tool.h"

namespace carom {

/// Rounds a drag to whole pixels, to the grid, or into line with the window and with the other objects.
class Snapper {
public:
    /// `ignored` is sorted: the objects that are being moved.
    explicit Snapper(const ToolContext& context, std::span<const ObjectId> ignored = {});

    /// How far to move `box`, given how far the pointer has gone. Alt turns snapping off.
    Vec2 snap(const Box& box, Vec2 wanted, const Pointer& pointer);
    Vec2 snap(const Pointer& pointer) { return snap({}, pointer.at, pointer); }
    /// The guides that the last snap took hold of.
    void paint(Marker& marker) const;

private:
    SnapSettings m_settings;
    std::array<std::vector<double>, 2> m_lines; // sorted, by axis
    std::array<std::optional<double>, 2> m_held;
};

} // namespace carom
