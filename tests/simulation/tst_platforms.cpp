#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

constexpr Vec2 gravity{0, 0.3};

/// An exact game that is written with gravity pointing down, and played mirrored, turned and in any file order.
class Scene {
public:
    Scene() : m_flip{oneIn(2) ? -1.0 : 1.0, oneIn(2) ? -1.0 : 1.0}, m_swap(oneIn(2)) {}

    /// The thing's shape is made from the other arguments.
    void add(Thing thing, Vec2 size, bool round = false, Vec2 cells = {1, 1})
    {
        const Vec2 far = placed(thing.at + Vec2{size.x * cells.x, size.y * cells.y});
        thing.at = lesser(placed(thing.at), far);
        thing.velocity = turned(thing.velocity);
        thing.pull = turned(thing.pull);
        size = swapped(size);
        cells = swapped(cells);
        thing.shape = round ? disc(size.x / 2) : box(size.x, size.y);
        if (cells != Vec2{1, 1})
            thing.shape = grid(static_cast<int>(cells.x), static_cast<int>(cells.y), thing.shape);
        m_things.insert(m_things.begin() + anyOf(0, static_cast<int>(m_things.size())), thing);
    }

    /// Returns the number of frames in which something reached the cap.
    int play(int frames)
    {
        if (!m_play)
            m_play = std::make_shared<Play>(Game{.things = m_things, .exact = true, .window = {side, side}});
        int capped = 0;
        for (int frame = 0; frame < frames; ++frame)
            capped += m_play->frames(1).log().capped.empty() ? 0 : 1;
        return capped;
    }

    Vec2 position(const std::string& name) const
    {
        const Body& body = (*m_play)[name];
        const Vec2 middle{side / 2, side / 2};
        return middle + back(body.position + body.size / 2 - middle) - swapped(body.size) / 2;
    }
    Vec2 velocity(const std::string& name) const { return back((*m_play)[name].velocity); }

private:
    static constexpr double side = 600;

    Vec2 swapped(Vec2 vector) const { return m_swap ? Vec2{vector.y, vector.x} : vector; }
    Vec2 flipped(Vec2 vector) const { return {vector.x * m_flip.x, vector.y * m_flip.y}; }
    Vec2 turned(Vec2 vector) const { return swapped(flipped(vector)); }
    Vec2 back(Vec2 vector) const { return flipped(swapped(vector)); }
    Vec2 placed(Vec2 point) const { return Vec2{side, side} / 2 + turned(point - Vec2{side, side} / 2); }

    Vec2 m_flip;
    bool m_swap;
    std::vector<Thing> m_things;
    std::shared_ptr<Play> m_play; // none until it is played
};

std::string nth(int number)
{
    return fmt::format("p{}", number);
}

/// Adds the sides of a gap whose mouth is at y 230, and returns the x of its left side.
double addGap(Scene& scene, double width)
{
    const bool atEdge = oneIn(4);
    const double left = atEdge ? 0 : anyBetween(150, 250);
    const auto addSide = [&](const std::string& name, bool onLeft) {
        const bool round = oneIn(3);
        const double across = round ? anyBetween(10, 100) : 40;
        const Thing thing{.name = name, .at = {onLeft ? left - across : left + width, round ? 230 - across / 2 : 230}};
        if (round || oneIn(2))
            scene.add(thing, {across, round ? across : 100}, round);
        else
            scene.add(thing, {20, 10}, false, {2, 10});
    };
    if (!atEdge)
        addSide("left", true);
    addSide("right", false);
    return left;
}

