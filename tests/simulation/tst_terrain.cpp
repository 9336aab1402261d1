#include "geometry/pixels.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

constexpr Vec2 window{400, 400};

/// Things for an object "a" to meet, described as if gravity were downward and then given quarter turns.
struct Scene {
    int turns = 0;
    std::vector<Vec2> outline; // of pixel terrain, which closes it in
    std::vector<Thing> things;

    Vec2 turned(Vec2 vector) const
    {
        for (int turn = 0; turn < turns; ++turn)
            vector = {-vector.y, vector.x};
        return vector;
    }
    Vec2 placed(Vec2 point) const { return window / 2 + turned(point - window / 2); }

    void draw(const std::vector<Vec2>& points, int thickness, bool inPieces)
    {
        for (const Vec2 point : points)
            outline.push_back(placed(point));
        for (std::size_t at = 0; at < outline.size(); ++at) {
            if (inPieces || at == 0)
                things.push_back({.name = fmt::format("hill{}", at), .shape = "", .pixel = true});
            things.back().shape += stroke(outline[at], outline[(at + 1) % outline.size()], thickness);
        }
    }

    bool holds(Vec2 point) const
    {
        QPolygonF polygon;
        for (const Vec2 corner : outline)
            polygon << QPointF(corner.x, corner.y);
        // A line is drawn below and to the right of its points.
        return outline.empty() || polygon.containsPoint({point.x - 0.5, point.y - 0.5}, Qt::OddEvenFill)
            || polygon.containsPoint({point.x - 1.5, point.y - 1.5}, Qt::OddEvenFill);
    }
};

double anyWhole(int low, int high)
{
    return anyOf(low, high);
}

/// A V of any width, or a row of hills, between two walls.
Scene anyTerrain()
{
    Scene scene{anyOf(0, 3)};
    std::vector<Vec2> ground;
    if (oneIn(2)) {
        const double rim = anyWhole(150, 310);
        ground = {{200 - anyWhole(35, 190), rim}, {200, 350}, {200 + anyWhole(35, 190), rim}};
    } else {
        for (int hill = 0; hill <= 6; ++hill)
            ground.push_back({20.0 + 60 * hill, 240 + (hill % 2 == 0 ? anyWhole(0, 40) : anyWhole(60, 110))});
    }
    ground.push_back({ground.back().x, 5});
    ground.push_back({ground.front().x, 5});
    scene.draw(ground, anyOf(1, 3), oneIn(3));
    return scene;
}

/// Two large discs that form a hollow.
Scene anyHollow()
{
    Scene scene{anyOf(0, 3)};
    const double radius = anyBetween(101, 130);
    for (const double x : {100, 300})
        scene.things.push_back({fmt::format("b{}", x), disc(radius), scene.placed({x, 380}) - Vec2{radius, radius}});
    return scene;
}

Scene anyBumpers()
{
    Scene scene{anyOf(0, 3)};
    for (int at = 0; at < 4; ++at) {
        const double radius = anyBetween(5, 35);
        scene.things.push_back({fmt::format("b{}", at), oneIn(3) ? box(2 * radius, 2 * radius) : disc(radius),
                                scene.placed({50.0 + 100 * at, anyBetween(280, 340)}) - Vec2{radius, radius}});
    }
    return scene;
}

/// A disc, a box or a drawn triangle, high in the middle of the scene.
Thing anyMover(const Scene& scene, const std::string& response, bool mayBeDrawn = true)
{
    const auto size = anyOf<double>({0.5, 1, 2, 3, 6, 10, 16});
    Thing mover{.name = "a",
                .shape = oneIn(2) ? disc(size / 2) : box(size, size),
                .at = scene.placed({anyBetween(192, 208), anyBetween(100, 140)}) - Vec2{size, size} / 2,
                .rules = rule(response) + edgeRule("all", response)};
    if (mayBeDrawn && size >= 6 && oneIn(3)) {
        mover.shape = stroke({0, size}, {size / 2, 0}, 1) + stroke({size / 2, 0}, {size, size}, 1)
            + stroke({0, size}, {size, size}, 1);
        mover.pixel = true;
    }
    return mover;
}

Vec2 anyPull(const Scene& scene)
{
    return scene.turned(Vec2{oneIn(2) ? 0 : anyBetween(-0.2, 0.2), 1} * anyOf<double>({0.1, 0.3, 0.5, 2}));
}

Game gameOf(std::vector<Thing> things, const Thing& mover, bool moverFirst = false)
{
    things.insert(moverFirst ? things.begin() : things.end(), mover);
    return {.things = things, .exact = true, .window = window};
}

