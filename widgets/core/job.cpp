#include "widgets/core/job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>

namespace carom {

struct Job::Run {
    std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
    QFuture<std::function<void()>> future;
};

void Job::start(Work work)
{
    cancel();
    m_run = std::make_shared<Run>();
    m_run->future = QtConcurrent::run([work = std::move(work), cancelled = m_run->cancelled] {
        return *cancelled ? std::function<void()>() : work([&] { return cancelled->load(std::memory_order_relaxed); });
    });
    auto* watcher = new QFutureWatcher<std::function<void()>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, run = m_run] {
        watcher->deleteLater();
        if (run == m_run)
            finish();
    });
    watcher->setFuture(m_run->future);
}

void Job::cancel()
{
    if (const auto run = std::exchange(m_run, nullptr))
        *run->cancelled = true;
}

void Job::finish()
{
    if (const auto run = std::exchange(m_run, nullptr)) {
        if (const std::function<void()> deliver = run->future.result())
            deliver();
    }
}

} // namespace carom
