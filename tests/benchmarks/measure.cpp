#include "tests/benchmarks/measure.h"

#include <algorithm>
#include <ctime>
#include <limits>
#include <malloc.h>
#include <sys/resource.h>

namespace carom::bench {
namespace {

double read(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double now(Clock clock)
{
    if (clock == Clock::Wall)
        return read(CLOCK_MONOTONIC);
    if (clock != Clock::Children)
        return read(clock == Clock::Thread ? CLOCK_THREAD_CPUTIME_ID : CLOCK_PROCESS_CPUTIME_ID);
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
        + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

} // namespace

double milliseconds(const Work& work, Clock clock)
{
    const double start = now(clock);
    work();
    return now(clock) - start;
}

Trial timed(Work work, Clock clock)
{
    return [work = std::move(work), clock] { return milliseconds(work, clock); };
}

std::vector<double> bestOf(int rounds, const std::vector<Trial>& trials)
{
    std::vector<double> best(trials.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t at = 0; at < trials.size(); ++at)
            best[at] = std::min(best[at], trials[at]());
    }
    return best;
}

double heapBytes()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

} // namespace carom::bench
