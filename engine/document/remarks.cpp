#include "document/remarks.h"

#include "document/layout.h"
#include "document/spelling.h"
#include "document/tree.h"

#include <array>

namespace carom::remarks {
namespace {

struct Brackets {
    std::string_view open;
    std::string_view close;
};

constexpr Brackets comment{"<!--", "-->"};
constexpr Brackets instruction{"<?", "?>"};
constexpr Brackets literalText{"<![CDATA[", "]]>"};

std::size_t endOf(std::string_view xml, std::size_t begin, Brackets brackets)
{
    const std::size_t close = xml.find(brackets.close, begin + brackets.open.size());
    return close == std::string_view::npos ? xml.size() : close + brackets.close.size();
}

bool isCommentedOutXml(std::string_view remark)
{
    return remark.starts_with(comment.open) && trimmed(remark.substr(comment.open.size())).starts_with('<');
}

std::ptrdiff_t lineBreaksIn(std::string_view space)
{
    return std::max(std::ranges::count(space, '\n'), std::ranges::count(space, '\r'));
}

std::string withoutSpace(std::string_view remark)
{
    std::string words(remark);
    std::erase_if(words, [](char c) { return whiteSpace.find(c) != std::string_view::npos; });
    return words;
}

std::size_t beginOfRemarksAbove(Element element)
{
    const Tree& tree = element.tree();
    const std::size_t last = tree.slice({0, element.begin()}).find_last_not_of(whiteSpace);
    const std::string_view before = tree.slice({0, last + 1});
    if (!before.ends_with(comment.close) && !before.ends_with(instruction.close))
        return element.begin();
    const Element parent = element.parent();
    if (!parent)
        return element.begin();
    const Element previous = element.index() > 0 ? parent.childAt(element.index() - 1) : Element();
    const std::size_t gap = previous ? previous.end() : parent.content().begin;
    const std::vector<Span> found = in(tree.slice({gap, element.begin()}));
    std::size_t begin = element.begin();
    for (const Span each : found | std::views::reverse) {
        const Span remark{gap + each.begin, gap + each.end};
        const std::string_view between = tree.slice({remark.end, begin});
        // One that does not start its line is about what is before it there.
        const bool leads = layout::indentAt(tree, remark.begin) || (!previous && lineBreaksIn(between) == 0);
        if (!leads || !trimmed(between).empty() || lineBreaksIn(between) > 1 || isCommentedOutXml(tree.slice(remark)))
            break;
        begin = remark.begin;
    }
    return begin;
}

std::size_t endOfRemarkAfter(Element element)
{
    const std::string_view text = element.tree().text();
    const std::size_t next = std::min(text.find_first_not_of(" \t", element.end()), text.size());
    if (!text.substr(next).starts_with(comment.open) || isCommentedOutXml(text.substr(next)))
        return element.end();
    return endOf(text, next, comment);
}

} // namespace

std::vector<Span> in(std::string_view xml)
{
    std::vector<Span> found;
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at + 1)) {
        for (const Brackets brackets : {comment, instruction, literalText}) {
            if (!xml.substr(at).starts_with(brackets.open))
                continue;
            const std::size_t end = endOf(xml, at, brackets);
            if (brackets.open != literalText.open)
                found.push_back({at, end});
            at = end - 1;
            break;
        }
    }
    return found;
}

Span around(Element element)
{
    return {beginOfRemarksAbove(element), endOfRemarkAfter(element)};
}

Said::Said(std::string_view xml)
{
    for (const Span remark : in(xml))
        m_words.insert(withoutSpace(xml.substr(remark.begin, remark.size())));
}

std::vector<std::string> Said::lacks(std::string_view xml) const
{
    std::vector<std::string> missing;
    for (const Span span : in(xml)) {
        if (const std::string_view remark = xml.substr(span.begin, span.size());
            !m_words.contains(withoutSpace(remark)))
            missing.emplace_back(remark);
    }
    return missing;
}

} // namespace carom::remarks
