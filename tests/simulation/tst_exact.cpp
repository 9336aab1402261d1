#include "simulation/random.h"
#include "tests/support/gamekit.h"

#include <QImage>
#include <numbers>

using namespace carom;
using namespace carom::testing;

namespace {

Game exact(std::vector<Thing> things)
{
    return {std::move(things), true};
}

/// Thin, thick and overlapping walls around the square from 100 to 200.
std::vector<Thing> pen()
{
    std::vector<Thing> walls{{"n", box(140, 0.1), {80, 99.9}},
                             {"s", box(200, 90), {50, 200}},
                             {"w", grid(1, 12, box(3, 15), -5), {97, 90}},
                             {"e", box(1, 130), {200, 85}},
                             {"e2", box(40, 60), {200, 120}}};
    for (Thing& wall : walls)
        wall.kind = "wall";
    return walls;
}

/// For the top left of a ball 8 across.
constexpr Box insidePen = Box{{100, 100}, {192, 192}}.grown(1e-6);

class ExactTest : public QObject {
    Q_OBJECT

private slots:
    void theWorkedExamplesHold()
    {
        Play edge(exact({{"a", box(), {385, 0}, {20, 0}, edgeRule("all", "bounce")}}));
        QCOMPARE(edge.frames(1).hits(), {"0.25 a right"});
        QCOMPARE(edge["a"].position.x, 375);
        Play pen(exact({{"a", box(), {104, 100}, {64, 0}, rule("bounce")},
                        {"l", box(2, 40), {98, 90}},
                        {"r", box(2, 40), {120, 90}}}));
        QCOMPARE(pen.frames(1).hits().size(), 6);
        CAROM_VERIFY_NEAR(pen["a"].position, {108, 100});
        Play circles(exact({{"a", disc(5), {95, 95}, {20, 0}, rule("bounce")}, {"b", disc(5), {113, 101}}}));
        CAROM_VERIFY_NEAR(circles.frames(1)["a"].velocity, {-5.6, -19.2});
        Play seam(exact({{"a", box(), {115, 100}, {0, 20}, rule("bounce")},
                         {"g", grid(2, 1, box(20, 10)), {100, 120}, {}, rule("die")}}));
        QCOMPARE(seam.frames(1).hits(), QStringList({"0.5 a g.1.1 top", "0.5 a g.2.1 top"}));
        QCOMPARE(seam["a"].velocity, Vec2(0, -20));
    }

    void everyShapeHitsAThinWallAtAnySpeed()
    {
        const std::vector<Thing> movers{
            {"a", box(6, 6)}, {"a", disc(3)}, {.name = "a", .shape = stroke({0, 0}, {4, 4}), .pixel = true}};
        const std::vector<Thing> walls{
            {"w", box(1, 200), {200, 50}},
            {"w", disc(0.5), {200, 102.5}},
            {.name = "w", .shape = stroke({0, 0}, {0, 200}, 1), .at = {200, 50}, .pixel = true}};
        for (Thing mover : movers) {
            for (const Thing& wall : walls) {
                for (const double speed : {1.0, 2.5, 7.0, 33.3, 100.0, 999.0, 10'000.0}) {
                    mover.at = {193.3 - speed / 3, 100};
                    mover.velocity = {speed, 0};
                    mover.rules = rule(count() + "stop");
                    Play play(exact({mover, wall}));
                    QVERIFY2(play.frames(8).variable("a") >= 1 && play["a"].position.x < 200,
                             qPrintable(qt(mover.shape + wall.shape) + QString::number(speed)));
                }
            }
        }
    }

    void aBallStaysInASealedPenAtEveryHeading()
    {
        for (int degrees = 0; degrees < 360; ++degrees) {
            std::vector<Thing> things = pen();
            const double angle = degrees * std::numbers::pi / 180;
            things.push_back({"a", disc(4), {146, 146}, Vec2{std::cos(angle), std::sin(angle)} * 137, rule("bounce")});
            Play play(exact(things));
            for (int frame = 0; frame < 30; ++frame)
                QVERIFY2(insidePen.contains(play.frames(1)["a"].position), qPrintable(QString::number(degrees)));
        }
    }

    void aRandomPaddleNeverLeavesTheBallInsideOrOutside()
    {
        constexpr int frames = 100'000;
        std::vector<Thing> things = pen();
        things.push_back({"a", disc(4), {110, 110}, {7, 5}, rule("bounce")});
        // Fences that only the paddle feels leave room for the ball, since a crushed one may be passed through.
        things.push_back({.name = "fences", .shape = grid(2, 1, box(1, 100), 72), .at = {113, 100}, .kind = "fence"});
        things.push_back({.name = "paddle",
                          .shape = box(30, 6),
                          .at = {135, 150},
                          .rules = rule("stick", "class='fence'"),
                          .actions = action("left", "<move direction='left'>9</move>")
                              + action("right", "<move direction='right'>9</move>")});
        things[things.size() - 3].rules = rule("bounce", "class='wall'") + rule("bounce", "object='paddle'");
        Game game = exact(things);
        game.inputs = drive("a", "paddle", "left") + drive("d", "paddle", "right");
        Random random(7);
        std::string keys;
        for (int frame = 1; frame < frames; frame += 1 + random.below(9))
            keys += fmt::format("{} {} {};", frame, random.below(2) == 0 ? "down" : "up",
                                random.below(2) == 0 ? "a" : "d");
        Play play(game, keys);
        const ObjectId ball = play.program().objectNamed("a");
        const ObjectId paddle = play.program().objectNamed("paddle");
        int touches = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const std::vector<Body>& bodies = play.frames(1).world().bodies;
            const Vec2 centre = bodies[ball].position + Vec2{4, 4};
            const Box bat{bodies[paddle].position, bodies[paddle].position + bodies[paddle].size};
            QVERIFY2(insidePen.contains(bodies[ball].position) && length(centre - bat.nearest(centre)) > 4 - 1e-5,
                     qPrintable(QString::number(frame)));
            touches += static_cast<int>(std::ranges::count(play.log().hits, Pair::of(ball, paddle),
                                                           [](const HitRecord& each) { return each.hit.pair; }));
        }
        QVERIFY(touches > 1000);
    }

