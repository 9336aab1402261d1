#pragma once

#include "debugger/framelog.h"
#include "debugger/question.h"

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
    ObjectId subject = noObject;    // what the remedy is for
    Pair pair;                      // the two that the answer is about
    std::vector<HitRecord> hits;    // of any pair in the question
    std::optional<double> lostAt;   // when a hit that classic physics lost would have been
    std::optional<double> distance; // the closest that they came
};

/// Of a grid or a group, it answers for the member that was hit or came nearest. The question must have a pair.
[[nodiscard]] Explanation explain(const Replayable& frame, const Question& question);
[[nodiscard]] std::string_view nameOf(Explanation::Reason reason);

} // namespace carom
