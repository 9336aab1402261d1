#pragma once

#include "document/document.h"
#include "simulation/program.h"

/// Each of these leaves the game playing as it did, or throws Refusal. Call them inside Document::Steps.
namespace carom::editing {

/// Makes objects that behave alike the members of a new group, and returns its name.
std::string group(Document& document, const std::vector<Element>& objects);
/// Makes each member an object, and returns their names.
std::vector<std::string> ungroup(Document& document, Element group);
/// Makes a grid a group with a member for each cell, under the cell's name, so that each can be edited alone.
void splitGrid(Document& document, const Program& program, Element object);

/// Wraps a sprite's shape in a grid, or takes the grid away.
[[nodiscard]] Edit toggleGrid(Element sprite);

} // namespace carom::editing
