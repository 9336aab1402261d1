#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace carom {

/// Paces a game by the wall clock, so that it runs at its own rate on any monitor.
class FrameClock : public QObject {
public:
    /// `step` plays a frame; `show` follows each batch of them.
    FrameClock(std::function<void()> step, std::function<void()> show);

    /// At a rate of 0, as fast as frames can be shown.
    void start(double framesPerSecond);
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }

private:
    void tick();

    std::function<void()> m_step;
    std::function<void()> m_show;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_rate = 0;
    double m_played = 0;
};

} // namespace carom
