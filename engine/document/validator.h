#pragma once

#include "document/diagnostic.h"
#include "document/element.h"

namespace carom {

/// What the root of a game says about how the rest is to be read.
struct Dialect {
    bool exact = false;
    bool namesSchema = false; // then XMLGameEngine insists on the schema's order, and on lists that are not empty

    friend bool operator==(Dialect, Dialect) = default;
    static Dialect of(Element game);
};

inline constexpr std::string_view schemaAttribute = "xsi:noNamespaceSchemaLocation";

/// The one message for a file that is not a game in this language at all.
[[nodiscard]] std::optional<Diagnostic> foreignFile(Element root);

/// Checks an element against its row of the vocabulary. With `deep`, checks all inside it too.
/// Stops once `found` is past the limit on problems. Values are not evaluated and names are not looked up; the compiler
/// does that.
void validate(Element element, Dialect dialect, bool deep, Diagnostics& found);

} // namespace carom
