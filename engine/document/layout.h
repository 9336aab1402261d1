#pragma once

#include "document/element.h"

/// How a document is spaced, and how to space new text to match.
namespace carom::layout {

[[nodiscard]] std::string_view lineEnd(const Tree& tree);
/// One level of indentation.
[[nodiscard]] std::string_view indentUnit(const Tree& tree);
/// The white space before `offset`, if nothing else is before it on its line.
[[nodiscard]] std::optional<std::string_view> indentAt(const Tree& tree, std::size_t offset);
/// The span with its whole lines, if it shares them with nothing; otherwise the span alone.
[[nodiscard]] Span withItsLines(const Tree& tree, Span span);

/// `xml` as it should read at that indentation: spread over lines if it is on one, and with the document's line ends.
[[nodiscard]] std::string fitted(const Tree& tree, std::string_view xml, std::string_view indent);
/// Swaps `from` for `to` at the start of every line after the first, except inside an element's text.
[[nodiscard]] std::string reindented(std::string_view xml, std::string_view from, std::string_view to,
                                     std::string_view lineEnd);

} // namespace carom::layout