class PlatformsTest : public QObject {
    Q_OBJECT

private slots:
    void aStackRidesALiftThatTurns()
    {
        QVERIFY(rc::check([] {
            Scene scene;
            const Vec2 drift{anyBetween(-2, 2), oneIn(2) ? 0 : anyBetween(-1, 1)};
            scene.add({.name = "p0", .at = {240, 400}, .velocity = drift, .rules = rule("bounce", "class='post'")},
                      {120, 10});
            scene.add({.name = "left", .at = {anyBetween(220, 234), 0}, .kind = "post"}, {5, 600});
            scene.add({.name = "right", .at = {anyBetween(361, 375), 0}, .kind = "post"}, {5, 600});
            const int count = anyOf(1, 6);
            for (int at = 1; at <= count; ++at) {
                const std::string filter = oneIn(2) ? "" : "object='" + nth(at - 1) + "'";
                scene.add({nth(at), {}, {290, 400.0 - 16 * at}, {0, drift.y}, rule("stick carry", filter), {}, gravity},
                          {16, 16});
            }
            if (oneIn(2)) {
                const std::string rules = rule("stick", "object='" + nth(count) + "'");
                scene.add({"load", {}, {200, 380.0 - 16 * count}, {0, drift.y}, rules, {}, gravity}, {200, 5});
            }
            RC_ASSERT(scene.play(40) == 0);
            for (int at = 1; at <= count; ++at)
                RC_ASSERT(isNear(scene.position(nth(at)) - scene.position("p0"), {50, -16.0 * at}));
        }));
    }

    void aBackrestGivesRidersNoVelocityOfTheirOwn()
    {
        QVERIFY(rc::check([] {
            Scene scene;
            const double speed = anyBetween(0.5, 2);
            const int count = anyOf(1, 4);
            scene.add({.name = "lift", .at = {100, 400}, .velocity = {speed, 0}}, {300, 10});
            scene.add({.name = "backrest", .at = {285, 300}, .velocity = {speed, 0}}, {5, 100});
            for (int at = 1; at <= count; ++at)
                scene.add({nth(at), {}, {290, 400.0 - 16 * at}, {}, rule("stick carry"), {}, gravity}, {20, 16});
            constexpr int frames = 10;
            RC_ASSERT(scene.play(frames) == 0);
            for (int at = 1; at <= count; ++at) {
                RC_ASSERT(isNear(scene.position(nth(at)), {290 + speed * frames, 400.0 - 16 * at}));
                RC_ASSERT(isNear(scene.velocity(nth(at)), {}));
            }
        }));
    }

    void aStackThatAWallHeldBackRidesAwayFromIt()
    {
        QVERIFY(rc::check([] {
            Scene scene;
            const double speed = anyBetween(0.5, 2);
            const int count = anyOf(1, 4);
            scene.add({"lift", {}, {100, 400}, {speed, 0}, rule("bounce", "object='post'")}, {300, 10});
            scene.add({.name = "post", .at = {430, 400}}, {5, 10});
            scene.add({.name = "wall", .at = {320, 390}}, {10, 5});
            for (int at = 1; at <= count; ++at)
                scene.add({nth(at), {}, {290, 400.0 - 16 * at}, {}, rule("stick carry"), {}, gravity}, {20, 16});
            RC_ASSERT(scene.play(70) == 0);
            for (int at = 1; at <= count; ++at)
                RC_ASSERT(isNear(scene.position(nth(at)), {330 - 70 * speed, 400.0 - 16 * at}));
        }));
    }

    void aFrogRidesATurtleOnALog()
    {
        QVERIFY(rc::check([] {
            Scene scene;
            const Vec2 drift{anyBetween(-2, 2), anyBetween(-2, 2)};
            const Vec2 swim{oneIn(2) ? 0 : anyBetween(-0.5, 0.5), 0};
            const bool filtered = oneIn(2);
            scene.add({.name = "log", .at = {200, 200}, .velocity = drift}, {200, 100});
            scene.add({"turtle", {}, {280, 230}, swim, rule("carry", filtered ? "object='log'" : "")}, {40, 40});
            scene.add({"frog", {}, {295, 245}, {}, rule("carry", filtered ? "object='turtle'" : "")}, {10, 10});
            scene.play(30);
            RC_ASSERT(isNear(scene.position("turtle"), Vec2{280, 230} + (drift + swim) * 30));
            RC_ASSERT(isNear(scene.position("frog"), Vec2{295, 245} + (drift + swim) * 30));
        }));
    }

    void twoThatRideOnEachOtherDoNotRunAway()
    {
        Play play(Game{{{"a", box(), {}, {1, 0}, rule("carry")}, {"b", box(), {2, 2}, {0, 2}, rule("carry")}}, true});
        play.frames(50);
        CAROM_VERIFY_NEAR(play["a"].position, {50, 100});
        CAROM_VERIFY_NEAR(play["b"].position, {52, 102});
    }

