#include "document/tree.h"

#include "document/parser.h"
#include "document/spelling.h"

namespace carom {
namespace {

/// Sizes are unsigned and wrap round, so that a shrinking adds up like a growth.
std::size_t growthOf(std::span<const Replacement> changes)
{
    std::size_t growth = 0;
    for (const Replacement& change : changes)
        growth += change.text.size() - change.span.size();
    return growth;
}

bool areInContent(std::span<const Replacement> changes, const Node& node, std::size_t begin)
{
    return changes.front().span.begin >= begin + node.contentBegin
        && changes.back().span.end <= begin + node.contentEnd;
}

} // namespace

Tree::Tree(std::string text) : m_text(std::move(text))
{
    parseAll();
}

Element Tree::elementAround(std::size_t offset) const
{
    Element found = root();
    if (!found || offset < found.begin() || offset >= found.end())
        return {};
    while (const Element child = found.childAround(offset))
        found = child;
    return found;
}

Element Tree::elementAt(std::size_t offset) const
{
    Element found = root();
    while (found && found.begin() != offset)
        found = found.childAround(offset);
    return found;
}

void Tree::reset(std::string text)
{
    m_text = std::move(text);
    parseAll();
}

Edit Tree::apply(const Edit& edit)
{
    if (edit.isEmpty())
        return {};
    Edit inverse = edit.applyTo(m_text);
    if (m_error || !areInContent(edit.replacements(), m_root, m_root.offset)
        || update(m_root, m_root.offset, m_root.offset, edit.replacements(), 1) != Outcome::Updated)
        parseAll();
    return inverse;
}

void Tree::parseAll()
{
    m_root = {};
    Parsed parsed = parse(m_text, Word::Unknown, 0, m_stamp);
    const auto problem = [](std::size_t offset, std::string message) {
        return Diagnostic{Severity::Error, "xml", offset, std::move(message)};
    };
    m_error = std::move(parsed.error);
    if (m_error)
        return;
    if (trimmed(m_text).empty())
        m_error = problem(0, "the file is empty; a game starts with <game>");
    else if (parsed.nodes.empty())
        m_error = problem(parsed.strayText.value_or(0), "this is not an XML game: it has no <game> element");
    else if (parsed.strayText)
        m_error = problem(*parsed.strayText, "there is text outside the <game> element");
    else if (parsed.nodes.size() > 1)
        m_error = problem(parsed.nodes[1].offset, "there is a second root element; a file holds one <game>");
    else
        m_root = std::move(parsed.nodes.front());
}

/// Brings `node` up to date with changes that all lie in its content. The text has already been changed.
Tree::Outcome Tree::update(Node& node, std::size_t oldBegin, std::size_t newBegin, std::span<const Replacement> changes,
                           int depth)
{
    if (node.children.empty() || node.hasText)
        return Outcome::ParseWhole;
    std::vector<Node>& old = node.children;
    const auto beginOf
        = [&](std::size_t at) { return oldBegin + (at < old.size() ? old[at].offset : node.contentEnd); };
    const auto endOf = [&](std::size_t at) { return beginOf(at) + old[at].length; };

    std::optional<std::vector<Node>> fresh;         // children stay in place until some are parsed again
    std::size_t next = 0;                           // the first old child not yet dealt with
    std::size_t gap = oldBegin + node.contentBegin; // where the space before it begins
    std::size_t growth = 0;
    const auto keepNext = [&](std::size_t oldEnd) {
        gap = oldEnd;
        old[next].offset += static_cast<std::uint32_t>(growth);
        if (fresh)
            fresh->push_back(std::move(old[next]));
        ++next;
    };

    while (!changes.empty()) {
        while (next < old.size() && endOf(next) <= changes.front().span.begin)
            keepNext(endOf(next));

        std::size_t last = next; // the old children before this one are parsed again
        if (next < old.size() && changes.front().span.begin > beginOf(next)) {
            const std::size_t childEnd = endOf(next);
            const auto beyond
                = std::ranges::find_if(changes, [&](const Replacement& each) { return each.span.begin >= childEnd; });
            const std::span inside(changes.begin(), beyond);
            const Outcome outcome = areInContent(inside, old[next], beginOf(next))
                ? update(old[next], beginOf(next), beginOf(next) - oldBegin + newBegin + growth, inside, depth + 1)
                : Outcome::ParseWhole;
            if (outcome == Outcome::Malformed)
                return outcome;
            if (outcome == Outcome::Updated) {
                keepNext(childEnd);
                growth += growthOf(inside);
                changes = changes.subspan(inside.size());
                continue;
            }
            ++last;
        }

        std::size_t count = 0;
        for (; count < changes.size() && changes[count].span.begin <= beginOf(last); ++count) {
            while (changes[count].span.end > beginOf(last))
                ++last;
        }
        const std::size_t from = gap - oldBegin + growth;
        growth += growthOf(changes.first(count));
        const std::size_t to = beginOf(last) - oldBegin + growth;
        Parsed parsed = parse(slice({newBegin + from, newBegin + to}), node.word, depth, m_stamp);
        if (parsed.error)
            return Outcome::Malformed;
        if (parsed.strayText)
            return Outcome::ParseWhole;
        node.hasMarkup = node.hasMarkup || parsed.hasMarkup;
        if (!fresh) {
            fresh.emplace().reserve(old.size() + parsed.nodes.size());
            std::ranges::move(std::span(old).first(next), std::back_inserter(*fresh));
        }
        for (Node& made : parsed.nodes) {
            made.offset += static_cast<std::uint32_t>(from);
            node.childWords |= Node::bitOf(made.word);
            fresh->push_back(std::move(made));
        }
        gap = beginOf(last);
        next = last;
        changes = changes.subspan(count);
    }
    while (next < old.size())
        keepNext(0);

    if (fresh)
        node.children = std::move(*fresh);
    node.contentEnd += static_cast<std::uint32_t>(growth);
    node.length += static_cast<std::uint32_t>(growth);
    node.stamp = ++m_stamp;
    return Outcome::Updated;
}

} // namespace carom
