#pragma once

#include "debugger/framelog.h"

namespace carom {

/// Why a pair did or did not collide in one frame.
struct Explanation {
    /// In the order that they are tried.
    enum class Reason : std::uint8_t { Hit, NotShown, Dead, Disabled, Lockstep, NoRule, AtRest, PixelsMissed, Missed };
    /// A change to the game that would alter the outcome.
    enum class Remedy : std::uint8_t { None, Show, Enable, AddRule, Watch, ExactPhysics };

    Reason reason = Reason::Missed;
    std::string message;
    std::string_view quirk; // the classic surprise at work, if there is one
    Remedy remedy = Remedy::None;
    ObjectId subject = noObject; // what the remedy is for
    std::vector<HitRecord> hits;
    std::optional<double> lostAt;   // when a hit that classic physics lost would have been
    std::optional<double> distance; // the closest that they came
};

[[nodiscard]] Explanation explain(const Replayable& frame, Pair pair);
[[nodiscard]] std::string_view nameOf(Explanation::Reason reason);

} // namespace carom
