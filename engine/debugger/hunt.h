#pragma once

#include "debugger/paths.h"
#include "debugger/recording.h"

#include <QString>

#include <atomic>

namespace carom {

class Tree;

struct Finding {
    std::string_view kind;
    std::vector<std::string> objects;
    std::string message;
    std::size_t source = 0;             // where in the document a note is about
    std::optional<Fault> fault;         // a note has none
    std::optional<Recording> recording; // cut down to the keys that matter; its `game` is left to the caller
};

[[nodiscard]] Finding findingOf(const Program& program, const Script& script, const Fault& fault);

/// What a hunt plays. Each run draws the game's random values from its own seed.
struct HuntPlan {
    struct Run {
        std::shared_ptr<const Program> program;
        Script script;
        std::uint64_t playerSeed = 0;
    };

    static constexpr int defaultRuns = 64;
    static constexpr int defaultFrames = 3600;

    std::vector<Run> runs;
    int frames = defaultFrames;

    /// If the runs miss a rule or a state, this many of their games are then searched for a way to it.
    int searches() const { return (static_cast<int>(runs.size()) + 15) / 16; }
    /// What `hunt` counts up to.
    int steps() const { return static_cast<int>(runs.size()) + searches(); }
};

/// Compiles the game for each run. It must have no errors.
[[nodiscard]] HuntPlan planHunt(const Tree& tree, const QString& gamePath, const Script& start, int runs, int frames);

/// Plays the runs and the searches on all cores, counting them in `done`. The findings do not depend on how many cores
/// there are: faults come first, by frame, with one of a kind for each pair of object or group elements.
[[nodiscard]] std::vector<Finding> hunt(const HuntPlan& plan, std::atomic<int>& done, const Cancelled& cancelled);

} // namespace carom
