#include "widgets/core/player.h"

#include "simulation/migration.h"
#include "widgets/core/editor.h"

namespace carom {
namespace {

constexpr int mostSearchedMinutes = 100;

} // namespace

std::string liveliestState(const Program& program)
{
    std::pair<std::ptrdiff_t, int> best{-1, 0};
    for (int state = 0; state < std::ssize(program.states); ++state) {
        const std::vector<bool> listed = program.listedIn(state);
        std::ptrdiff_t score = std::ssize(program.states[state].inputs) + std::ssize(program.states[state].conditions);
        for (ObjectId id = 0; id < program.objectCount(); ++id)
            score += listed[id] && program.objects[id].enabled ? 10 : 0;
        best = score > best.first ? std::pair(score, state) : best;
    }
    return std::string(program.names[program.states[best.second].name]);
}

Player::Player(Editor& editor)
    : m_editor(editor), m_timeline(std::make_unique<Timeline>(editor.program(), Script())),
      m_clock([this] { advance(); }, [this] { emit moved(); })
{
    connect(&editor, &Editor::opened, this, [this] {
        m_breakpoints.clear();
        emit m_editor.noticed({.topic = "run"});
        emit breakpointsChanged();
        restart(liveliestState(*m_editor.program()));
    });
    connect(&editor, &Editor::compiled, this, &Player::followEditor);
}

bool Player::showsEditedProgram() const
{
    return m_timeline->program() == m_editor.program() && m_editor.isReadable();
}

ObjectId Player::toShown(ObjectId edited) const
{
    if (m_timeline->program() == m_editor.program())
        return edited;
    if (const std::pair now(m_editor.program(), m_timeline->program()); std::exchange(m_compared, now) != now)
        m_toShown = counterparts(*now.second, *now.first);
    return m_toShown[edited];
}

int Player::state() const
{
    const int shown = world().state();
    return showsEditedProgram() ? shown : std::max(counterpartOfState(program(), shown, *m_editor.program()), 0);
}

const Replayable* Player::frame() const
{
    if (isPlaying() || m_timeline->frame() == 0)
        return nullptr;
    if (!m_frame) {
        Timeline earlier(*m_timeline);
        earlier.seek(m_timeline->frame() - 1);
        m_frame = earlier.upcoming();
    }
    return &*m_frame;
}

const FrameLog* Player::log() const
{
    const Replayable* played = frame();
    if (played && !m_log)
        m_log = played->log();
    return played && m_log ? &*m_log : nullptr;
}

const HitRecord* Player::hit() const
{
    return m_hit != none && log() ? &log()->hits[m_hit] : nullptr;
}

void Player::followEditor()
{
    const std::shared_ptr<const Program> edited = m_editor.program();
    if (edited == m_timeline->latestProgram() && !m_rerun.isRunning())
        return;
    m_search.cancel();
    if (isPlaying() && m_editor.isPlayable()) {
        m_timeline->edit(edited);
        m_clock.start(edited->window.framerate * m_speed);
        return;
    }
    pause();
    Script script = m_timeline->script();
    script.seed = m_editor.seed();
    const Program& old = *m_timeline->latestProgram();
    if (const int state = counterpartOfState(old, std::max(old.stateNamed(script.state), 0), *edited);
        state != none && edited->stateNamed(script.state) == none)
        script.state = edited->names[edited->states[state].name];
    if (m_timeline->length() == 0) {
        m_rerun.cancel();
        adopt(Timeline(edited, std::move(script)));
        arrive();
        return;
    }
    if (!m_baseline)
        m_baseline = std::make_shared<const Timeline>(*m_timeline);
    m_rerun.start([this, baseline = m_baseline, at = moment(), edited,
                   script](const Cancelled& cancelled) -> std::function<void()> {
        auto result = rerun(*baseline, at.frame, edited, script, cancelled);
        if (!result)
            return {};
        return [this, at, done = std::make_shared<Rerun>(std::move(*result))] {
            m_firstDifference = done->firstDifference;
            m_oldPaths = std::move(done->oldPaths);
            adopt(std::move(done->timeline));
            arrive(at.hit);
        };
    });
}

void Player::adopt(Timeline timeline)
{
    m_log.reset();
    m_frame.reset();
    m_timeline = std::make_unique<Timeline>(std::move(timeline));
}

/// Whatever is asked for next is about the game as it now is.
void Player::settle()
{
    m_search.finish();
    m_rerun.finish();
}

void Player::forgetBaseline()
{
    m_baseline.reset();
    m_firstDifference.reset();
    m_oldPaths.clear();
}

bool Player::mayRun()
{
    if (!m_editor.isPlayable())
        emit m_editor.noticed({tr("The game has errors, so it cannot be played. They are listed under Problems."),
                               Notice::Tone::Warning});
    else if (m_timeline->world().halt)
        emit m_editor.noticed(
            {asSentence(qt(haltMessage(program(), m_timeline->world()))) + '.', Notice::Tone::Warning});
    return m_editor.isPlayable() && !m_timeline->world().halt;
}

void Player::play()
{
    settle();
    if (isPlaying() || !mayRun())
        return;
    emit m_editor.noticed({.topic = "run"});
    m_keyboard.holdWhatIsPressed();
    m_watch.emplace(m_breakpoints);
    m_clock.start(m_editor.program()->window.framerate * m_speed);
    m_hit = none;
    m_time = 1;
    m_within.reset();
    emit playingChanged();
    emit moved();
}

void Player::pause()
{
    if (!isPlaying())
        return;
    // An edit takes effect in the next frame, and what is on show while paused should be the edited game.
    if (!isInThePast() && m_timeline->program() != m_timeline->latestProgram())
        m_timeline->step();
    m_clock.stop();
    m_log.reset();
    m_frame.reset();
    emit playingChanged();
    arrive();
}

void Player::setSpeed(double share)
{
    m_speed = share;
    if (isPlaying())
        m_clock.start(m_editor.program()->window.framerate * m_speed);
}

void Player::restart(const std::string& state)
{
    load({m_editor.seed(), state, {}}, {});
}

void Player::editState(const std::string& state)
{
    pause();
    const Script recorded = m_timeline->script();
    const Moment at = moment();
    const int length = m_timeline->length();
    restart(state);
    if (recorded.keys.size() == 0)
        return;
    const auto resume = [=, this] {
        load(recorded, {length});
        seek(at);
    };
    emit m_editor.noticed({tr("Your recorded run is set aside while you edit this state."),
                           Notice::Tone::Question,
                           {{tr("Back to the run"), resume}},
                           "run"});
}

void Player::load(const Script& script, Moment at)
{
    pause();
    m_editor.setSeed(script.seed);
    m_rerun.cancel();
    m_search.cancel();
    forgetBaseline();
    adopt(Timeline(m_editor.program(), script));
    m_timeline->seek(at.frame);
    arrive(at.hit);
}

/// The recorded keys go on until the player changes one; that takes over from here.
void Player::planKeys()
{
    if (isInThePast() && !m_keyboard.hasChanges())
        return;
    forgetBaseline();
    m_timeline->plan(m_keyboard.takeChanges(m_timeline->world().keysDown));
}

void Player::advance()
{
    planKeys();
    std::vector<Moment> met;
    if (m_breakpoints.empty() || !m_watch)
        m_timeline->step();
    else
        met = m_watch->watch(*m_timeline, [this] { m_timeline->step(&*m_watch); });
    if (met.empty() && !m_timeline->world().halt)
        return;
    pause();
    if (mayRun())
        arrive(met.front().hit);
}

void Player::arrive(int hit)
{
    m_hit = hit != none && log() && hit < std::ssize(log()->hits) ? hit : none;
    m_time = m_hit == none ? 1 : this->hit()->hit.contact.time;
    m_within = m_hit == none ? std::nullopt : std::optional(frame()->atHit(m_hit));
    m_keyboard.holdOnly(m_timeline->world().keysDown);
    emit moved();
}

void Player::seek(Moment moment)
{
    pause();
    settle();
    const int target = std::clamp(moment.frame, 0, m_timeline->length());
    if (target != m_timeline->frame()) {
        m_log.reset();
        m_frame.reset();
        if (target > 0) {
            m_timeline->seek(target - 1);
            m_frame = m_timeline->upcoming();
        }
        m_timeline->seek(target);
    }
    arrive(moment.hit);
}

void Player::stepFrame(bool forwards)
{
    pause();
    settle();
    if (!forwards || m_within) {
        seek({m_timeline->frame() - (forwards ? 0 : 1)});
    } else if (mayRun()) {
        planKeys();
        m_frame = m_timeline->upcoming();
        m_timeline->step(&m_log.emplace());
        arrive();
    }
}

void Player::stepHit(bool forwards)
{
    pause();
    settle();
    const std::span<const HitRecord> hits = log() ? std::span(log()->hits) : std::span<const HitRecord>();
    const auto later = std::ranges::find_if(
        hits, [this](const HitRecord& each) { return !m_within || each.hit.contact.time > m_time; });
    const int passed = m_within ? static_cast<int>(later - hits.begin()) : static_cast<int>(hits.size());
    const int wanted = m_hit != none ? m_hit + (forwards ? 1 : -1) : passed - (forwards ? 0 : 1);
    if (wanted >= 0 && wanted < std::ssize(hits))
        arrive(wanted);
    else
        search({{}}, forwards, forwards ? tr("Nothing is hit in the next %1.") : tr("There is no earlier hit."));
}

void Player::scrub(double time)
{
    pause();
    settle();
    if (!frame())
        return;
    m_hit = none;
    m_time = time;
    m_within = time < 1 ? std::optional(frame()->atTime(time)) : std::nullopt;
    emit moved();
}

void Player::toggleBreakpoint(const Breakpoint& breakpoint)
{
    if (std::erase(m_breakpoints, breakpoint) == 0)
        m_breakpoints.push_back(breakpoint);
    m_watch.emplace(m_breakpoints);
    emit breakpointsChanged();
}

void Player::runToBreakpoint(bool forwards)
{
    pause();
    settle();
    if (m_breakpoints.empty())
        emit m_editor.noticed(
            {tr("There are no breakpoints. Select an object and press F9, or click the dot beside a rule.")});
    else
        search(m_breakpoints, forwards,
               forwards ? tr("No breakpoint is met in the next %1.") : tr("No breakpoint was met before this."));
}

void Player::search(const std::vector<Breakpoint>& breakpoints, bool forwards, const QString& ifNone, int minutes)
{
    if (forwards && !mayRun())
        return;
    auto copy = std::make_shared<Timeline>(*m_timeline);
    const bool takesOver = forwards && m_keyboard.hasChanges();
    if (takesOver)
        copy->plan(Keyboard(m_keyboard).takeChanges(copy->world().keysDown));
    // From between two hits, the search back starts at the frame's first.
    const Moment from{m_timeline->frame(), !forwards && m_within && m_hit == none ? 0 : m_hit};
    const int beyond = 60 * minutes * program().window.framesPerSecond();
    m_search.start([=, this](const Cancelled& cancelled) -> std::function<void()> {
        const auto found = findBreak(*copy, breakpoints, from, forwards, beyond, cancelled);
        if (!found) {
            Notice notice{forwards ? ifNone.arg(counted(minutes, "minute")) : ifNone};
            if (forwards && minutes < mostSearchedMinutes)
                notice.choices = {{tr("Look further"), [=, this] {
                                       pause();
                                       settle();
                                       search(breakpoints, true, ifNone, 10 * minutes);
                                   }}};
            return [this, notice] { emit m_editor.noticed(notice); };
        }
        return [=, this] {
            if (takesOver || copy->length() != m_timeline->length())
                forgetBaseline();
            adopt(std::move(*copy));
            seek(*found);
        };
    });
}

void Player::hold(Key key, bool down)
{
    m_keyboard.hold(key, down);
    emit keysChanged();
}

} // namespace carom
