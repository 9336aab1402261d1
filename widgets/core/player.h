#pragma once

#include "debugger/breakpoints.h"
#include "widgets/core/frameclock.h"
#include "widgets/core/job.h"
#include "widgets/core/keyboard.h"

namespace carom {

class Editor;

/// The state with the most going on, which is the one that an author wants to see first.
[[nodiscard]] std::string liveliestState(const Program& program);

/// The editor's recorded run, and the moment of it that is on show. It follows the editor's program: while playing,
/// from the next frame; while paused, by replaying the recorded keys.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(Editor& editor);

    const Timeline& timeline() const { return *m_timeline; }
    /// What is on show. It can be older than the editor's program, while a replay runs or before an edit's mark.
    const Program& program() const { return *m_timeline->program(); }
    const World& world() const { return m_within ? *m_within : m_timeline->world(); }
    bool showsEditedProgram() const;
    /// An object of the editor's program as it is numbered on show; `noObject` if it has no counterpart.
    ObjectId toShown(ObjectId edited) const;
    /// The state being edited, as a place in the editor's program.
    int state() const;

    Moment moment() const { return {m_timeline->frame(), m_hit}; }
    /// The share of the frame that is on show.
    double time() const { return m_time; }
    /// The frame that led to the cursor; null at frame 0 and while playing.
    const Replayable* frame() const;
    const FrameLog* log() const;
    const HitRecord* hit() const;

    bool isPlaying() const { return m_clock.isRunning(); }
    /// Whether playing on would use recorded keys.
    bool isInThePast() const { return m_timeline->frame() < m_timeline->length(); }
    bool isBusy() const { return m_rerun.isRunning() || m_search.isRunning(); }
    void play();
    void pause();
    void setSpeed(double share);
    /// Forgets the recording, and starts again with that state pushed.
    void restart(const std::string& state);
    /// The same, but offers the way back to a run that had keys.
    void editState(const std::string& state);
    /// Takes up a run that was recorded elsewhere.
    void load(const Script& script, Moment at);

    void seek(Moment moment);
    void stepFrame(bool forwards);
    void stepHit(bool forwards);
    void scrub(double time);

    const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    void toggleBreakpoint(const Breakpoint& breakpoint);
    void runToBreakpoint(bool forwards);

    Keyboard& keyboard() { return m_keyboard; }
    /// While paused: holds a key down, or lets it go, for the next steps.
    void hold(Key key, bool down);

    /// How the run differs from the one that was recorded before the latest edits.
    std::optional<int> firstDifference() const { return m_firstDifference; }
    const std::vector<Path>& oldPaths() const { return m_oldPaths; }

signals:
    /// Something else is on show.
    void moved();
    void playingChanged();
    void breakpointsChanged();
    void keysChanged();

private:
    void followEditor();
    void adopt(Timeline timeline);
    void settle();
    bool mayRun();
    void planKeys();
    void advance();
    void arrive(int hit = none);
    /// Forwards, it plays on for `minutes` past the recording, and `ifNone` has a %1 for them.
    void search(const std::vector<Breakpoint>& breakpoints, bool forwards, const QString& ifNone, int minutes = 1);
    void forgetBaseline();

    Editor& m_editor;
    std::unique_ptr<Timeline> m_timeline;
    FrameClock m_clock;
    double m_speed = 1;
    Keyboard m_keyboard;
    std::vector<Breakpoint> m_breakpoints;
    std::optional<BreakpointWatch> m_watch;

    int m_hit = none;
    double m_time = 1;
    std::optional<World> m_within;
    mutable std::optional<Replayable> m_frame;
    mutable std::optional<FrameLog> m_log;

    std::shared_ptr<const Timeline> m_baseline;
    std::optional<int> m_firstDifference;
    std::vector<Path> m_oldPaths;
    Job m_rerun;
    Job m_search;

    mutable std::pair<std::shared_ptr<const Program>, std::shared_ptr<const Program>> m_compared;
    mutable std::vector<ObjectId> m_toShown;
};

} // namespace carom
