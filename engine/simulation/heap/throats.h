#pragma once

#include "simulation/heap/facing.h"
#include "simulation/heap/members.h"

namespace carom::heap {

/// Lets members through gaps of their own size. The lines that face the two lips would close in a wedge, so a circle
/// that has come to the middle of the mouth gets two that run straight through instead.
class Throats {
public:
    explicit Throats(LiveWorld& live) : m_live(live) {}

    /// Moves such members the last hair's breadth to the middle.
    void find(const Members& members);
    /// The pair's line, if it is a side of such a gap.
    std::optional<Facing> sideOf(Pair pair) const;

private:
    struct Lip {
        ObjectId member = noObject;
        Pair pair;

        friend auto operator<=>(const Lip&, const Lip&) = default;
    };

    void enter(ObjectId id, Pair one, Pair other);

    LiveWorld& m_live;
    std::vector<Lip> m_lips;
    std::vector<std::pair<Pair, Vec2>> m_sides;
};

} // namespace carom::heap
