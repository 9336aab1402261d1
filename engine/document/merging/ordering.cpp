#include "document/merging/ordering.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace carom::merging {
namespace {

using Items = std::vector<std::size_t>;

/// What one side did to the list. Place 0 is the top, and place n is just after where item n - 1 is in the base.
struct Placing {
    std::vector<bool> stays;                       // by item
    std::vector<std::optional<std::size_t>> place; // by item, for those that it moved or added
    std::vector<Items> runs;                       // by place
};

Items commonItems(const Orders& orders, std::size_t side)
{
    Items items;
    std::ranges::copy_if(orders.sides[side], std::back_inserter(items),
                         [&](std::size_t item) { return orders.common[item]; });
    return items;
}

Placing placingOf(const Orders& orders, std::size_t side, bool withMoves)
{
    const std::size_t count = orders.common.size();
    Placing placing{orders.common, std::vector<std::optional<std::size_t>>(count), std::vector<Items>(count + 1)};
    if (withMoves) {
        const Items items = commonItems(orders, side);
        placing.stays.assign(count, false);
        for (const std::size_t at : longestRise(items))
            placing.stays[items[at]] = true;
    }
    std::size_t place = 0;
    for (const std::size_t item : orders.sides[side]) {
        if (placing.stays[item]) {
            place = item + 1;
        } else {
            placing.place[item] = place;
            placing.runs[place].push_back(item);
        }
    }
    return placing;
}

/// What both sides put at one place, each side's in its own order.
Items interleaved(const Orders& orders, const Placing& ours, const Placing& theirs, std::size_t place)
{
    const Items& own = ours.runs[place];
    const Items& other = theirs.runs[place];
    const auto hasMoves
        = [&](const Items& run) { return std::ranges::any_of(run, [&](std::size_t at) { return orders.common[at]; }); };
    // What is added at the top or the bottom stays outside what the other side has only shuffled.
    const bool theirsFirst = hasMoves(own) != hasMoves(other) && hasMoves(own) == (place == 0);
    const auto precedence = [&](std::size_t item, bool second) {
        return std::tuple(orders.rank[item], ours.place[item] == theirs.place[item], second);
    };
    Items items;
    auto a = own.begin();
    auto b = other.begin();
    while (a != own.end() || b != other.end()) {
        const bool takeOwn
            = b == other.end() || (a != own.end() && precedence(*a, theirsFirst) < precedence(*b, !theirsFirst));
        items.push_back(takeOwn ? *a++ : *b++);
    }
    return items;
}

Items combined(const Orders& orders, const Placing& ours, const Placing& theirs)
{
    Items items;
    std::vector<bool> done(orders.common.size());
    for (std::size_t place = 0; place <= done.size(); ++place) {
        for (const std::size_t item : interleaved(orders, ours, theirs, place)) {
            if (!done[item])
                items.push_back(item);
            done[item] = true;
        }
        if (place < done.size() && ours.stays[place] && theirs.stays[place])
            items.push_back(place);
    }
    return items;
}

} // namespace

std::vector<std::size_t> longestRise(const std::vector<std::size_t>& values)
{
    Items ends; // by length less one: where the run of that length with the lowest end stops
    Items before(values.size());
    for (std::size_t at = 0; at < values.size(); ++at) {
        const auto end = std::ranges::lower_bound(ends, values[at], {}, [&](std::size_t each) { return values[each]; });
        before[at] = end == ends.begin() ? at : *std::prev(end);
        if (end == ends.end())
            ends.push_back(at);
        else
            *end = at;
    }
    for (std::size_t length = ends.size(); length > 1; --length)
        ends[length - 2] = before[ends[length - 1]];
    return ends;
}

std::optional<std::vector<std::size_t>> mergedOrder(const Orders& orders)
{
    const Placing ours = placingOf(orders, 0, true);
    const Placing theirs = placingOf(orders, 1, true);
    Items items = combined(orders, ours, theirs);
    Items position(orders.common.size());
    for (std::size_t at = 0; at < items.size(); ++at) {
        const std::size_t item = items[at];
        if (orders.common[item] && ours.place[item] && theirs.place[item] && ours.place[item] != theirs.place[item])
            return std::nullopt;
        position[item] = at;
    }
    // Neighbours that a side turned round must still be so.
    const auto undone = [&](std::size_t a, std::size_t b) { return a > b && position[a] > position[b]; };
    for (const std::size_t side : {0U, 1U}) {
        if (const Items wanted = commonItems(orders, side); std::ranges::adjacent_find(wanted, undone) != wanted.end())
            return std::nullopt;
    }
    return items;
}

std::vector<std::size_t> orderOf(std::size_t side, const Orders& orders)
{
    return combined(orders, placingOf(orders, 0, side == 0), placingOf(orders, 1, side == 1));
}

} // namespace carom::merging
