#pragma once

#include "compiler/valuereader.h"

namespace carom {

/// The shape element of a sprite, looking inside a grid; for a drawing, its first line.
[[nodiscard]] Element shapeIn(Element sprite);

/// Something broken or missing gives a placeholder.
[[nodiscard]] Sprite buildSprite(ValueReader& reader, Element sprite);

struct Extent {
    double pixels = 0;
    bool measured = false;
};

/// The width or the height that expressions see.
[[nodiscard]] Extent extentOf(ValueReader& reader, Element sprite, Axis axis);

/// One by one, for a sprite that is not a grid.
struct GridLayout {
    double columns = 1; // whole, but perhaps far too many for an int
    double rows = 1;
    Vec2 padding;

    bool hasCells() const { return columns != 1 || rows != 1; }
};

[[nodiscard]] GridLayout gridOf(ValueReader& reader, Element sprite);
[[nodiscard]] NameId cellName(const ValueReader& reader, NameId owner, int column, int row);
[[nodiscard]] NameId firstCellName(ValueReader& reader, const Owner& owner);

} // namespace carom