    void whatIsKilledRunsNoMoreRulesInThatInstant_data()
    {
        QTest::addColumn<std::string>("xml");
        const std::string mortal = count() + "die";
        const auto row = [](const char* name, std::vector<Thing> things) {
            QTest::newRow(name) << Game{std::move(things), true}.xml();
        };
        row("two spikes", {{"a", box(), {115, 100}, {0, 20}, rule(mortal)}, {"g", grid(2, 1, box(20)), {100, 120}}});
        row("two players",
            {{"l", box(), {80, 100}, {20, 0}},
             {"a", box(), {100, 100}, {}, rule(mortal)},
             {"r", box(), {120, 100}, {-20, 0}}});
        row("two edges", {{"a", box(), {5, 5}, {-10, -10}, edgeRule("all", mortal)}});
        row("an edge and an object",
            {{"a", box(), {5, 100}, {-10, 10}, edgeRule("all", mortal) + rule(mortal)}, {"b", box(40), {0, 115}}});
    }

    void whatIsKilledRunsNoMoreRulesInThatInstant()
    {
        QFETCH(std::string, xml);
        Play play(xml);
        QCOMPARE(play.frames(1).variable("a"), 1);
        QCOMPARE(play.log().hits.size(), 2U);
        QCOMPARE(qt(describe(play.program(), play.log().hits[1].rules.at(0))),
                 "passed over: an earlier rule killed it");
    }

    void aShotThatDiesOnASeamBreaksBothBricks()
    {
        Play play(Game{
            {{"a", box(), {115, 100}, {0, 20}, rule("die")}, {"g", grid(2, 1, box(20)), {100, 120}, {}, rule("die")}},
            true});
        QVERIFY(!play.frames(1)["g.1.1"].alive && !play["g.2.1"].alive);
    }

    void tilesPushOutAsTheirSlabWould()
    {
        QVERIFY(rc::check([] {
            const auto tile = anyOf<double>({8, 20, 32});
            const double rows = anyOf(1, 4);
            const double thick = tile * rows;
            const bool round = oneIn(2);
            const bool corner = oneIn(2);
            // Odd fractions keep clear of ties between two ways out.
            const double width = anyBetween(4, 40) + 1.3e-4;
            const Vec2 size{width, round ? width : anyBetween(4, 40) + 2.9e-4};
            const Vec2 at = corner ? Vec2{100 + thick - anyBetween(0, 0.45) * (size.x + thick),
                                          300 - size.y + anyBetween(0, 0.45) * (size.y + thick)}
                                   : Vec2{anyBetween(100 - size.x, 260), anyBetween(300 - size.y, 300 + thick)};
            const Vec2 velocity{anyBetween(-2, 2), anyBetween(-2, 2)};
            Scene slab;
            slab.add({"a", {}, at + Vec2{1.7e-5, 3.1e-5}, velocity, rule(anyWord({"stick", "bounce"})), {}, gravity},
                     size, round);
            Scene tiled = slab;
            slab.add({.name = "floor", .at = {100, 300}}, {160, thick});
            tiled.add({.name = "floor", .at = {100, 300}}, {tile, tile}, false, {160 / tile, rows});
            if (corner) {
                slab.add({.name = "wall", .at = {100, 140}}, {thick, 160 + thick});
                tiled.add({.name = "wall", .at = {100, 140}}, {tile, tile}, false, {rows, 160 / tile});
            }
            RC_ASSERT(slab.play(3) + tiled.play(3) == 0);
            RC_ASSERT(isNear(tiled.position("a"), slab.position("a")));
            RC_ASSERT(isNear(tiled.velocity("a"), slab.velocity("a")));
        }));
    }

    void aSlowBounceOutOfAnInnerCornerComesOffTheWall()
    {
        Play play(Game{{{"a", disc(10), {38, 95}, {-0.08, -0.1}, rule("bounce"), {}, gravity},
                        {"floor", box(160, 60), {0, 100}},
                        {"wall", box(40, 160), {0, 0}}},
                       true});
        CAROM_VERIFY_NEAR(play.frames(1)["a"].velocity, {0.08, 0});
    }

