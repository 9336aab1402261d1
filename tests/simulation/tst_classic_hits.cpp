#include "tests/support/ruletable.h"

using namespace carom;
using namespace carom::testing;

namespace {

/// `a`, whose one rule counts its hits.
Thing mover(Vec2 at, Vec2 velocity, const std::string& shape = box())
{
    return {"a", shape, at, velocity, rule(count())};
}

/// `b`, at rest from (100, 100) to (120, 120).
Thing target(const std::string& shape = box(20, 20))
{
    return {"b", shape, {100, 100}};
}

Thing byPixel(Thing thing)
{
    thing.pixel = true;
    return thing;
}

class ClassicHitsTest : public QObject {
    Q_OBJECT

private slots:
    void candidates_data()
    {
        addRuleColumns();
        addRule("a pair needs a rule", {{"a", box(), {80, 100}, {20, 0}}, target()}, 1, "hits none");
        addRule("the rule may be the later object's",
                {{"a", box(), {80, 100}, {20, 0}}, {"b", box(), {100, 100}, {}, rule(count())}}, 1,
                "hits 0.5 a b left; a n 1");
        addRule("a rule for another class makes no pair",
                {{"a", box(), {80, 100}, {20, 0}, rule(count(), "class='red'")}, target()}, 1, "hits none");
        addRule("a speed limit still makes one",
                {{"a", box(), {80, 100}, {20, 0}, rule("<slower>1</slower>" + count())}, target()}, 1,
                "hits 0.5 a b left; a n 0");
        addRule("an empty rule still makes one", {{"a", box(), {80, 100}, {20, 0}, rule("")}, target()}, 1,
                "hits 0.5 a b left");
        addRule("what is disabled is passed through",
                {mover({80, 100}, {20, 0}), {.name = "b", .at = {100, 100}, .enabled = false}}, 1, "hits none");
        addRule("what is not shown is passed through",
                {mover({80, 100}, {20, 0}), {.name = "b", .at = {100, 100}, .shown = false}}, 1, "hits none");
        addRule("a pair at rest is skipped", {mover({105, 105}, {}), target()}, 1, "hits none");
    }
    void candidates() { checkRule(); }

    void loop_data()
    {
        addRuleColumns();
        const Thing farther{"c", box(), {130, 100}};
        addRule("the earliest hit comes first", {mover({80, 100}, {80, 0}), farther, target()}, 1,
                "hits 0.125 a b left, 0.5 a c left");
        addRule("a tie goes to the earlier pair",
                {mover({80, 105}, {20, 0}), {"c", box(), {100, 110}}, {"b", box(), {100, 100}}}, 1,
                "hits 0.5 a c left, 0.5 a b left");
        addRule("the dead hit nothing more", {{"a", box(), {80, 100}, {80, 0}, rule("die")}, target(), farther}, 1,
                "hits 0.125 a b left; a at 90 100");
        addRule("the rest of the frame uses the new velocity",
                {{"a", box(), {85, 100}, {20, 4}, rule("bounce")}, target()}, 1, "a at 75 104");
        const std::vector<Thing> twoAtOnce{
            mover({80, 105}, {10, 0}), {"b", box(), {100, 100}}, {"c", box(), {100, 110}}};
        addRule("a hit at time one ends the frame", twoAtOnce, 1, "hits 1 a b left");
        addRule("its twin waits for the next", twoAtOnce, 2, "hits 0 a b left, 0 a c left");
        addRule("an overlap hits every frame and parts nothing", {mover({92, 105}, {-0.5, 0}), target()}, 6,
                "a n 4; a at 89 105; b at 100 100");
    }
    void loop() { checkRule(); }

    void boxes_data()
    {
        addRuleColumns();
        addRule("from the right", {mover({125, 100}, {-20, 0}), target()}, 1, "hits 0.25 a b right");
        addRule("from below", {mover({100, 135}, {0, -20}), target()}, 1, "hits 0.75 a b bottom");
        addRule("both moving", {mover({80, 100}, {10, 0}), {"b", box(), {100, 100}, {-30, 0}}}, 1,
                "hits 0.25 a b left");
        addRule("equal motions never meet", {mover({90, 100}, {7, 0}), {"b", box(), {100, 100}, {7, 0}}}, 1,
                "hits none");
        addRule("touching and closing", {mover({90, 100}, {1, 0}), target()}, 1, "hits 0 a b left");
        addRule("touching and parting", {mover({90, 100}, {-1, 0}), target()}, 1, "hits none");
        addRule("sliding along a side", {mover({70, 90}, {60, 0}), target()}, 1, "hits none");
        addRule("brushing a corner", {mover({80, 100}, {20, -20}), target()}, 1, "hits none");
        addRule("an exact corner is a side", {mover({125, 125}, {-20, -20}), target()}, 1, "hits 0.25 a b right");
        addRule("the later axis gives the side", {mover({85, 75}, {20, 20}), target()}, 1, "hits 0.75 a b top");
        addRule("a size is rounded up", {mover({80, 100}, {20, 0}, box(10.25, 10)), target()}, 1, "hits 0.45 a b left");
        addRule("an overlap takes the shallowest side", {mover({118, 105}, {0, 1}), target()}, 1, "hits 0 a b right");
        addRule("equal depths prefer the bottom", {mover({105, 105}, {1, 0}), target()}, 1, "hits 0 a b bottom");
        addRule("then the top", {mover({117, 93}, {1, 0}), target()}, 1, "hits 0 a b top");
        addRule("then the right", {mover({105, 120}, {1, 0}), target(box(20, 50))}, 1, "hits 0 a b right");
    }
    void boxes() { checkRule(); }

