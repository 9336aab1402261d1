#include "document/markup.h"

#include "document/layout.h"
#include "document/remarks.h"
#include "document/spelling.h"
#include "document/tree.h"

#include <fmt/core.h>

#include <map>

namespace carom::markup {
namespace {

Edit insertion(std::size_t offset, std::string text)
{
    return {{offset, offset}, std::move(text)};
}

std::size_t endOfAttributes(Element element)
{
    const std::size_t count = element.attributeCount();
    return count > 0 ? element.attributeAt(count - 1).valueSpan.end + 1 : element.begin() + 1 + element.name().size();
}

/// Gives an element like <die /> something inside.
Edit open(Element element, std::string_view inner)
{
    return {{endOfAttributes(element), element.end()}, fmt::format(">{}</{}>", inner, element.name())};
}

std::string escapedIn(std::string_view text, char quote)
{
    std::string out;
    for (const char c : text) {
        if (c == '&')
            out += "&amp;";
        else if (c == '<')
            out += "&lt;";
        else if (c == '>' && out.ends_with("]]"))
            out += "&gt;";
        else if (c == quote && c != 0)
            out += c == '"' ? "&quot;" : "&apos;";
        else if (c == '\n' || c == '\r' || c == '\t')
            out += fmt::format("&#{};", static_cast<int>(c));
        else if (c < 0 || c >= ' ') // XML has no way to write the other control characters
            out += c;
    }
    return out;
}

/// A blank element in which the end of `path` holds `xml`.
std::string blankAlong(std::span<const Word> path, std::string_view xml)
{
    const Entry& entry = entryOf(path.front());
    if (path.size() == 1)
        return tag(entry.name, xml);
    std::string inner;
    for (std::size_t slot = 0; slot < entry.children.size(); ++slot) {
        if (slot == entry.slotOf(path[1]))
            inner += blankAlong(path.subspan(1), xml);
        else if (entry.children[slot].occurs == Slot::One)
            inner += blank(entry.children[slot].words.front());
    }
    return tag(entry.name, inner);
}

Edit insertIntoEmpty(Element parent, const std::vector<std::string>& elements)
{
    const Tree& tree = parent.tree();
    const auto outer = parent.entry().text.type == Type::None ? layout::indentAt(tree, parent.begin()) : std::nullopt;
    const std::string_view lineEnd = layout::lineEnd(tree);
    const std::string indent = fmt::format("{}{}", outer.value_or(""), layout::indentUnit(tree));
    std::string inner;
    for (const std::string& xml : elements)
        inner += outer ? fmt::format("{}{}{}", lineEnd, indent, layout::fitted(tree, xml, indent)) : xml;
    const std::string closing = outer ? fmt::format("{}{}", lineEnd, *outer) : "";
    if (parent.isSelfClosed())
        return open(parent, inner + closing);
    const std::string_view content = tree.slice(parent.content());
    const std::size_t kept = content.find_last_not_of(whiteSpace) + 1; // comments
    return {{parent.content().begin + kept, parent.content().end}, inner + closing};
}

/// Puts `pieces` where `span` is, each on a line of its own if that starts a line.
Edit putAt(const Tree& tree, Span span, const std::vector<std::string>& pieces)
{
    if (pieces.empty())
        return {layout::withItsLines(tree, span), {}};
    const auto indent = layout::indentAt(tree, span.begin);
    const std::string separator = indent ? fmt::format("{}{}", layout::lineEnd(tree), *indent) : "";
    std::string text;
    for (const std::string& piece : pieces)
        text += text.empty() ? piece : separator + piece;
    return {span, std::move(text)};
}

std::string copyOf(const Tree& tree, Span span, const Edit& edit)
{
    std::string xml(tree.slice(span));
    edit.tidied(tree.text()).shifted(-static_cast<std::ptrdiff_t>(span.begin)).applyTo(xml);
    return layout::reindented(xml, layout::indentAt(tree, span.begin).value_or(""), {}, "\n");
}

} // namespace

std::string escaped(std::string_view text)
{
    return escapedIn(text, 0);
}

std::string tag(std::string_view name, std::string_view inner, const Attributes& attributes)
{
    std::string xml = fmt::format("<{}", name);
    for (const auto& [key, value] : attributes) {
        if (!value.empty())
            xml += fmt::format(" {}=\"{}\"", key, escapedIn(value, '"'));
    }
    return inner.empty() ? xml + " />" : fmt::format("{}>{}</{}>", xml, inner, name);
}

std::string blank(Word word, const Attributes& given)
{
    const Entry& entry = entryOf(word);
    Attributes attributes;
    for (const Field& field : entry.attributes) {
        const auto found = std::ranges::find(given, field.name, &Attributes::value_type::first);
        if (found != given.end())
            attributes.push_back(*found);
        else if (field.required)
            attributes.emplace_back(field.name, field.initial);
    }
    std::string inner(entry.isCommand() && !entry.text.required ? "" : entry.text.initial);
    for (const Slot& slot : entry.children) {
        if (slot.occurs == Slot::One)
            inner += blank(slot.words.front());
    }
    return tag(entry.name, inner, attributes);
}

Edit setText(Element element, std::string_view text)
{
    return setXml(element, escaped(text));
}

Edit setXml(Element element, std::string_view xml)
{
    if (element.isSelfClosed())
        return xml.empty() ? Edit() : open(element, xml);
    std::vector<Span> spans = element.textSpans();
    if (const Element random = element.child(Word::Random))
        spans.push_back(random.span());
    if (xml.empty() && spans.size() == 1
        && trimmed(element.tree().slice(element.content())).size() == spans.front().size())
        return {{endOfAttributes(element), element.end()}, " />"};
    if (spans.empty())
        return insertion(element.content().begin, std::string(xml));
    Edit edit(spans.front(), std::string(xml));
    for (const Span rest : std::span(spans).subspan(1))
        edit += Edit(rest, {});
    return edit;
}

Edit setAttribute(Element element, std::string_view name, std::string_view value)
{
    const std::string_view text = element.tree().text();
    if (const auto found = element.findAttribute(name)) {
        if (!value.empty())
            return {found->valueSpan, escapedIn(value, text[found->valueSpan.end])};
        return {{text.find_last_not_of(whiteSpace, found->nameSpan.begin - 1) + 1, found->valueSpan.end + 1}, {}};
    }
    if (value.empty())
        return {};
    const char quote = element.attributeCount() > 0 ? text[element.attributeAt(0).valueSpan.end] : '"';
    return insertion(endOfAttributes(element), fmt::format(" {}={}{}{}", name, quote, escapedIn(value, quote), quote));
}

Edit set(Element element, const Field& field, std::string_view value)
{
    return field.name.empty() ? setText(element, value) : setAttribute(element, field.name, value);
}

Edit setAt(Element element, std::initializer_list<Word> path, std::string_view text)
{
    return makeAt(element, path, escaped(text));
}

Edit makeAt(Element element, std::span<const Word> path, std::string_view xml)
{
    if (path.empty())
        return setXml(element, xml);
    if (const Element child = element.child(path.front()))
        return makeAt(child, path.subspan(1), xml);
    return insert(element, path.front(), {blankAlong(path, xml)});
}

Edit rename(Element element, std::string_view name)
{
    const std::size_t size = element.name().size();
    Edit edit({element.begin() + 1, element.begin() + 1 + size}, std::string(name));
    if (!element.isSelfClosed())
        edit += Edit({element.content().end + 2, element.content().end + 2 + size}, std::string(name));
    return edit;
}

Edit insertAt(Element parent, std::size_t index, const std::vector<std::string>& elements)
{
    if (elements.empty())
        return {};
    if (parent.childCount() == 0)
        return insertIntoEmpty(parent, elements);
    const Tree& tree = parent.tree();
    const Element neighbour = parent.childAt(index > 0 ? index - 1 : 0);
    const auto indent = layout::indentAt(tree, remarks::around(neighbour).begin);
    const std::string separator = indent ? fmt::format("{}{}", layout::lineEnd(tree), *indent) : "";
    // Beside an element that keeps its children on its own line, so does the new one.
    const bool oneLine = neighbour.childCount() > 0 && neighbour.entry().text.type == Type::None
        && neighbour.source().find_first_of("\r\n") == std::string_view::npos;
    std::string text;
    for (const std::string& xml : elements) {
        const std::string made = indent && !oneLine
            ? layout::fitted(tree, xml, *indent)
            : layout::reindented(xml, {}, indent.value_or(""), layout::lineEnd(tree));
        text += index > 0 ? separator + made : made + separator;
    }
    const Span beside = remarks::around(neighbour);
    return insertion(index > 0 ? beside.end : beside.begin, text);
}

Edit insert(Element parent, Word word, const std::vector<std::string>& elements)
{
    const Entry& entry = parent.entry();
    std::size_t index = parent.childCount();
    while (index > 0 && entry.slotOf(parent.childAt(index - 1).word()) > entry.slotOf(word))
        --index;
    return insertAt(parent, index, elements);
}

Edit insertInList(Element parent, Word list, Word word, const std::vector<std::string>& elements)
{
    if (const Element existing = parent.child(list))
        return insert(existing, word, elements);
    std::string inner;
    for (const std::string& xml : elements)
        inner += xml;
    return inner.empty() ? Edit() : insert(parent, list, {tag(entryOf(list).name, inner)});
}

Edit replace(Element element, std::string_view xml)
{
    const Tree& tree = element.tree();
    const auto indent = layout::indentAt(tree, element.begin());
    std::vector<std::string> pieces = remarks::Said(xml).lacks(element.source());
    pieces.push_back(indent ? layout::fitted(tree, xml, *indent)
                            : layout::reindented(xml, {}, {}, layout::lineEnd(tree)));
    return putAt(tree, element.span(), pieces);
}

Edit remove(Element element)
{
    return putAt(element.tree(), element.span(), remarks::Said().lacks(element.source()));
}

Edit dissolve(Element element, const remarks::Said& kept)
{
    const Span span = remarks::around(element);
    return putAt(element.tree(), span, kept.lacks(element.tree().slice(span)));
}

Edit removeFromList(const std::vector<Element>& elements)
{
    struct Leaving {
        Element list;
        std::vector<Span> spans;
    };
    std::map<std::size_t, Leaving> lists; // by offset
    for (const Element element : elements) {
        const Element list = element.parent();
        lists.try_emplace(list.begin(), Leaving{list, {}}).first->second.spans.push_back(remarks::around(element));
    }
    Edit edit;
    for (const auto& [offset, leaving] : lists) {
        const auto& [list, spans] = leaving;
        const Tree& tree = list.tree();
        if (spans.size() < list.childCount() || list.entry().text.type != Type::None || !list.isOptional()) {
            for (const Span span : spans)
                edit += putAt(tree, span, {});
            continue;
        }
        std::string going;
        for (const Span span : spans)
            going += tree.slice(span);
        edit += putAt(tree, list.span(), remarks::Said(going).lacks(list.source()));
    }
    return edit;
}

Edit reorder(const std::vector<Element>& siblings)
{
    std::vector<Element> places = siblings;
    std::ranges::sort(places, {}, &Element::begin);
    Edit edit;
    for (std::size_t at = 0; at < siblings.size(); ++at) {
        if (places[at] != siblings[at])
            edit += Edit(remarks::around(places[at]),
                         std::string(siblings[at].tree().slice(remarks::around(siblings[at]))));
    }
    return edit;
}

Edit moveTo(Element element, std::size_t index)
{
    const Element parent = element.parent();
    const std::size_t from = element.index();
    if (index == from || index >= parent.childCount())
        return {};
    const Tree& tree = element.tree();
    const Span moved = remarks::around(element);
    const Span target = remarks::around(parent.childAt(index));
    const Span movedLines = layout::withItsLines(tree, moved);
    const Span targetLines = layout::withItsLines(tree, target);
    const bool byLines = movedLines != moved && targetLines != target;
    const Span beside = byLines ? targetLines : target;
    return Edit(movedLines, {})
        + insertion(index < from ? beside.begin : beside.end, std::string(tree.slice(byLines ? movedLines : moved)));
}

std::string detached(Element element, const Edit& edit)
{
    return copyOf(element.tree(), element.span(), edit);
}

std::string lifted(Element element, const Edit& edit)
{
    return copyOf(element.tree(), remarks::around(element), edit);
}

} // namespace carom::markup