    void aThinZoneCrossedInOneFrameFiresOnce()
    {
        QCOMPARE(Play(exact({{"a", box(), {0, 100}, {300, 0}}, {"zone", box(0.5, 50), {100, 80}, {}, rule(count())}}))
                     .frames(3)
                     .variable("a"),
                 1);
    }

    void threeBouncesInAFrameComeInOrder()
    {
        Play play(exact({{"a", box(), {110, 100}, {40, 0}, rule("bounce")},
                         {"l", box(2, 40), {98, 90}},
                         {"r", box(2, 40), {125, 90}}}));
        QCOMPARE(play.frames(1).hits(), QStringList({"0.125 a r left", "0.5 a l right", "0.875 a r left"}));
    }

    void aBallOnOrBesideAJointDoesNotVeer_data()
    {
        QTest::addColumn<double>("off");
        for (const double off : {0.0, 1e-12, 1e-7, -1e-5, 1e-3, 0.1, -1.0, 4.99})
            QTest::addRow("off by %g", off) << off;
    }
    void aBallOnOrBesideAJointDoesNotVeer()
    {
        QFETCH(double, off);
        Play play(
            exact({{.name = "a", .shape = disc(5), .at = {115 + off, 150}, .rules = rule("bounce"), .pull = {0, 0.5}},
                   {"g", grid(3, 1, box(20, 20)), {100, 200}}}));
        QCOMPARE(play.frames(200)["a"].velocity.x, 0);
        QVERIFY(play["a"].position.y <= 190);
    }

    void aWallToTheSideDoesNotSkewABounce_data()
    {
        QTest::addColumn<std::string>("shape");
        QTest::addColumn<double>("gap");
        for (const double gap : {0.0, 1e-7, 0.5, 1.0, 3.0, 5.0}) {
            QTest::addRow("a box, a gap of %g", gap) << box() << gap;
            QTest::addRow("a disc, a gap of %g", gap) << disc(5) << gap;
        }
    }
    void aWallToTheSideDoesNotSkewABounce()
    {
        QFETCH(std::string, shape);
        QFETCH(double, gap);
        Play play(exact({{"a", shape, {100, 150}, {0, 70}, rule("bounce")},
                         {"floor", box(200, 10), {0, 200}},
                         {"side", box(10, 30), {110 + gap, 170}}}));
        CAROM_VERIFY_NEAR(play.frames(1)["a"].velocity, {0, -70});
    }

