#include "debugger/explorer.h"
#include "debugger/hunt.h"
#include "tests/support/gamekit.h"

#include <QThreadPool>

using namespace carom;
using namespace carom::testing;

namespace {

std::vector<Finding> huntIn(const std::string& xml)
{
    std::atomic<int> done = 0;
    return hunt(planHunt(Tree(xml), {}, {}, 8, 900), done, [] { return false; });
}

/// Twelve coins lie along a ledge, and one step up or down from it ends the game. Beyond it, a rocket escapes.
Game ledge()
{
    const auto hop = [](const std::string& way) { return action(way, "<hop direction='" + way + "'>25</hop>"); };
    const std::string back = "<inputs>" + key("r", "reset") + "</inputs></state>";
    return {.things = {{.name = "a",
                        .at = {0, 100},
                        .rules = rule("die", "class='pit'"),
                        .actions = hop("up") + hop("down") + hop("right")},
                       {"coins", grid(12, 1, box(25, 10)), {25, 100}, {}, rule("die", "object='a'")},
                       {"above", box(400, 10), {0, 75}, {}, {}, "pit"},
                       {"below", box(400, 10), {0, 125}, {}, {}, "pit"},
                       {.name = "rocket", .at = {200, 200}, .velocity = {9, 0}, .shown = false}},
            .inputs = drive("w", "a", "up") + drive("s", "a", "down") + drive("d", "a", "right"),
            .conditions = "<condition object='coins'><remaining>0</remaining><push state='beyond'/></condition>"
                          "<condition object='a'><remaining>0</remaining><reset/></condition>",
            .moreStates = "<state name='beyond'><shows><show object='rocket'/></shows>" + back};
}

class HuntTest : public QObject {
    Q_OBJECT

private slots:
    void aShortenedFindingOpensAtItsNewFrame()
    {
        const Game pausable{.things = {{"a", box(), {100, 100}, {9, 0}, edgeRule("left", "bounce")}},
                            .inputs = key("p", "<push state='paused'/>"),
                            .moreStates
                            = "<state name='paused'><shows/><inputs>" + key("p", "<pop/>") + "</inputs></state>"};
        // One run at a time, since the earliest of many would be one that never paused.
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            std::atomic<int> done = 0;
            const Finding finding
                = hunt(planHunt(Tree(pausable.xml()), {}, {seed}, 1, 3600), done, [] { return false; }).at(0);
            QCOMPARE(qt(finding.kind), "escaped");
            QCOMPARE(finding.fault->began, 34); // 100 + 34 * 9 is the first place past the window
            QCOMPARE(finding.fault->frame, 34 + 179);
        }
    }
    void eachKindOfFindingHasAGameAndAMendedOne_data()
    {
        QTest::addColumn<std::string>("broken");
        QTest::addColumn<std::string>("mended");
        const std::string bounce = rule("bounce");
        const Game through{{{"a", box(), {104, 100}, {64, 0}, bounce + edgeRule("all", "wrap")},
                            {"l", box(2, 40), {98, 90}},
                            {"r", box(2, 40), {120, 90}}}};
        const Game stuck{{{"a", box(), {150, 150}, {0.01, 0}, bounce}, {"b", box(200, 200), {50, 50}}}};
        const Game escaped{{{"a", box(), {100, 100}, {9, 0}, edgeRule("left", "bounce")}}};
        const Game capped{{{"a", box(), {104, 100}, {640, 0}, bounce}, through.things[1], through.things[2]}, true};
        const Game idle{
            .things = {{"a", box(), {100, 100}, {0, 3}, edgeRule("vertical", "bounce") + rule("bounce", "object='b'")},
                       {"b", box(), {300, 200}}}};
        const Game locked{.things = {{"a"}},
                          .inputs = key("p", "<push state='x'/>"),
                          .moreStates = "<state name='more'><shows/><inputs/></state>"};
        const auto exact = [](Game game) {
            game.exact = true;
            return game.xml();
        };
        QTest::newRow("passed-through") << through.xml() << exact(through);
        QTest::newRow("stuck") << stuck.xml() << exact(stuck);
        QTest::newRow("escaped") << escaped.xml() << replaced(escaped.xml(), "'left'", "'all'");
        QTest::newRow("capped") << capped.xml() << replaced(capped.xml(), "640", "64");
        QTest::newRow("rule-never-ran") << idle.xml() << replaced(idle.xml(), "<x>300", "<x>100");
        QTest::newRow("state-never-reached") << locked.xml() << replaced(locked.xml(), "'x'", "'more'");
    }
    void eachKindOfFindingHasAGameAndAMendedOne()
    {
        QFETCH(std::string, broken);
        QFETCH(std::string, mended);
        const std::string_view kind = QTest::currentDataTag();
        const std::vector<Finding> found = huntIn(broken);
        const auto finding = std::ranges::find(found, kind, &Finding::kind);
        QVERIFY(finding != found.end());
        QVERIFY(std::ranges::count(huntIn(mended), kind, &Finding::kind) == 0);
        if (const std::optional<Recording>& recording = finding->recording) {
            QCOMPARE(runRecording(*recording, *compiled(broken)).size(), 1);
            QVERIFY(runRecording(*recording, *compiled(mended)).empty());
        }
    }

