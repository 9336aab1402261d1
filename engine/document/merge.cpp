#include "document/merge.h"

#include "document/diagnostic.h"

#include <dtl/dtl.hpp>

#include <array>
#include <unordered_map>
#include <utility>

namespace carom {
namespace {

/// The search takes time in the square of the lines that differ; past this, they count as one change.
constexpr std::size_t mostDifferingLines = 20'000;

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// Replacements of whole lines.
std::vector<Replacement> hunks(std::string_view from, std::string_view to)
{
    const std::array lines{splitLines(from), splitLines(to)};
    std::unordered_map<std::string_view, int> numbers;
    std::vector<std::ptrdiff_t> surplus;
    std::array<std::vector<int>, 2> numbered;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const std::string_view line : lines[side]) {
            numbered[side].push_back(numbers.try_emplace(line, static_cast<int>(numbers.size())).first->second);
            surplus.resize(numbers.size());
            surplus[numbered[side].back()] += side == 0 ? 1 : -1;
        }
    }
    std::array<std::size_t, 2> unmatched{};
    for (const std::ptrdiff_t count : surplus)
        unmatched[count > 0 ? 0 : 1] += static_cast<std::size_t>(std::abs(count));
    if (std::min(unmatched[0], unmatched[1]) > mostDifferingLines)
        return {{{0, from.size()}, std::string(to)}};

    dtl::Diff<int> diff(numbered[0], numbered[1]);
    diff.onHuge();
    diff.compose();
    std::vector<Replacement> found;
    std::array<std::size_t, 2> next{};
    std::size_t offset = 0;
    bool open = false;
    for (const auto& [number, step] : diff.getSes().getSequence()) {
        if (step.type != dtl::SES_COMMON && !open)
            found.push_back({{offset, offset}, {}});
        open = step.type != dtl::SES_COMMON;
        if (step.type != dtl::SES_ADD)
            offset += lines[0][next[0]++].size();
        if (step.type == dtl::SES_ADD)
            found.back().text += lines[1][next[1]];
        else if (step.type == dtl::SES_DELETE)
            found.back().span.end = offset;
        next[1] += step.type == dtl::SES_DELETE ? 0 : 1;
    }
    return found;
}

bool clash(const Replacement& one, const Replacement& other)
{
    return one.span.begin == other.span.begin ? (one.span.size() > 0) == (other.span.size() > 0)
                                              : one.span.begin < other.span.end && other.span.begin < one.span.end;
}

} // namespace

Edit difference(std::string_view from, std::string_view to)
{
    Edit edit;
    for (Replacement& hunk : hunks(from, to))
        edit += Edit(hunk.span, std::move(hunk.text));
    return edit.tidied(from);
}

Merged merge(std::string_view base, std::string_view ours, std::string_view theirs, const std::vector<bool>& theirsWin)
{
    const std::vector<Replacement> own = hunks(base, ours);
    std::vector<std::optional<std::size_t>> conflictOf(own.size());
    Merged merged{std::string(base), {}};
    const auto wonByThem = [&](std::size_t conflict) { return conflict < theirsWin.size() && theirsWin[conflict]; };
    Locator locator(base);
    Edit edit;
    std::size_t near = 0;
    for (const Replacement& hunk : hunks(base, theirs)) {
        while (near < own.size() && own[near].span.end < hunk.span.begin)
            ++near;
        // Changes that clash in a chain are one conflict, since they can only be taken or left together.
        std::optional<std::size_t> conflict;
        bool madeByBoth = false;
        for (std::size_t at = near; at < own.size() && own[at].span.begin <= hunk.span.end; ++at) {
            madeByBoth = madeByBoth || own[at] == hunk;
            if (own[at] == hunk || !clash(own[at], hunk))
                continue;
            if (!conflict && !conflictOf[at])
                merged.conflicts.push_back({locator.at(hunk.span.begin).line});
            conflict = merged.conflicts.size() - 1;
            if (!std::exchange(conflictOf[at], conflict))
                merged.conflicts.back().ours += own[at].text;
        }
        if (conflict)
            merged.conflicts.back().theirs += hunk.text;
        if (conflict ? wonByThem(*conflict) : !madeByBoth)
            edit += Edit(hunk.span, hunk.text);
    }
    for (std::size_t at = 0; at < own.size(); ++at) {
        if (!conflictOf[at] || !wonByThem(*conflictOf[at]))
            edit += Edit(own[at].span, own[at].text);
    }
    edit.tidied(base).applyTo(merged.text);
    return merged;
}

} // namespace carom
