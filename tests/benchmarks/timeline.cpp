#include "tests/benchmarks/session.h"

namespace carom::bench {
namespace {

constexpr int framesPerMinute = 3'600;
constexpr int tenMinutes = 10 * framesPerMinute;
constexpr double mebibyte = 1U << 20U;

void recordTenMinutes(Report& report)
{
    const auto program = testing::compiled(swarm(1'000));
    Simulation bare(*program, startingWorld(*program));
    Timeline timeline(program, {});
    double playing = 0;
    double recording = 0;
    for (int until = 100; until <= tenMinutes; until += 100) {
        playing += milliseconds([&] {
            while (bare.world().frame < until)
                bare.step();
        });
        recording += milliseconds([&] { timeline.seek(until); });
    }
    require(timeline.world() == bare.world(), "the recorded run went another way");
    report.ratio("recorded / not recorded", recording, playing, atMost(1.25));

    // Backwards, to the frames that are farthest from a keyframe.
    double slowest = 0;
    for (int frame = timeline.keyframeBefore(tenMinutes) - 1; frame > 0;
         frame = timeline.keyframeBefore(std::max(frame - framesPerMinute / 2, 0)) - 1) {
        const Trial seek = [&] {
            timeline.seek(frame + 1);
            return milliseconds([&] { timeline.seek(frame); });
        };
        slowest = std::max(slowest, bestOf(3, {seek})[0]);
    }
    report.ratio("the slowest seek / a step", slowest, playing / tenMinutes, atMost(200));
}

void keepWithinBudget(Report& report)
{
    Timeline timeline(testing::compiled(level(10'000)), {});
    timeline.step();
    const double before = heapBytes();
    double most = 0;
    while (timeline.frame() < 3 * tenMinutes) {
        timeline.seek(timeline.frame() + 100);
        most = std::max(most, heapBytes() - before);
    }
    report.amount("the most history in 30 minutes of level 10,000", most / mebibyte, "MiB",
                  atMost(Timeline::defaultBudget / mebibyte));
}

void replayAfterEdit(Report& report)
{
    Session session(report, classes(1'000));
    session.window.setUpdatesEnabled(false);
    session.player.load(Script(session.player.timeline().script()), {framesPerMinute});
    session.selectFirst("piece", 1);
    session.settle();
    double own = 0;
    const double all = milliseconds([&] { own = milliseconds([&] { session.command("Delete"); }); }, Clock::Process);
    require(session.player.showsEditedProgram() && session.player.moment().frame == framesPerMinute, "no replay");
    report.ratio("replay after an edit: the window's thread / all", own, all, atMost(0.1));
}

} // namespace

void recordAndSeek(Report& report)
{
    report.heading("The timeline, with ten minutes of swarm 1,000");
    recordTenMinutes(report);
    keepWithinBudget(report);
    replayAfterEdit(report);
}

} // namespace carom::bench
