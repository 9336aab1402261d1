#pragma once

#include "compiler/names.h"
#include "compiler/unit.h"

namespace carom {

class Tree;

/// A unit and where it now starts in the document.
struct PlacedUnit {
    const Unit* unit = nullptr;
    std::size_t begin = 0;
};

/// Reports names that refer to nothing, with the nearest that exists, and names that are declared twice.
/// A `show` that is wrong only in letter case is mended in `program`.
void checkNames(Program& program, const Tree& tree, Names& names, std::span<const PlacedUnit> units,
                Diagnostics& found);

/// What a field of that type could name, in file order. `of` says whose actions or variables are meant.
[[nodiscard]] std::vector<std::string> candidatesFor(const Program& program, Type type, Selector of = {});

} // namespace carom
