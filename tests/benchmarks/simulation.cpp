#include "tests/benchmarks/box2d.h"
#include "tests/benchmarks/parts.h"
#include "tests/support/gamekit.h"

namespace carom::bench {
namespace {

using Named = std::pair<const char*, Scene>;
using SharedProgram = std::shared_ptr<const Program>;

constexpr int usualFrames = 100;

SharedProgram build(Scene scene, int count, bool exact)
{
    return testing::compiled(exact ? withExactPhysics(scene(count)) : scene(count));
}

std::string title(std::string_view scene, bool exact)
{
    return fmt::format("{}, {}", scene, exact ? "exact" : "classic");
}

void play(Simulation& simulation, int frames)
{
    for (int frame = 0; frame < frames; ++frame)
        simulation.step();
    require(simulation.world().frame == frames, "a scene halted");
}

/// The time of one frame, on average over the first so many.
Trial frameOf(const SharedProgram& program, int frames = usualFrames)
{
    return [program, frames] {
        Simulation simulation(*program, startingWorld(*program));
        return milliseconds([&] { play(simulation, frames); }) / frames;
    };
}

/// A scene with the heap that its program and its running simulation hold.
struct Weighed {
    Weighed(Scene scene, int count, bool exact)
    {
        const double before = heapBytes();
        program = build(scene, count, exact);
        Simulation simulation(*program, startingWorld(*program));
        play(simulation, 20);
        bytes = heapBytes() - before;
    }

    SharedProgram program;
    double bytes = 0;
};

} // namespace

void raceBox2d(Report& report)
{
    report.heading("A frame of 10,000 objects: Box2D / Carom");
    for (const auto& [name, scene, lead] : {std::tuple("swarm", &swarm, 18), std::tuple("hail", &hail, 100)}) {
        const SharedProgram classic = build(scene, 10'000, false);
        const auto times = bestOf(3,
                                  {[&] { return timeBox2d(*classic, usualFrames) / usualFrames; }, frameOf(classic),
                                   frameOf(build(scene, 10'000, true))});
        for (const bool exact : {false, true})
            report.ratio(title(name, exact), times[0], times[exact ? 2 : 1], atLeast(lead));
    }
    report.heading("A frame of things that stick together, over 300: Box2D / Carom");
    constexpr int frames = 300;
    for (const auto& [name, scene] : {Named{"heap", heapOfBalls}, Named{"crowd", crowd}}) {
        for (const int count : {100, 1'000}) {
            const SharedProgram program = build(scene, count, true);
            const auto times = bestOf(
                3, {[&] { return timeBox2d(*program, frames, Meeting::Sticking) / frames; }, frameOf(program, frames)});
            report.ratio(fmt::format("{} of {}", name, count), times[0], times[1], atLeast(2));
        }
    }
}

void growScenes(Report& report)
{
    report.heading("A frame of ten times the objects");
    for (const auto& [name, scene] :
         {Named{"swarm", swarm}, Named{"hail", hail}, Named{"march", march}, Named{"river", river}}) {
        for (const bool exact : {false, true}) {
            const std::string what = title(name, exact);
            const Weighed middling(scene, 10'000, exact);
            const Weighed large(scene, 100'000, exact);
            const auto small = bestOf(5, {frameOf(build(scene, 1'000, exact)), frameOf(middling.program)});
            report.ratio(what + ": 10,000 / 1,000", small[1], small[0], atMost(15));
            const auto big = bestOf(2, {frameOf(middling.program), frameOf(large.program)});
            report.ratio(what + ": 100,000 / 10,000", big[1], big[0], atMost(30));
            report.ratio(what + ": their memory", large.bytes / 1e6, middling.bytes / 1e6, atMost(12), "MB");
            report.amount(what + ": an object of 100,000", large.bytes / large.program->objectCount(), "B",
                          atMost(1000));
        }
    }
    report.heading("A frame of one ball among standing objects: 10,000 / 100");
    for (const bool exact : {false, true}) {
        const auto times
            = bestOf(9, {frameOf(build(level, 100, exact), 10'000), frameOf(build(level, 10'000, exact), 10'000)});
        report.ratio(title("level", exact), times[1] * 1000, times[0] * 1000, atMost(3), "us");
    }
}

void growAwkwardScenes(Report& report)
{
    const auto compare = [&](const Named& named, int count, int frames, double most) {
        for (const bool exact : {false, true}) {
            const auto times = bestOf(3,
                                      {frameOf(build(named.second, count / 10, exact), frames),
                                       frameOf(build(named.second, count, exact), frames)});
            report.ratio(title(named.first, exact), times[1], times[0], atMost(most));
        }
    };
    report.heading("A frame of an awkward scene: 10,000 objects / 1,000");
    for (const Named& each :
         {Named{"giant", giant}, Named{"bullets", bullets}, Named{"faraway", faraway}, Named{"turning", turning},
          Named{"classes", classes}, Named{"terrain", terrain}, Named{"texts", texts}})
        compare(each, 10'000, 40, 15);
    report.heading("A frame of a pile: 500 objects / 50, which is 102 times the pairs");
    compare({"pile", pile}, 500, 2, 150);
}

} // namespace carom::bench
