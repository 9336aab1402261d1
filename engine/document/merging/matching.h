#pragma once

#include "document/merging/part.h"

#include <limits>

namespace carom::merging {

inline constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

/// Which of an element's children in the base became which of its children on one side.
struct Matching {
    /// The two may or may not be the same element.
    struct Doubt {
        std::size_t base = 0;
        std::size_t side = 0;
    };

    std::vector<std::size_t> origin; // by the side's child: the base's, or `none`. Certain unless it is in a doubt
    std::vector<Doubt> doubts;       // those that share a child are one question
};

[[nodiscard]] Matching match(const std::vector<Part>& base, const std::vector<Part>& side);

} // namespace carom::merging
