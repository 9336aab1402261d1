#include "debugger/approach.h"
#include "debugger/explain.h"
#include "tests/support/gamekit.h"

#include <QJsonDocument>

using namespace carom;
using namespace carom::testing;

namespace {

Explanation why(const Game& game, Pair pair = {0, 1})
{
    // An explanation points into its program.
    static std::shared_ptr<const Program> program;
    program = compiled(game.xml());
    return explain({program, startingWorld(*program), {}}, Question::of(pair));
}

/// By name, as on the command line. `second` may be "left".
QString answer(const std::string& xml, const QString& first, const QString& second, int frame = 1)
{
    Play play(xml);
    const auto program = compiled(xml);
    Question question{membersNamed(*program, first.toStdString()), membersNamed(*program, second.toStdString())};
    if (second == "left")
        question.edge = Side::Left;
    return qt(explain({program, play.frames(frame - 1).world(), {}}, question).message);
}

/// A group 'g' of three boxes in a row at y = 100, whose middle one is called 'mid'.
std::string withGroup(const Game& game)
{
    const auto member = [](const char* attributes, int x) {
        return fmt::format("<member {}><position><x>{}</x></position></member>", attributes, x);
    };
    const std::string group = "<group name='g'><sprite>" + box() + "</sprite><position><y>100</y></position>"
        + "<velocity><x>0</x><y>0</y></velocity><collisions><enabled>true</enabled></collisions>" + member("", 100)
        + member("name='mid'", 150) + member("", 200) + "</group>";
    return replaced(replaced(game.xml(), "</objects>", group + "</objects>"), "<shows>", "<shows><show object='g'/>");
}

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void eachReasonHasAGameAndAMendedOne()
    {
        using Change = std::function<void(Thing&, Thing&)>;
        const std::vector<std::pair<std::string_view, Change>> breakages{
            {"not-shown", [](Thing&, Thing& b) { b.shown = false; }},
            {"dead", [](Thing&, Thing& b) { b.kind = "projectile"; }},
            {"disabled", [](Thing& a, Thing&) { a.enabled = false; }},
            {"no-rule", [](Thing& a, Thing&) { a.rules.clear(); }},
            {"at-rest", [](Thing& a, Thing&) { a.velocity = {}; }},
            {"missed", [](Thing&, Thing& b) { b.at.y = 113; }},
            {"pixels-missed", [](Thing&, Thing& b) {
                 b = {.name = "b", .shape = stroke({0, 30}, {10, 30}), .at = b.at, .pixel = true};
             }}};
        for (const bool exact : {false, true}) {
            const Game mended{{{"a", box(), {100, 100}, {20, 0}, rule("bounce")}, {"b", box(), {120, 100}}}, exact};
            QCOMPARE(qt(why(mended).message), "a hit the left side of b at t = 0.5.");
            for (const auto& [reason, change] : breakages) {
                Game game = mended;
                change(game.things[0], game.things[1]);
                QCOMPARE(nameOf(why(game).reason), reason);
                QVERIFY(reason != "missed" || std::abs(why(game).distance.value_or(0) - 3) < 1e-9);
            }
            for (const bool lockstep : {true, false}) {
                const Game block{{{.name = "a",
                                   .shape = grid(2, 1, box(), -2),
                                   .velocity = {1, 0},
                                   .rules = rule("stop"),
                                   .lockstep = lockstep}},
                                 exact};
                QCOMPARE(nameOf(why(block).reason), lockstep ? "lockstep" : "hit");
            }
        }
    }

