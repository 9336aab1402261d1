#pragma once

#include "document/diagnostic.h"
#include "document/element.h"

namespace carom {

/// Checks the spelling of an attribute or a text that is present and not empty.
void checkField(Element element, const Field& field, Diagnostics& found);

/// Reports what pugixml lets through in `raw` and other readers refuse: a bare `&`, an unknown entity, a `<`.
void checkCharacters(const Tree& tree, Span raw, Diagnostics& found);

[[nodiscard]] Diagnostic needsCarom(std::size_t offset, std::string_view what);

} // namespace carom
