#include "debugger/explain.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

Explanation why(const Game& game, Pair pair = {0, 1})
{
    // An explanation points into its program.
    static std::shared_ptr<const Program> program;
    program = compiled(game.xml());
    return explain({program, startingWorld(*program), {}}, pair);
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

    void eachSurpriseThatLosesOrDoublesAHitIsNamed()
    {
        struct Case {
            std::string_view quirk;
            std::vector<Thing> things;
            Pair pair{0, 1};
        };
        const std::string bounce = rule("bounce");
        const Thing marchers{.name = "a",
                             .shape = grid(1, 2, box()),
                             .at = {-9, 50},
                             .velocity = {-2, 0},
                             .rules = edgeRule("left", "bounce"),
                             .lockstep = true};
        for (const Case& each : std::vector<Case>{
                 {"once-a-frame",
                  {{"a", box(), {104, 0}, {64, 0}, bounce}, {"r", box(2, 40), {120, 0}}, {"l", box(2, 40), {98, 0}}}},
                 {"overlap-repeats", {{"a", box(), {}, {-1, 0}, bounce}, {"b", box(), {5, 0}}}},
                 {"at-rest", {{"a", box(), {}, {}, bounce}, {"b"}}},
                 {"seam",
                  {{"a", box(), {115, 100}, {0, 20}, bounce}, {"g", grid(2, 1, box(20, 10)), {100, 120}}},
                  {0, 2}},
                 {"frame-ended",
                  {{"a", box(), {115, 100}, {0, 10}, rule(count())}, {"g", grid(2, 1, box(20, 10)), {100, 120}}},
                  {0, 2}},
                 {"circle-is-square", {{"a", disc(5), {0, -8}, {20, 0}, bounce}, {"b", disc(5), {20, 0}}}},
                 {"overrun", {{"a", box(), {}, {1, 0}, bounce}, {"b", box(), {15, 0}, {-9, 0}}}},
                 {"corner-tie", {{"a", box(), {}, {20, 20}, bounce}, {"b", box(), {20, 20}}}},
                 {"rounded-sizes", {{"a", box(9.5, 10), {}, {20, 0}, bounce}, {"b", box(), {20, 0}}}},
                 {"dead-finish-rules", {{"a", box(), {}, {20, 0}, rule("die") + rule(count())}, {"b", box(), {20, 0}}}},
                 {"resting-is-not-riding", {{"a", box(), {}, {}, rule("carry")}, {"b", box(50, 10), {0, 10}, {1, 0}}}},
                 {"unless-needs-overlap",
                  {{"a", box(), {}, {0, 20}, rule("reset", "object='b' unless='log'")},
                   {"b", box(), {0, 20}},
                   {.name = "c", .at = {0, 20}, .kind = "log"}}},
                 {"pixel-corner",
                  {{"a", disc(10), {-14, -14}, {12, 12}, bounce},
                   {.name = "b", .shape = stroke({8, 8}, {30, 30}), .pixel = true}}},
                 {"edge-late", {{"a", box(), {2, 0}, {-5, 0}, edgeRule("left", count())}}, Pair::of(0, Side::Left)},
                 {"edge-late", {{"a", box(), {-8, 0}, {-5, 0}, edgeRule("left", count())}}, Pair::of(0, Side::Left)},
                 {"stick-again",
                  {{"a", box(), {2, 0}, {-5, 0}, edgeRule("left", "stick" + count())}},
                  Pair::of(0, Side::Left)},
                 {"right-edge-early",
                  {{"a", box(), {389.5, 0}, {0, 1}, edgeRule("right", count())}},
                  Pair::of(0, Side::Right)},
                 {"block-turns-twice", {marchers}, Pair::of(0, Side::Left)}}) {
            QCOMPARE(qt(why({each.things}, each.pair).quirk), qt(each.quirk));
            QVERIFY(each.quirk == "at-rest" || why({each.things, true}, each.pair).quirk.empty());
        }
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
        std::ranges::transform(found.hits.at(0).rules, std::back_inserter(verdicts), &RuleRecord::verdict);
        QVERIFY(verdicts == std::vector({Verdict::Speed, Verdict::Side, Verdict::Ran}));
        QCOMPARE(qt(describe(Program(), found.hits[0].rules[2].commands.at(0))), "velocity (20, 0) → (0, 0)");
    }
};

CAROM_SUITE(ExplainTest)

} // namespace

#include "tst_explain.moc"
