#include "tests/support/gamekit.h"

#include "debugger/trace.h"
#include "document/markup.h"

#include <QRegularExpression>

namespace carom::testing {
namespace {

std::string xy(std::string_view name, Vec2 value)
{
    return fmt::format("<{0}><x>{1}</x><y>{2}</y></{0}>", name, value.x, value.y);
}

std::string withTags(const std::string& commands)
{
    static const QRegularExpression bareWord(R"((?<![^\s>])([a-z]+)(?=\s*$|\s+(?![^<]*>)|\s*<(?!/)))");
    return qt(commands).replace(bareWord, R"(<\1/>)").toStdString();
}

} // namespace

std::string box(double width, double height)
{
    return fmt::format("<rectangle><width>{}</width><height>{}</height></rectangle>", width, height);
}
std::string disc(double radius)
{
    return fmt::format("<circle><radius>{}</radius></circle>", radius);
}
std::string stroke(Vec2 from, Vec2 to, double thickness)
{
    return fmt::format("<line>{}{}<thickness>{}</thickness></line>", xy("from", from), xy("to", to), thickness);
}

std::string grid(int columns, int rows, const std::string& shape, double padding)
{
    return fmt::format("<grid><columns>{}</columns><rows>{}</rows>{}{}</grid>", columns, rows,
                       xy("padding", {padding, padding}), shape);
}

std::string rule(const std::string& commands, const std::string& attributes)
{
    return fmt::format("\n<collision {}>{}</collision>", attributes, withTags(commands));
}
std::string action(const std::string& name, const std::string& commands)
{
    return fmt::format("<action name='{}'>{}</action>", name, withTags(commands));
}
std::string key(const std::string& button, const std::string& commands)
{
    return fmt::format("\n<input button='{}'>{}</input>", button, withTags(commands));
}

std::string Thing::xml() const
{
    return fmt::format(
        "\n<object name='{}'{}><sprite>{}</sprite>{}{}{}<collisions><enabled>{}</enabled>{}{}{}</collisions>{}"
        "<variables><variable name='n'>0</variable></variables></object>",
        name, kind.empty() ? "" : " class='" + kind + "'", shape, xy("position", at), xy("velocity", velocity),
        isZero(pull) ? "" : xy("acceleration", pull), enabled, lockstep ? "<lockstep>true</lockstep>" : "",
        pixel ? "<type>pixel</type>" : "", rules, actions.empty() ? "" : "<actions>" + actions + "</actions>");
}

std::string Game::xml() const
{
    std::string objects;
    std::string shows;
    for (const Thing& thing : things) {
        objects += thing.xml();
        shows += thing.shown ? "<show object='" + thing.name + "'/>" : "";
    }
    return fmt::format(
        "<game><window name='Test'><width>{}</width><height>{}</height><background>color.black</background>"
        "<fullscreen>false</fullscreen><framerate>60</framerate></window>{}<variables><variable "
        "name='unit'>1</variable></variables>"
        "<objects>{}</objects>\n<states><state "
        "name='playing'><shows>{}</shows><inputs>{}</inputs>{}</state>{}</states></game>",
        window.x, window.y, exact ? "<physics>exact</physics>" : "", objects, shows, inputs,
        conditions.empty() ? "" : "<conditions>" + conditions + "</conditions>", moreStates);
}

std::shared_ptr<const Program> compiled(const std::string& xml, std::uint64_t seed)
{
    const LoadedGame game({xml}, "test.xml", seed);
    if (!game.isPlayable())
        throw std::invalid_argument(game.describe(Severity::Error));
    return game.program();
}

Script script(std::string keys)
{
    std::ranges::replace(keys, ';', '\n');
    Diagnostics problems;
    Script made{.keys = readKeys(keys, problems)};
    if (!problems.empty())
        throw std::invalid_argument(problems.front().message);
    return made;
}

Play::Play(const std::string& xml, const std::string& keys)
    : m_program(compiled(xml)), m_script(script(keys)), m_simulation(*m_program, m_script.start(*m_program))
{
}

Play& Play::frames(int count)
{
    for (int played = 0; played < count; ++played) {
        m_log = {};
        m_simulation.step(m_script.keys.in(world().frame + 1), &m_log);
    }
    return *this;
}

double Play::variable(std::string_view owner, std::string_view name) const
{
    return world().variables.at(m_program->slotOf(m_program->objectNamed(owner), m_program->idOf(name)));
}

QStringList Play::hits() const
{
    QStringList lines;
    for (const HitRecord& each : m_log.hits) {
        const auto& [pair, contact] = each.hit;
        lines << qt(fmt::format("{} {} {}{}", rounded(contact.time), m_program->nameOf(pair.a),
                                pair.isEdge() ? "" : std::string(m_program->nameOf(pair.b)) + ' ',
                                nameOf(contact.side)));
    }
    return lines;
}

Game anyGame(bool exact)
{
    // Whole numbers make ties and exact touches common, which is where orders of handling differ.
    const bool whole = oneIn(2);
    const auto number = [whole](double low, double high) {
        return whole ? std::round(anyBetween(low, high)) : anyBetween(low, high);
    };
    const std::vector<std::string> kinds{"red", "green", "blue"};
    Game game{.exact = exact, .window = {240, 180}};
    const int things = anyOf(2, 9);
    for (int at = 0; at < things; ++at) {
        Thing& thing = game.things.emplace_back(
            Thing{.name = fmt::format("o{}", at), .at = {number(-10, 220), number(-10, 160)}, .kind = anyOf(kinds)});
        thing.shape = oneIn(3) ? disc(number(1, 14)) : box(number(1, oneIn(6) ? 200 : 30), number(1, 30));
        if (oneIn(4))
            thing.shape = grid(anyOf(1, 4), anyOf(1, 3), thing.shape, anyOf(0, 1) * 6);
        else if (thing.pixel = oneIn(10); thing.pixel)
            thing.shape = stroke({0, number(0, 20)}, {number(1, 30), number(0, 20)}, 3);
        const double speed = anyOf<double>({0, 0, 3, 12, 150});
        thing.velocity = {number(-speed, speed), number(-speed, speed)};
        thing.pull = {0, oneIn(4) ? 0.5 : 0};
        thing.lockstep = oneIn(3);
        thing.rules = edgeRule(
            anyWord({"all", "all", "horizontal", "bottom"}),
            anyWord({"bounce", "bounce", "stick", "wrap", "reset", "bounce <move direction='down'>5</move>"}));
        for (int rules = anyOf(0, 3); rules > 0; --rules) {
            const std::string filter
                = anyWord({"", "", "", "<watch>true</watch>", "<slower>5</slower>", "<faster>5</faster>"});
            const std::string does = anyWord({"bounce", "bounce", "stick", "stick carry", "carry", "die", "stop",
                                              "reset", count("o0"), "<bounce>0.5</bounce>", "<deflect>40</deflect>",
                                              "bounce <transfer>0.2</transfer>", "<move direction='left'>7</move>"});
            thing.rules += rule(filter + does,
                                anyWord({"", "", "class='" + anyOf(kinds) + "'", "object='o1'",
                                         "unless='" + anyOf(kinds) + "'", "side='top'"}));
        }
    }
    game.things[0].actions = action("go", "<move direction='right'>4</move>")
        + action("hop", "<hop direction='up'>25</hop>")
        + action("lift", "<accelerate direction='up'>0.75</accelerate><fire object='shot'/>");
    game.things.push_back({.name = "shot",
                           .velocity = {1, -20},
                           .rules = edgeRule("all", "die") + rule("die", "class='red'"),
                           .kind = "projectile",
                           .enabled = false});
    game.inputs = drive("a", "o0", "go") + drive("b", "o0", "hop") + drive("c", "o0", "lift")
        + key("d", "<reset object='o1'/>") + key("p", "<push state='other'/>");
    game.conditions = "<condition object='o0' variable='n'><atleast>30</atleast><reset/></condition>";
    game.moreStates = "<state name='other'><shows><show object='o0'/><show object='o1'/></shows><inputs>"
        + key("p", "pop") + "</inputs></state>";
    return game;
}

std::string dump(const Program& program)
{
    std::string text;
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const Object& object = program.objects[id];
        text += fmt::format("{} {} {:x} {} at", describe(object.sprite->size), object.sprite->text,
                            object.sprite->color, object.drawn);
        for (const SourceOffset rule : object.behaviour->ruleSources())
            text += fmt::format(" {}", program.sourceOf(id, rule));
        text += fmt::format(" in {}\n", program.sourceOf(id));
    }
    // What rules and states mean is best shown by playing them.
    const Script keys = script("2 down left; 5 down space; 30 down r");
    Simulation simulation(program, startingWorld(program));
    TraceWriter trace(program);
    for (int frame = 1; frame <= 90; ++frame)
        simulation.step(keys.keys.in(frame), &trace);
    return text.append(trace.line(simulation.world()));
}

