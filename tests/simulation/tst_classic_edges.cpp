#include "tests/support/ruletable.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// A box of 10 by 10 in a window of 400 by 300, with one rule for all edges.
std::vector<Thing> alone(Vec2 at, Vec2 velocity, const std::string& commands)
{
    return {{"a", box(), at, velocity, edgeRule("all", commands)}};
}

/// Cells of 10 by 10, with 10 between them.
Thing block(int columns, int rows, Vec2 at, Vec2 velocity, const std::string& rules)
{
    return {.name = "g",
            .shape = grid(columns, rows, box(), 10),
            .at = at,
            .velocity = velocity,
            .rules = rules,
            .lockstep = true};
}

class ClassicEdgesTest : public QObject {
    Q_OBJECT

private slots:
    void crossing_data()
    {
        addRuleColumns();
        addRule("flush with the top is inside", alone({50, 0}, {1, 0}, count()), 1, "a n 0");
        addRule("flush with the bottom is inside", alone({50, 290}, {1, 0}, count()), 1, "a n 0");
        addRule("flush with the left is inside", alone({0, 50}, {0, 1}, count()), 1, "a n 0");
        addRule("a whole pixel from the right is inside", alone({389, 50}, {0, 1}, count()), 1, "a n 0");
        addRule("past the top", alone({50, -0.25}, {1, 0}, count()), 1, "hits 0 a top");
        addRule("past the bottom", alone({50, 290.25}, {1, 0}, count()), 1, "hits 0 a bottom");
        addRule("the heading is ignored", alone({-5, 50}, {2, 0}, count()), 5, "a n 3");
        addRule("what is at rest triggers nothing", alone({-5, 50}, {}, count()), 2, "a n 0");
        addRule("acceleration comes first",
                {{.name = "a", .at = {-5, 50}, .rules = edgeRule("left", count()), .pull = {0, 1}}}, 1, "a n 1");
        addRule(
            "what is disabled triggers nothing",
            {{.name = "a", .at = {-5, 50}, .velocity = {0, 1}, .rules = edgeRule("left", count()), .enabled = false}},
            2, "a n 0; a at -5 52");
        addRule("what is not shown triggers nothing",
                {{.name = "a", .at = {-5, 50}, .velocity = {0, 1}, .rules = edgeRule("left", count()), .shown = false}},
                2, "a n 0; a at -5 50");
        addRule("the order is top, bottom, left, right",
                {{"a", box(420, 320), {-5, -5}, {1, 0}, edgeRule("all", count())}}, 1,
                "hits 0 a top, 0 a bottom, 0 a left, 0 a right");
        addRule("each test sees what earlier commands did",
                alone({-5, -5}, {0, 1}, "<move direction='right'>20</move>"), 1, "hits 0 a top; a at 15 -4");
        addRule("dying cancels nothing", alone({-5, -5}, {1, 0}, "die" + count()), 2, "a is dead; a n 2");
        addRule("stopping cancels nothing", alone({-5, -5}, {1, 0}, "stop" + count()), 2, "a n 2");
        addRule("rules for one edge are joined in file order",
                {{"a",
                  box(),
                  {-5, 50},
                  {0, 1},
                  edgeRule("horizontal", "reset") + edgeRule("left", "<move direction='right'>30</move>")}},
                1, "a at 25 51");
        addRule("last frame's carry counts as motion",
                {{"a", box(), {-5, 50}, {}, rule("carry") + edgeRule("left", count())},
                 {"b", box(40, 40), {-10, 40}, {0, 1}}},
                3, "a n 2");
    }
    void crossing() { checkRule(); }

    void bounce_data()
    {
        addRuleColumns();
        addRule("at the top", alone({50, -2}, {1, -3}, "bounce"), 1, "a velocity 1 3; a at 51 1");
        addRule("at the bottom", alone({50, 292}, {1, 3}, "bounce"), 1, "a velocity 1 -3; a at 51 289");
        addRule("at the right", alone({392, 50}, {3, 1}, "bounce"), 1, "a velocity -3 1; a at 389 51");
        addRule("it overshoots for a frame", alone({3, 50}, {-8, 0}, "bounce"), 1, "a velocity -8 0; a at -5 50");
        addRule("heading inward already changes nothing", alone({-9, 50}, {2, 0}, "bounce"), 3,
                "a velocity 2 0; a at -3 50");
    }
    void bounce() { checkRule(); }

