#include "tests/support/driver.h"
#include "widgets/panels/matrixmodel.h"
#include "widgets/panels/sentences.h"
#include "widgets/panels/stategraph.h"
#include "widgets/panels/xmlview.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTableView>

using namespace carom;
using namespace carom::testing;

namespace {

class RulesEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aRiverCrossingIsMadeWithNoXmlTyped()
    {
        Driver app;
        app.click("New game for XMLGameEngine");
        const auto draw = [&](const char* name, const Box& area) {
            app.press("Ctrl+1 R");
            app.drag(area.min, area.max);
            app.fill("object@name", name);
            app.fill("object@class", name);
        };
        draw("water", {{20, 300}, {780, 400}});
        draw("logs", {{100, 330}, {260, 370}});
        app.fill("velocity/x", "2");
        app.choose("add collision", "the left or right edge");
        app.click("remove bounce");
        app.choose("add command", "wrap");
        draw("frog", {{200, 440}, {220, 460}});
        app.click("add variable");
        app.fill("variable@name", "lives");
        app.fill("variable", "2");
        app.click("add action");
        app.choose("add command", "hop");
        app.fill("hop", "100");
        for (const auto& [onto, command] : {std::pair(Vec2{150, 350}, "carry"), std::pair(Vec2{600, 380}, "dec")}) {
            app.drag(app.centreOf("frog"), onto, {}, Qt::RightButton);
            app.choose("add command", command, static_cast<int>(app.controls("add command").size()) - 2);
        }
        app.click("remove reset", 0);
        app.choose("add filter", "unless", 1);
        CAROM_VERIFY_HAS(
            plainRule(app.editor.selection().pieces().at(0).child(Word::Collisions).childAt(2)),
            "When frog touches any water unless also touching logs: go back to the start, take 1 from frog.lives");

        app.press("Ctrl+3");
        app.click("add input");
        app.press("Up");
        app.click("input@button", -1);
        app.press("W");
        app.click("add state");
        app.fill("state@name", "over");
        app.choose("add show", "water");

        auto* graph = app.window.findChild<StateGraph*>();
        app.click(graph, graph->boxOf(0).center().toPoint());
        app.click("add condition");
        QCOMPARE(app.problems(), "");

        Play play(app.text(), "1 down w; 2 up w; 20 down w; 21 up w");
        CAROM_VERIFY_NEAR(play.frames(10)["frog"].position - app.body("frog").position, {20, -100});
        QVERIFY(play.frames(400)["logs"].position.x < 100);
        Play drowning(app.text(), "200 down w; 201 up w; 202 down w; 210 down space");
        QCOMPARE(drowning.frames(201).variable("frog", "lives"), 1);
        QCOMPARE(drowning.frames(1).state(), "over");
        QCOMPARE(drowning.frames(8).variable("frog", "lives"), 2);

        app.willAnswer(app.folder.path());
        app.press("Ctrl+E");
        CAROM_VERIFY_HAS(app.notices(), "for XMLGameEngine");
        QCOMPARE(run("xmllint",
                     {"--noout", "--schema", app.folder.path("assets/xmlgameengine.xsd"),
                      app.folder.path("games/untitled.xml")})
                     .status,
                 0);
    }

    void aCollectingGameGetsATitleAndAnEndingThatWork()
    {
        Driver app;
        app.click("New game");
        app.place("Player", {100, 300});
        app.place("Coins", {400, 300});
        app.place("Score", {50, 50});
        app.press("Ctrl+3");
        auto* graph = app.window.findChild<StateGraph*>();
        const auto field = [&] { return static_cast<QLineEdit*>(app.control("state@name"))->text(); };
        app.click("add state");
        app.fill("state@name", "won");
        app.click(graph, graph->boxOf(0).center().toPoint());
        app.click("add condition");
        app.click("hold right");
        for (int frame = 0; frame < 60; ++frame)
            app.press("F10");
        app.fill("atleast", "1");
        app.settle();
        QCOMPARE(app.player.state(), 1);
        QCOMPARE(field(), "playing"); // the replayed run has been won, but the condition stays in view
        app.fill("atleast", "5");

        app.click("add state");
        app.fill("state@name", "title");
        app.click("make first");
        QCOMPARE(field(), "title");
        QCOMPARE(app.problems(), "");
        Play play(app.text(), "2 down space; 3 up space; 5 down right; 200 down space");
        QCOMPARE(play.frames(1).state(), "title");
        QCOMPARE(play.frames(9).state(), "playing");
        QCOMPARE(play.frames(180).state(), "won");
        QCOMPARE(play.frames(10).state(), "title");
    }

    void aKeySteersTwoObjectsAndAnotherPausesThem()
    {
        Driver app;
        app.click("New game");
        app.place("Player", {300, 300});
        app.press("R");
        app.drag({300, 100}, {340, 140});
        app.click("add action");
        app.type("left");
        app.press("Return");
        app.choose("add command", "move");
        app.press("Ctrl+3");
        app.click("add input");
        app.press("Left");
        app.click("add state");
        auto* graph = app.window.findChild<StateGraph*>();
        app.dragWidget(graph, graph->boxOf(0).center().toPoint(),
                       (graph->boxOf(1).center() - graph->boxOf(0).center()).toPoint());
        QCOMPARE(app.problems(), "");
        Play play(app.text(), "1 down left; 3 down space; 4 up space; 9 down space");
        play.frames(10); // four of them not paused
        QCOMPARE(play["box"].position.x, 300 - 4 * 5);
        QCOMPARE(play["player"].position.x, app.body("player").position.x - 4 * 4);
    }

