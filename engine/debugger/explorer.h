#pragma once

#include "debugger/coverage.h"
#include "debugger/paths.h"
#include "debugger/script.h"

class QThreadPool;

namespace carom {

struct Search {
    const Program& program;
    World start;
    Landmarks wanted;
    int lastFrame = 0; // no play goes past it
    double effort = 0; // it plays at most as many frames as this many runs of that length
    std::uint64_t seed = 0;
};

/// Keys that have reached something wanted by the end of a frame.
struct Lead {
    KeyLog keys;
    int frame = 0;
};

/// Looks for rules and states that plain random play misses, such as winning, by going back to promising moments and
/// trying other keys. The leads do not depend on how many threads the pool has.
[[nodiscard]] std::vector<Lead> explore(Search search, QThreadPool& pool, const Cancelled& cancelled);

} // namespace carom