    void whatHopsOrIsResetIntoTilesIsLiftedOut()
    {
        const Thing floor{"floor", grid(20, 3, box(20, 20)), {0, 200}};
        Game hops{{{.name = "a",
                    .shape = box(16, 16),
                    .at = {112, 184},
                    .rules = rule("stick"),
                    .actions = action("dig", "<hop direction='down'>30</hop>")},
                   floor},
                  true,
                  drive("s", "a", "dig")};
        CAROM_VERIFY_NEAR(Play(hops, "2 down s").frames(2)["a"].position, {112, 184});
        Play resets(
            Game{{{"a", box(16, 16), {112, 194}, {-100, 0}, rule("stick") + edgeRule("left", "reset")}, floor}, true});
        resets.frames(2);
        CAROM_VERIFY_NEAR(resets["a"].position, {24, 184});
    }

    void aCrusherThatStopsAtAWallIsNoTileOfIt()
    {
        Play play(Game{{{"a", box(), {185, 145}, {}, rule("stick")},
                        {"crusher", box(60, 100), {100, 100}, {7, 0}, rule("stop", "object='wall'")},
                        {"wall", box(1, 100), {200, 100}}},
                       true});
        play.frames(20);
        CAROM_VERIFY_NEAR(play["a"].position, {190, 145});
    }

    void aDiscFallsThroughAGapOfItsOwnSize()
    {
        QVERIFY(rc::check([] {
            Scene scene;
            const double size = anyBetween(4, 60);
            const double x = addGap(scene, size) + std::ldexp(anyBetween(0.15, 0.3) * size, -anyOf(0, 20));
            const std::string response = anyWord({"stick", "<bounce>0</bounce>"});
            const Vec2 pull{0, anyBetween(0.2, 1)};
            scene.add({"a", {}, {x, 170 - size}, {}, rule(response) + edgeRule("all", response), {}, pull},
                      {size, size}, true);
            for (int frame = 0; frame < 120 && (frame == 0 || scene.position("a").y < 330); ++frame)
                RC_ASSERT(scene.play(1) == 0);
            RC_ASSERT(scene.position("a").y >= 330);
        }));
    }

    void whatRattlesInAShaftOfItsOwnSizeFallsFreely()
    {
        QVERIFY(rc::check([] {
            Scene scene;
            const double size = anyBetween(4, 40);
            scene.add({.name = "left", .at = {180, 100}}, {20, 20}, false, {1, 15});
            scene.add({.name = "right", .at = {200 + size, 100}}, {20, 300});
            scene.add({"a", {}, {200, 110}, {anyBetween(-5, 5), 0}, rule(anyWord({"stick", "bounce"})), {}, gravity},
                      {size, size}, oneIn(2));
            RC_ASSERT(scene.play(30) == 0);
            RC_ASSERT(isNear(scene.position("a"), {200, 110 + gravity.y * 30 * 31 / 2}));
        }));
    }

    void whatIsHeldGathersNoSpeed()
    {
        QVERIFY(rc::check([] {
            Scene scene;
            const double size = anyBetween(8, 40);
            const bool wedged = oneIn(2);
            Vec2 at{200, 230 - size};
            if (wedged) {
                at.x = addGap(scene, size - std::ldexp(2.0, -anyOf(0, 12)));
            } else { // too narrow from the start, or closing
                scene.add({.name = "left", .at = {195, 0}}, {5, 600});
                scene.add({.name = "right", .at = {199 + size, 0}, .velocity = {oneIn(2) ? 0 : -0.02, 0}}, {300, 600});
            }
            const std::string response = anyWord({"stick", "<bounce>0.5</bounce>", "<bounce>0</bounce>"});
            scene.add({"a", {}, at, {}, rule(response) + edgeRule("all", response), {}, gravity}, {size, size},
                      wedged || oneIn(2));
            scene.play(100);
            const Vec2 rest = scene.position("a");
            scene.play(1);
            RC_PRE(isNear(scene.position("a"), rest, 1)); // it may have been thrown out of the mouth
            RC_ASSERT(length(scene.velocity("a")) < 6);
        }));
    }
};

CAROM_SUITE(PlatformsTest)

} // namespace

#include "tst_platforms.moc"