    void aKeyThatCannotLeaveAnEndingIsPointedOutAndMended()
    {
        const Game game{.things = {{"a", box(), {}, {20, 0}, rule("die")}, {"b", box(), {15, 0}}},
                        .conditions = "<condition object='a'><remaining>0</remaining><push state='over'/></condition>",
                        .moreStates = "<state name='over'><shows/><inputs>" + key("r", "pop") + "</inputs></state>"};
        Driver app(game.xml());
        CAROM_VERIFY_HAS(app.problems(), "the condition that led to 'over' still holds");
        app.player.editState("over");
        app.press("Ctrl+3");
        app.click("fix");
        QCOMPARE(qt(app.text()), qt(replaced(game.xml(), "<pop", "<reset")));
        for (const char* mended : {"<reset object='a'/><pop", "<reset"})
            QCOMPARE(qt(LoadedGame({replaced(game.xml(), "<pop", mended)}, {}).describe(Severity::Warning)), "");
    }

    void allViewsShareOneHistoryAndShowEachOthersEdits()
    {
        Driver app(handmade());
        auto* table = app.window.findChild<QTableView*>();
        const QAbstractItemModelTester tester(table->model());
        const auto cell = [&](int row, int column) { return table->model()->index(row, column); };
        app.drag(app.centreOf("ball"), app.centreOf("posts.1"), {}, Qt::RightButton);
        QCOMPARE(static_cast<Chip*>(app.control("collision@target", -1))->caption(), "posts");
        app.choose("add command", "stop", -1);
        app.press("Ctrl+2");
        QCOMPARE(cell(1, 3).data().toString(), "ball: bounce, stop");
        app.click(table->viewport(), table->visualRect(cell(1, 3)).center());
        app.click("add rule for posts");
        QCOMPARE(cell(3, 1).data().toString(), "ball: bounce, stop\nposts: die");

        app.press("Ctrl+4");
        QCOMPARE(app.bench.xml->toPlainText(), qt(app.text()));
        app.bench.xml->reveal(app.text().find("<stop />") + 1);
        app.press("Del Del Del Del");
        app.type("die ");
        QVERIFY(app.controls("remove stop").isEmpty() && app.controls("remove die").size() == 1);
        QCOMPARE(app.undoSteps(), 4);
        app.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(app.bench.xml->toPlainText(), qt(handmade()));
    }

    void theMatrixListsRulesInRunningOrderAndCountsThem()
    {
        Driver app(handmade());
        app.press("Ctrl+2");
        const auto* model = static_cast<const MatrixModel*>(app.window.findChild<QTableView*>()->model());
        QCOMPARE(model->index(2, 1).data().toString(), "ball: bounce; inc* (only for wall.1.1)\nwall: die");
        app.press("F11");
        QCOMPARE(model->index(2, 1).data(MatrixModel::CountRole).toInt(), 1);
    }

    void commandsReorderAndHoveringLightsWhatMatches()
    {
        Driver app(handmade());
        app.select("ball");
        QWidget* grip = app.control("move dec");
        app.click(app.control("collision@target", 2)->parentWidget(),
                  app.control("collision@target", 2)->geometry().bottomRight() + QPoint(4, 4));
        QTest::mouseMove(app.window.windowHandle(),
                         app.control("collision@target", 2)->mapTo(&app.window, QPoint(5, 5)));
        QCOMPARE(app.editor.spotlight().objects.size(), 8);
        app.dragWidget(grip, {8, 8}, {0, -28});
        CAROM_VERIFY_HAS(qt(app.text()), "<dec variable=\"paddle.score\"/>\n          <bounce/>");
    }

    void onlyCommandsThatActAreOfferedAndAStrandedOneIsMended()
    {
        Driver app(handmade());
        app.select("ball");
        for (const char* idle : {"carry", "push", "hop", "deflect"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, app.choose("add command", idle));
        app.choose("add command", "wrap");
        app.choose("collision@target", "posts");
        CAROM_VERIFY_HAS(app.problems(), "<wrap> does nothing");
        app.click("fix");
        QCOMPARE(app.problems(), "");
    }

    void halfTypedXmlLosesNothingAndCanBeSaved()
    {
        const std::string windows
            = qt(handmade()).replace("\n", "\r\n").replace("the player", "🏓 игрок").toStdString();
        Driver app(windows);
        app.press("Ctrl+4");
        app.bench.xml->reveal(windows.find("<stick/>"));
        app.press("Left Right Return");
        QCOMPARE(app.selected(), {"paddle"});
        app.type("<wr");
        app.press("Return Ctrl+S");
        QVERIFY(!app.editor.isReadable());
        QCOMPARE(app.player.program().objectCount(), 15);
        QCOMPARE(qt(app.folder.read("game.xml")), qt(replaced(windows, "<stick/>", "\r\n        <wrap<stick/>")));
        app.type("/>");
        QCOMPARE(app.problems(), "");
        QCOMPARE(app.selected(), {"paddle"});
    }

    void aRuleChangedDuringPlayAppliesFromTheNextFrame()
    {
        Driver app(Game{{{"a", box(40, 40), {50, 50}, {0.25, 0}, rule(count())}, {"b", box(300, 10), {0, 85}}}}.xml());
        app.select("a");
        app.press("F5");
        app.waitFrames(3);
        app.choose("add command", "stop");
        app.waitFrames(3);
        app.press("F5");
        const int edited = app.player.timeline().editedFrames().at(0);
        QCOMPARE(app.body("a").position.x, 50 + 0.25 * (edited - 1));
        QCOMPARE(app.player.world().variables[0], edited);
    }
};

CAROM_SUITE(RulesEditingTest)

} // namespace

#include "tst_rules_editing.moc"
