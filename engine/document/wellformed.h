#pragma once

#include "document/diagnostic.h"
#include "document/element.h"

/// What pugixml lets through and stricter readers refuse, although its meaning is plain. Each gets a warning with a
/// fix.
namespace carom {

/// The declaration, a DOCTYPE, and the comments before and after the game.
void checkOutsideRoot(Element root, Diagnostics& found);
/// The text, comments and processing instructions of an element, but not those of its children.
void checkOwnContent(Element element, Diagnostics& found);
/// For an attribute that the language lacks. True if it is to do with namespaces or is no XML name at all, and so needs
/// no other report.
[[nodiscard]] bool checkQualified(Element element, const Element::Attribute& attribute, Diagnostics& found);

/// The error for a reference such as `&speed;`, if a DOCTYPE declares that entity.
[[nodiscard]] std::optional<Diagnostic> declaredEntity(const Tree& tree, Span reference);
/// Takes all white space out of an element without children, other than that in its comments.
[[nodiscard]] Edit withoutSpace(Element element);

} // namespace carom
