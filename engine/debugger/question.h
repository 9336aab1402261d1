#pragma once

#include "simulation/observer.h"

namespace carom {

/// What Why? is asked about: some objects, and either some others or an edge. Each list is in object order.
struct Question {
    std::vector<ObjectId> first;
    std::vector<ObjectId> second; // empty for an edge
    std::optional<Side> edge;

    static Question of(Pair pair);

    /// False if a side is empty, or both are the same one object.
    bool hasPair() const;
    bool covers(Pair pair) const;
    bool isOnly(Pair pair) const { return first.size() == 1 && second.size() <= 1 && covers(pair); }
    /// The two of a pair that it covers, in the order that they were asked about.
    std::array<ObjectId, 2> inOrder(Pair pair) const;
};

/// The object of that name, or every cell or member of the grid or group.
[[nodiscard]] std::vector<ObjectId> membersNamed(const Program& program, std::string_view name);

} // namespace carom
