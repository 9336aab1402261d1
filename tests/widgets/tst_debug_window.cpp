#include "tests/support/driver.h"
#include "widgets/controls/rowlist.h"
#include "widgets/debug/huntpanel.h"
#include "widgets/debug/timelinebar.h"
#include "widgets/debug/whypanel.h"

#include <QLabel>
#include <QSlider>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>

using namespace carom;
using namespace carom::testing;

namespace {

/// A box that bounces more than twice a frame between two walls.
std::string pen(bool exact)
{
    return Game{
        {{"a", box(), {104, 100}, {64, 0}, rule("bounce")}, {"l", box(2, 40), {98, 90}}, {"r", box(2, 40), {120, 90}}},
        exact}
        .xml();
}

class DebugWindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayToAFrameGivesTheSameBits()
    {
        Game game{.things = {{.name = "a",
                              .at = {120, 140},
                              .rules = rule("stick carry"),
                              .pull = {0, 0.5},
                              .actions = action("go", "<move direction='right'>0.3</move>")},
                             {"lift", box(200, 10), {100, 150}, {0.1, -0.2}}},
                  .exact = true,
                  .inputs = drive("d", "a", "go")};
        Driver app(game.xml());
        std::map<int, World> seen;
        bool same = true;
        connect(&app.player, &Player::moved, &app.window, [&] {
            const World& world = app.player.timeline().world();
            same = same && seen.try_emplace(world.frame, world).first->second == world;
        });
        app.press("F5");
        app.hold(Qt::Key_D, true);
        app.waitFrames(8);
        app.press("F5 F10 . F10 F5");
        app.waitFrames(8);
        app.hold(Qt::Key_D, false);
        app.waitFrames(4);
        app.press("F5");
        app.click("hold d");
        app.press("F10 F10");
        QCOMPARE(app.body("a").velocity.x, 0.3);
        const Script recorded = app.player.timeline().script();
        QCOMPARE(recorded.keys.size(), 3);

        const int last = app.player.moment().frame;
        app.press(", , , F11 F11 < Shift+F5");
        for (int frame = 0; frame < last; ++frame)
            app.press("F10");
        auto* bar = app.window.findChild<TimelineBar*>();
        app.click(bar, {qRound(bar->xOf(5)), 12});
        QCOMPARE(app.player.moment().frame, 5);
        app.press("F5");
        app.waitFrames(last - 5);
        app.press("F5");
        QVERIFY(same);
        QVERIFY(Play(game, writeKeys(recorded.keys)).frames(last).world() == seen.at(last));
    }

    void theMarkersAreTheEnginesHitsOnTheRightPixels()
    {
        Driver app(pen(true));
        Play engine(pen(true));
        const std::vector<HitRecord>& hits = engine.frames(1).log().hits;
        const auto colorAt = [&](Vec2 at) {
            return app.bench.canvas->grab().toImage().pixelColor(app.bench.canvas->camera().toView(at).toPoint());
        };
        for (const double zoom : {0.5, 4.0, 5.0}) {

            app.bench.canvas->zoomAt(app.bench.canvas->camera().toView(Vec2{110, 105}), zoom);
            app.press("Shift+F5");
            for (const HitRecord& expected : hits) {
                app.press("F11");
                const Contact& contact = app.player.hit()->hit.contact;
                QVERIFY(app.player.hit()->hit.pair == expected.hit.pair && contact.time == expected.hit.contact.time);
                CAROM_VERIFY_NEAR(app.body("a").position, {contact.side == Side::Left ? 110.0 : 100.0, 100});
                QCOMPARE(colorAt(contact.point), ink::plain);
                QCOMPARE(colorAt({contact.point.x, 120}), ink::edge);
            }
            app.press("F10");
            QCOMPARE(app.player.log()->hits.size(), hits.size());
            QCOMPARE(colorAt({120, 105}), ink::edge);
            QVERIFY(colorAt({120, 120}) != ink::edge);
        }
    }

    void theHitListGoesDownToCommandsAndLinksToRules()
    {
        Driver app(pen(false));
        app.press("F11");
        const auto* list = static_cast<RowList*>(app.control("Hits"));
        QCOMPARE(list->count(), 6);
        QCOMPARE(list->textAt(0), "1.  t = 0.094   a hit the left side of r");
        QCOMPARE(list->textAt(1).trimmed(), "When a touches anything: bounce  —  ran");
        QCOMPARE(list->textAt(2).trimmed(), "bounce: velocity (64, 0) → (-64, 0)");
        app.clickRow("Hits", 4);
        QCOMPARE(app.player.moment(), (Moment{1, 1}));
        QCOMPARE(app.selected(), {"a"});
        static_cast<QSlider*>(app.control("time"))->setValue(500);
        CAROM_VERIFY_NEAR(app.body("a").position, {116, 100});
    }