    void eachSurpriseThatLosesOrDoublesAHitIsNamed_data()
    {
        QTest::addColumn<QString>("quirk");
        QTest::addColumn<Game>("game");
        QTest::addColumn<Pair>("pair");
        // A row's name is its quirk, up to any comma.
        const auto row = [](const char* name, const std::vector<Thing>& things, Pair pair = {0, 1}) {
            QTest::newRow(name) << QString(name).section(',', 0, 0) << Game{things} << pair;
        };
        const std::string bounce = rule("bounce");
        const Thing marchers{.name = "a",
                             .shape = grid(1, 2, box()),
                             .at = {-9, 50},
                             .velocity = {-2, 0},
                             .rules = edgeRule("left", "bounce"),
                             .lockstep = true};
        row("once-a-frame",
            {{"a", box(), {104, 0}, {64, 0}, bounce}, {"r", box(2, 40), {120, 0}}, {"l", box(2, 40), {98, 0}}});
        row("overlap-repeats", {{"a", box(), {}, {-1, 0}, bounce}, {"b", box(), {5, 0}}});
        row("at-rest", {{"a", box(), {}, {}, bounce}, {"b"}});
        row("seam", {{"a", box(), {115, 100}, {0, 20}, bounce}, {"g", grid(2, 1, box(20, 10)), {100, 120}}}, {0, 2});
        row("frame-ended",
            {{"a", box(), {115, 100}, {0, 10}, rule(count())}, {"g", grid(2, 1, box(20, 10)), {100, 120}}}, {0, 2});
        row("circle-is-square", {{"a", disc(5), {0, -8}, {20, 0}, bounce}, {"b", disc(5), {20, 0}}});
        row("overrun", {{"a", box(), {}, {1, 0}, bounce}, {"b", box(), {15, 0}, {-9, 0}}});
        row("stick-does-nothing", {{"a", box(), {}, {20, 0}, rule("stick")}, {"b", box(), {25, 0}}});
        row("edge-late, reaching the edge", {{"a", box(), {5, 0}, {-5, 0}, edgeRule("left", count())}},
            Pair::of(0, Side::Left));
        row("corner-tie", {{"a", box(), {}, {20, 20}, bounce}, {"b", box(), {20, 20}}});
        row("rounded-sizes", {{"a", box(9.5, 10), {}, {20, 0}, bounce}, {"b", box(), {20, 0}}});
        row("dead-finish-rules", {{"a", box(), {}, {20, 0}, rule("die") + rule(count())}, {"b", box(), {20, 0}}});
        row("resting-is-not-riding", {{"a", box(), {}, {}, rule("carry")}, {"b", box(50, 10), {0, 10}, {1, 0}}});
        row("unless-needs-overlap",
            {{"a", box(), {}, {0, 20}, rule("reset", "object='b' unless='log'")},
             {"b", box(), {0, 20}},
             {.name = "c", .at = {0, 20}, .kind = "log"}});
        row("pixel-corner",
            {{"a", disc(10), {-14, -14}, {12, 12}, bounce},
             {.name = "b", .shape = stroke({8, 8}, {30, 30}), .pixel = true}});
        row("edge-late, crossing it", {{"a", box(), {2, 0}, {-5, 0}, edgeRule("left", count())}},
            Pair::of(0, Side::Left));
        row("edge-late, already across", {{"a", box(), {-8, 0}, {-5, 0}, edgeRule("left", count())}},
            Pair::of(0, Side::Left));
        row("stick-again", {{"a", box(), {2, 0}, {-5, 0}, edgeRule("left", "stick" + count())}},
            Pair::of(0, Side::Left));
        row("right-edge-early", {{"a", box(), {389.5, 0}, {0, 1}, edgeRule("right", count())}},
            Pair::of(0, Side::Right));
        row("block-turns-twice", {marchers}, Pair::of(0, Side::Left));
    }
    void eachSurpriseThatLosesOrDoublesAHitIsNamed()
    {
        QFETCH(QString, quirk);
        QFETCH(Game, game);
        QFETCH(Pair, pair);
        QCOMPARE(qt(why(game, pair).quirk), quirk);
        game.exact = true;
        QVERIFY(quirk == "at-rest" || why(game, pair).quirk.empty());
    }

    void aFilterThatPassedARuleOverIsNamed()
    {
        const Explanation found = why(
            {{{"a",
               box(),
               {},
               {20, 0},
               rule("<slower>1</slower>die") + rule("die", "side='top'") + rule("die", "class='no'") + rule("stop")},
              {"b", box(), {20, 0}}}});
        std::vector<Verdict> verdicts;
        std::ranges::transform(found.hits.at(0).rules, std::back_inserter(verdicts),
                               [](const RuleRecord& each) { return each.ruling.verdict; });
        QVERIFY(verdicts == std::vector({Verdict::TooFast, Verdict::OtherSide, Verdict::Ran}));
        QCOMPARE(qt(describe(Program(), found.hits[0].rules[2].commands.at(0))), "velocity (20, 0) → (0, 0)");
    }

