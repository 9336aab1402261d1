#pragma once

#include "document/document.h"
#include "geometry/vec2.h"

#include <set>

/// Objects as XML text, for the clipboard and the palette: a run of object and group elements, with the constants
/// (`variable`) that they use and any keys (`input`) and conditions that make them work.
namespace carom::editing {

inline constexpr Vec2 besideTheOriginal{16, 16};

/// With their comments. Members come as their group with only those members.
[[nodiscard]] std::string copy(const std::vector<Element>& pieces);
/// The names in their expressions and in the constants that those use, in lower case.
[[nodiscard]] std::set<std::string> namesUsedBy(const std::vector<Element>& pieces);

/// Adds such text to the game, shifted, and shown in the state at that place. Names that are taken get a number, and
/// the new objects' references to each other follow. A key that is taken is swapped for a free one. Of two constants
/// of one name the game's stays, so text from another game goes through `transplant` first.
/// Call it inside Document::Steps. Returns the names of the new objects and groups. Throws Refusal.
std::vector<std::string> paste(Document& document, std::string_view xml, int state, Vec2 shift);

/// Copies pieces within their game, each shown wherever its original is; a member's copy joins the same group.
std::vector<std::string> duplicate(Document& document, const std::vector<Element>& pieces, Vec2 shift);

/// The text inside a game that can be compiled by itself, with the window and constants of `host` if there is one.
[[nodiscard]] std::string asGame(std::string_view xml, Element host);

[[nodiscard]] Element stateAt(const Tree& tree, int state);
/// A key that the state does not use yet, `wanted` if possible.
[[nodiscard]] std::string freeKey(const std::set<std::string>& taken, const std::string& wanted);
[[nodiscard]] std::set<std::string> keysOf(Element state);

} // namespace carom::editing
