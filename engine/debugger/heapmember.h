#pragma once

#include "simulation/world.h"

#include <algorithm>

namespace carom {

/// Whether the heap moves or rests. False for an edge.
[[nodiscard]] inline bool isInHeap(const World& world, ObjectId id)
{
    const auto& members = world.heaps.members;
    return id >= 0 && (world.bodies[id].resting || std::ranges::find(members, id, &heap::Member::id) != members.end());
}

} // namespace carom
