#include "debugger/explain.h"
#include "debugger/faults.h"
#include "debugger/trace.h"
#include "simulation/liveworld.h"
#include "tests/support/gamekit.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;
using namespace carom::testing;

namespace {

enum class Way : std::uint8_t { Travel, Shove, Push, Jump };

/// How the first object is moved, in a world where no hit is ever found.
struct Staging {
    Way way = Way::Travel;
    int frames = 1;
    int pushesEach = 1;
};

QStringList described(const Program& program, const FaultWatch& watch)
{
    QStringList all;
    for (const Fault& fault : watch.faults)
        all.append(qt(fault.describe(program)));
    return all;
}

/// Balls that fall into a narrow window, and answer each other and its edges with `response`.
Game heapOf(int balls, const std::string& response)
{
    Game game{.exact = true, .window = {42, 400}};
    for (int at = 0; at < balls; ++at)
        game.things.push_back({.name = fmt::format("b{}", at),
                               .shape = disc(5),
                               .at = {1.0 + at % 3 * 13 + at % 2, 380.0 - at * 11},
                               .rules = rule(response) + edgeRule("all", response),
                               .pull = {0, 0.3}});
    return game;
}

/// What a watcher makes of the first object being moved by each of `moves` in turn.
QStringList staged(const Game& game, Staging staging, const std::vector<Vec2>& moves)
{
    const auto program = compiled(game.xml());
    FaultWatch watch(*program);
    LiveWorld live(*program, startingWorld(*program));
    live.setObserver(&watch);
    for (const Vec2 move : moves) {
        const Vec2 step = move / staging.frames;
        for (int frame = 0; frame < staging.frames; ++frame) {
            ++live.world().frame;
            live.change(0).velocity = staging.way == Way::Travel ? step : Vec2{};
            live.change(0).carry = staging.way == Way::Shove ? step : Vec2{};
            live.awake();
            watch.beforeMovement(live);
            live.setNow(0.5);
            for (int push = 0; staging.way == Way::Push && push < staging.pushesEach; ++push)
                live.push(0, live.position(0) + step / staging.pushesEach);
            if (staging.way == Way::Jump)
                live.displace(0, live.position(0) + step);
            live.change(0);
            watch.onTurn(0, live);
            live.finishMovement();
            watch.afterMovement(live);
        }
    }
    return described(*program, watch);
}

QStringList played(const Game& game, int frames)
{
    const auto program = compiled(game.xml());
    Simulation simulation(*program, startingWorld(*program));
    FaultWatch watch(*program);
    for (int frame = 0; frame < frames; ++frame)
        simulation.step({}, &watch);
    return described(*program, watch);
}

Thing drawn(const std::string& shape, Vec2 at)
{
    return {.name = "wall", .shape = shape, .at = at, .pixel = true};
}

Thing valley(double halfWidth = 60, double thickness = 2)
{
    return drawn(stroke({0, 0}, {halfWidth, 150}, thickness) + stroke({halfWidth, 150}, {2 * halfWidth, 0}, thickness),
                 {200 - halfWidth, 50});
}

constexpr std::array<Staging, 7> stagings{{{Way::Travel},
                                           {Way::Travel, 50},
                                           {Way::Shove, 3},
                                           {Way::Push},
                                           {Way::Push, 1, 9},
                                           {Way::Push, 40},
                                           {Way::Push, 7, 3}}};

class PassagesTest : public QObject {
    Q_OBJECT

private slots:
    void aPassageIsFoundHoweverItCameAbout_data()
    {
        QTest::addColumn<Thing>("wall");
        QTest::addColumn<Vec2>("from");
        QTest::addColumn<Vec2>("by");
        QTest::newRow("a thin box") << Thing{"wall", box(300, 0.25), {50, 150}} << Vec2{190, 120} << Vec2{9, 60};
        QTest::newRow("a bumper") << Thing{"wall", disc(12), {185, 140}} << Vec2{194, 120} << Vec2{0, 60};
        QTest::newRow("tiles, aslant") << Thing{"wall", grid(40, 2, box(8, 12)), {40, 150}} << Vec2{100, 130}
                                       << Vec2{150, 60};
        QTest::newRow("a hairline") << drawn(stroke({0, 0}, {200, 200}, 1), {100, 50}) << Vec2{220, 120}
                                    << Vec2{-45, 45};
        QTest::newRow("the foot of a valley") << valley() << Vec2{198, 160} << Vec2{0, 60};
        QTest::newRow("the side of a valley") << valley() << Vec2{198, 160} << Vec2{40, -5};
    }
    void aPassageIsFoundHoweverItCameAbout()
    {
        QFETCH(Thing, wall);
        QFETCH(Vec2, from);
        QFETCH(Vec2, by);
        for (const std::string& shape : {box(2, 2), disc(3)}) {
            for (const bool exact : {false, true}) {
                const Game game{{{"a", shape, from, {}, rule("stick")}, wall}, exact};
                for (const Staging staging : stagings)
                    CAROM_VERIFY_HAS(staged(game, staging, {by}).join('\n'), "a passed through wall");
                QCOMPARE(staged(game, {Way::Jump}, {by}), QStringList());
                QCOMPARE(staged(game, {Way::Jump, 30}, {by}), QStringList());
            }
        }
    }

