#pragma once

#include "compiler/unit.h"
#include "document/element.h"

#include <unordered_map>

namespace carom {

struct CompilerTools;

/// An object or a member: something that has a sprite, a size and variables under one declared name.
struct Owner {
    Element element;
    Element declaration; // the same, or the member's group
    NameId name = noName;

    /// A member's own, else its group's.
    Element sprite() const;
    /// One axis of the position or the velocity, likewise.
    Element part(Word whole, Word axis) const;
};

/// For a member, its group is looked up.
[[nodiscard]] Owner ownerOf(Element element);
/// What an object, a group or a member is called.
[[nodiscard]] std::string declaredName(Element element);

/// The owners that an object or a group element declares.
[[nodiscard]] std::vector<Owner> ownersIn(Element declaration, class Names& names);

/// The `variable` elements of a list, without those that a later one of the same name replaces.
[[nodiscard]] std::vector<Element> lastDefinitions(Element list);

/// The values of names in expressions, for one state of the document. Each is worked out when it is first needed,
/// so names can be used before they are defined.
class Symbols {
public:
    struct Found {
        Symbol symbol;
        std::size_t definedAt = 0; // where in the file XMLGameEngine would have its value
    };

    Symbols(CompilerTools& tools, Element game, Vec2 window);

    CompilerTools& tools() const { return m_tools; }
    /// `name` is in lower case.
    Found find(NameId name);
    /// The window's and the game's, as declared.
    std::vector<std::string> constants() const;
    std::string suggestionFor(NameId name);

private:
    std::vector<std::string> all();
    Found resolve(NameId name);
    std::optional<Found> resolveOwned(std::string_view name);
    const Owner* ownerNamed(std::string_view name);

    CompilerTools& m_tools;
    Element m_game;
    std::unordered_map<NameId, Found> m_found;
    std::unordered_map<NameId, Element> m_constants;
    std::optional<std::unordered_map<NameId, Owner>> m_owners;
    std::unordered_map<NameId, std::string> m_suggestions;
    int m_depth = 0;
};

} // namespace carom