    void aPushIsListedDrawnAndExplained()
    {
        Driver app(
            Game{{{"a", box(), {100, 220}, {1, 0}, rule("stick")}, {"floor", box(400, 90), {0, 200}}}, true}.xml());
        app.press("F11");
        const auto* list = static_cast<RowList*>(app.control("Hits"));
        QCOMPARE(list->textAt(2).trimmed(), "stick: pushed out after the rules");
        QCOMPARE(list->textAt(3).trimmed(), "a was pushed out by 30 px: position (100, 220) → (100, 190)");
        app.clickRow("Hits", 3);
        QCOMPARE(app.player.moment(), (Moment{1, 0}));
        const QPoint onArrow = app.bench.canvas->camera().toView(Vec2{105, 215}).toPoint();
        const QColor arrow = app.bench.canvas->grab().toImage().pixelColor(onArrow);
        QVERIFY(std::min({arrow.red(), arrow.green(), arrow.blue()}) > 180);
        app.press("F7");
        CAROM_VERIFY_HAS(static_cast<QLabel*>(app.control("answer"))->text(), "a was pushed out by 30 px");
    }

    void breakpointsStopPlayAndAreSearchedBothWays()
    {
        Driver app(Game{
            {{"a", box(30, 30), {300, 100}, {20, 0}, edgeRule("left", "bounce") + edgeRule("right", "bounce")}}, true}
                       .xml());
        app.select("a");
        app.click("breakpoint", 0);
        app.press("F5");
        QTRY_VERIFY(!app.player.isPlaying());
        QCOMPARE(app.player.moment(), (Moment{22, 0}));
        app.press("F8 F8");
        QCOMPARE(app.player.moment().frame, 96);
        app.press("Shift+F8");
        QCOMPARE(app.player.moment().frame, 59);
    }

    void editingThePastReplaysTheSameKeys()
    {
        const Game game{.things = {{.name = "a",
                                    .shape = box(20, 20),
                                    .at = {20, 100},
                                    .rules = rule("stop"),
                                    .actions = action("go", "<move direction='right'>10</move>")},
                                   {"b", box(20, 60), {200, 80}}},
                        .inputs = drive("d", "a", "go")};
        Driver app(game.xml());
        app.click("hold d");
        app.press("F11 F10 F10 F10");
        QCOMPARE(app.body("a").position.x, 180);
        app.drag(app.centreOf("b"), app.centreOf("b") - Vec2{50, 0});
        QCOMPARE(app.player.moment().frame, 18);
        QCOMPARE(app.body("a").position.x, 130);
        QCOMPARE(app.player.firstDifference().value_or(0), 11);
        QCOMPARE(app.player.oldPaths().at(0).points.back().at, Vec2(190, 110));

        app.select("a");
        app.drag({30, 110}, {30, 210}); // the ghost where it starts
        QCOMPARE(app.body("a").position, Vec2(200, 200));
        app.press("Ctrl+Z Ctrl+Z");
        QVERIFY(!app.player.firstDifference() && app.player.oldPaths().empty());
    }

    void theHuntFindsTheBallThatWhyExplainsAndExactModeKeepsIn()
    {
        Driver app(pen(false));
        app.press("Ctrl+H");
        QTRY_VERIFY(!app.bench.hunt->isHunting());
        QCOMPARE(static_cast<RowList*>(app.control("Findings"))->textAt(0), "In frame 1, a passed through r");
        app.clickRow("Findings", 0);
        QCOMPARE(app.player.moment().frame, 1);
        CAROM_VERIFY_HAS(static_cast<QLabel*>(app.control("answer"))->text(),
                         "the pair had already reacted in this frame");

        const QString test = app.folder.path("through.carom-test");
        app.bench.bringUp(app.bench.hunt);
        app.settle();
        app.willAnswer(test);
        app.click("save finding");
        QCOMPARE(runCarom({"test", test}).status, 1);
        QVERIFY(QTest::qWaitForWindowActive(&app.window, patience));
        app.press("Shift+F5");
        app.willAnswer(test);
        app.command("Open a test's run");
        QCOMPARE(app.player.moment().frame, 1);
        QVERIFY(QTest::qWaitForWindowActive(&app.window, patience));
        app.press("F7");
        app.click("remedy");
        QCOMPARE(app.player.moment().frame, 1);
        CAROM_VERIFY_NEAR(app.body("a").position, {108, 100});
        CAROM_VERIFY_HAS(app.window.findChild<RowList*>("Findings")->textAt(0), "Before your edit");
        app.press("Ctrl+S");
        QCOMPARE(runCarom({"test", test}).status, 0);
    }