Shape shapeAt(const Play& play, ObjectId id)
{
    return shapeOf(play.program().objects[id], play.world().bodies[id].position, play.world().bodies[id].size);
}

bool sharesAPixel(const Play& play)
{
    const ObjectId mover = play.program().objectNamed("a");
    for (ObjectId id = 0; id < play.program().objectCount(); ++id) {
        if (id != mover && sharePixel(shapeAt(play, mover), shapeAt(play, id)))
            return true;
    }
    return false;
}

/// How far against the pull the object could climb, between two frames.
double reachOf(const Body& body, Vec2 pull)
{
    const Vec2 velocity = body.velocity + pull / 2;
    return (dot(velocity, velocity) / 2 - dot(pull, body.position)) / length(pull);
}

/// Whether "a" stays exactly where it is for 30 frames on end, with no speed and no cap, within `frames`.
bool settles(Play& play, int frames)
{
    int still = 0;
    for (int frame = 0; frame < frames && still < 30; ++frame) {
        const Vec2 before = play["a"].position;
        const Body& body = play.frames(1)["a"];
        const bool rests = isNear(body.position, before, 1e-9) && length(body.velocity) < 1e-9;
        still = rests && play.log().capped.empty() ? still + 1 : 0;
    }
    return still == 30;
}

Thing valley(double halfWidth, double depth, int thickness = 2)
{
    return {.name = "hill",
            .shape
            = stroke({0, 0}, {halfWidth, depth}, thickness) + stroke({halfWidth, depth}, {2 * halfWidth, 0}, thickness),
            .at = {200 - halfWidth, 300 - depth},
            .pixel = true};
}

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void terrainIsNeverPassedOrEntered()
    {
        QVERIFY(rc::check([] {
            const Scene scene = anyTerrain();
            const std::string response = anyWord({"stick", "bounce", "<bounce>0.7</bounce>", "<deflect>60</deflect>"});
            Thing mover = anyMover(scene, response);
            mover.velocity = scene.turned(Vec2{oneIn(2) ? 0 : anyBetween(-1, 1), 1} * anyOf<double>({4, 20, 300}));
            mover.pull = oneIn(2) ? anyPull(scene) : Vec2{};
            Play play(gameOf(scene.things, mover, oneIn(2)));
            for (int frame = 0; frame < 100; ++frame) {
                const Body& body = play.frames(1)["a"];
                RC_ASSERT(scene.holds(body.position + body.size / 2));
                RC_ASSERT(!sharesAPixel(play));
                if (response == "bounce" && isZero(mover.pull))
                    RC_ASSERT(std::abs(length(body.velocity) - length(mover.velocity)) < 1e-6);
            }
        }));
    }

    void whatLosesSpeedComesToRest()
    {
        QVERIFY(rc::check([] {
            const bool drawn = !oneIn(3);
            const Scene scene = drawn ? anyTerrain() : anyHollow();
            const std::string bounce = fmt::format("<bounce>{}</bounce>", anyOf<double>({0, 0.5, 0.8, 0.95}));
            Thing mover = anyMover(scene, drawn && oneIn(2) ? "stick" : bounce, drawn);
            mover.pull = anyPull(scene);
            Play play(gameOf(scene.things, mover, oneIn(2)));
            RC_ASSERT(settles(play, 10'000));
        }));
    }

    void aPlainBounceKeepsEnergy()
    {
        QVERIFY(rc::check([] {
            const bool drawn = oneIn(2);
            const Scene scene = drawn ? anyTerrain() : oneIn(2) ? anyHollow() : anyBumpers();
            Thing mover = anyMover(scene, anyWord({"bounce", "bounce", "<deflect>40</deflect>"}), drawn);
            const bool deflects = mover.rules.find("deflect") != std::string::npos;
            if (deflects)
                mover.rules = rule("<deflect>40</deflect>") + edgeRule("all", "bounce");
            mover.pull = anyPull(scene);
            Play play(gameOf(scene.things, mover, oneIn(2)));
            const double start = reachOf(play["a"], mover.pull);
            // Every drop is of a hundred pixels or so. A deflect can aim into a slope and lose some.
            for (int frame = 0; frame < 1000; ++frame) {
                const double gain = reachOf(play.frames(1)["a"], mover.pull) - start;
                RC_ASSERT(gain < (deflects ? 10 : 1));
                RC_ASSERT(deflects || gain > -2);
            }
        }));
    }

    void aMirroredOrReorderedSlopePlaysAlike()
    {
        QVERIFY(rc::check([] {
            // An odd run, so that no half is rounded in drawing the line.
            const double rise = anyWhole(0, 250);
            const double size = anyBetween(2, 16);
            Thing mover{.name = "a",
                        .shape = oneIn(2) ? disc(size / 2) : box(size, size),
                        .at = {anyBetween(100, 200), 60},
                        .velocity = {anyBetween(-1, 1), 3},
                        .rules = rule(anyWord({"stick", "bounce", "<bounce>0.5</bounce>"})),
                        .pull = {0, 0.3}};
            Thing slope{.name = "hill", .shape = stroke({0, 0}, {397, rise}, 3), .at = {0, 100}, .pixel = true};
            Play play(gameOf({slope}, mover));
            slope.shape = stroke({397, 0}, {0, rise}, 3);
            mover.at.x = window.x - size - mover.at.x;
            mover.velocity.x = -mover.velocity.x;
            const Vec2 mirrored = Play(gameOf({slope}, mover, true)).frames(45)["a"].position;
            RC_ASSERT(isNear(play.frames(45)["a"].position, {window.x - size - mirrored.x, mirrored.y}, 1));
        }));
    }

    void fileOrderDoesNotChooseTheStair()
    {
        const Thing slope{.name = "hill", .shape = stroke({0, 0}, {397, 149}, 3), .at = {0, 100}, .pixel = true};
        const Thing mover{"a", box(7.1604, 7.1604), {189.7629, 60}, {-0.772, 3}, rule("stick"), {}, {0, 0.3}};
        CAROM_VERIFY_NEAR(Play(gameOf({slope}, mover)).frames(45)["a"].position,
                          Play(gameOf({slope}, mover, true)).frames(45)["a"].position);
    }

    void aSlopeIsSlidDownAsIfItWereSmooth()
    {
        QVERIFY(rc::check([] {
            const Vec2 run{400, anyWhole(50, 400)};
            const Thing mover{.name = "a",
                              .shape = oneIn(2) ? disc(5) : box(),
                              .at = {20, run.y / 20 + 8},
                              .rules = rule("stick"),
                              .pull = {0, 0.3}};
            Play play(gameOf({{.name = "hill", .shape = stroke({0, 0}, run), .at = {0, 20}, .pixel = true}}, mover));
            for (int frame = 0; frame < 50; ++frame)
                RC_ASSERT(play.frames(1).log().capped.empty());
            const double smooth = 50 * 0.3 * run.y / length(run);
            RC_ASSERT(std::abs(length(play["a"].velocity) / smooth - 1) < 0.2);
        }));
    }

    void theCornerOfAStairDoesNotStopASlide()
    {
        Play play(gameOf({{.name = "hill", .shape = stroke({0, 0}, {400, 168}), .at = {0, 20}, .pixel = true}},
                         {.name = "a", .at = {20, 16.4}, .rules = rule("stick"), .pull = {0, 0.3}}));
        for (int frame = 0; frame < 50; ++frame) {
            const double before = play["a"].velocity.x;
            QVERIFY(play.frames(1)["a"].velocity.x > before - 0.05);
        }
    }

    void aBallStaysInANarrowValley()
    {
        for (int start = 0; start < 40; ++start) {
            const Thing ball{.name = "a",
                             .shape = disc(3),
                             .at = {178.0 + start, 110},
                             .velocity = {0, 4},
                             .rules = rule("stick"),
                             .pull = {0, 0.1}};
            Play play(gameOf({valley(60, 200)}, ball));
            for (int frame = 0; frame < 100; ++frame)
                QVERIFY(play.frames(1).log().capped.empty());
            QVERIFY(settles(play, 31));
            CAROM_VERIFY_NEAR(play["a"].position, {198, 284}, 4);
        }
    }

    void aStackRestsInAValley_data()
    {
        QTest::addColumn<double>("size");
        QTest::newRow("small") << 4.0;
        QTest::newRow("large") << 8.0;
    }
    void aStackRestsInAValley()
    {
        QFETCH(double, size);
        const Thing lower{.name = "lower",
                          .shape = box(size, size),
                          .at = {201 - size / 2, 220},
                          .rules = rule("stick"),
                          .pull = {0, 0.3}};
        Thing upper = lower;
        upper.name = "a";
        upper.at.y = 100;
        Play play(gameOf({valley(100, 200), lower}, upper));
        QVERIFY(settles(play, 300));
        QVERIFY(play["a"].position.y < play["lower"].position.y);
    }

    void aShotIntoACornerComesBack_data()
    {
        QTest::addColumn<double>("x");
        for (const double x : {198.0, 199.0, 199.5, 200.0, 201.0})
            QTest::addRow("x = %g", x) << x;
    }
    void aShotIntoACornerComesBack()
    {
        QFETCH(double, x);
        Play play(gameOf({valley(200, 200)}, {"a", box(2, 2), {x, 260}, {0, 4}, rule("bounce")}));
        QVERIFY(play.frames(25)["a"].position.y < 280);
        CAROM_VERIFY_NEAR(play["a"].velocity, {0, -4}, 1);
    }

    void aStartInBothWallsOfAValleyIsPushedUpAndNotThrough()
    {
        Play play(gameOf({valley(60, 200)}, {"a", disc(6), {195, 280}, {0, 0.1}, rule("stick")}));
        play.frames(1);
        CAROM_VERIFY_NEAR(play["a"].position, {195, 271}, 3);
        QVERIFY(!sharesAPixel(play));
    }

    void levelPixelsAreLevelAndSmooth_data()
    {
        QTest::addColumn<std::string>("shape");
        QTest::newRow("a disc") << disc(5);
        QTest::newRow("a box") << box();
    }
    void levelPixelsAreLevelAndSmooth()
    {
        QFETCH(std::string, shape);
        const Thing floor{.name = "floor", .shape = stroke({0, 0}, {400, 0}), .at = {0, 200}, .pixel = true};
        Play play(gameOf({floor},
                         {.name = "a",
                          .shape = shape,
                          .at = {10, 180},
                          .velocity = {0.7, 0},
                          .rules = rule("<bounce>0.5</bounce>"),
                          .pull = {0, 0.3}}));
        play.frames(300);
        CAROM_VERIFY_NEAR(play["a"].velocity, {0.7, 0});
        CAROM_VERIFY_NEAR(play["a"].position, {220, 190.5}, 0.1);
    }

    void keysWalkUpASlope()
    {
        const Thing hero{.name = "a",
                         .at = {50, 260},
                         .rules = rule("stick"),
                         .pull = {0, 0.5},
                         .actions = action("go", "<move direction='right'>1</move>")};
        Game game
            = gameOf({{.name = "hill", .shape = stroke({0, 200}, {400, 0}), .at = {0, 100}, .pixel = true}}, hero);
        game.inputs = drive("d", "a", "go");
        QVERIFY(Play(game, "1 down d").frames(200)["a"].position.x > 180);
    }

    void aShareBelowOneSettlesOnAFloor_data()
    {
        QTest::addColumn<double>("share");
        QTest::addColumn<double>("gravity");
        QTest::newRow("0.99") << 0.99 << 0.3;
        QTest::newRow("0.95") << 0.95 << 0.5;
        QTest::newRow("0.8 and heavy") << 0.8 << 2.0;
    }

    void aShareBelowOneSettlesOnAFloor()
    {
        QFETCH(double, share);
        QFETCH(double, gravity);
        const std::string bounce = fmt::format("<bounce>{}</bounce>", share);
        const Thing ball{.name = "a",
                         .shape = disc(8),
                         .at = {40, 20},
                         .rules = rule(bounce) + edgeRule("bottom", bounce),
                         .pull = {0, gravity}};
        Play onBox(gameOf({{"floor", box(400, 20), {0, 280}}}, ball));
        Play onEdge(gameOf({}, ball));
        QVERIFY(settles(onBox, 15'000) && settles(onEdge, 15'000));
        CAROM_VERIFY_NEAR(onBox["a"].position, {40, 264});
        CAROM_VERIFY_NEAR(onEdge["a"].position, {40, 384});
    }

    void energyLastsForFiveMinutes_data()
    {
        QTest::addColumn<bool>("drawn");
        QTest::addColumn<bool>("thrust");
        QTest::newRow("a pixel valley") << true << false;
        QTest::newRow("a pixel valley, under thrust") << true << true;
        QTest::newRow("two discs at once") << false << false;
    }

    void energyLastsForFiveMinutes()
    {
        QFETCH(bool, drawn);
        QFETCH(bool, thrust);
        const Vec2 pull{0, 0.3};
        const Thing ball{.name = "a",
                         .shape = disc(8),
                         .at = {drawn ? 150.0 : 192.0, 220},
                         .rules = rule("bounce"),
                         .pull = thrust ? Vec2{} : pull,
                         .actions = action("go", thrust ? "<accelerate direction='down'>0.3</accelerate>" : "")};
        const std::vector<Thing> discs{{"left", disc(100), {0, 200}}, {"right", disc(100), {200, 200}}};
        Game game = gameOf(drawn ? std::vector{valley(200, 100, 3)} : discs, ball);
        game.inputs = drive("d", "a", "go");
        Play play(game, "1 down d");
        const double start = reachOf(play["a"], pull);
        for (int second = 0; second < 300; ++second)
            QVERIFY(std::abs(reachOf(play.frames(60)["a"], pull) - start) < 1);
    }
};

CAROM_SUITE(TerrainTest)

} // namespace

#include "tst_terrain.moc"