Edit anyEdit(const Tree& tree)
{
    const auto at = static_cast<std::size_t>(anyOf(0, static_cast<int>(tree.text().size())));
    const Element element = tree.elementAround(at);
    if (!element.parent() || oneIn(6))
        return {{at, std::min(at + static_cast<std::size_t>(anyOf(0, 12)), tree.text().size())},
                anyWord({"", "<", "<!--", "-->", "x", "<die/>", "<a>", "\r\n", "<!-- c -->"})};
    if (element.entry().text.type != Type::None && !oneIn(4))
        return markup::setText(element,
                               anyWord({"7", "margin + 1", "paddle.width", "paddle.score", "wall.height / 2",
                                        "points.width", "nothing", "true", "a < b"}));
    if (element.attributeCount() > 0 && oneIn(2))
        return markup::setAttribute(element, element.attributeAt(0).name,
                                    anyWord({"", "ball", "margin", "paddle", "fresh"}));
    switch (anyOf(0, 2)) {
    case 0:
        return markup::remove(element);
    case 1:
        return markup::insertAt(element.parent(), element.index(), {markup::detached(element)});
    default:
        return markup::moveTo(element, 0);
    }
}

Script anyKeys(int frames)
{
    Script made;
    for (int frame = anyOf(1, 5); frame <= frames; frame += anyOf(0, 6))
        made.keys.add(frame, {keyNamed(anyWord({"a", "a", "b", "c", "d", "p"})).value_or(unknownKey), oneIn(2)});
    return made;
}

} // namespace carom::testing
