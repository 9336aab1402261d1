#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace carom::merging {

/// The places in `values` of a longest run that rises, though it may skip some.
[[nodiscard]] std::vector<std::size_t> longestRise(const std::vector<std::size_t>& values);

/// How two sides have arranged one list. Its items are numbered, those of the base first and in the base's order.
struct Orders {
    std::array<std::vector<std::size_t>, 2> sides; // the items that each has, in its order
    std::vector<bool> common;                      // by item: it is in the base and on both sides
    std::vector<std::size_t> rank;                 // by item: of two that come to one place, the lower goes first
};

/// Every item, with both sides' moves and additions; nothing if the moves contradict each other.
[[nodiscard]] std::optional<std::vector<std::size_t>> mergedOrder(const Orders& orders);
/// Every item, with both sides' additions and the moves of one.
[[nodiscard]] std::vector<std::size_t> orderOf(std::size_t side, const Orders& orders);

} // namespace carom::merging
