#pragma once

#include "debugger/framelog.h"
#include "debugger/script.h"
#include "debugger/tally.h"
#include "simulation/simulation.h"

#include <map>

namespace carom {

/// A recorded run with a cursor. It keeps the keys, the edits made during play and a keyframe now and then; any frame
/// is a keyframe and a replay. Copies are cheap, share their keyframes, and can go to other threads.
class Timeline {
public:
    static constexpr std::size_t defaultBudget = std::size_t{256} << 20U;

    /// What happened in one frame.
    struct Mark {
        std::uint32_t hits = 0; // edges too
        bool stateChanged = false;
        bool capped = false;
    };

    /// Keyframes are thinned out to stay within `budget` bytes.
    Timeline(std::shared_ptr<const Program> program, Script script, std::size_t budget = defaultBudget);
    Timeline(const Timeline& other);
    Timeline(Timeline&&) = default;
    Timeline& operator=(Timeline&&) = default;
    Timeline& operator=(const Timeline&) = delete;
    ~Timeline() = default;

    const Script& script() const { return m_script; }
    /// The game as it was at the cursor.
    const std::shared_ptr<const Program>& program() const { return m_program; }
    const std::shared_ptr<const Program>& latestProgram() const { return m_programs.rbegin()->second; }
    const World& world() const { return m_simulation ? m_simulation->world() : m_resting; }
    const Tally& tally() const { return m_tally; }
    int frame() const { return world().frame; }
    /// The last frame that has been played.
    int length() const { return static_cast<int>(m_marks.size()) - 1; }
    const Mark& mark(int frame) const { return m_marks[frame]; }
    std::vector<int> editedFrames() const;
    std::size_t keyframeBytes() const { return m_keyframeBytes; }
    /// The nearest frame at or before that one that needs no replay.
    int keyframeBefore(int frame) const;

    /// Plays the next frame with the keys recorded for it. Does nothing once the world has halted.
    void step(Observer* observer = nullptr);
    /// Forgets the future, and gives the next frame these keys.
    void plan(std::span<const KeyEvent> keys);
    /// Forgets the future, and plays on with the edited game from the next frame.
    void edit(std::shared_ptr<const Program> program);
    void forgetFuture();
    void seek(int frame);

    /// The frame after the cursor, ready to be looked into.
    Replayable upcoming() const;

private:
    struct Keyframe {
        World world;
        Tally tally;

        std::size_t bytes() const;
    };

    void keep();

    std::map<int, std::shared_ptr<const Program>> m_programs; // by the first frame that each plays
    Script m_script;
    std::vector<Mark> m_marks{1};
    std::map<int, std::shared_ptr<const Keyframe>> m_keyframes;
    std::size_t m_budget;
    std::size_t m_keyframeBytes = 0;
    int m_spacing;

    std::shared_ptr<const Program> m_program;
    Tally m_tally;
    World m_resting; // the cursor, until a step needs a simulation
    std::optional<Simulation> m_simulation;
};

} // namespace carom
