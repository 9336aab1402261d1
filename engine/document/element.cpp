#include "document/element.h"

#include "document/spelling.h"
#include "document/tree.h"

#include <pugixml.hpp>

#include <cstring>

namespace carom {

std::string_view Element::source() const
{
    return m_node ? m_tree->slice(span()) : std::string_view();
}

std::string_view Element::name() const
{
    if (word() != Word::Unknown || !m_node)
        return entry().name;
    const std::string_view tag = source().substr(1);
    return tag.substr(0, tag.find_first_of(" \t\r\n/>"));
}

Element Element::child(Word word) const
{
    if (!m_node || (m_node->childWords & Node::bitOf(word)) == 0)
        return {};
    for (std::size_t index = 0; index < childCount(); ++index) {
        if (m_node->children[index].word == word)
            return childAt(index);
    }
    return {};
}

Element Element::childAround(std::size_t offset) const
{
    if (!m_node || offset < m_begin)
        return {};
    const auto after = std::ranges::upper_bound(m_node->children, offset - m_begin, {}, &Node::offset);
    const Element found = childAt(static_cast<std::size_t>(after - m_node->children.begin()) - 1);
    return found && offset < found.end() ? found : Element();
}

std::vector<Element> Element::children(Word word) const
{
    std::vector<Element> found;
    std::ranges::copy_if(children(), std::back_inserter(found), [word](Element each) { return each.word() == word; });
    return found;
}

Element Element::parent() const
{
    Element above;
    for (Element at = m_node ? m_tree->root() : Element(); at && at != *this; at = at.childAround(m_begin))
        above = at;
    return above;
}

Element Element::enclosing(std::initializer_list<Word> words) const
{
    Element nearest;
    for (Element at = m_node ? m_tree->root() : Element(); at; at = at == *this ? Element() : at.childAround(m_begin)) {
        if (std::ranges::find(words, at.word()) != words.end())
            nearest = at;
    }
    return nearest;
}

std::size_t Element::index() const
{
    const Element above = parent();
    return above ? static_cast<std::size_t>(m_node - above.m_node->children.data()) : 0;
}

bool Element::contains(Word word) const
{
    return std::ranges::any_of(children(), [word](Element each) { return each.word() == word || each.contains(word); });
}

bool Element::isOptional() const
{
    const Entry& holder = parent().entry();
    const std::size_t slot = holder.slotOf(word());
    return slot < holder.children.size() && holder.children[slot].occurs == Slot::Optional;
}

std::string Element::text() const
{
    if (!hasText())
        return {};
    const std::string_view raw = trimmed(m_tree->slice(content()));
    if (!m_node->hasMarkup && childCount() == 0
        && std::ranges::none_of(raw, [](char c) { return c == '&' || c == '\r'; }))
        return std::string(raw);
    pugi::xml_document parsed;
    parsed.load_buffer(raw.data(), raw.size(), pugi::parse_default | pugi::parse_fragment | pugi::parse_ws_pcdata,
                       pugi::encoding_utf8);
    std::string joined;
    for (const pugi::xml_node piece : parsed.children())
        joined += piece.value();
    return std::string(trimmed(joined));
}

std::vector<Span> Element::textSpans() const
{
    if (!hasText())
        return {};
    const std::string_view raw = m_tree->slice(content());
    pugi::xml_document parsed;
    parsed.load_buffer(raw.data(), raw.size(), pugi::parse_cdata | pugi::parse_fragment, pugi::encoding_utf8);
    std::vector<Span> spans;
    for (const pugi::xml_node piece : parsed.children()) {
        const std::size_t begin = content().begin + static_cast<std::size_t>(piece.offset_debug());
        const std::string_view value = piece.value();
        if (piece.type() == pugi::node_cdata) {
            spans.push_back({begin - std::strlen("<![CDATA["), begin + value.size() + std::strlen("]]>")});
        } else if (piece.type() == pugi::node_pcdata) {
            const std::size_t first = begin + value.find_first_not_of(whiteSpace);
            spans.push_back({first, first + trimmed(value).size()});
        }
    }
    return spans;
}

Element::Attribute Element::attributeAt(std::size_t index) const
{
    const Node::Attribute& at = m_node->attributes[index];
    const Span name{m_begin + at.name, m_begin + at.nameEnd};
    return {m_tree->slice(name), name, {m_begin + at.value, m_begin + at.valueEnd}};
}

std::optional<Element::Attribute> Element::findAttribute(std::string_view name) const
{
    for (std::size_t index = 0; index < attributeCount(); ++index) {
        if (const Attribute found = attributeAt(index); found.name == name)
            return found;
    }
    return std::nullopt;
}

std::string Element::attribute(std::string_view name) const
{
    const auto found = findAttribute(name);
    if (!found)
        return {};
    const std::string_view raw = m_tree->slice(found->valueSpan);
    if (std::ranges::none_of(raw, [](char c) { return c == '&' || (c >= 0 && c < ' '); }))
        return std::string(trimmed(raw));
    const std::string tag
        = "<a b=" + std::string(m_tree->slice({found->valueSpan.begin - 1, found->valueSpan.end + 1})) + "/>";
    pugi::xml_document parsed;
    parsed.load_buffer(tag.data(), tag.size(), pugi::parse_default, pugi::encoding_utf8);
    return std::string(trimmed(parsed.first_child().first_attribute().value()));
}

std::size_t Element::offsetOf(std::string_view attributeName) const
{
    if (attributeName.empty() && hasText()) {
        const std::vector<Span> spans = textSpans();
        return spans.empty() ? m_begin : spans.front().begin;
    }
    const auto found = findAttribute(attributeName);
    return found ? found->valueSpan.begin : m_begin;
}

Context contextOf(Element list)
{
    if (list.word() == Word::Collision)
        return list.attribute("edge").empty() ? ObjectRule : EdgeRule;
    return list.word() == Word::Action ? InAction : InState;
}

} // namespace carom