    void circles_data()
    {
        addRuleColumns();
        // With a radius of 5, a centre that is 3 from a corner on one axis touches it at 4 on the other.
        const auto ball = [](Vec2 centre, Vec2 velocity) { return mover(centre - Vec2{5, 5}, velocity, disc(5)); };
        addRule("a fast shot hits a thin wall", {ball({45, 110}, {200, 0}), target(box(1, 20))}, 1,
                "hits 0.25 a b left");
        addRule("a corner is hit later than a side", {ball({86, 97}, {20, 0}), target()}, 1, "hits 0.5 a b left");
        addRule("a corner's side is that of its normal", {ball({87, 96}, {20, 0}), target()}, 1, "hits 0.5 a b top");
        addRule("a corner may be missed", {ball({86, 106}, {20, -20}), target()}, 1, "hits none");
        addRule("a corner may be out of reach", {ball({86, 96}, {10, 0}), target()}, 1, "hits none");
        addRule("the circle may be second", {mover({100, 100}, {-20, 0}, box(20, 20)), {"b", disc(5), {81, 92}}}, 1,
                "hits 0.5 a b right");
        addRule("of two circles the later is a square", {ball({85, 101}, {20, 0}), target(disc(10))}, 1,
                "hits 0.5 a b left");
        addRule("an overlap has the side of the nearest point", {ball({123, 122}, {1, 0}), target()}, 1,
                "hits 0 a b right");
        addRule("a diagonal overlap is top or bottom", {ball({123, 123}, {1, 0}), target()}, 1, "hits 0 a b bottom");
        addRule("a distance of one radius is no overlap", {ball({125, 110}, {1, 0}), target()}, 1, "hits none");
        addRule("a centre inside takes the nearest side", {ball({110, 118}, {1, 0}), target()}, 1, "hits 0 a b bottom");
        addRule("equal distances prefer the left", {ball({110, 110}, {1, 0}), target()}, 1, "hits 0 a b left");
        addRule("then the right", {ball({117, 103}, {1, 0}), target()}, 1, "hits 0 a b right");
        addRule("then the top", {ball({125, 110}, {1, 0}), target(box(50, 20))}, 1, "hits 0 a b top");
    }
    void circles() { checkRule(); }

    void pixels_data()
    {
        addRuleColumns();
        // The post is solid from x = 120 to 122, and the shelf from y = 120 to 122. Both boxes start at (100, 100).
        const Thing post = target(stroke({20, 0}, {20, 20}));
        const Thing shelf = target(stroke({0, 20}, {40, 20}));
        addRule("lines are a box by default", {mover({80, 105}, {20, 0}), post}, 1, "hits 0.5 a b left");
        addRule("boxes meet and pixels miss", {mover({80, 105}, {20, 0}), byPixel(post)}, 1, "hits none");
        // `a` covers the centre of column 120 once it is past x = 110.5.
        addRule("the hit is at the first shared pixel", {mover({100.5, 105}, {20, 0}), byPixel(post)}, 1,
                "hits 0.5 a b left");
        addRule("the side comes from the heading alone", {mover({100, 105.5}, {20, 10}), byPixel(shelf)}, 1,
                "hits 0.5 a b left");
        addRule("a steep heading is the top", {mover({100, 100.5}, {10, 20}), byPixel(shelf)}, 1, "hits 0.5 a b top");
        addRule("a diagonal heading is a side", {mover({130, 100.5}, {-20, 20}), byPixel(shelf)}, 1,
                "hits 0.5 a b right");
        addRule("an overlap keeps the side of the boxes", {mover({115, 118}, {1, 0}), byPixel(shelf)}, 1,
                "hits 0 a b bottom");
        addRule("only its own type makes lines thin", {byPixel(mover({100, 101}, {1, 0})), post}, 1, "hits 0 a b left");
        addRule("a circle is round to a pixel pair", {byPixel(mover({92, 92}, {0.25, 0}, disc(5))), target(disc(10))},
                1, "hits none");
        addRule("pixels off the screen count", {mover({-99.5, 105}, {20, 0}), byPixel({"b", post.shape, {-100, 100}})},
                1, "hits 0.5 a b left");
        // The ball covers the corner (100, 100), where the lines are empty. Its path crosses them.
        addRule("a circle that covers a corner from outside misses",
                {mover({93, 93}, {40, 10}, disc(5)), byPixel(post)}, 1, "hits none");
        addRule("a mistyped colour is not solid",
                {mover({100.5, 105}, {20, 0}),
                 byPixel(target(replaced(post.shape, "<thickness>", "<color>color.gray</color><thickness>")))},
                1, "hits none");
    }
    void pixels() { checkRule(); }
};

CAROM_SUITE(ClassicHitsTest)

} // namespace

#include "tst_classic_hits.moc"
