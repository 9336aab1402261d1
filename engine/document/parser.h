#pragma once

#include "document/diagnostic.h"
#include "document/element.h"

namespace carom {

struct Parsed {
    std::vector<Node> nodes; // their offsets are from the start of the parsed text
    std::optional<std::size_t> strayText;
    bool hasMarkup = false;
    std::optional<Diagnostic> error;
};

[[nodiscard]] Diagnostic outOfMemory();

/// Finds the elements in `xml`, which stands `depth` elements deep inside one of the word `parent`.
/// At depth 0 it is a whole file. Each node takes the next `stamp`.
[[nodiscard]] Parsed parse(std::string_view xml, Word parent, int depth, Stamp& stamp);

} // namespace carom
