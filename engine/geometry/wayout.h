#pragma once

#include "geometry/shape.h"

#include <optional>
#include <span>

namespace carom {

/// The least move that takes a box or circle clear of all the tiles, if there is one of at most `reach` on each axis.
/// Tiles that make up a rectangle give what that rectangle would. In an inner corner the move is along both axes.
[[nodiscard]] std::optional<Vec2> wayOut(const Shape& shape, std::span<const Box> tiles, double reach,
                                         const GeometryPolicy& policy);

/// Whether the shape is more than the tolerance inside the tile.
[[nodiscard]] bool isInside(const Shape& shape, const Box& tile, const GeometryPolicy& policy);

} // namespace carom