    void anAnswerSaysWhatHappened_data()
    {
        QTest::addColumn<std::string>("xml");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("frame");
        QTest::addColumn<QString>("wanted");
        const auto row
            = [](const char* name, const std::string& xml, const char* first, const char* second, const char* wanted,
                 int frame = 1) { QTest::newRow(name) << xml << first << second << frame << wanted; };
        const auto faller = [](double x, double speed, const std::string& rules) {
            return Thing{"a", box(), {x, 80}, {0, speed}, rules};
        };
        const std::string bounce = rule("bounce");
        const Thing bricks{"g", grid(4, 1, box(20, 10)), {100, 100}};
        const Thing brittle{"g", bricks.shape, bricks.at, {}, rule("die", "object='a'")};

        row("a cell is hit", Game{{faller(145, 20, bounce), bricks}}.xml(), "a", "g",
            "a hit the top side of g.3.1 at t = 0.5.");
        row("two cells are hit", Game{{faller(155, 20, bounce), bricks}, true}.xml(), "g", "a",
            "a hit the top side of g.3.1 at t = 0.5. Also, a hit the top side of g.4.1 at t = 0.5.");
        row("a cell is missed", Game{{faller(165, 4, bounce), bricks}}.xml(), "g", "a",
            "The member that came nearest is g.4.1. They missed: the closest they came was 6 px.");
        row("a dead cell is not the nearest", Game{{faller(102, 12, {}), brittle}}.xml(), "a", "g",
            "The member that came nearest is g.2.1. They missed: the closest they came was 8 px.", 2);
        row("every cell is dead", Game{{{"a", box(80, 10), {100, 80}, {0, 12}}, brittle}, true}.xml(), "a", "g",
            "None of the members is alive and on show. g.1.1 is dead.", 2);
        row("a member", withGroup({{faller(150, 4, bounce)}}), "a", "g",
            "The member that came nearest is mid. They missed: the closest they came was 6 px.");
        row("two grids",
            Game{{{"a", grid(1, 3, box()), {190, 60}, {0, 1}, rule("bounce", "object='g'")}, bricks}}.xml(), "g", "a",
            "The members that came nearest are g.4.1 and a.1.3. They missed: the closest they came was 13.454 px.");
        row("a group and itself", withGroup({{faller(0, 0, {})}}), "g", "g",
            "The members that came nearest are g.1 and mid. Neither has a rule about the other.");
        row("a grid and an edge",
            Game{{{"a", grid(3, 1, box(), -30), {100, 0}, {-5, 0}, edgeRule("left", "bounce")}}}.xml(), "a", "left",
            "The member that came nearest is a.3.1. They missed: the closest they came was 55 px.");

        // 'a' lands on the seam of two cells, and the first has stopped it when the second's rule is judged.
        const auto seam = [&](const std::string& second) {
            return Game{{faller(115, 20, rule("stop", "object='g.1.1'") + second), bricks}, true}.xml();
        };
        const auto passedOver = [&](const char* name, const std::string& xml, const std::string& why) {
            row(name, xml, "a", "g.2.1",
                ("a hit the top side of g.2.1 at t = 0.5, but the rule of a was passed over: " + why).c_str());
        };
        passedOver("slower", seam(rule("<slower>5</slower>die", "object='g.2.1'")), "its speed, 20, is not under 5.");
        passedOver("faster", seam(rule("<slower>40</slower><faster>30</faster>die", "object='g.2.1'")),
                   "its speed, 20, is under 30.");
        passedOver("barely", seam(rule("<faster>20.0001</faster>die", "object='g.2.1'")),
                   "its speed, 20, is under 20.0001.");
        passedOver("side", seam(rule("die", "object='g.2.1' side='left'")), "it touched the other's top side.");
        passedOver("unless",
                   Game{{faller(125, 20, rule("die", "object='g' unless='log'")),
                         bricks,
                         {"raft", box(), {125, 85}, {}, {}, "log"}},
                        true}
                       .xml(),
                   "it also overlaps raft, of the class log.");
        row("overlap", Game{{{"a", box(), {}, {0, 1}, rule("die", "side='top'")}, {"b", box(), {0, 8}}}, true}.xml(),
            "a", "b",
            "a hit the top side of b at t = 0, but the rule of a was passed over: they already overlapped, so no side "
            "was touched.");

        row("a seam names the other hit", Game{{faller(115, 20, bounce), bricks}}.xml(), "a", "g.2.1",
            "They touched at t = 0.5, but another hit at the same instant came first: a hit the top side of g.1.1. "
            "Classic physics takes such hits one at a time.");
        row("dying on a seam", Game{{faller(115, 20, rule("die")), bricks}}.xml(), "a", "g.2.1",
            "a died at t = 0.5, just as they touched: a hit the top side of g.1.1.");
        row("a hair short is no seam", Game{{faller(105, 9.999999999, bounce), bricks}}.xml(), "a", "g.1.1",
            "They touched at t = 1, but the game's physics did not count it as a hit.");
    }
    void anAnswerSaysWhatHappened()
    {
        QFETCH(std::string, xml);
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(int, frame);
        QTEST(answer(xml, first, second, frame), "wanted");
    }

