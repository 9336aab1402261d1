#include "editing/block.h"

#include "document/layout.h"
#include "document/spelling.h"
#include "document/tree.h"
#include "editing/refusal.h"

#include <fmt/core.h>

namespace carom::editing {

Block::Block(const Tree& tree, std::string_view name, const markup::Attributes& attributes)
    : m_tree(tree), m_name(name), m_start(markup::tag(name, {}, attributes))
{
    m_start.resize(m_start.rfind(" />"));
}

void Block::add(std::string_view xml)
{
    const std::string_view unit = layout::indentUnit(m_tree);
    m_inner += fmt::format("\n{}{}", unit, layout::fitted(m_tree, xml, unit));
}

void Block::add(Element element, const Edit& edit)
{
    const std::string_view unit = layout::indentUnit(m_tree);
    if (element)
        m_inner += fmt::format("\n{}{}", unit, layout::reindented(markup::lifted(element, edit), {}, unit, "\n"));
}

void Block::addUnknownOf(Element element)
{
    for (std::size_t at = 0; at < element.attributeCount(); ++at) {
        const Element::Attribute attribute = element.attributeAt(at);
        if (!element.entry().attribute(attribute.name) && m_unknownAttributes.insert(attribute.name).second)
            m_start += fmt::format(" {}", m_tree.slice({attribute.nameSpan.begin, attribute.valueSpan.end + 1}));
    }
    // Asked first, because a group of thousands is asked once for each member.
    if (!element.child(Word::Unknown))
        return;
    for (const Element child : element.children(Word::Unknown))
        add(child);
}

std::string Block::xml() const
{
    return m_inner.empty() ? m_start + " />" : fmt::format("{}>{}\n</{}>", m_start, m_inner, m_name);
}

std::string meaningOf(Element element)
{
    std::string meaning;
    walk(element, [&](Element each) {
        meaning += fmt::format("<{} {} {}", each.name(), each.childCount(), each.text());
        std::set<std::string_view> names;
        for (std::size_t at = 0; at < each.attributeCount(); ++at)
            names.insert(each.attributeAt(at).name);
        for (const std::string_view name : names)
            meaning += fmt::format("<{}={}", name, each.attribute(name));
    });
    return meaning;
}

Unknowns::Unknowns(const std::vector<Element>& elements)
{
    const auto note = [this](Element each) {
        if (each.word() == Word::Unknown) {
            m_found.emplace(fmt::format("<{}>", each.name()), meaningOf(each));
            return;
        }
        if (each.entry().text.type == Type::None && each.hasText())
            m_found.emplace(fmt::format("the text {}", inQuotes(each.text())), each.text());
        for (std::size_t at = 0; at < each.attributeCount(); ++at) {
            if (const std::string_view name = each.attributeAt(at).name; !each.entry().attribute(name))
                m_found.emplace(fmt::format("the attribute {}", inQuotes(name)), each.attribute(name));
        }
    };
    for (const Element element : elements)
        walk(element, note);
}

void Unknowns::requireIn(const std::vector<Element>& rebuilt) const
{
    if (m_found.empty())
        return;
    const Unknowns kept(rebuilt);
    for (const auto& each : m_found) {
        if (!kept.m_found.contains(each))
            throw Refusal(fmt::format("This would lose {}, which Carom does not know and has no place for. Move it in "
                                      "the XML tab first.",
                                      each.first));
    }
}

} // namespace carom::editing
