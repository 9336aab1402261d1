#pragma once

#include "document/element.h"

namespace carom::remarks {
class Said;
} // namespace carom::remarks

/// Edits to elements that change only the text that they are about, and write new text as its neighbours are written.
namespace carom::markup {

[[nodiscard]] std::string escaped(std::string_view text);

/// New elements as XML on one line, to be laid out when they are inserted. `inner` is XML; values are text.
using Attributes = std::vector<std::pair<std::string_view, std::string>>;
[[nodiscard]] std::string tag(std::string_view name, std::string_view inner = {}, const Attributes& attributes = {});
/// An element with all that it requires, at the vocabulary's initial values. `given` attributes win over those.
[[nodiscard]] std::string blank(Word word, const Attributes& given = {});

/// Comments inside stay; a <random> goes.
[[nodiscard]] Edit setText(Element element, std::string_view text);
/// An empty value removes it.
[[nodiscard]] Edit setAttribute(Element element, std::string_view name, std::string_view value);
[[nodiscard]] Edit set(Element element, const Field& field, std::string_view value);
/// Sets the text at the end of `path`, making whatever elements are missing on the way.
[[nodiscard]] Edit setAt(Element element, std::initializer_list<Word> path, std::string_view text);
/// The same two, given XML instead of text.
[[nodiscard]] Edit setXml(Element element, std::string_view xml);
[[nodiscard]] Edit makeAt(Element element, std::span<const Word> path, std::string_view xml);
[[nodiscard]] Edit rename(Element element, std::string_view name);

/// Inserts elements before the child at `index`. XML on one line is spread out as the parent's is; other XML keeps
/// its layout and is only indented anew.
[[nodiscard]] Edit insertAt(Element parent, std::size_t index, const std::vector<std::string>& elements);
/// Inserts where the vocabulary puts that word, after others of its slot.
[[nodiscard]] Edit insert(Element parent, Word word, const std::vector<std::string>& elements);
/// The same into `parent`'s list element, such as <actions>, which is made if it is missing.
[[nodiscard]] Edit insertInList(Element parent, Word list, Word word, const std::vector<std::string>& elements);
/// Comments inside it that `xml` lacks are kept, above.
[[nodiscard]] Edit replace(Element element, std::string_view xml);

/// Takes its line with it if it has one to itself. Comments inside it stay.
[[nodiscard]] Edit remove(Element element);
/// Removes it with its own comments, and those inside it, apart from any that `kept` lacks.
[[nodiscard]] Edit dissolve(Element element, const remarks::Said& kept);
/// Deletes elements with their own comments and all inside them. Also removes a list, such as <actions>, that this
/// would leave empty and that may be left out.
[[nodiscard]] Edit removeFromList(const std::vector<Element>& elements);
/// Puts siblings, given in their new order, into the places that they hold now. Their comments go with them.
[[nodiscard]] Edit reorder(const std::vector<Element>& siblings);
/// Moves an element, with its comments, so that it becomes its parent's child at `index`.
[[nodiscard]] Edit moveTo(Element element, std::size_t index);

/// The element's source, as an edit within it would leave it, with the indentation of its first line taken off every
/// line.
[[nodiscard]] std::string detached(Element element, const Edit& edit = {});
/// The same with its own comments.
[[nodiscard]] std::string lifted(Element element, const Edit& edit = {});

} // namespace carom::markup
