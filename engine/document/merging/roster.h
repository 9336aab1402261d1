#pragma once

#include "document/merging/part.h"

#include <array>
#include <functional>

namespace carom::merging {

/// One thing as the base, our side and their side have it.
template <class Value> struct Three {
    Value base{};
    Value ours{};
    Value theirs{};

    template <class Function> auto map(const Function& function) const
    {
        using Result = std::remove_cvref_t<std::invoke_result_t<Function, const Value&>>;
        return Three<Result>{std::invoke(function, base), std::invoke(function, ours), std::invoke(function, theirs)};
    }
};

/// The children of one element in all three texts, a row for each. A part is null where the child is missing.
struct Roster {
    std::vector<Three<Part>> rows;                 // those of the base first, in its order
    std::array<std::vector<std::size_t>, 2> sides; // our rows and their rows, each in that side's order
    /// Rows that both sides changed and that cannot be told apart, so that they can only be taken from one side.
    std::vector<std::vector<std::size_t>> tangles;
};

[[nodiscard]] Roster rosterOf(const Three<Inside>& insides);

} // namespace carom::merging
