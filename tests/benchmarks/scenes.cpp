#include "tests/benchmarks/scenes.h"

#include "simulation/random.h"
#include "tests/support/gamekit.h"

namespace carom::bench {
namespace {

using namespace testing;

struct Start {
    Vec2 at;
    Vec2 velocity;
};

template <class Value> std::string xy(std::string_view name, const Value& x, const Value& y)
{
    return fmt::format("<{0}><x>{1}</x><y>{2}</y></{0}>", name, x, y);
}

std::string motion(const Start& start)
{
    return xy("position", start.at.x, start.at.y) + xy("velocity", start.velocity.x, start.velocity.y);
}

std::string colliding(const std::string& rules = {})
{
    return "<collisions><enabled>true</enabled>" + rules + "</collisions>";
}

std::string on(const std::string& kind, const std::string& commands)
{
    return rule(commands, "class='" + kind + "'");
}

std::string bouncingOff(const std::string& kind)
{
    return colliding(edgeRule("all", "bounce") + on(kind, "bounce"));
}

std::string stickingTogether()
{
    return colliding(edgeRule("all", "stick") + on("balls", "stick"));
}

/// A square window of cells, which a scene fills.
class Field {
public:
    explicit Field(int cells) : side(static_cast<int>(std::ceil(std::sqrt(cells)))), width(side * pitch) {}

    const int side;
    const double width;

    Vec2 cell(int index) const
    {
        const auto [row, column] = std::div(index, side);
        return Vec2{1.0 * column, 1.0 * row} * pitch;
    }
    double between(double low, double high) { return std::round(m_random.between(low, high) * 1000) / 1000; }
    Vec2 within(double low, double high) { return {between(low, high), between(low, high)}; }
    /// One of the ten cells from `10 * index` on.
    Vec2 everyTenth(int index) { return cell(10 * index + static_cast<int>(between(0, 9.99))); }

    void comment(const std::string& text) { m_objects += "    <!-- " + text + " -->\n"; }
    void object(const std::string& name, const std::string& kind, const std::string& sprite, const std::string& rest)
    {
        declare("object", name, kind, sprite, rest);
    }
    void group(const std::string& name, const std::string& sprite, std::string rest, int count,
               const std::function<Start(int)>& startOf)
    {
        for (int index = 0; index < count; ++index)
            rest += "\n      <member>" + motion(startOf(index)) + "</member>";
        declare("group", name, name, sprite, rest);
    }

    std::string xml() const
    {
        return fmt::format(
            "<game>\n  <window name='Benchmark'><width>{0}</width><height>{0}</height>"
            "<background>color.black</background><fullscreen>false</fullscreen><framerate>60</framerate></window>\n"
            "  <variables><variable name='cell'>{1}</variable></variables>\n  <objects>\n{2}  </objects>\n"
            "  <states>\n    <state name='playing'>\n      <shows>\n{3}      </shows>\n"
            "      <inputs>{4}</inputs>\n    </state>\n  </states>\n</game>\n",
            width, pitch, m_objects, m_shows, key("r", "reset"));
    }

private:
    void declare(std::string_view tag, const std::string& name, const std::string& kind, const std::string& sprite,
                 const std::string& rest)
    {
        m_objects
            += fmt::format("    <{0} name='{1}' class='{2}'>\n      <sprite>{3}</sprite>\n      {4}\n    </{0}>\n", tag,
                           name, kind, sprite, rest);
        m_shows += "        <show object='" + name + "' />\n";
    }

