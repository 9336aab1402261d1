#pragma once

#include "debugger/faults.h"
#include "debugger/script.h"

class QString;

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

/// Whether the text starts as a recording of any version does.
[[nodiscard]] bool isRecording(std::string_view text);
[[nodiscard]] Recording readRecording(std::string_view text, Diagnostics& problems);
[[nodiscard]] std::string writeRecording(const Recording& recording);
/// What `Recording::game` is for a recording in that folder, which must exist.
[[nodiscard]] std::string pathToGame(const QString& folder, const QString& game);

/// A recording that expects the run to end as it does on this program.
[[nodiscard]] Recording recordOutcome(const Program& program, Script script, int frames);
/// A recording that fails for as long as the fault still happens, even if an edit puts it off a little.
[[nodiscard]] Recording recordFault(const Program& program, Script script, const Fault& fault);

/// Replays it, and returns an error for each expectation that is not met.
[[nodiscard]] Diagnostics runRecording(const Recording& recording, const Program& program);
/// Replays it, and returns the faults that it expects not to happen.
[[nodiscard]] std::vector<Fault> forbiddenFaults(const Recording& recording, const Program& program);

} // namespace carom
