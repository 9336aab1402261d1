#include "tests/support/ruletable.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// `a` meets the left of `b`, which is red, half way through the first frame, at (90, 100).
std::vector<Thing> meeting(const std::string& rulesOfA, const std::string& rulesOfB = {},
                           const std::vector<Thing>& others = {})
{
    std::vector<Thing> things{{"a", box(), {80, 100}, {20, 0}, rulesOfA},
                              {"b", box(), {100, 100}, {}, rulesOfB, "red"}};
    things.insert(things.end(), others.begin(), others.end());
    return things;
}

/// The state `over` and the state `other` show nothing.
Game judged(const std::vector<Thing>& things, const std::string& conditions)
{
    return {.things = things,
            .conditions = conditions,
            .moreStates = "<state name='over'><shows/><inputs/></state><state name='other'><shows/><inputs/></state>"};
}

std::string condition(const std::string& attributes, const std::string& test, int value,
                      const std::string& commands = "<push state='over'/>")
{
    return fmt::format("<condition {0}><{1}>{2}</{1}>{3}</condition>", attributes, test, value, commands);
}

class ClassicRulesTest : public QObject {
    Q_OBJECT

private slots:
    void order_data()
    {
        addRuleColumns();
        addRule("every rule that passes runs", meeting(rule(count()) + rule(count(), "class='red'")), 1, "a n 2");
        addRule("rules run in file order", meeting(rule("reset") + rule("stop <move direction='up'>5</move>")), 1,
                "a at 80 95");
        addRule("the dead finish their rules", meeting(rule("die") + rule(count()), rule(count("b"))), 1,
                "a n 1; b n 1");
        addRule("the earlier object's rules run first", meeting(rule("bounce"), rule("carry")), 1, "b at 90 100");
        addRule("speed is read once, before the rules", meeting(rule("stop") + rule("<faster>20</faster>" + count())),
                1, "a n 1");
    }
    void order() { checkRule(); }

    void filters_data()
    {
        addRuleColumns();
        addRule("class", meeting(rule(count(), "class='red'") + rule("die", "class='blue'")), 1, "a n 1; a is alive");
        addRule("object", meeting(rule(count(), "object='b'") + rule("die", "object='c'"), {}, {{"c"}}), 1,
                "a n 1; a is alive");
        addRule("class and object must both match", meeting(rule(count(), "class='blue' object='b'")), 1, "a n 0");
        const auto column = [](const std::string& name) {
            return std::vector<Thing>{{"a", box(), {80, 105}, {20, 0}, rule(count(), "object='" + name + "'")},
                                      {"g", grid(1, 2, box()), {100, 100}}};
        };
        addRule("a grid's name matches every cell", column("g"), 1, "a n 2");
        const std::string group = "<group name='posts'><sprite>" + box()
            + "</sprite><position><x>100</x></position><velocity><x>0</x><y>0</y></velocity>"
              "<collisions><enabled>true</enabled></collisions><member><position><y>100</y></position></member>"
              "<member name='low'><position><y>110</y></position></member></group>";
        addRule("a group's name matches every member",
                replaced(replaced(Game{{column("posts")[0]}}.xml(), "</objects>", group + "</objects>"), "</shows>",
                         "<show object='posts'/></shows>"),
                "", 1, "hits 0.5 a posts.1 left, 0.5 a low left");
        addRule("a cell's name matches that cell", column("g.1.2"), 1, "hits 0.5 a g.1.2 left");
        const std::string exposed = rule(count(), "object='b' unless='roof'");
        addRule("unless is tested where the hit is",
                meeting(exposed, {}, {{"c", box(2, 2), {94, 104}, {}, {}, "roof"}}), 1, "a n 0");
        addRule("unless needs a true overlap", meeting(exposed, {}, {{"c", box(), {100, 100}, {}, {}, "roof"}}), 1,
                "a n 1");
        addRule("unless ignores what is not in play",
                meeting(exposed, {}, {{.name = "c", .at = {90, 100}, .kind = "roof", .enabled = false}}), 1, "a n 1");
        addRule("unless needs a third object",
                {{"a", box(), {95, 100}, {1, 0}, exposed}, {"b", box(), {100, 100}, {}, {}, "roof"}}, 1, "a n 1");
        addRule("unless sees what earlier rules did",
                meeting(rule("<move direction='up'>50</move>", "object='b'") + exposed, {},
                        {{"c", box(), {90, 50}, {}, {}, "roof"}}),
                1, "a n 0");
        const std::string fromFiveToSix = rule("<slower>6</slower><faster>5</faster>" + count(), "object='b'");
        addRule("speed is the length of the motion",
                {{"a", box(), {88, 100}, {3, 4}, fromFiveToSix}, {"b", box(), {100, 100}}}, 1, "a n 1");
        addRule("speed is the object's own", meeting({}, rule("<slower>1</slower>" + count())), 1, "a n 1");
        addRule("speed includes the carry",
                {{"a", box(), {88, 100}, {}, rule("carry", "object='c'") + fromFiveToSix},
                 {"b", box(), {100, 100}},
                 {"c", box(), {85, 100}, {5, 0}}},
                1, "a n 1");
    }
    void filters() { checkRule(); }

