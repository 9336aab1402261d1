#include "debugger/breakpoints.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

std::string bouncer(const std::string& command)
{
    return Game{{{"a", box(), {0, 50}, {5, 0}, rule(command)}, {"b", box(10, 99), {210, 0}}}}.xml();
}

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void seekingAnywhereGivesTheSameBitsAsPlaying()
    {
        QVERIFY(rc::check([] {
            constexpr int frames = 140;
            const auto program = compiled(anyGame(oneIn(4)).xml());
            const Script keys = anyKeys(frames);
            Simulation straight(*program, startingWorld(*program));
            std::vector<World> worlds{straight.world()};
            for (int frame = 1; frame <= frames; ++frame) {
                straight.step(keys.keys.in(frame));
                worlds.push_back(straight.world());
            }
            Timeline timeline(program, keys);
            for (const int frame : {frames, anyOf(0, frames), anyOf(128, frames)}) {
                timeline.seek(frame);
                RC_ASSERT(Timeline(timeline).world() == worlds[frame]);
            }
        }));
    }

    void keyframesAreThinnedToTheBudgetAndKeysAreKept()
    {
        constexpr std::size_t budget = 20'000;
        const Script keys = script("5 down left; 40 up left; 9000 down space");
        Timeline small(compiled(handmade()), keys, budget);
        Timeline roomy(small.program(), keys);
        for (const int frame : {10'000, 4'321}) {
            small.seek(frame);
            roomy.seek(frame);
            QVERIFY(small.world() == roomy.world());
        }
        QVERIFY(small.keyframeBytes() > 0 && small.keyframeBytes() <= budget && roomy.keyframeBytes() > budget);
        QCOMPARE(roomy.keyframeBefore(4'321), 4'224);
    }

    void anEditDuringPlayIsReplayedAtItsFrame()
    {
        Timeline timeline(compiled(bouncer("bounce")), {});
        timeline.seek(10);
        timeline.edit(compiled(replaced(bouncer("stop"), "<y>50", "<y>53")));
        timeline.seek(200);
        const World played = timeline.world();
        QCOMPARE(played.bodies[0].position, Vec2(200, 53));
        timeline.seek(10);
        QCOMPARE(timeline.world().bodies[0].position, Vec2(50, 50));
        timeline.seek(200);
        QVERIFY(timeline.world() == played && timeline.editedFrames() == std::vector{11});
    }

    void aRerunFindsWhereItPartsAndCanBeCancelled()
    {
        Timeline old(compiled(bouncer("bounce")), {});
        old.seek(60);
        const auto result = rerun(old, 50, compiled(bouncer("stop")), {}, [] { return false; });
        QVERIFY(result && result->firstDifference == 40 && result->timeline.frame() == 50
                && result->oldPaths.at(0).points.back().at == Vec2(105, 55));
        QVERIFY(!rerun(old, 50, old.program(), {}, [] { return true; }));
    }

    void breakpointsAreFoundBothWays()
    {
        using On = Breakpoint::On;
        Game game{.things = {{"a", box(), {0, 50}, {5, 0}, edgeRule("left", "bounce") + rule(count() + "bounce")},
                             {"b", box(), {210, 40}},
                             {"c", box(), {210, 55}}},
                  .exact = true,
                  .conditions = "<condition variable='n'><atleast>5</atleast><push state='over'/></condition>",
                  .moreStates = "<state name='over'><shows/><inputs/></state>"};
        Timeline timeline(compiled(game.xml()), {});
        const auto find = [&](const Breakpoint& breakpoint, Moment from, bool forwards) {
            return findBreak(timeline, {breakpoint}, from, forwards, 1000, [] { return false; }).value_or(Moment{none});
        };
        QCOMPARE(find({On::Pair, "c", "a"}, {}, true), (Moment{40, 0}));
        QCOMPARE(find({On::Rule, "a", {}, 0}, {}, true), (Moment{80, 0}));
        QCOMPARE(find({On::Variable, "a", "n"}, {40, 0}, true), (Moment{120, 0}));
        QCOMPARE(find({On::State, "over"}, {}, true), (Moment{360}));
        QCOMPARE(find({On::Edge, "a", {}, 2}, {319}, false), (Moment{240, 0}));
        QCOMPARE(find({On::Pair, "b"}, {360}, false), (Moment{none}));
    }
};

CAROM_SUITE(TimelineTest)

} // namespace

#include "tst_timeline.moc"