    void goingThroughWhatOneSticksToIsAFault_data()
    {
        QTest::addColumn<std::string>("shape");
        QTest::addColumn<double>("speed");
        QTest::addColumn<std::string>("rules");
        QTest::newRow("slowly") << box() << 3.0 << rule("stick", "object='wall'");
        QTest::newRow("within a frame") << box() << 150.0 << rule("stick");
        QTest::newRow("flush in each frame") << box() << 10.0 << rule("stick" + count());
        QTest::newRow("a disc, by one side") << disc(5) << 3.0 << rule("stick", "side='left'");
    }
    void goingThroughWhatOneSticksToIsAFault()
    {
        QFETCH(std::string, shape);
        QFETCH(double, speed);
        QFETCH(std::string, rules);
        Game game{
            {{"a", shape, {100, 100}, {speed, 0}, rules + edgeRule("all", "stick")}, {"wall", box(10, 300), {200, 0}}}};
        QCOMPARE(qt(huntIn(game.xml()).at(0).message), "a passed through wall");
        game.exact = true;
        QVERIFY(std::ranges::none_of(huntIn(game.xml()), [](const Finding& each) { return each.fault.has_value(); }));
    }

    void aFindingsTestStillFailsIfAnEditOnlyDelaysTheFault()
    {
        const Game game{{{"a", box(), {104, 100}, {64, 0}, rule("bounce") + edgeRule("all", "wrap")},
                         {"l", box(2, 40), {98, 90}},
                         {"r", box(2, 40), {120, 90}}}};
        const Recording recording = huntIn(game.xml()).at(0).recording.value();
        const std::vector<Fault> later = forbiddenFaults(recording, *compiled(replaced(game.xml(), "64", "30")));
        QVERIFY(later.at(0).frame > forbiddenFaults(recording, *compiled(game.xml())).at(0).frame);
    }

    void whatIsMeantIsNoFault()
    {
        const std::string walled = edgeRule("all", "bounce");
        for (const std::vector<Thing>& things : std::vector<std::vector<Thing>>{
                 {{"hopsBack", box(), {100, 100}, {5, 0}, rule("bounce <move direction='right'>60</move>") + walled},
                  {"b", box(), {150, 100}}},
                 {{"jumper", box(), {100, 140}, {0, -9}, rule("bounce", "side='top'") + walled},
                  {"platform", box(80, 6), {90, 100}}},
                 {{"entersSlowly", box(), {100, -300}, {0, 1}, walled}},
                 {{"waitsAbove", box(), {100, -400}, {0, 2}, edgeRule("bottom", "reset")}},
                 {{"leans", box(), {20, 100}, {-3, 0}, edgeRule("left", "stick")}}}) {
            for (const Finding& finding : huntIn(Game{things}.xml()))
                QVERIFY2(!finding.fault && things[0].name != "leans", finding.message.c_str());
        }
    }

