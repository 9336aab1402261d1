#include "geometry/separation.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

constexpr Vec2 gravity{0, 0.3};

/// Things called b0, b1 and so on, in rows from the top left, which fit a window 160 wide.
Game heapOf(int count, const std::function<std::string()>& shape, const std::string& rules, Vec2 pull = gravity)
{
    Game game{.exact = true, .window = {160, 300}};
    for (int at = 0; at < count; ++at) {
        const auto [row, column] = std::div(at, 5);
        game.things.push_back({.name = fmt::format("b{}", at),
                               .shape = shape(),
                               .at = {4 + 30.0 * column + at * 7 % 6, 4 + 26.0 * row},
                               .rules = rules + edgeRule("all", "stick"),
                               .kind = "heap",
                               .pull = pull});
    }
    return game;
}

Game ballsWith(const std::string& rules, const std::vector<Thing>& others = {})
{
    Game game = heapOf(20, [] { return disc(12); }, rules);
    game.things.insert(game.things.end(), others.begin(), others.end());
    return game;
}

/// Some shapes and rules, over some ground.
Game anyHeap()
{
    const int mix = anyOf(0, 2);
    const auto shape = [mix] {
        return mix == 0 || (mix == 1 && oneIn(2)) ? disc(anyBetween(6, 12))
                                                  : box(anyBetween(10, 24), anyBetween(10, 24));
    };
    const std::string rules = anyWord({rule("stick"), rule("stick"), rule("stick " + count("b0")),
                                       rule("<slower>99</slower> stick"), rule("stick", "unless='far'")});
    Game game = heapOf(anyOf(2, 30), shape, rules, {0, anyBetween(0.2, 2)});
    game.things.push_back({.name = "far", .at = {-99, 0}, .kind = "far"});
    if (oneIn(2))
        game.things.push_back({"tiles", grid(8, 2, box(20, 10)), {0, 280}});
    for (int pin = anyOf(0, 2); pin > 0; --pin)
        game.things.push_back(
            {fmt::format("pin{}", pin), oneIn(2) ? disc(8) : box(14, 14), {50.0 * pin, anyBetween(200, 250)}});
    return game;
}

Shape shapeAt(const Play& play, ObjectId id)
{
    return shapeOf(play.program().objects[id], play.world().bodies[id].position, play.world().bodies[id].size);
}

/// Of the two kinds: between things that are pulled, and between one of those and what stands.
std::pair<double, double> deepestOverlaps(const Play& play, bool walled = true)
{
    std::pair<double, double> deepest;
    const std::vector<Body>& bodies = play.world().bodies;
    for (ObjectId a = 0; a < std::ssize(bodies) && bodies[a].accelerates; ++a) {
        for (ObjectId b = a + 1; b < std::ssize(bodies); ++b) {
            double& depth = bodies[b].accelerates ? deepest.first : deepest.second;
            depth = std::max(depth, -separation(shapeAt(play, a), shapeAt(play, b), exactPhysics.geometry).gap);
        }
        for (const Side edge : walled ? sides : std::span<const Side>())
            deepest.second
                = std::max(deepest.second, -separation(shapeAt(play, a).box(), edge, play.program().window.size).gap);
    }
    return deepest;
}

double fastest(const Play& play)
{
    double speed = 0;
    for (const Body& body : play.world().bodies)
        speed = std::max(speed, length(body.velocity));
    return speed;
}

std::ptrdiff_t restingIn(const Play& play)
{
    return std::ranges::count(play.world().bodies, true, &Body::resting);
}

