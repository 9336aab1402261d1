#include "document/difference.h"

#include "document/merging/ordering.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace carom {
namespace {

using Lines = std::span<const std::string_view>;

/// Each round reads all the lines that are left, so this keeps the time in step with the size.
constexpr int mostRounds = 6;

/// Ends with an empty line, which marks where the text stops.
std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    lines.push_back(text);
    return lines;
}

/// The places of the most lines that each text has exactly once, and in the same order.
std::vector<std::pair<std::size_t, std::size_t>> landmarks(Lines from, Lines to)
{
    struct Seen {
        int inFrom = 0;
        int inTo = 0;
        std::size_t placeInTo = 0;
    };
    std::unordered_map<std::string_view, Seen> seen;
    for (const std::string_view line : from)
        ++seen[line].inFrom;
    for (std::size_t at = 0; at < to.size(); ++at) {
        if (const auto found = seen.find(to[at]); found != seen.end())
            found->second = {found->second.inFrom, found->second.inTo + 1, at};
    }
    std::vector<std::size_t> inFrom;
    std::vector<std::size_t> inTo;
    for (std::size_t at = 0; at < from.size(); ++at) {
        if (const Seen& line = seen[from[at]]; line.inFrom == 1 && line.inTo == 1) {
            inFrom.push_back(at);
            inTo.push_back(line.placeInTo);
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (const std::size_t at : merging::longestRise(inTo))
        found.emplace_back(inFrom[at], inTo[at]);
    return found;
}

/// Another line of the same text always follows, which gives a place even to no lines.
std::string_view textOf(Lines lines)
{
    return {lines.data()->begin(), (lines.data() + lines.size())->begin()};
}

/// A patience diff. `from` are lines of `whole`.
void findHunks(std::string_view whole, Lines from, Lines to, int round, std::vector<Replacement>& found)
{
    while (!from.empty() && !to.empty() && from.front() == to.front()) {
        from = from.subspan(1);
        to = to.subspan(1);
    }
    while (!from.empty() && !to.empty() && from.back() == to.back()) {
        from = from.first(from.size() - 1);
        to = to.first(to.size() - 1);
    }
    if (from.empty() && to.empty())
        return;
    std::vector<std::pair<std::size_t, std::size_t>> marks;
    if (round < mostRounds)
        marks = landmarks(from, to);
    if (marks.empty()) {
        const std::string_view gone = textOf(from);
        const auto begin = static_cast<std::size_t>(gone.begin() - whole.begin());
        found.push_back({{begin, begin + gone.size()}, std::string(textOf(to))});
        return;
    }
    marks.emplace_back(from.size(), to.size());
    std::size_t doneFrom = 0;
    std::size_t doneTo = 0;
    for (const auto& [inFrom, inTo] : marks) {
        findHunks(whole, from.first(inFrom).subspan(doneFrom), to.first(inTo).subspan(doneTo), round + 1, found);
        doneFrom = inFrom + 1;
        doneTo = inTo + 1;
    }
}

/// Replacements of whole lines, in order.
std::vector<Replacement> hunks(std::string_view from, std::string_view to)
{
    const std::vector before = splitLines(from);
    const std::vector after = splitLines(to);
    std::vector<Replacement> found;
    findHunks(from, Lines(before).first(before.size() - 1), Lines(after).first(after.size() - 1), 0, found);
    return found;
}

bool clash(Span one, Span other)
{
    return one.begin == other.begin ? (one.size() > 0) == (other.size() > 0)
                                    : one.begin < other.end && other.begin < one.end;
}

} // namespace

Edit difference(std::string_view from, std::string_view to)
{
    Edit edit;
    for (Replacement& hunk : hunks(from, to))
        edit += Edit(hunk.span, std::move(hunk.text));
    return edit.tidied(from);
}

std::optional<std::string> mergedLines(std::string_view base, std::string_view ours, std::string_view theirs)
{
    std::vector<Replacement> all = hunks(base, ours);
    std::ranges::move(hunks(base, theirs), std::back_inserter(all));
    std::ranges::sort(all, {}, [](const Replacement& each) { return std::pair(each.span.begin, each.span.end); });
    all.erase(std::unique(all.begin(), all.end()), all.end());
    Edit edit;
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (at > 0 && clash(all[at - 1].span, all[at].span))
            return std::nullopt;
        edit += Edit(all[at].span, all[at].text);
    }
    std::string text(base);
    edit.tidied(base).applyTo(text);
    return text;
}

} // namespace carom
