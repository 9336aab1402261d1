#include "widgets/core/frameclock.h"

#include <QDeadlineTimer>

namespace carom {
namespace {

/// A game that cannot keep up slows down, rather than starving the window.
constexpr std::chrono::milliseconds longestBatch{25};
constexpr double mostSecondsOwed = 0.25;

} // namespace

FrameClock::FrameClock(std::function<void()> step, std::function<void()> show)
    : m_step(std::move(step)), m_show(std::move(show))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::tick);
}

void FrameClock::start(double framesPerSecond)
{
    if (isRunning() && framesPerSecond == m_rate)
        return;
    m_rate = framesPerSecond;
    m_played = 0;
    m_clock.start();
    // Looking four times a frame keeps each frame within a quarter of its time.
    m_timer.start(m_rate > 0 ? std::max(1, static_cast<int>(250 / m_rate)) : 0);
}

void FrameClock::tick()
{
    const double due = m_rate > 0 ? static_cast<double>(m_clock.nsecsElapsed()) * 1e-9 * m_rate : m_played + 1;
    m_played = std::max(m_played, due - std::max(mostSecondsOwed * m_rate, 1.0));
    if (m_played + 1 > due)
        return;
    for (const QDeadlineTimer deadline(longestBatch); m_played + 1 <= due && isRunning() && !deadline.hasExpired();
         m_played += 1)
        m_step();
    m_show();
}

} // namespace carom
