#pragma once

#include "debugger/faults.h"
#include "debugger/script.h"

namespace carom {

struct Expectation {
    enum class Of : std::uint8_t { State, Variable, Position, Alive, Dead, NoFault };

    Of of = Of::State;
    std::vector<std::string> names; // for a variable, its owner and its own; for a fault, its kind and then any objects
    std::vector<double> numbers;
    std::size_t offset = 0; // in the recording's text
};

/// A run as a regression test: the contents of a .carom-test file.
struct Recording {
    static constexpr int version = 1;
    static constexpr int mostFrames = 10'000'000;

    std::string game; // relative to the recording
    Script script;
    int frames = 0;
    std::vector<Expectation> expectations; // a fault at any time; the rest after the last frame
};

[[nodiscard]] Recording readRecording(std::string_view text, Diagnostics& problems);
[[nodiscard]] std::string writeRecording(const Recording& recording);

/// A recording that expects the run to end as it does on this program.
[[nodiscard]] Recording recordOutcome(const Program& program, Script script, int frames);
/// A recording that fails for as long as the fault still happens.
[[nodiscard]] Recording recordFault(const Program& program, Script script, const Fault& fault);

/// Replays it, and returns an error for each expectation that is not met.
[[nodiscard]] Diagnostics runRecording(const Recording& recording, const Program& program);

} // namespace carom
