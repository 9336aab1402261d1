#pragma once

#include <cstdint>
#include <map>

namespace carom {

/// One value drawn for a `<random>`, as a share of its range.
struct Draw {
    std::size_t random = 0;  // where the element starts
    std::size_t owner = 0;   // where the object, member or state that drew it starts
    std::uint64_t cell = 0;  // tells apart the draws that those two make
    std::uint64_t field = 0; // equal for the same field with the same bounds, whatever the names
    double fresh = 0;        // what the seed and the names give
    double share = 0;
};

/// Shares to draw in place of fresh ones.
using KeptShares = std::map<double, double>;

[[nodiscard]] inline double shareFor(const KeptShares& kept, double fresh)
{
    const auto found = kept.find(fresh);
    return found == kept.end() ? fresh : found->second;
}

} // namespace carom
