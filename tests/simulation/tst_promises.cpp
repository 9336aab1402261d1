#include "geometry/separation.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// Standing boxes and circles, clear of the top left corner.
std::vector<Thing> anyPins()
{
    std::vector<Thing> pins;
    for (int at = 0; at < 15; ++at) {
        const int row = at / 3;
        pins.push_back({fmt::format("p{}", at),
                        oneIn(2) ? disc(anyBetween(0.1, 15)) : box(anyBetween(0.2, 30), anyBetween(0.2, 30)),
                        {60.0 * (at % 3 + 1) + anyBetween(0, 25), 60.0 * row + anyBetween(0, 25)}});
    }
    return pins;
}

Shape shapeAt(const Play& play, ObjectId id)
{
    return shapeOf(play.program().objects[id], play.world().bodies[id].position, play.world().bodies[id].size);
}

class PromisesTest : public QObject {
    Q_OBJECT

private slots:
    void nothingSolidIsPassedOrEnteredAndSpeedIsKept()
    {
        QVERIFY(rc::check([] {
            const double speed = anyOf<double>({5, 80, 900});
            const Thing ball{"a",
                             oneIn(2) ? disc(3) : box(6, 6),
                             {20, 20},
                             {anyBetween(1, speed), anyBetween(-speed, speed)},
                             edgeRule("all", "bounce") + rule("bounce")};
            std::vector<Thing> things = anyPins();
            things.push_back({"fence", box(0.01, 300), {300, 0}});
            things.push_back(ball);
            Play play(Game{things, true});
            const ObjectId id = play.program().objectNamed("a");
            for (int frame = 0; frame < 40; ++frame) {
                const Body& body = play.frames(1)["a"];
                RC_ASSERT(std::abs(length(body.velocity) - length(ball.velocity)) < 1e-6);
                RC_ASSERT((Box{{}, {294, 294}}.grown(1e-6).contains(body.position)));
                for (ObjectId other = 0; other < id; ++other)
                    RC_ASSERT(separation(shapeAt(play, id), shapeAt(play, other), exactPhysics.geometry).gap >= -1e-6);
            }
        }));
    }

    void aWallOfTilesActsAsOneRectangle()
    {
        QVERIFY(rc::check([] {
            const Thing mover{.name = "a",
                              .shape = oneIn(2) ? disc(5) : box(),
                              .at = {anyBetween(150, 250), anyBetween(150, 190)},
                              .velocity = {anyBetween(-3, 3), anyBetween(0, 60)},
                              .rules = rule(anyWord({"bounce", "stick"})),
                              .pull = {0, anyBetween(0, 1)}};
            const int tiles = anyOf<int>({10, 40, 100});
            Play tiled(Game{{mover, {"floor", grid(tiles, 2, box(400.0 / tiles, 8)), {0, 200}}}, true});
            Play whole(Game{{mover, {"floor", box(400, 16), {0, 200}}}, true});
            RC_ASSERT(isNear(tiled.frames(40)["a"].position, whole.frames(40)["a"].position));
            RC_ASSERT(isNear(tiled["a"].velocity, whole["a"].velocity));
        }));
    }

    void mirroringAndReorderingMirrorThePlay()
    {
        QVERIFY(rc::check([] {
            std::vector<Thing> things = anyPins();
            things.push_back({"a",
                              disc(2),
                              {20, 20},
                              {anyBetween(10, 40), anyBetween(5, 30)},
                              edgeRule("all", "bounce") + rule(anyWord({"bounce", "stick"}))});
            Play play(Game{things, true});
            for (Thing& thing : things) {
                thing.at.x = 400 - thing.at.x - play[thing.name].size.x;
                thing.velocity.x = -thing.velocity.x;
            }
            std::ranges::reverse(things);
            const Vec2 mirrored = Play(Game{things, true}).frames(6)["a"].position;
            RC_ASSERT(isNear(play.frames(6)["a"].position, {396 - mirrored.x, mirrored.y}, 1e-3));
        }));
    }

    void noPairMeetsMoreOftenThanTheCap()
    {
        QVERIFY(rc::check([] {
            Play play(anyGame(true));
            for (int frame = 0; frame < 10; ++frame) {
                std::map<Pair, int> hits;
                for (const HitRecord& each : play.frames(1).log().hits)
                    RC_ASSERT(++hits[each.hit.pair] <= 10);
            }
        }));
    }

    void aPixelWallIsNeverPassed()
    {
        QVERIFY(rc::check([] {
            const double lean = anyOf(0, 100);
            const Thing ball{"a",
                             oneIn(2) ? disc(4) : box(8, 8),
                             {30, anyBetween(60, 240)},
                             {anyBetween(2, 200), anyBetween(-20, 20)},
                             edgeRule("all", "bounce") + rule(anyWord({"bounce", "stick"}))};
            Play play(Game{
                {ball,
                 {.name = "wall", .shape = stroke({0, 0}, {lean, 400}, anyOf(1, 3)), .at = {150, -50}, .pixel = true}},
                true});
            for (int frame = 0; frame < 30; ++frame) {
                const Vec2 centre = play.frames(1)["a"].position + Vec2{4, 4};
                RC_ASSERT(centre.x < 150 + lean * (centre.y + 50) / 400 - 2);
            }
        }));
    }
};

CAROM_SUITE(PromisesTest)

} // namespace

#include "tst_promises.moc"