    void commands_data()
    {
        addRuleColumns();
        addRule("bounce turns each by its own side",
                {{"a", box(), {100, 80}, {1, 10}, rule("bounce")}, {"b", box(), {100, 100}, {0, -10}, rule("bounce")}},
                1, "a velocity 1 -10; b velocity 0 10");
        addRule("bounce keeps a velocity that leads away",
                {{"a", box(), {80, 100}, {22, 0}}, {"b", box(), {100, 100}, {2, 0}, rule("bounce")}}, 1,
                "hits 0.5 a b left; b velocity 2 0");
        addRule("move is not swept", meeting(rule("<move direction='down'>60</move>"), {}, {{"c", box(), {90, 130}}}),
                1, "hits 0.5 a b left; a at 100 160");
        addRule("die keeps the position and the velocity", meeting(rule("die")), 3,
                "a is dead; a at 90 100; a velocity 20 0");
        addRule("stop acts from the instant of the hit", meeting(rule("stop")), 3, "a at 90 100; a velocity 0 0");
        addRule("reset keeps the velocity and the variables", meeting(rule(count() + "bounce reset")), 1,
                "a at 70 100; a velocity -20 0; a n 1");
        addRule("reset does not revive", meeting(rule("die reset")), 1, "a is dead; a at 80 100");
        addRule("dec goes below zero", meeting(rule("<dec variable='b.n'/><dec variable='b.n'/>")), 1, "a n 0; b n -2");
        addRule("an unknown variable is passed over",
                meeting(rule(count("nobody") + "<inc variable='a.none'/>" + count())), 1, "a n 1");
        const Thing cells{"g", grid(2, 1, box()), {200, 200}};
        addRule("a grid's variable is its first cell's", meeting(rule(count("g")), {}, {cells}), 1,
                "g.1.1 n 1; g.2.1 n 0");
        addRule("a target splits at its first dot", meeting(rule(count("g.2.1")), {}, {cells}), 1,
                "g.1.1 n 0; g.2.1 n 0");
        addRule("stick and wrap do nothing at a hit", meeting(rule("stick wrap")), 1, "a at 100 100; a velocity 20 0");
        addRule("push does nothing in a rule", judged(meeting(rule("<push state='over'/>" + count())), {}), "", 1,
                "state playing; a n 1");
    }
    void commands() { checkRule(); }

    void carry_data()
    {
        addRuleColumns();
        const Thing rider{"a", box(), {100, 100}, {}, rule("carry")};
        const Thing raft{"b", box(40, 40), {90, 90}, {4, 0}};
        addRule("it starts in mid-frame", meeting({}, rule("carry")), 1, "b at 110 100; b velocity 0 0");
        addRule("it adds to the velocity", {{"a", box(), {100, 100}, {0, 1}, rule("carry")}, raft}, 3,
                "a at 112 103; a velocity 0 1");
        addRule("a later carry replaces it", {rider, raft, {"c", raft.shape, raft.at, {0, 3}}}, 1, "a at 100 103");
        addRule("it leaves out the other's carry",
                {{"b", box(), {50, 50}, {0, 1}, rule("carry", "object='c'")},
                 {"c", box(), {42, 50}, {4, 0}},
                 {"a", box(), {58, 50}, {}, rule("carry", "object='b'")}},
                1, "b at 54 51; a at 58 51");
        addRule("it needs a new hit every frame", {rider, {"b", raft.shape, raft.at, raft.velocity, rule("die")}}, 3,
                "a at 104 100");
        addRule("it survives stop", {{"a", box(), {100, 100}, {0, 1}, rule("carry stop")}, raft}, 1, "a at 104 100");
        addRule("resting on top is not riding", {rider, {"b", box(40, 10), {90, 110}, {4, 0}}}, 2, "a at 100 100");
    }
    void carry() { checkRule(); }