    void aBoxPushedIntoACornerDoesNotShake()
    {
        Play play(exact({{.name = "a", .at = {150, 150}, .rules = rule("stick"), .pull = {0.7, 0.3}},
                         {"floor", grid(20, 1, box(20, 20)), {0, 200}},
                         {"wall", box(20, 200), {200, 0}}}));
        const Vec2 rest = play.frames(40)["a"].position;
        CAROM_VERIFY_NEAR(rest, {190, 190});
        for (int frame = 0; frame < 600; ++frame)
            QCOMPARE(play.frames(1)["a"].position, rest);
    }

    void aTallStackStandsWithoutReachingTheCap()
    {
        Play play(exact({{.name = "s",
                          .shape = grid(1, 25, box(40, 10)),
                          .at = {100, 30},
                          .rules = rule("stick"),
                          .pull = {0, 0.5}},
                         {"floor", box(400, 10), {0, 280}}}));
        for (int frame = 0; frame < 30; ++frame)
            QVERIFY(play.frames(1).log().capped.empty());
        CAROM_VERIFY_NEAR(play["s.1.1"].position, {100, 30});
    }

    void aRiderWalksOnAPlatformGoingAnyWay()
    {
        for (const Side way : sides) {
            const Vec2 drift = outward(way) * 1.5;
            Game game = exact({{.name = "a",
                                .at = {120, 140},
                                .velocity = {0, drift.y},
                                .rules = rule("stick carry"),
                                .pull = {0, 0.5},
                                .actions = action("go", "<move direction='right'>1</move>")},
                               {"lift", box(100, 10), {100, 150}, drift}});
            game.inputs = drive("d", "a", "go");
            CAROM_VERIFY_NEAR(Play(game, "11 down d; 31 up d").frames(40)["a"].position, Vec2{140, 140} + drift * 40);
        }
    }

    void aHazardThatARiderIsCarriedIntoFiresInThatFrame()
    {
        Play play(exact({{.name = "a",
                          .at = {120, 140},
                          .rules = rule("stick carry", "object='lift'") + rule("die", "object='spike'"),
                          .pull = {0, 0.5}},
                         {"lift", box(100, 10), {100, 150}, {8, 0}},
                         {"spike", box(), {150, 138}}}));
        QVERIFY(play.frames(2)["a"].alive);
        QCOMPARE(play.frames(1).hits(), QStringList({"0 a lift top", "0.5 a spike left"}));
    }

    void theAddedWordsWorkInBothModes_data()
    {
        QTest::addColumn<bool>("mode");
        QTest::newRow("classic") << false;
        QTest::newRow("exact") << true;
    }
    void theAddedWordsWorkInBothModes()
    {
        QFETCH(bool, mode);
        const auto after = [mode](const std::string& rules, Vec2 at = {195, 100}) {
            return Play(Game{{{"a", box(), at, {0, 20}, rules}, {"b", box(80, 10), {160, 120}, {4, 0}}}, mode})
                .frames(1)["a"]
                .velocity;
        };
        CAROM_VERIFY_NEAR(after(rule("<bounce>0.25</bounce>")), {0, -5});
        CAROM_VERIFY_NEAR(after(rule("<deflect>60</deflect>"), {217, 100}), {10, -std::sqrt(300)});
        CAROM_VERIFY_NEAR(after(rule("bounce <transfer>0.5</transfer>")), {2, -20});
        CAROM_VERIFY_NEAR(after(rule("bounce", "side='bottom'")), {0, 20});
        QCOMPARE(Play(Game{{{"a", box(), {}, {}, rule("<watch>true</watch>" + count())}, {"b"}}, mode})
                     .frames(4)
                     .variable("a"),
                 4);
    }

    void anImageCollidesWhereItIsHalfOpaque()
    {
        const Folder folder;
        QImage picture(20, 20, QImage::Format_ARGB32);
        for (int at = 0; at < 400; ++at)
            picture.setPixel(at % 20, at / 20, qRgba(255, 0, 0, at % 20 < 10 ? 127 : 128));
        QVERIFY(picture.save(folder.path("half.png")));
        Play play(exact({{"a", box(), {50, 105}, {100, 0}, rule("stop")},
                         {.name = "b",
                          .shape = "<image><path>" + folder.path("half.png").toStdString() + "</path></image>",
                          .at = {100, 100},
                          .pixel = true}}));
        CAROM_VERIFY_NEAR(play.frames(1)["a"].position, {100.5, 105}, 0.01);
    }
};

CAROM_SUITE(ExactTest)

} // namespace

#include "tst_exact.moc"
