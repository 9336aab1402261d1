#include "document/merging/roster.h"

#include "document/merging/matching.h"
#include "document/merging/ordering.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace carom::merging {
namespace {

using Row = Three<Part>;
using Rows = std::vector<std::size_t>;
using Link = std::pair<std::size_t, std::size_t>;

/// Gives each of their additions the row of the same addition of ours, or else a new one.
void addTheirs(Roster& roster, const std::vector<Part>& theirs, std::size_t baseCount)
{
    const auto identity = [](const Part& part) { return part.known == Part::Known::BySlot ? part.key : part.content; };
    std::multimap<Digest, std::size_t> added;
    for (std::size_t row = baseCount; row < roster.rows.size(); ++row)
        added.emplace(identity(roster.rows[row].ours), row);
    for (std::size_t at = 0; at < theirs.size(); ++at) {
        std::size_t& row = roster.sides[1][at];
        if (row == none) {
            const auto same = added.lower_bound(identity(theirs[at]));
            if (same != added.end() && same->first == identity(theirs[at])) {
                row = added.extract(same).mapped();
            } else {
                row = roster.rows.size();
                roster.rows.emplace_back();
            }
        }
        roster.rows[row].theirs = theirs[at];
    }
}

/// Different rows to which the two sides gave one name, or one set of attributes.
void linkNamesakes(const std::vector<Row>& rows, std::vector<Link>& links)
{
    const auto isNew = [](const Part& part, const Part& base, const Part& other) {
        return part && part.known != Part::Known::ByContent && part.key != base.key && part.key != other.key;
    };
    std::unordered_map<Digest, std::size_t> given;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (isNew(rows[row].ours, rows[row].base, rows[row].theirs))
            given.emplace(rows[row].ours.key, row);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (isNew(rows[row].theirs, rows[row].base, rows[row].ours) && given.contains(rows[row].theirs.key))
            links.emplace_back(given[rows[row].theirs.key], row);
    }
}

/// The sets of rows that links join, in the order of their first rows.
std::vector<Rows> joined(const std::vector<Link>& links, std::size_t count)
{
    Rows leader(count);
    std::iota(leader.begin(), leader.end(), 0);
    const auto leaderOf = [&](std::size_t row) {
        for (; leader[row] != row; row = leader[row])
            leader[row] = leader[leader[row]];
        return row;
    };
    std::vector<bool> linked(count);
    for (const auto& [one, other] : links) {
        const std::size_t a = leaderOf(one);
        const std::size_t b = leaderOf(other);
        leader[std::max(a, b)] = std::min(a, b);
        linked[one] = linked[other] = true;
    }
    std::vector<Rows> sets(count);
    for (std::size_t row = 0; row < count; ++row) {
        if (linked[row])
            sets[leaderOf(row)].push_back(row);
    }
    std::erase_if(sets, [](const Rows& set) { return set.empty(); });
    return sets;
}

/// By row: whether that side added, removed, changed or moved it.
std::vector<bool> touchedBy(const Roster& roster, std::size_t side)
{
    Rows old;
    std::ranges::copy_if(roster.sides[side], std::back_inserter(old),
                         [&](std::size_t row) { return static_cast<bool>(roster.rows[row].base); });
    std::vector<bool> touched(roster.rows.size());
    for (const std::size_t row : old)
        touched[row] = true;
    for (const std::size_t at : longestRise(old))
        touched[old[at]] = false;
    for (std::size_t at = 1; at < old.size(); ++at) {
        if (old[at - 1] == old[at] + 1) // of neighbours that changed places, either may be the one that was moved
            touched[old[at - 1]] = touched[old[at]] = true;
    }
    for (std::size_t row = 0; row < touched.size(); ++row) {
        const Row& parts = roster.rows[row];
        touched[row] = touched[row] || (side == 0 ? parts.ours : parts.theirs).whole != parts.base.whole;
    }
    return touched;
}

} // namespace

Roster rosterOf(const Three<Inside>& insides)
{
    const std::vector<Part>& base = insides.base.parts;
    const std::array matchings{match(base, insides.ours.parts), match(base, insides.theirs.parts)};
    Roster roster{.sides = {matchings[0].origin, matchings[1].origin}};
    for (const Part& part : base)
        roster.rows.push_back({part});
    for (std::size_t at = 0; at < insides.ours.parts.size(); ++at) {
        std::size_t& row = roster.sides[0][at];
        if (row == none) {
            row = roster.rows.size();
            roster.rows.emplace_back();
        }
        roster.rows[row].ours = insides.ours.parts[at];
    }
    addTheirs(roster, insides.theirs.parts, base.size());

    std::vector<Link> links;
    for (const std::size_t side : {0U, 1U}) {
        for (const Matching::Doubt doubt : matchings[side].doubts)
            links.emplace_back(doubt.base, roster.sides[side][doubt.side]);
    }
    linkNamesakes(roster.rows, links);
    // A doubt does no harm where only one side did anything, or both did the same.
    const std::array touched{touchedBy(roster, 0), touchedBy(roster, 1)};
    const auto differs = [&](std::size_t row) { return roster.rows[row].ours.whole != roster.rows[row].theirs.whole; };
    for (Rows& set : joined(links, roster.rows.size())) {
        if (std::ranges::any_of(set, [&](std::size_t row) { return touched[0][row]; })
            && std::ranges::any_of(set, [&](std::size_t row) { return touched[1][row]; })
            && std::ranges::any_of(set, differs))
            roster.tangles.push_back(std::move(set));
    }
    return roster;
}

} // namespace carom::merging