    void shownNumbers_data()
    {
        QTest::addColumn<QString>("number");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("reset");
        QTest::addColumn<int>("scored");
        QTest::addColumn<int>("afterReset");
        QTest::newRow("a bound text follows its variable and the game's reset")
            << "a.n" << "a.n" << "<reset/>" << 10 << 9;
        QTest::newRow("a bound text follows its owner's reset") << "a.n" << "a.n" << "<reset object='a'/>" << 10 << 9;
        QTest::newRow("an expression is computed once") << "a.n + 0" << "a.n" << "<reset/>" << 9 << 9;
        QTest::newRow("a dotless inc outlasts the game's reset") << "9" << "s" << "<reset/>" << 10 << 10;
        QTest::newRow("a dotless inc outlasts the text's reset") << "9" << "s" << "<reset object='s'/>" << 10 << 10;
    }
    void shownNumbers()
    {
        QFETCH(QString, number);
        QFETCH(QString, target);
        QFETCH(QString, reset);
        QFETCH(int, scored);
        QFETCH(int, afterReset);
        const auto text = [](const QString& shown) {
            return Thing{.name = "s",
                         .shape = "<text><number>" + shown.toStdString() + "</number><size>20</size></text>",
                         .enabled = false};
        };
        // 9 and 10 are told apart by their widths.
        const auto sizeOf = [&](int shown) { return Play(Game{{text(QString::number(shown))}})["s"].size; };
        QVERIFY(sizeOf(9) != sizeOf(10));
        // `a` crosses the edge in the first frame and scores in the second.
        const Game game{
            .things
            = {{"a", box(), {0, 100}, {-1, 0}, edgeRule("left", "<inc variable='" + target.toStdString() + "'/> die")},
               text(number)},
            .inputs = key("r", reset.toStdString())};
        Play play(replaced(game.xml(), "'n'>0", "'n'>9"), "3 down r");
        QCOMPARE(play.frames(2)["s"].size, sizeOf(scored));
        QCOMPARE(play.frames(1)["s"].size, sizeOf(afterReset));
    }

    void conditions_data()
    {
        addRuleColumns();
        const std::vector<Thing> scoring = meeting(rule(count() + "die"));
        addRule("atleast holds at its value, for the dead too",
                judged(scoring, condition("variable='n'", "atleast", 1)), "", 1, "state over");
        addRule("atleast fails below it", judged(scoring, condition("variable='n'", "atleast", 2)), "", 1,
                "state playing");
        addRule("atmost holds at its value, for any one object",
                judged(scoring, condition("variable='n'", "atmost", 0)), "", 1, "state over");
        addRule("object narrows the test", judged(scoring, condition("object='a' variable='n'", "atmost", 0)), "", 1,
                "state playing");
        addRule("class narrows the test", judged(scoring, condition("class='red' variable='n'", "atleast", 1)), "", 1,
                "state playing");
        addRule("objects without the variable are skipped", judged(scoring, condition("variable='lives'", "atmost", 0)),
                "", 1, "state playing");
        const std::vector<Thing> unshown{{"a"}, {.name = "b", .shown = false}};
        addRule("a variable counts while not shown", judged(unshown, condition("object='b' variable='n'", "atmost", 0)),
                "", 1, "state over");
        addRule("remaining counts what is not shown", judged(unshown, condition("", "remaining", 1)), "", 1,
                "state playing");
        addRule("remaining does not count the dead", judged(scoring, condition("", "remaining", 1)), "", 1,
                "state over");
        addRule("the first that holds ends the step",
                judged(scoring, condition("", "remaining", 5) + condition("", "remaining", 5, "<push state='other'/>")),
                "", 1, "state over");
        addRule("one that stays true starves the rest",
                judged(scoring, condition("", "remaining", 5, "") + condition("", "remaining", 5)), "", 3,
                "state playing");
        const Thing driven{.name = "a",
                           .actions = action("go", "<move direction='right'>3</move>")
                               + action("hop", "<hop direction='right'>7</hop>")};
        addRule("it runs again every frame",
                judged({driven}, condition("", "remaining", 5, "<trigger object='a' action='hop'/>")), "", 4,
                "a at 21 0");
        // The condition holds only in the first frame, since `b` scores from the second on.
        addRule("its trigger is never released",
                judged({driven, {"b", box(), {0, 100}, {-1, 0}, edgeRule("left", count("b"))}},
                       condition("object='b' variable='n'", "atmost", 0, "<trigger object='a' action='go'/>")),
                "", 4, "a at 9 0");
        Game ending = judged({driven}, condition("", "remaining", 5));
        ending.inputs = drive("d", "a", "go");
        addRule("a hand-over follows its push", ending, "1 down d", 1, "a at 3 0; a velocity 0 0");
        addRule("its bare reset restores everything",
                judged(scoring, condition("variable='n'", "atleast", 1, "<reset/>")), "", 1,
                "hits 0.5 a b left; a is alive; a at 80 100; a n 0");
    }
    void conditions() { checkRule(); }
};

CAROM_SUITE(ClassicRulesTest)

} // namespace

#include "tst_classic_rules.moc"
