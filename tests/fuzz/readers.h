#pragma once

#include "compiler/loadedgame.h"
#include "debugger/recording.h"
#include "simulation/simulation.h"

/// Each takes any bytes, and throws only if a promise is broken.
namespace carom::testing {

inline void require(bool held, const char* promise)
{
    if (!held)
        throw std::logic_error(promise);
}

inline void tryAsGame(const QByteArray& bytes)
{
    const LoadedGame game(decode(bytes), "game.xml");
    require(game.isPlayable() || !game.describe(Severity::Error).empty(), "a refusal has a message");
    constexpr int mostObjects = 2000; // a bigger crowd in one spot is slow, and no more revealing
    if (!game.isPlayable() || game.program()->objectCount() > mostObjects)
        return;
    for (int state = 0; state < std::ssize(game.program()->states); ++state) {
        Simulation simulation(*game.program(), startingWorld(*game.program(), state));
        for (int frame = 0; frame < 3; ++frame)
            simulation.step({});
    }
}

inline void tryAsKeys(const QByteArray& bytes)
{
    Diagnostics problems;
    const KeyLog keys = readKeys(decode(bytes).text, problems);
    require(readKeys(writeKeys(keys), problems) == keys, "keys read back as they were written");
}

inline void tryAsRecording(const QByteArray& bytes)
{
    Diagnostics problems;
    const std::string written = writeRecording(readRecording(decode(bytes).text, problems));
    if (hasErrors(problems))
        return;
    require(writeRecording(readRecording(written, problems)) == written && !hasErrors(problems),
            "a recording reads back as it was written");
}

} // namespace carom::testing