    void itGetsThroughMenusAndKeepsOnlyTheKeysThatMatter()
    {
        const Game game{.things = {{.name = "a",
                                    .at = {200, 100},
                                    .rules = edgeRule("left", "stick"),
                                    .actions = action("l", "<move direction='left'>9</move>")
                                        + action("r", "<move direction='right'>9</move>"),
                                    .shown = false}},
                        .inputs = key("space", "<push state='level'/>"),
                        .moreStates = "<state name='level'><shows><show object='a'/></shows><inputs>"
                            + drive("a", "a", "l") + drive("d", "a", "r") + key("p", "pop") + "</inputs></state>"};
        const Recording recording = huntIn(game.xml()).at(0).recording.value_or(Recording());
        const QString keys = qt(writeKeys(recording.script.keys));
        QVERIFY2(keys.count("down") <= 3 && keys.contains("down space") && keys.contains("down d"), qPrintable(keys));
    }

    void itHuntsInAStateThatOnlyGoodPlayReaches()
    {
        std::atomic<int> done = 0;
        const HuntPlan plan = planHunt(Tree(ledge().xml()), {}, {}, 16, 3600);
        const std::vector<Finding> found = hunt(plan, done, [] { return false; });
        QCOMPARE(done, plan.steps());
        QCOMPARE(found.size(), 1);
        QCOMPARE(qt(found[0].objects.at(0)), "rocket");
        QCOMPARE(runRecording(found[0].recording.value(), *compiled(ledge().xml())).size(), 1);
    }

    void aSearchIsTheSameOnAnyNumberOfThreads()
    {
        const auto program = compiled(ledge().xml());
        const auto keysOn = [&](int threads) {
            QThreadPool pool;
            pool.setMaxThreadCount(threads);
            const Search search{*program, startingWorld(*program), {program->states[1].source}, 3600, 128, 5};
            return qt(writeKeys(explore(search, pool, [] { return false; }).at(0).keys));
        };
        QCOMPARE(keysOn(5), keysOn(1));
    }

    void aRecordingSurvivesBeingWrittenAndRead()
    {
        Recording made = recordOutcome(*compiled(handmade()), script("3 down left; 9 up left"), 200);
        made.game = "my games/100% #1.xml";
        Diagnostics problems;
        const Recording read = readRecording(writeRecording(made), problems);
        QVERIFY(problems.empty());
        QCOMPARE(read.game, made.game);
        QVERIFY(read.script == made.script && runRecording(read, *compiled(handmade())).empty());
        const Diagnostics failures = runRecording(read, *compiled(replaced(handmade(), "\"left\">6", "\"left\">7")));
        QCOMPARE(qt(failures.at(0).message), "paddle is at (448, 420), not (454, 420)");
    }

    void badKeysAndRecordingsNameTheirLine()
    {
        const auto problemsOf = [](const std::string& text) {
            Diagnostics problems;
            static_cast<void>(readRecording(text, problems));
            return qt(describe(problems, "r", text));
        };
        CAROM_VERIFY_HAS(problemsOf("carom-test 2"), "r:1:12: error: this recording is in format 2");
        CAROM_VERIFY_HAS(problemsOf("carom-test 1\r\n\r\n 4 down spcae"),
                         "r:3:9: error: there is no key 'spcae'; did you mean 'space'?");
        CAROM_VERIFY_HAS(problemsOf("carom-test 1\nexpect position a 1"), "expect position OBJECT X Y");
        CAROM_VERIFY_HAS(problemsOf("carom-test 1\ngame a.xml"), "at least one 'expect'");
        QCOMPARE(qt(writeKeys(script("\n # start\n7\tUP  Space \r\n\n2 down a").keys)), "2 down a\n7 up space\n");
    }
};

CAROM_SUITE(HuntTest)

} // namespace

#include "tst_hunt.moc"