    void aSearchThatFindsNothingCanLookFurther()
    {
        Driver app(Game{{{"a", box(), {}, {0.0625, 0}, rule("stop")}, {"b", box(), {310, 0}}}}.xml());
        app.press("F11");
        CAROM_VERIFY_HAS(app.notices(), "Nothing is hit in the next 1 minute");
        app.click("Look further");
        QCOMPARE(app.player.moment().frame, 4800);
    }

    void theManualOpensAtAHeadingAndFindsWords()
    {
        Driver app;
        app.press("F1");
        auto* manual = app.window.findChild<QTextBrowser*>();
        QVERIFY(QTest::qWaitForWindowExposed(manual, patience));
        manual->activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), manual);
        const auto topLine = [&] { return manual->cursorForPosition({30, 12}).block().text(); };
        manual->setSource(QUrl("qrc:/docs/command-line.md#recordings"));
        QTRY_COMPARE(topLine(), "Recordings");
        manual->setSource(QUrl("#exit-status"));
        QTRY_COMPARE(topLine(), "Exit status");
        QTest::keyClick(manual->windowHandle(), Qt::Key_F, Qt::ControlModifier);
        QVERIFY(manual->findChild<QWidget*>("find")->hasFocus());
        QTest::keyClicks(manual->focusWidget(), "schema");
        QTest::keyClick(manual->focusWidget(), Qt::Key_Return);
        QCOMPARE(manual->textCursor().selectedText(), "schema");
    }

    void whyAnswersForTheNearestCellAndMendsItsGrid()
    {
        Driver app(
            Game{{{"a", box(40, 40), {265, 100}, {0, 4}}, {"g", grid(4, 1, box(40, 40), 15), {100, 150}}}}.xml());
        app.select("a");
        app.click(app.centreOf("g.1.1"), Qt::ShiftModifier);
        app.press("F10 F7");
        const auto answer = [&] { return static_cast<QLabel*>(app.control("answer"))->text(); };
        QCOMPARE(answer(), "The member that came nearest is g.4.1. Neither has a rule about the other.");
        app.click("remedy");
        CAROM_VERIFY_HAS(answer(), "g.4.1. They missed: the closest they came was 6 px.");
        app.bench.bringUp(app.bench.why);
        app.choose("why first", "g");
        app.choose("why second", "the right edge");
        CAROM_VERIFY_HAS(answer(), "The member that came nearest is g.4.1.");
    }

    void theMatrixSaysWhoOfAClassHasARule_data()
    {
        QTest::addColumn<int>("bouncers");
        QTest::addColumn<std::string>("ballsRule");
        QTest::addColumn<QString>("cell");
        QTest::newRow("one") << 1 << std::string() << "only h1: bounce";
        QTest::newRow("two") << 2 << std::string() << "only h1 and h2: bounce";
        QTest::newRow("most") << 3 << std::string() << "only h1 and 2 more: bounce";
        QTest::newRow("all") << 4 << std::string() << "hazard: bounce";
        QTest::newRow("about one") << 0 << rule("die", "object='h2'") << "ball: die (only for h2)";
        QTest::newRow("about all") << 0 << rule("die", "class='hazard'") << "ball: die";
    }
    void theMatrixSaysWhoOfAClassHasARule()
    {
        QFETCH(int, bouncers);
        QFETCH(std::string, ballsRule);
        Game game{{{.name = "ball", .rules = ballsRule}}};
        for (int number = 1; number <= 4; ++number) {
            const std::string attributes
                = number == 2 ? "object = 'ball'" : "object='ball'"; // alike, but not to the byte
            game.things.push_back({.name = fmt::format("h{}", number),
                                   .rules = number <= bouncers ? rule("bounce", attributes) : "",
                                   .kind = "hazard"});
        }
        Driver app(game.xml());
        app.press("Ctrl+2");
        const QAbstractItemModel* model = app.window.findChild<QTableView*>()->model();
        QTEST(model->index(0, 1).data().toString(), "cell");
        QTEST(model->index(1, 0).data().toString(), "cell");
    }

    void whyOffersWatchForARestingPair()
    {
        Driver app(Game{{{"a", box(40, 40), {100, 100}, {}, rule(count())}, {"b", box(40, 40), {130, 100}}}}.xml());
        app.select("a");
        app.click(app.centreOf("b"), Qt::ShiftModifier);
        app.press("F10 F7");
        CAROM_VERIFY_HAS(static_cast<QLabel*>(app.control("answer"))->text(), "Neither is moving");
        app.click("remedy");
        CAROM_VERIFY_HAS(static_cast<QLabel*>(app.control("answer"))->text(), "a hit the left side of b at t = 0");
    }
};

CAROM_SUITE(DebugWindowTest)

} // namespace

#include "tst_debug_window.moc"
