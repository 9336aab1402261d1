#pragma once

#include "debugger/paths.h"

#include <QObject>

namespace carom {

/// Runs one piece of work at a time off the interface's thread. Starting another cancels the one before.
class Job : public QObject {
public:
    /// The work returns what is to be done with its result, back on this thread.
    using Work = std::function<std::function<void()>(const Cancelled&)>;

    Job() = default;
    ~Job() override { cancel(); }

    void start(Work work);
    void cancel();
    bool isRunning() const { return m_run != nullptr; }
    /// Waits for the work, and takes its result now.
    void finish();

private:
    struct Run;
    std::shared_ptr<Run> m_run;
};

} // namespace carom
