#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void edgeRulesComeLateAndRepeat()
    {
        Play play(Game{{{"a", box(), {3, 100}, {-5, 0}, edgeRule("left", count())}}});
        QVERIFY(play.frames(1).hits().isEmpty());
        QCOMPARE(play.frames(3).variable("a"), 3);
        QCOMPARE(Play(Game{{{"a", box(), {389.5, 0}, {0, 1}, edgeRule("right", count())}}}).frames(1).hits(),
                 {"0 a right"});
    }

    void aPairReactsOnceAFrame()
    {
        Play play(Game{{{"a", box(), {104, 100}, {64, 0}, rule("bounce")},
                        {"l", box(2, 40), {98, 90}},
                        {"r", box(2, 40), {120, 90}}}});
        QCOMPARE(play.frames(1).hits(), QStringList({"0.094 a r left", "0.25 a l right"}));
        QCOMPARE(play["a"].position.x, 148);
    }

    void aSeamBreaksOnlyTheFirstBrick()
    {
        Play play(Game{{{"a", box(), {115, 100}, {0, 20}, rule("bounce")},
                        {"g", grid(2, 1, box(20, 10)), {100, 120}, {}, rule("die")}}});
        QCOMPARE(play.frames(1).hits(), {"0.5 a g.1.1 top"});
        QVERIFY(!play["g.1.1"].alive && play["g.2.1"].alive);
    }

    void stickSlidesAndWrapReenters()
    {
        QCOMPARE(Play(Game{{{"a", box(), {4, 10}, {-3, 2}, edgeRule("all", "stick")}}}).frames(5)["a"].position,
                 Vec2(0, 20));
        QCOMPARE(Play(Game{{{"a", box(), {395, 10}, {5, 0}, edgeRule("right", "wrap")}}}).frames(2)["a"].position.x,
                 -5);
    }

    void aBlockTurnsTogether()
    {
        Play play(Game{{{.name = "g",
                         .shape = grid(2, 1, box(), 10),
                         .at = {368, 0},
                         .velocity = {4, 0},
                         .rules = edgeRule("horizontal", "bounce <move direction='down'>7</move>"),
                         .lockstep = true}}});
        QCOMPARE(play.frames(2)["g.1.1"].position, Vec2(364, 7));
        QCOMPARE(play["g.2.1"].velocity, Vec2(-4, 0));
    }

    void aFrogRidesALogAndDrownsBesideIt()
    {
        const auto crossing = [](double logAt) {
            return Game{
                .things
                = {{.name = "water", .shape = box(400, 40), .at = {0, 100}, .kind = "water"},
                   {.name = "log", .shape = box(60, 30), .at = {logAt, 105}, .velocity = {2, 0}, .kind = "log"},
                   {.name = "a",
                    .at = {100, 155},
                    .rules = rule("carry", "class='log'") + rule(count() + "reset", "class='water' unless='log'"),
                    .actions = action("up", "<hop direction='up'>40</hop>")}},
                .inputs = drive("w", "a", "up")};
        };
        QCOMPARE(Play(crossing(80), "1 down w").frames(10)["a"].position, Vec2(120, 115));
        Play drowned(crossing(200), "1 down w");
        QCOMPARE(drowned.frames(10)["a"].position, Vec2(100, 155));
        QCOMPARE(drowned.variable("a"), 1);
    }

    void speedFiltersPartAtTheLimit_data()
    {
        QTest::addColumn<double>("speed");
        QTest::addColumn<int>("slow");
        QTest::newRow("below") << 1.9 << 1;
        QTest::newRow("at the limit") << 2.0 << 0;
    }
    void speedFiltersPartAtTheLimit()
    {
        QFETCH(double, speed);
        QFETCH(int, slow);
        Play play(Game{{{"a",
                         box(),
                         {0, 89},
                         {0, speed},
                         rule("<slower>2</slower>" + count()) + rule("<faster>2</faster>" + count("b"))},
                        {"b", box(), {0, 100}}}});
        QCOMPARE(play.frames(1).variable("a"), slow);
        QCOMPARE(play.variable("b"), 1 - slow);
    }

    void steeringStopsInAPauseAndResumes()
    {
        const Game game{.things = {{.name = "a", .actions = action("go", "<move direction='right'>3</move>")}},
                        .inputs = drive("d", "a", "go") + key("p", "<push state='paused'/>"),
                        .moreStates = "<state name='paused'><shows><show object='a'/></shows><inputs>" + key("p", "pop")
                            + "</inputs></state>"};
        Play play(game, "1 down d; 3 down p; 4 up p; 6 down p");
        QCOMPARE(play.frames(5)["a"].position.x, 6);
        QCOMPARE(play.frames(2)["a"].position.x, 12);
    }

    void thrustBurnsFuelAndShotsFlyOneAtATime()
    {
        const Game game{
            .things
            = {{.name = "a",
                .at = {100, 200},
                .actions = action("go", "<accelerate direction='right' burn='n'>1</accelerate><fire object='shot'/>")},
               {.name = "shot", .velocity = {0, -8}, .kind = "projectile", .enabled = false}},
            .inputs = drive("w", "a", "go")};
        Play play(replaced(game.xml(), "'n'>0", "'n'>2"), "1 down w; 2 up w; 3 down w");
        QCOMPARE(play.frames(6)["a"].velocity, Vec2(2, 0));
        QCOMPARE(play.variable("a"), 0);
        QCOMPARE(play["shot"].position, Vec2(105, 152));
    }

    void theFirstConditionThatHoldsRuns()
    {
        const Game game{.things = {{"a", box(), {}, {20, 0}, rule("die")}, {"b", box(), {15, 0}}},
                        .conditions = "<condition object='b'><remaining>0</remaining><reset/></condition>"
                                      "<condition object='a'><remaining>0</remaining><push state='over'/></condition>",
                        .moreStates = "<state name='over'><shows/><inputs>" + key("r", "reset") + "</inputs></state>"};
        Play play(game, "2 down r");
        QCOMPARE(play.frames(1).state(), "over");
        QVERIFY(!play["a"].alive);
        QCOMPARE(play.frames(1).hits(), {"0.25 a b left"});
    }

    void aScoreThatGainsADigitIsPlacedAgainAFrameLater()
    {
        const Game game{{{"a", box(), {-20, 0}, {0, 1}, edgeRule("left", count())},
                         {.name = "s",
                          .shape = "<text><number>a.n</number><size>40</size></text>",
                          .at = {77, 0},
                          .enabled = false}}};
        Play play(replaced(replaced(game.xml(), "<x>77", "<x>400 - s.width"), "'n'>0", "'n'>9"));
        const Body nine = play["s"];
        QCOMPARE(nine.position.x + nine.size.x, 400);
        const double ten = play.frames(1)["s"].size.x;
        QVERIFY(ten > nine.size.x + 10);
        QCOMPARE(play["s"].position, nine.position);
        QCOMPARE(play.frames(1)["s"].position.x, 400 - ten);
    }

    void aValueThatStopsBeingFiniteHaltsTheRun_data()
    {
        QTest::addColumn<bool>("exact");
        QTest::newRow("classic") << false;
        QTest::newRow("exact") << true;
    }
    void aValueThatStopsBeingFiniteHaltsTheRun()
    {
        QFETCH(bool, exact);
        Play play(Game{
            {{"b", box(), {}, {1, 1}, rule("bounce")}, {"rocket", disc(4), {50, 50}, {1e308, 1e300}, rule("bounce")}},
            exact});
        CAROM_VERIFY_HAS(qt(haltMessage(play.program(), play.frames(5).world())),
                         "frame 2: the position or velocity of 'rocket'");
    }

    void aStateStackHasALimit()
    {
        Play play(Game{.things = {{"a"}},
                       .conditions = "<condition><remaining>5</remaining><push state='playing'/></condition>"});
        CAROM_VERIFY_HAS(qt(haltMessage(play.program(), play.frames(deepestStateStack + 5).world())),
                         "states were pushed");
    }
};

CAROM_SUITE(ClassicTest)

} // namespace

#include "tst_classic.moc"
