#pragma once

#include "document/document.h"
#include "editing/refusal.h"
#include "simulation/program.h"

/// Each of these leaves the game playing as it did, with every comment and all XML that Carom does not know, or throws
/// Refusal. Call them inside Document::Steps.
namespace carom::editing {

enum class Reordering : std::uint8_t { Refused, Allowed };

/// The refusal to group objects that have others between them in the file, which the user may overrule.
class WouldReorder : public Refusal {
public:
    using Refusal::Refusal;
};

/// Makes objects that behave alike, given in file order, the members of a new group, and returns its name.
std::string group(Document& document, const std::vector<Element>& objects, Reordering reordering = Reordering::Refused);
/// Makes each member an object, and returns their names.
std::vector<std::string> ungroup(Document& document, Element group);
/// Makes a grid a group with a member for each cell, under the cell's name, so that each can be edited alone.
void splitGrid(Document& document, const Program& program, Element object);

/// Wraps a sprite's shape in a grid, or takes the grid away.
[[nodiscard]] Edit toggleGrid(Element sprite);

} // namespace carom::editing