class HeapsTest : public QObject {
    Q_OBJECT

private slots:
    void aHeapSettlesWithoutOverlapOrCap()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(3));
            const Game game = anyHeap();
            RC_LOG() << game.xml();
            Play play(game);
            for (int frame = 0; frame < 20 || (fastest(play) > 1e-9 && frame < 5000); ++frame) {
                RC_ASSERT(play.frames(1).log().capped.empty());
                if (frame < 200 || frame % 50 == 0) {
                    const auto [moving, standing] = deepestOverlaps(play);
                    RC_ASSERT(moving <= 0.5);
                    RC_ASSERT(standing <= 1e-6);
                }
            }
            // Nothing has friction, so a few things side by side on the floor may slide to and fro for ever.
            RC_ASSERT(fastest(play) < 0.01 || game.things.size() < 15);
        }));
    }

    void aCopyOfTheWorldGoesOnAlikeWhetherOrNotItIsWatched()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(4));
            Game game = anyHeap();
            game.things.push_back({.name = "shot",
                                   .shape = disc(3),
                                   .at = {anyBetween(0, 150), -anyBetween(0, 1500)},
                                   .velocity = {0, 9},
                                   .rules = rule(anyWord({"bounce", "stick", "die", "reset"}))});
            game.inputs = key("a", "<reset object='b1'/>") + key("p", "<push state='other'/>");
            game.moreStates = "<state name='other'><shows/><inputs>" + key("p", "pop") + "</inputs></state>";
            const Script keys = script(fmt::format("{} down a; 200 down p; 201 up p; 205 down p", anyOf(1, 199)));
            const auto program = compiled(game.xml());
            Simulation onward(*program, startingWorld(*program));
            for (int frame = 1; frame <= 220; ++frame) {
                Simulation fresh(*program, onward.world());
                const std::int64_t hitsBefore = onward.hitCount();
                FrameLog log;
                fresh.step(keys.keys.in(frame), &log);
                onward.step(keys.keys.in(frame));
                RC_ASSERT(onward.world() == fresh.world());
                RC_ASSERT(onward.hitCount() - hitsBefore == fresh.hitCount());
            }
        }));
    }

    void aCrowdThatHeadsForOnePointKeepsApart()
    {
        Game game{.exact = true};
        for (int at = 0; at < 144; ++at) {
            const auto [row, column] = std::div(at, 12);
            const Vec2 off{(column - 5.5) * 14 + at % 3, (row - 5.5) * 14 + at % 4};
            game.things.push_back({.name = fmt::format("b{}", at),
                                   .shape = disc(5),
                                   .at = Vec2{200, 150} + off,
                                   .rules = rule("stick"),
                                   .pull = off * (-0.1 / length(off))});
        }
        Play play(game);
        for (int frame = 0; frame < 60; ++frame) {
            QVERIFY(play.frames(1).log().capped.empty());
            QVERIFY(deepestOverlaps(play).first <= 0.5);
        }
        QVERIFY(play.log().hits.size() > 144);
    }

    void whatRestsHasNoHits()
    {
        Play play(ballsWith(rule("stick")));
        const World settled = play.frames(400).world();
        QCOMPARE(restingIn(play), 20);
        QCOMPARE(play.frames(50).hits(), QStringList());
        QVERIFY(play.world().bodies == settled.bodies);
    }

    void aRestingHeapWakes_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<int>("alive");
        QTest::addColumn<double>("lowest");
        QTest::newRow("not by itself") << "<reset object='far'/>" << 20 << 176.0;
        QTest::newRow("when its floor moves") << "<trigger object='floor' action='sink'/>" << 20 << 276.0;
        QTest::newRow("when its floor is no longer shown") << "<push state='bare'/>" << 20 << 276.0;
        QTest::newRow("when acid appears around it") << "<push state='acid'/>" << 0 << 176.0;
    }

    void aRestingHeapWakes()
    {
        QFETCH(QString, commands);
        QFETCH(int, alive);
        QFETCH(double, lowest);
        Game game
            = ballsWith(rule("stick", "class='heap'") + rule("stick", "object='floor'") + rule("die", "object='acid'"),
                        {{.name = "floor",
                          .shape = box(160, 10),
                          .at = {0, 200},
                          .actions = action("sink", "<move direction='down'>2</move>")},
                         {.name = "far", .at = {-99, 0}},
                         {.name = "acid", .shape = box(160, 300), .shown = false}});
        game.inputs = key("a", commands.toStdString());
        std::string shows;
        for (int at = 0; at < 20; ++at)
            shows += fmt::format("<show object='b{}'/>", at);
        game.moreStates
            = fmt::format("<state name='bare'><shows>{0}</shows><inputs/></state><state name='acid'><shows>{0}"
                          "<show object='floor'/><show object='acid'/></shows><inputs/></state>",
                          shows);
        Play play(game, "400 down a");
        QCOMPARE(restingIn(play.frames(399)), 20);
        const auto balls = std::span(play.frames(200).world().bodies).first(20);
        QCOMPARE(std::ranges::count(balls, true, &Body::alive), alive);
        const double reached = std::ranges::max(balls, {}, [](const Body& body) { return body.position.y; }).position.y;
        QVERIFY2(std::abs(reached - lowest) < 0.5, qPrintable(QString::number(reached)));
    }

    void aStillHeapThatCountsSlidesOnceItsPropIsGone()
    {
        // The pull leans by 6 degrees, which is too little to show in one frame.
        Game game{.exact = true, .window = {600, 300}};
        for (int at = 0; at < 8; ++at)
            game.things.push_back({.name = fmt::format("b{}", at),
                                   .shape = disc(12),
                                   .at = {276 - 24.0 * at, 276},
                                   .rules = rule("stick " + count("b0")) + edgeRule("bottom", "stick"),
                                   .pull = {0.03, 0.3}});
        game.things.push_back({.name = "prop",
                               .shape = box(10, 300),
                               .at = {300, 0},
                               .actions = action("go", "<hop direction='right'>200</hop>")});
        game.inputs = drive("a", "prop", "go");
        Play play(game, "100 down a");
        QCOMPARE(fastest(play.frames(99)), 0.0);
        CAROM_VERIFY_NEAR(play.frames(300)["b0"].position, Vec2(476, 276));
    }

    void rulesThatCountRunForEachContactThatBears()
    {
        Play play(ballsWith(rule("stick " + count("b0"))));
        const double before = play.frames(400).variable("b0");
        const auto pairs = std::ranges::count_if(play.frames(1).log().hits,
                                                 [](const HitRecord& each) { return !each.hit.pair.isEdge(); });
        QVERIFY(pairs >= 14);
        QCOMPARE(play.variable("b0") - before, 2.0 * static_cast<double>(pairs));
        QCOMPARE(fastest(play), 0.0);
    }

    void aZoneAroundAStillHeapCountsEveryMember()
    {
        Play play(ballsWith(rule("stick", "class='heap'"),
                            {{.name = "zone", .shape = box(160, 300), .rules = rule(count("zone"))}}));
        QCOMPARE(play.frames(400).variable("zone"), 20.0 * 400);
        QCOMPARE(fastest(play), 0.0);
    }

    void aFilterSeesTheSpeedAtWhichAMemberLands()
    {
        const std::string fragile = rule("<faster>25</faster> die") + rule("stick");
        Play play(ballsWith(rule("stick", "class='heap'"),
                            {{.name = "egg",
                              .shape = disc(5),
                              .at = {70, -12000},
                              .velocity = {0, 30},
                              .rules = fragile,
                              .kind = "heap"}}));
        QVERIFY(play.frames(390)["egg"].alive);
        QVERIFY(!play.frames(30)["egg"].alive);
    }

    void aFewThingsWedgedInAPixelValleyRest()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(5));
            const double half = anyOf(40, 150);
            const std::string valley = stroke({0, 0}, {half, 150}, 3) + stroke({half, 150}, {2 * half, 0}, 3);
            Game game{.things = {{.name = "valley", .shape = valley, .at = {200 - half, 140}, .pixel = true}},
                      .exact = true};
            for (int at = anyOf(2, 10); at > 0; --at)
                game.things.push_back({.name = fmt::format("b{}", at),
                                       .shape = oneIn(2) ? disc(6) : box(8, 8),
                                       .at = {anyBetween(186, 202), 14.0 * at},
                                       .rules = rule("stick"),
                                       .pull = gravity});
            RC_LOG() << game.xml();
            Play play(game);
            for (int frame = 0; frame < 100 || (fastest(play) > 1e-6 && frame < 2000); ++frame)
                RC_ASSERT(play.frames(1).log().capped.empty());
            RC_ASSERT(fastest(play) <= 1e-6);
            for (const Body& body : play.world().bodies)
                RC_ASSERT(body.position.y < 290);
        }));
    }

    void aHeapRunsThroughAGapOfItsBallsSize_data()
    {
        QTest::addColumn<double>("gap");
        QTest::addColumn<int>("through");
        QTest::newRow("their size") << 12.0 << 8;
        QTest::newRow("a hair too narrow") << 11.99 << 0;
    }

    void aHeapRunsThroughAGapOfItsBallsSize()
    {
        QFETCH(double, gap);
        QFETCH(int, through);
        Game game{.exact = true};
        for (int at = 0; at < 8; ++at) {
            const auto [row, column] = std::div(at, 3);
            game.things.push_back({.name = fmt::format("b{}", at),
                                   .shape = disc(6),
                                   .at = {174 + 17.0 * column + 0.3 * at, 40 + 16.0 * row},
                                   .rules = rule("stick"),
                                   .pull = gravity});
        }
        game.things.push_back({"left", disc(60), {80 - gap / 2, 130}});
        game.things.push_back({"right", disc(60), {200 + gap / 2, 130}});
        Play play(game);
        for (int frame = 0; frame < 300; ++frame) {
            const auto [moving, standing] = deepestOverlaps(play.frames(1), false);
            QVERIFY2(moving <= 0.5 && standing <= 1e-6, qPrintable(QString("%1 %2").arg(moving).arg(standing)));
        }
        QCOMPARE(std::ranges::count_if(play.world().bodies, [](const Body& body) { return body.position.y > 250; }),
                 through);
    }

    void rulesRunOnceInTheFrameInWhichAHeapForms()
    {
        Game game{.exact = true};
        for (int at = 0; at < 12; ++at) {
            const std::string name = fmt::format("b{}", at);
            game.things.push_back({.name = name,
                                   .at = {40, 290 - 10.0 * at},
                                   .rules = rule("stick " + count(name)) + edgeRule("bottom", "stick " + count(name)),
                                   .pull = gravity});
        }
        Play play(game);
        play.frames(10);
        for (int at = 0; at < 11; ++at)
            QCOMPARE(play.variable(fmt::format("b{}", at)), 20.0);
    }

    void aHeapOfPixelShapesGathersNoSpeed()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(10));
            const std::string triangle = stroke({0, 14}, {7, 0}) + stroke({7, 0}, {14, 14}) + stroke({0, 14}, {14, 14});
            Game game = heapOf(15, [&] { return oneIn(2) ? triangle : disc(8); }, rule("stick"));
            game.window.y = 100;
            for (Thing& thing : game.things) {
                thing.at.x = thing.at.x * 0.65 + anyBetween(0, 1);
                thing.pixel = true;
            }
            game.window.x = 105;
            RC_LOG() << game.xml();
            Play play(game);
            for (int frame = 0; frame < 80; ++frame)
                RC_ASSERT(fastest(play.frames(1)) < 12); // a fall from the top gives 8
        }));
    }

    void aBallStopsRockingInAShallowWedge()
    {
        QVERIFY(rc::check([] {
            const double bumper = anyBetween(5, 30);
            const double ball = anyBetween(5, 12);
            const double half = anyBetween(0.3, 0.8) * (bumper + ball);
            const Thing falling{.name = "a",
                                .shape = disc(ball),
                                .at = {200 - ball + anyBetween(-0.3, 0.3) * half, 199 - 2 * ball},
                                .rules = rule(anyWord({"stick", "<bounce>0.3</bounce>"})),
                                .pull = gravity};
            Play play(Game{{falling,
                            {"left", disc(bumper), {200 - half - bumper, 200}},
                            {"right", disc(bumper), {200 + half - bumper, 200}}},
                           true});
            RC_ASSERT(fastest(play.frames(300)) < 1e-6);
            RC_ASSERT(std::abs(play["a"].position.x - (200 - ball)) < 0.01);
        }));
    }

    void aPitOfBouncingBallsComesToRest()
    {
        Play play(ballsWith(rule("<bounce>0.5</bounce>")));
        QCOMPARE(fastest(play.frames(600)), 0.0);
    }

    void aTallStackRidesItsLift()
    {
        Game game{.things = {{"lift", box(60, 10), {20, 280}, {1, 0}}}, .exact = true};
        for (int at = 1; at <= 20; ++at)
            game.things.push_back({.name = fmt::format("b{}", at),
                                   .at = {40, 280 - 10.0 * at},
                                   .rules = rule("stick carry"),
                                   .pull = gravity});
        CAROM_VERIFY_NEAR(Play(game).frames(200)["b20"].position, Vec2(240, 80), 0.5);
    }
};

CAROM_SUITE(HeapsTest)

} // namespace

#include "tst_heaps.moc"