    void aQuirkIsNotNamedWithoutItsCause()
    {
        const Thing pixels{.name = "g", .shape = grid(2, 1, box(20, 10)), .at = {100, 120}, .pixel = true};
        const Thing block{.name = "a", .at = {115, 100}, .velocity = {0, 20}, .rules = rule("bounce")};
        QVERIFY(why({{block, pixels}}, {0, 2}).quirk != "pixel-corner");
        // The log would have come to touch it, had a post not turned it back.
        const Game turnedBack{{{"a", box(), {100, 0}, {0, 20}, rule("reset", "object='b' unless='log'")},
                               {"b", box(), {100, 20}},
                               {"c", box(), {130, 10}, {-40, 0}, rule("bounce", "object='post'"), "log"},
                               {"post", box(2, 10), {124, 10}}}};
        QCOMPARE(qt(why(turnedBack).quirk), "");
    }

    void noPairComesNearerThanTheOneAnsweredFor()
    {
        QVERIFY(rc::check([] {
            const auto anyGrid = [](const char* name) {
                return Thing{name,
                             grid(anyOf(1, 6), anyOf(1, 6), oneIn(2) ? box() : disc(4), anyOf(0, 20)),
                             {anyBetween(0, 300), anyBetween(0, 300)},
                             {anyBetween(-40, 40), anyBetween(-40, 40)}};
            };
            const auto program = compiled(Game{{anyGrid("a"), anyGrid("b")}, oneIn(2)}.xml());
            const Replayable frame{program, startingWorld(*program), {}};
            const Question question{membersNamed(*program, "a"), membersNamed(*program, "b")};
            Courses courses;
            frame.play(&courses);
            const auto apart
                = [&](Pair pair) { return closestApproach(*program, pair, courses.legsOf(*program, pair)); };
            const double answered = apart(explain(frame, question).pair);
            for (const ObjectId one : question.first) {
                for (const ObjectId other : question.second)
                    RC_ASSERT(answered <= apart({one, other}) + 2e-6);
            }
        }));
    }

    void theCommandNamesTheMembers()
    {
        const Folder folder;
        const QString game = folder.write("g.xml", withGroup({{{"a", box(), {200, 80}, {0, 4}, rule("bounce")}}}));
        const Finished asked = runCarom({"explain", game, "g", "a", "--frame", "1", "--json"});
        QCOMPARE(QJsonDocument::fromJson(asked.output.toUtf8())["objects"].toVariant().toStringList(),
                 QStringList({"g.3", "a"}));
        QCOMPARE(runCarom({"explain", game, "g", "g.1", "--frame", "1"}).status, 0);
        QCOMPARE(runCarom({"explain", game, "a", "a", "--frame", "1"}).status, 2);
    }
};

CAROM_SUITE(ExplainTest)

} // namespace

#include "tst_explain.moc"