    void stick_data()
    {
        addRuleColumns();
        addRule("at the top", alone({50, 2}, {1, -5}, "stick"), 1, "a at 51 0; a velocity 1 0");
        addRule("at the bottom", alone({50, 288}, {1, 5}, "stick"), 1, "a at 51 290; a velocity 1 0");
        addRule("at the right", alone({388, 50}, {5, 1}, "stick"), 1, "a at 390 51; a velocity 0 1");
        addRule("in the last pixel it stops without moving", alone({389.5, 50}, {5, 0}, "stick"), 1,
                "a at 389.5 50; a velocity 0 0");
        addRule("an inward velocity is kept", alone({-7, 50}, {2, 0}, "stick"), 1, "a at 2 50; a velocity 2 0");
        addRule("after the movement it is applied alone", alone({2, 50}, {-5, 1}, count() + "stick"), 2,
                "a at 0 52; a n 0");
        addRule("it also holds what is at rest", alone({-7, -7}, {}, "stick"), 1, "a at 0 0");
        addRule("it does not hold what is disabled",
                {{.name = "a", .at = {-7, 50}, .rules = edgeRule("all", "stick"), .enabled = false}}, 1, "a at -7 50");
    }
    void stick() { checkRule(); }

    void wrap_data()
    {
        addRuleColumns();
        addRule("at the top", alone({50, -10}, {0, -2}, "wrap"), 1, "a at 50 298");
        addRule("at the bottom", alone({50, 301}, {0, 2}, "wrap"), 1, "a at 50 -7");
        addRule("at the left", alone({-11, 50}, {-2, 0}, "wrap"), 1, "a at 397 50");
        addRule("not while a part is inside", alone({-9.5, 50}, {-2, 0}, "wrap"), 1, "a at -11.5 50");
        addRule("not while heading inward", alone({-30, 50}, {2, 0}, "wrap"), 1, "a at -28 50");
        addRule("not while heading along the edge", alone({50, 320}, {2, 0}, "wrap"), 1, "a at 52 320");
    }
    void wrap() { checkRule(); }

    void blocks_data()
    {
        addRuleColumns();
        const std::string turn = edgeRule("all", "bounce");
        addRule("a block turns whatever its heading", {block(2, 1, {-1, 50}, {4, 0}, turn)}, 1,
                "g.1.1 at -9 50; g.2.1 velocity -4 0");
        addRule("two rows still across turn it twice", {block(1, 2, {-6, 50}, {-4, 0}, turn)}, 1,
                "g.1.1 at -10 50; g.1.2 velocity -4 0");
        addRule("at the top, members bounce alone", {block(1, 2, {50, -1}, {0, -4}, turn)}, 1,
                "g.1.1 velocity 0 4; g.1.2 velocity 0 -4");
        addRule("a turn reaches dead members",
                {block(2, 1, {1, 50}, {-4, 0}, turn + rule("die")), {"b", box(2, 2), {25, 54}}}, 2,
                "g.2.1 is dead; g.2.1 at 25 50; g.2.1 velocity 4 0");
        addRule("a move at a hit shifts every member",
                {block(2, 1, {50, 50}, {4, 0}, rule("<move direction='down'>30</move>")), {"b", box(), {82, 50}}}, 1,
                "g.1.1 at 54 80; g.2.1 at 74 80");
        addRule("at a hit, members bounce alone",
                {block(2, 1, {50, 50}, {4, 0}, rule("bounce")), {"b", box(), {82, 50}}}, 1,
                "g.1.1 velocity 4 0; g.2.1 velocity -4 0");
        Thing overlapping = block(2, 1, {50, 50}, {1, 0}, rule("die"));
        overlapping.shape = grid(2, 1, box(), -3);
        addRule("members never hit each other", {overlapping}, 1, "hits none");
        overlapping.lockstep = false;
        addRule("cells without lockstep do", {overlapping}, 1, "hits 0 g.1.1 g.2.1 left");
    }
    void blocks() { checkRule(); }
};

CAROM_SUITE(ClassicEdgesTest)

} // namespace

#include "tst_classic_edges.moc"
