#pragma once

#include "debugger/courses.h"
#include "debugger/framelog.h"

namespace carom {

/// A surprise of classic physics that lost, doubled or misplaced a hit.
struct Quirk {
    std::string_view name;
    std::string sentence;
    bool exactCuresIt = true;
    std::optional<double> lostAt;
};

/// What one frame did, as far as it concerns one pair.
struct Evidence {
    const Program& program;
    Pair pair;
    const FrameLog& log;
    const Courses& courses;
    std::vector<const HitRecord*> hits; // of this pair
    std::vector<Leg> legs;
};

[[nodiscard]] std::optional<Quirk> findQuirk(const Evidence& evidence);

} // namespace carom