    void aPassageThroughASolidEdgeIsFound()
    {
        const Game game{{{"a", box(), {100, 280}, {}, edgeRule("bottom", "stick")}}, true};
        for (const Staging staging : stagings)
            QCOMPARE(staged(game, staging, {{0, 25}}), QStringList("a passed through the bottom edge"));
        QCOMPARE(staged(game, {Way::Jump}, {{0, 25}}), QStringList());
        // In classic physics a fast ball is wholly outside before it turns.
        QCOMPARE(played({{{"a", box(), {100, 280}, {0, 70}, edgeRule("all", "bounce")}}}, 100), QStringList());
    }

    void aClassicPassageGoesByClassicShapes()
    {
        // The later circle is a square, whose corner the pellet crosses.
        const Game game{{{"pellet", disc(2), {70, 101}, {8, 0}}, {"b", disc(50), {100, 100}, {}, rule("bounce")}}};
        QCOMPARE(played(game, 20), QStringList("b passed through pellet"));
    }

    void goingInAndComingBackIsNoPassage()
    {
        for (const Thing& wall :
             {Thing{"wall", box(300, 20), {50, 150}}, Thing{"wall", grid(40, 2, box(8, 12)), {40, 150}},
              drawn(stroke({0, 0}, {280, 20}, 12), {50, 142})}) {
            const Game game{{{"a", disc(3), {150, 135}, {}, rule("bounce")}, wall}, true};
            for (const Staging staging : stagings)
                QCOMPARE(staged(game, staging, {{3, 14}, {3, -14}}), QStringList());
        }
    }

    void filtersLetThingsThrough()
    {
        const auto through = [](const std::string& rules, double down) {
            const Game game{{{"a", box(), {100, 150 - down / 2}, {}, rules}, {"wall", box(300, 4), {50, 150}}}, true};
            return !staged(game, {}, {{0, down}}).isEmpty();
        };
        QVERIFY(through(rule("stick", "side='top'"), 60));
        QVERIFY(!through(rule("stick", "side='top'"), -60));
        QVERIFY(through(rule("<faster>5</faster> bounce"), 60));
        QVERIFY(!through(rule("<slower>5</slower> bounce"), 60));
        QVERIFY(!through(rule(count()), 60));
    }

    void aCrusherGoesThroughWhatItCrushes()
    {
        const Game game{{{"a", box(), {100, 100}, {}, rule("stick")},
                         {"wall", box(10, 100), {120, 50}},
                         {"crusher", box(6, 40), {60, 85}, {3, 0}}},
                        true};
        const QStringList faults = played(game, 40);
        QVERIFY(faults.contains("a passed through crusher"));
        QVERIFY(!faults.contains("a passed through wall"));
    }

    void halfAPixelOfOverlapInAHeapIsNoFault()
    {
        const auto faultsAt = [](double overlap, const std::string& rulesOfOther) {
            const auto program = compiled(Game{
                {{"a", box(), {100, 100}, {}, rule("stick")}, {"b", box(), {110 - overlap, 100}, {}, rulesOfOther}},
                true}
                                              .xml());
            FaultWatch watch(*program);
            LiveWorld live(*program, startingWorld(*program));
            for (int frame = 1; frame <= 70; ++frame) {
                live.world().frame = frame;
                watch.beforeMovement(live);
                watch.onHit({{0, 1}, {}}, live);
                watch.onRule(0, program->objects[0].behaviour->rules[0], {});
                watch.afterMovement(live);
            }
            return watch.faults.size();
        };
        QCOMPARE(faultsAt(0.5, rule("stick")), 0);
        QCOMPARE(faultsAt(0.6, rule("stick")), 1);
        QCOMPARE(faultsAt(0.5, ""), 1);
    }

    void aPassageIsReportedOnlyIfTheBallLeavesItsValley()
    {
        QVERIFY(rc::check([] {
            RC_SUCCEED_IF(!oneIn(5));
            const double radius = anyBetween(1.5, 8);
            const double halfWidth = anyOf(60, 180);
            const double thickness = anyOf(1, 4);
            const Game game{{{.name = "a",
                              .shape = oneIn(2) ? disc(radius) : box(2 * radius, 2 * radius),
                              .at = {anyBetween(190, 196), 90},
                              .rules = rule(anyWord({"stick", "<bounce>0.5</bounce>"})),
                              .pull = {0, 0.3}},
                             valley(halfWidth, thickness)},
                            true};
            RC_LOG() << game.xml();
            const Body end = Play(game).frames(130)["a"];
            const Vec2 fromFoot = end.position + end.size / 2 - Vec2{200 + thickness / 2, 200 + thickness / 2};
            const bool left = fromFoot.y > -std::abs(fromFoot.x) * 150 / halfWidth;
            const QStringList faults = played(game, 130);
            RC_ASSERT(faults.contains("a passed through wall") == left);
            RC_ASSERT(left || !faults.join('\n').contains("stayed inside"));
        }));
    }

