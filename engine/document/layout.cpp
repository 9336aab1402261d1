#include "document/layout.h"

#include "document/spelling.h"
#include "document/tree.h"

namespace carom::layout {
namespace {

void spread(Element element, const std::string& indent, std::string_view unit, std::string& out)
{
    // A value stays on its line, with its <random> if it has one.
    if (element.childCount() == 0 || element.hasText() || element.childAt(0).name() == "random") {
        out += element.source();
        return;
    }
    const Tree& tree = element.tree();
    const std::string inner = indent + std::string(unit);
    std::size_t done = element.content().begin;
    const auto keepComments = [&](std::size_t until) {
        if (const std::string_view between = trimmed(tree.slice({done, until})); !between.empty())
            out.append("\n").append(inner).append(between);
    };
    out += tree.slice({element.begin(), done});
    for (const Element child : element.children()) {
        keepComments(child.begin());
        out.append("\n").append(inner);
        spread(child, inner, unit, out);
        done = child.end();
    }
    keepComments(element.content().end);
    out.append("\n").append(indent).append(tree.slice({element.content().end, element.end()}));
}

} // namespace

std::string_view lineEnd(const Tree& tree)
{
    constexpr std::size_t reach = 1U << 14U; // or each fix in a file of one line would read it all
    const std::string_view text = std::string_view(tree.text()).substr(0, reach);
    const std::size_t first = std::min(text.find('\n'), text.substr(0, text.find('\n')).find('\r'));
    if (first == std::string_view::npos || text[first] == '\n')
        return "\n";
    return text.substr(first, 2) == "\r\n" ? "\r\n" : "\r";
}

std::string_view indentUnit(const Tree& tree)
{
    const Element first = tree.root().childAt(0);
    return first ? indentAt(tree, first.begin()).value_or("  ") : "  ";
}

std::optional<std::string_view> indentAt(const Tree& tree, std::size_t offset)
{
    const std::string_view before = tree.slice({0, offset});
    const std::size_t last = before.find_last_not_of(" \t");
    if (last != std::string_view::npos && before[last] != '\n' && before[last] != '\r')
        return std::nullopt;
    return before.substr(last + 1);
}

Span withItsLines(const Tree& tree, Span span)
{
    const std::string_view text = tree.text();
    const auto indent = indentAt(tree, span.begin);
    const std::size_t after = text.find_first_not_of(" \t", span.end);
    if (!indent || after == std::string_view::npos || (text[after] != '\n' && text[after] != '\r'))
        return span;
    return {span.begin - indent->size(), after + (text.substr(after, 2) == "\r\n" ? 2 : 1)};
}

std::string fitted(const Tree& tree, std::string_view xml, std::string_view indent)
{
    std::string spreadOut;
    if (xml.find_first_of("\r\n") == std::string_view::npos) {
        if (const Tree alone{std::string(xml)}; alone.root() && alone.root().source() == xml)
            spread(alone.root(), {}, indentUnit(tree), spreadOut);
    }
    return reindented(spreadOut.empty() ? xml : spreadOut, {}, indent, lineEnd(tree));
}

std::string reindented(std::string_view xml, std::string_view from, std::string_view to, std::string_view lineEnd)
{
    std::string out;
    out.reserve(xml.size());
    // Not `find_first_of`, which makes a call for each character.
    const auto nextBreak = [&xml] {
        return static_cast<std::size_t>(std::ranges::find_if(xml, [](char c) { return c == '\r' || c == '\n'; })
                                        - xml.begin());
    };
    for (std::size_t stop = nextBreak(); stop < xml.size(); stop = nextBreak()) {
        out.append(xml.substr(0, stop)).append(lineEnd);
        xml.remove_prefix(stop + (xml.substr(stop, 2) == "\r\n" ? 2 : 1));
        if (xml.substr(std::min(xml.find_first_not_of(" \t"), xml.size())).starts_with('<')) {
            xml.remove_prefix(xml.starts_with(from) ? from.size() : 0);
            out += to;
        }
    }
    return out.append(xml);
}

} // namespace carom::layout