    Random m_random{1};
    std::string m_objects;
    std::string m_shows;
};

Start drifting(Field& field, int index, Vec2 offset = {})
{
    return {field.cell(index) + field.within(5, 29) + offset, field.within(-4, 4)};
}

std::string hailAt(int count, double speed)
{
    Field field(count);
    field.group("bricks", box(16, 8), colliding(), count,
                [&](int index) { return Start{field.cell(index) + Vec2{12, 16}}; });
    field.group("balls", disc(2), bouncingOff("bricks"), count / 10,
                [&](int index) { return Start{field.everyTenth(index) + Vec2{2, 2}, field.within(-speed, speed)}; });
    return field.xml();
}

} // namespace

std::string swarm(int count)
{
    Field field(count);
    field.group("balls", disc(3), bouncingOff("balls"), count, [&](int index) { return drifting(field, index); });
    return field.xml();
}

std::string hail(int count)
{
    return hailAt(count, 20);
}

std::string heapOfBalls(int count)
{
    Field field(count);
    for (int index = 0; index < count; ++index)
        field.object(fmt::format("ball{}", index), "balls", disc(12),
                     motion({field.cell(index) + field.within(1, 15)}) + xy("acceleration", 0.0, 0.3)
                         + stickingTogether());
    return field.xml();
}

std::string crowd(int count)
{
    Field field(count);
    field.group("balls", disc(12), stickingTogether(), count, [&](int index) {
        const Vec2 at = field.cell(index) + field.within(1, 15);
        const Vec2 toMiddle = Vec2{field.width, field.width} / 2 - Vec2{12, 12} - at;
        return Start{at, toMiddle * (2 / length(toMiddle))};
    });
    return field.xml();
}

std::string march(int count)
{
    Field field(count);
    field.object("aliens", "aliens", grid(field.side, field.side, box(20, 20), 16),
                 motion({{4.25, 4}, {1.5, 0}})
                     + colliding("<lockstep>true</lockstep>" + edgeRule("horizontal", "bounce") + on("shots", "die")));
    field.group("shots", box(2, 8), colliding(edgeRule("top", "reset") + on("aliens", "reset")), count / 20, [&](int) {
        return Start{{field.between(0, field.width - 2), field.between(38 * field.side, 39 * field.side)},
                     {0, field.between(-9, -3)}};
    });
    return field.xml();
}

std::string river(int count)
{
    Field field(count);
    field.object("water", "water", box(field.width, field.width), motion({}) + colliding());
    double flow = 0;
    field.group("logs", box(30, 24), colliding(edgeRule("horizontal", "wrap")), count, [&](int index) {
        if (index % field.side == 0)
            flow = std::copysign(field.between(0.5, 3), field.within(-1, 1).x);
        return Start{field.cell(index) + Vec2{5, 8}, {flow, 0}};
    });
    field.group(
        "riders", box(12, 12),
        colliding(edgeRule("all", "reset") + on("logs", "carry") + rule("reset", "class='water' unless='logs'")),
        count / 10,
        [&](int index) { return Start{field.everyTenth(index) + Vec2{14, 14}, {0, field.between(-0.5, 0.5)}}; });
    return field.xml();
}

std::string level(int count)
{
    constexpr std::array colors{"red", "blue", "yellow", "cyan"};
    const std::string rest = xy("velocity", 0, 0) + "\n      " + colliding(rule("die", "object='ball'"));
    Field field(count);
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, field.side);
        if (column == 0)
            field.comment(fmt::format("row {}", row));
        field.object(
            fmt::format("brick{}", index), "bricks",
            fmt::format(
                "<rectangle><width>cell / 2</width><height>cell / 4</height><color>color.{}</color></rectangle>",
                colors.at(static_cast<std::size_t>(field.between(0, 3.99)))),
            xy("position", fmt::format("{} * cell + 10", column), fmt::format("{} * cell + 15", row)) + "\n      "
                + rest);
    }
    field.object("ball", "ball", disc(3), motion({{2, 2}, {3.25, 4.5}}) + bouncingOff("bricks"));
    return field.xml();
}

std::string pile(int count)
{
    Field field(count);
    field.group("balls", disc(10), bouncingOff("balls"), count,
                [&](int) { return Start{field.within(100, 110), field.within(-1, 1)}; });
    return field.xml();
}

std::string giant(int count)
{
    Field field(count);
    field.object("giant", "giant", box(field.width / 2, field.width / 2),
                 motion({{50, 50}, {1, 0.5}}) + colliding(edgeRule("all", "bounce")));
    field.group("balls", disc(3), colliding(edgeRule("all", "bounce") + on("balls", "bounce") + on("giant", "carry")),
                count, [&](int index) { return drifting(field, index); });
    return field.xml();
}

std::string bullets(int count)
{
    return hailAt(count, 400);
}

std::string faraway(int count)
{
    Field field(count);
    field.group("balls", disc(3), colliding(on("balls", "bounce")), count,
                [&](int index) { return drifting(field, index, {1e6, -1e6}); });
    return field.xml();
}

std::string turning(int count)
{
    Field field(count);
    field.object("aliens", "aliens", grid(field.side, field.side, box(20, 20), 20),
                 motion({{4.25, 4}, {3, 0}})
                     + colliding("<lockstep>true</lockstep>"
                                 + edgeRule("horizontal", "bounce <move direction='down'>0.01</move>")));
    return field.xml();
}

std::string classes(int count)
{
    constexpr int kinds = 200;
    const auto kind = [](int index) { return fmt::format("kind{}", index % kinds); };
    const std::string edges = edgeRule("all", "bounce");
    Field field(count);
    for (int index = 0; index < count; ++index) {
        std::string rules = edges;
        for (const int ahead : {1, 7, 100})
            rules += on(kind(index + ahead), "<bounce/>");
        field.object(fmt::format("piece{}", index), kind(index), box(),
                     motion(drifting(field, index)) + colliding(rules));
    }
    return field.xml();
}

std::string terrain(int count)
{
    Field field(count);
    std::string ridge;
    Vec2 last{0, field.width / 2};
    for (int column = 1; column <= field.side; ++column) {
        const Vec2 next{column * pitch - 4.0, field.between(0, field.width / 2)};
        ridge += stroke(std::exchange(last, next), next);
    }
    field.object("ridge", "ground", ridge, motion({{0, field.width / 3}}) + colliding("<type>pixel</type>"));
    field.group("balls", disc(3), colliding(edgeRule("all", "bounce") + on("ground", "reset")), count / 10,
                [&](int index) { return Start{field.everyTenth(index) + Vec2{2, 2}, field.within(-4, 4)}; });
    return field.xml();
}

std::string texts(int count)
{
    Field field(count);
    for (int index = 0; index < count; ++index) {
        const std::string name = fmt::format("label{}", index);
        field.object(name, "labels", "<text><number>" + name + ".n</number><size>12</size></text>",
                     motion(drifting(field, index))
                         + colliding(edgeRule("all", "bounce") + on("labels", "bounce " + testing::count(name)))
                         + "<variables><variable name='n'>0</variable></variables>");
    }
    return field.xml();
}

std::string withExactPhysics(const std::string& game)
{
    return replaced(game, "</window>", "</window><physics>exact</physics>");
}

} // namespace carom::bench