    void aHeapAtRestIsExplainedAndIsNoFault()
    {
        Game game{.exact = true, .window = {42, 300}};
        for (int at = 0; at < 12; ++at)
            game.things.push_back({.name = fmt::format("b{}", at),
                                   .shape = disc(5),
                                   .at = {1.0 + at % 3 * 13 + at % 2, 280.0 - at * 11},
                                   .rules = rule("stick") + edgeRule("all", "stick"),
                                   .pull = {0, 0.3}});
        QCOMPARE(played(game, 900), QStringList());
        const Replayable frame{compiled(game.xml()), Play(game).frames(900).world(), {}};
        const Explanation found = explain(frame, Question::of(Pair::of(0, Side::Bottom)));
        CAROM_VERIFY_HAS(qt(found.message), "b0 is in a heap that has come to rest");
        QVERIFY(found.reason == Explanation::Reason::AtRest && found.remedy == Explanation::Remedy::None);
    }

    void aHeapThatBouncesIsNoFault_data()
    {
        QTest::addColumn<double>("share");
        for (const double share : {0.2, 0.6})
            QTest::addRow("%g", share) << share;
    }
    void aHeapThatBouncesIsNoFault()
    {
        QFETCH(double, share);
        QCOMPARE(played(heapOf(30, fmt::format("<bounce>{}</bounce>", share)), 400), QStringList());
    }

    void aTouchInAHeapIsNotBlamedOnAnotherHit()
    {
        const Game game = heapOf(30, "stick");
        const auto program = compiled(game.xml());
        Play play(game);
        int touches = 0;
        for (int round = 0; round < 20; ++round) {
            const Replayable frame{program, play.frames(round == 0 ? 30 : 2).world(), {}};
            for (const heap::Member& one : frame.before.heaps.members) {
                for (ObjectId other = one.id + 1; other < program->objectCount(); ++other) {
                    if (length(frame.before.bodies[one.id].position - frame.before.bodies[other].position) > 11)
                        continue;
                    const QString message = qt(explain(frame, Question::of({one.id, other})).message);
                    QVERIFY2(!message.contains("came first"), qPrintable(message));
                    touches += message.contains("bear a load") ? 1 : 0;
                }
            }
        }
        QVERIFY(touches > 0);
    }

    void aPushIsShownWithItsHit()
    {
        const Game game{{{"a", box(), {100, 196}, {1, 0}, rule("stick")}, {"floor", box(400, 50), {0, 200}}}, true};
        const auto program = compiled(game.xml());
        const Replayable frame{program, startingWorld(*program), {}};
        const Explanation found = explain(frame, Question::of({0, 1}));
        CAROM_VERIFY_HAS(qt(found.message), "At t = 0, a was pushed out by 6 px: position (100, 196) → (100, 190).");
        QCOMPARE(qt(describe(*program, found.hits.at(0).rules.at(0).commands.at(0))), "pushed out after the rules");

        TraceWriter trace(*program);
        const World end = frame.play(&trace);
        QCOMPARE(QJsonDocument::fromJson(qt(trace.line(end)).toUtf8())["pushes"].toArray(),
                 QJsonDocument::fromJson(R"([{"t": 0, "object": "a", "from": [100, 196], "to": [100, 190]}])").array());
    }

    void aShoveIsShownWithItsHit()
    {
        const Game game{{{"a", box(), {100, 100}, {1, 0}, rule("bounce")}, {"bat", box(), {85, 100}, {11, 0}}}, true};
        Play play(game);
        const HitRecord& hit = play.frames(1).log().hits.at(0);
        QCOMPARE(qt(describe(play.program(), hit.effects.at(0))),
                 "a was shoved ahead for the rest of the frame: carry (0, 0) → (10, 0)");
        QCOMPARE(qt(describe(play.program(), hit.rules.at(0).commands.at(0))), "shoved after the rules");
    }

    void aStickThatSaysNoChangeMadeNone()
    {
        QVERIFY(rc::check([] {
            const Game game = anyGame(true);
            RC_LOG() << game.xml();
            Play play(game);
            for (int frame = 0; frame < 20; ++frame) {
                for (const HitRecord& hit : play.frames(1).log().hits) {
                    for (const RuleRecord& rule : hit.rules) {
                        const Party& party = *std::ranges::find(hit.parties, rule.owner, &Party::id);
                        for (const CommandRecord& each : rule.commands) {
                            if (each.command->word != "stick" || describe(play.program(), each) != "no change")
                                continue;
                            RC_ASSERT(isNear(party.after.velocity, each.before.velocity));
                            RC_ASSERT(std::ranges::count(hit.effects, rule.owner, &Effect::object) == 0);
                        }
                    }
                }
            }
        }));
    }
};

CAROM_SUITE(PassagesTest)

} // namespace

#include "tst_passages.moc"
