#pragma once

#include "document/diagnostic.h"
#include "simulation/world.h"

namespace carom {

/// A run's key changes, by frame. Frames count from 1.
class KeyLog {
public:
    friend bool operator==(const KeyLog&, const KeyLog&) = default;

    std::size_t size() const { return m_frames.size(); }
    int frameAt(std::size_t index) const { return m_frames[index]; }
    KeyEvent eventAt(std::size_t index) const { return m_events[index]; }
    std::span<const KeyEvent> in(int frame) const;

    /// After the other changes of that frame.
    void add(int frame, KeyEvent event);
    void forgetAfter(int frame);

private:
    std::vector<int> m_frames;
    std::vector<KeyEvent> m_events;
};

/// All that a run depends on, besides the game.
struct Script {
    std::uint64_t seed = 1;
    std::string state; // pushed at the start, if not empty
    KeyLog keys;

    friend bool operator==(const Script&, const Script&) = default;
    /// A state that the game lacks is ignored.
    World start(const Program& program) const { return startingWorld(program, std::max(program.stateNamed(state), 0)); }
};

/// The words of one line of a keys file or a recording, each with where it starts.
struct Line {
    std::vector<std::string_view> words;
    std::vector<std::size_t> offsets;
};

/// The lines that say something. A word that starts with # begins a comment.
[[nodiscard]] std::vector<Line> linesOf(std::string_view text);

/// Reads `FRAME down|up KEY` into `keys`, or says what is wrong with it.
void readKeyLine(const Line& line, KeyLog& keys, Diagnostics& problems);
[[nodiscard]] KeyLog readKeys(std::string_view text, Diagnostics& problems);
[[nodiscard]] std::string writeKeys(const KeyLog& keys);

} // namespace carom
