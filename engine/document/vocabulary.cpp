#include "document/vocabulary.h"

#include "simulation/commands.h"

#include <algorithm>

namespace carom {
namespace {

using enum Word;
using enum Slot::Occurs;
using Kind = carom::Type;
using Arguments = CommandArguments;

/// Completes a command's row from what `Read` makes of its arguments, so that it is allowed exactly where it acts.
template <class Read> Entry row(Entry entry, Read /*read*/)
{
    using What = std::invoke_result_t<Read, Arguments&>;
    constexpr int contexts = (ActsIn<What, EdgeScope> ? EdgeRule : 0) | (ActsIn<What, ObjectScope> ? ObjectRule : 0)
        | (ActsIn<What, ActionScope> ? InAction : 0) | (ActsIn<What, StateScope> ? InState : 0);
    static_assert(contexts != 0, "a command needs a const act() that takes one of the scopes");
    entry.acts = contexts;
    entry.make
        = [](Arguments& arguments) { return std::make_shared<const command::Any>(command::Any{Read()(arguments)}); };
    return entry;
}

// clang-format off
Field value(std::string_view initial) { return {.type = Kind::Value, .initial = initial}; }
Field boolean(std::string_view initial) { return {.type = Kind::Boolean, .initial = initial}; }
Field integer(std::string_view initial, int most) { return {.type = Kind::Integer, .initial = initial, .most = most}; }
Field choice(std::vector<std::string_view> of) { return {.type = Kind::Choice, .initial = of.front(), .choices = std::move(of)}; }
Field named(std::string_view help) { return {"name", Kind::Name, help}; }
Field optional(Field field, std::uint8_t acts = 0) { field.required = false; field.acts = acts; return field; }
Field clause(Field field) { field.clause = true; return field; }
Field objectThat(Needs needs, std::string_view help) { return {.name = "object", .type = Kind::ObjectRef, .help = help, .needs = needs}; }

Field direction() { return {"direction", Kind::Choice, "Which way.", true, "up", {"up", "down", "left", "right"}}; }
Field counter() { return {"variable", Kind::CounterRef, "An object's variable, as owner.variable, or a numeric text's name."}; }

std::vector<Entry> commandRows()
{
    namespace c = command;
    return {
        row({.name = "bounce", .help = "Turns away from what was touched. A lockstep block turns round together at the left and right edges.",
             .text = {.type = Kind::Value, .help = "The share of its speed into the surface that it keeps.", .required = false, .initial = "1", .caromOnly = true, .below = infinity},
             .sentence = "bounce[, keeping {} of its speed]", .solid = true},
            [](Arguments& a) { return c::Bounce{a.value()}; }),
        row({.name = "stick", .help = "Stays inside the edge. With exact physics, also slides along an object.",
             .sentence = "stick", .needsExact = ObjectRule, .solid = true},
            [](Arguments&) { return c::Stick{}; }),
        row({.name = "deflect", .help = "Leaves the touched side at the same speed, turned by up to this many degrees towards the end that it hit nearest.",
             .text = {.type = Kind::Value, .initial = "45", .below = 90}, .sentence = "deflect by up to {} degrees", .caromOnly = true, .solid = true},
            [](Arguments& a) { return c::Deflect{a.value()}; }),
        row({.name = "transfer", .help = "Adds this share of the velocity that the other object had before the hit.",
             .text = value("0.5"), .sentence = "take on {} of its velocity", .caromOnly = true},
            [](Arguments& a) { return c::Transfer{a.value()}; }),
        row({.name = "wrap", .help = "Once wholly outside, comes back in at the opposite edge.",
             .sentence = "wrap round to the other side"},
            [](Arguments&) { return c::Wrap{}; }),
        row({.name = "carry", .help = "Rides on the other object for the rest of the frame.",
             .sentence = "ride on it"},
            [](Arguments&) { return c::Carry{}; }),
        row({.name = "die", .help = "Disappears and stops colliding, until it is reset or fired.",
             .sentence = "die"},
            [](Arguments&) { return c::Die{}; }),
        row({.name = "stop", .help = "Loses its velocity and acceleration, and lets go of held keys.",
             .sentence = "stop"},
            [](Arguments&) { return c::Stop{}; }),
        row({.name = "reset", .help = "In a rule, goes back to its starting position. For a key or a condition, restarts the named objects or the whole game.",
             .attributes = {optional({"object", Kind::ObjectRef, "What to restart; the whole game if left out."}, InState)},
             .sentence = "restart {object}", .ruleSentence = "go back to the start"},
            [](Arguments& a) { return c::Reset{a.name("object")}; }),
        row({.name = "inc", .help = "Adds 1 to a variable.", .attributes = {counter()},
             .sentence = "add 1 to {variable}"},
            [](Arguments& a) { return c::Add{a.counter(), 1}; }),
        row({.name = "dec", .help = "Takes 1 from a variable.", .attributes = {counter()},
             .sentence = "take 1 from {variable}"},
            [](Arguments& a) { return c::Add{a.counter(), -1}; }),
        row({.name = "move", .help = "In an action, moves at this speed while the key is held. In a rule, shifts the object, or its block, at once.",
             .text = value("5"), .attributes = {direction()},
             .sentence = "move {direction} at speed {}", .ruleSentence = "shift {direction} by {}"},
            [](Arguments& a) { return c::Move{a.direction(), a.value()}; }),
        row({.name = "hop", .help = "Jumps this far, once for each press, unless that would leave the window.",
             .text = value("40"), .attributes = {direction()}, .sentence = "hop {direction} by {}"},
            [](Arguments& a) { return c::Hop{a.direction(), a.value()}; }),
        row({.name = "accelerate", .help = "Adds this much to the velocity in each frame while the key is held.",
             .text = value("0.1"), .attributes = {direction(), clause(optional({"burn", Kind::VariableRef, "A variable that pays 1 a frame; no thrust at 0."}))},
             .sentence = "accelerate {direction} by {}[, burning {burn}]"},
            [](Arguments& a) { return c::Accelerate{a.direction(), a.value(), a.name("burn")}; }),
        row({.name = "fire", .help = "Launches an object from this one's top, if that object's collisions are off.",
             .attributes = {objectThat(Needs::Projectile, "The projectile.")}, .sentence = "fire {object}"},
            [](Arguments& a) { return c::Fire{a.name("object")}; }),
        row({.name = "trigger", .help = "Runs one of an object's actions.",
             .attributes = {objectThat(Needs::Action, "Whose action."), {"action", Kind::ActionRef, "Which action."}},
             .sentence = "make {object} do {action}"},
            [](Arguments& a) { return c::Trigger{a.name("object"), a.name("action")}; }),
        row({.name = "push", .help = "Goes to a state, remembering this one.",
             .attributes = {{"state", Kind::StateRef, "The state to go to."}}, .sentence = "go to {state}"},
            [](Arguments& a) { return c::Push{a.name("state")}; }),
        row({.name = "pop", .help = "Goes back to the state before this one.", .sentence = "go back to the state before"},
            [](Arguments&) { return c::Pop{}; }),
    };
}

std::vector<Entry> structureRows(const Slot& commands)
{
    const std::vector<Slot> xy{{{X}}, {{Y}}};
    const std::vector<Slot> partXy{{{X}, Optional}, {{Y}, Optional}};
    const Slot color{{Color}, Optional};
    const Field className = optional({"class", Kind::Class, "A label that rules and conditions can pick many objects by."});
    const Field ofClass{"class", Kind::ClassRef, "Only objects of this class."};
    const Field ofName{"object", Kind::ObjectRef, "Only this object, grid or group."};
    return {
        {Unknown, "", ""},
        {Game, "game", "A whole game.", {}, {}, {{{Window}}, {{Physics}, Optional}, {{Constants}}, {{Objects}}, {{States}}}},
        {Window, "window", "The game's window.", {}, {{"name", Kind::Text, "The window's title.", true, "Untitled"}},
         {{{WindowWidth}}, {{WindowHeight}}, {{Background}}, {{Fullscreen}}, {{Framerate}}}},
        {WindowWidth, "width", "The window's width in pixels.", integer("800", 65535)},
        {WindowHeight, "height", "The window's height in pixels.", integer("600", 65535)},
        {Background, "background", "The colour behind everything.", {.type = Kind::Color, .initial = "color.black"}},
        {Fullscreen, "fullscreen", "Whether the game fills the screen.", boolean("false")},
        {Framerate, "framerate", "Frames a second; 0 for no limit.", integer("60", 255)},
        {.word = Physics, .name = "physics", .help = "Exact physics never tunnels or snags. Classic, the default, plays as XMLGameEngine does.",
         .text = choice({"exact", "classic"}), .caromOnly = true},
        {Constants, "variables", "Named numbers for use in expressions. They never change.", {}, {}, {{{Variable}, Some}}},
        {Variables, "variables", "The object's own numbers, such as a score or lives.", {}, {}, {{{Variable}, Some}}},
        {Variable, "variable", "A named number.", value("0"), {named("What expressions and commands call it.")}},
        {Random, "random", "A real number drawn once, when the game loads.", {},
         {{"min", Kind::Expression, "The least that it can be.", true, "0"}, {"max", Kind::Expression, "It stays below this.", true, "1"}}},
        {Objects, "objects", "Everything in the game, in drawing order.", {}, {}, {{{Object, Group}, Some}}},
        {Object, "object", "Something that is drawn, moves or collides.", {}, {named("What rules, states and expressions call it."), className},
         {{{Sprite}}, {{Visible}, Optional}, {{Position}}, {{Velocity}}, {{Acceleration}, Optional}, {{Collisions}}, {{Actions}, Optional}, {{Variables}, Optional}}},
        {Group, "group", "Objects that share a description.", {}, {named("A name for all of its members."), className},
         {{{Sprite}, Optional}, {{Visible}, Optional}, {{SharedPosition}, Optional}, {{SharedVelocity}, Optional}, {{Collisions}}, {{Actions}, Optional},
          {{Variables}, Optional}, {{Member}, Many}}},
        {Member, "member", "One object of a group. What it leaves out, it takes from the group.", {},
         {optional(named("Its own name; otherwise the group's, a dot and its number."))},
         {{{Sprite}, Optional}, {{SharedPosition}, Optional}, {{SharedVelocity}, Optional}}},
        {Sprite, "sprite", "What the object looks like, which also gives its size.", {}, {}, {{{Rectangle, Circle, Text, Image, Line, Grid}}}},
        {.word = Visible, .name = "visible", .help = "If false, the object moves and collides but is not drawn.", .text = boolean("true"), .caromOnly = true},
        {Position, "position", "Where its top left corner starts.", {}, {}, xy},
        {Velocity, "velocity", "Its starting speed, in pixels a frame.", {}, {}, xy},
        {Acceleration, "acceleration", "Added to its velocity in each frame, like gravity.", {}, {}, xy},
        {SharedPosition, "position", "Where its top left corner starts. A member's parts win over its group's.", {}, {}, partXy},
        {SharedVelocity, "velocity", "Its starting speed. A member's parts win over its group's.", {}, {}, partXy},
        {X, "x", "Rightward.", value("0")},
        {Y, "y", "Downward.", value("0")},
        {Circle, "circle", "A filled circle.", {}, {}, {{{Radius}}, color}},
        {Radius, "radius", "Half the circle's width.", value("10")},
        {Color, "color", "A name such as color.red or, in Carom alone, #rrggbb or #rrggbbaa.", {.type = Kind::Color, .required = false, .initial = "color.white"}},
        {Rectangle, "rectangle", "A filled rectangle.", {}, {}, {{{Width}}, {{Height}}, color}},
        {Width, "width", "In pixels.", value("40")},
        {Height, "height", "In pixels.", value("20")},
        {Text, "text", "Words or a number, in the Tuffy font.", {}, {}, {{{Content, Number}}, {{Size}}, color}},
        {Content, "content", "The words to show.", {.type = Kind::Text, .required = false, .initial = "Text"}},
        {Number, "number", "The number to show. Exactly owner.variable follows that variable.", value("0")},
        {Size, "size", "The font's height in pixels.", value("32")},
        {Image, "image", "A picture from a file.", {}, {}, {{{Path}}, {{Flip}, Optional}}},
        {Path, "path", "Looked up beside the game, then in the folder above.", {.type = Kind::Path, .initial = "image.png"}},
        {Flip, "flip", "Mirrors the picture.", choice({"horizontal", "vertical"})},
        {.word = Line, .name = "line", .help = "One straight line of a drawing.", .children = {{{From}}, {{To}}, color, {{Thickness}, Optional}}, .repeats = true},
        {From, "from", "Where the line starts, from the sprite's top left.", {}, {}, xy},
        {To, "to", "Where the line ends.", {}, {}, xy},
        {Thickness, "thickness", "In pixels.", value("1")},
        {Grid, "grid", "Columns and rows of one shape. Each cell is an object, called name.column.row.", {}, {},
         {{{Columns}}, {{Rows}}, {{Padding}, Optional}, {{Rectangle, Circle, Text, Image}}}},
        {Columns, "columns", "How many across.", value("4")},
        {Rows, "rows", "How many down.", value("2")},
        {Padding, "padding", "The gaps between cells.", {}, {}, xy},
        {Collisions, "collisions", "Whether and how the object collides.", {}, {},
         {{{Enabled}}, {{Lockstep}, Optional}, {{Word::Type}, Optional}, {{Collision}, Any}}},
        {Enabled, "enabled", "If false, the object touches nothing.", boolean("true")},
        {Lockstep, "lockstep", "If true, the grid or group turns and shifts as one block.", boolean("false")},
        {Word::Type, "type", "Collide as a box or circle, or by the pixels that are drawn.", choice({"box", "pixel"})},
        {.word = Collision, .name = "collision", .help = "A rule: what this object does when it touches an edge or another object.",
         .attributes = {optional({"edge", Kind::Choice, "Makes it a rule about these edges of the window.", true, "all",
                                  {"all", "horizontal", "vertical", "top", "bottom", "left", "right"}}),
                        optional(ofClass, ObjectRule), optional(ofName, ObjectRule),
                        clause(optional({"unless", Kind::ClassRef, "Not while it also overlaps something of this class."}, ObjectRule)),
                        optional({"side", Kind::Choice, "Only when this side of the other is touched, and never for an overlap.", true, "top",
                                  {"top", "bottom", "left", "right", "vertical", "horizontal"}, 0, true}, ObjectRule)},
         .children = {{{Watch}, Optional}, {{Slower}, Optional}, {{Faster}, Optional}, commands},
         .sentence = "[on its {side} side][unless also touching {unless}]"},
        {.word = Watch, .name = "watch", .help = "Looks at the pair in every frame, even when neither moves.", .text = boolean("false"),
         .sentence = "looked at even at rest {}", .acts = ObjectRule, .caromOnly = true},
        {.word = Slower, .name = "slower", .help = "Only while this object's speed is under this.", .text = value("2"),
         .sentence = "slower than {}", .acts = ObjectRule},
        {.word = Faster, .name = "faster", .help = "Only while this object's speed is at least this.", .text = value("2"),
         .sentence = "at least as fast as {}", .acts = ObjectRule},
        {Actions, "actions", "What keys can make the object do.", {}, {}, {{{Action}, Some}}},
        {Action, "action", "Something that a key can make the object do.", {}, {named("What a trigger calls it.")}, {commands}},
        {States, "states", "The game's screens. It starts in the first.", {}, {}, {{{State}, Many}}},
        {State, "state", "One screen: what it shows, its keys and its conditions.", {}, {named("What a push calls it.")},
         {{{Shows}}, {{Inputs}}, {{Conditions}, Optional}}},
        {Shows, "shows", "The objects that are drawn and played in this state.", {}, {}, {{{Show}, Some}}},
        {.word = Show, .name = "show", .help = "Puts an object, grid or group in this state.", .attributes = {{"object", Kind::ObjectRef, "What to show."}},
         .sentence = "{object}"},
        {Inputs, "inputs", "This state's keys.", {}, {}, {{{Input}, Some}}},
        {.word = Input, .name = "input", .help = "What a key does.", .attributes = {{"button", Kind::Button, "The key.", true, "space"}},
         .children = {commands}, .sentence = "When {button} is pressed"},
        {Conditions, "conditions", "Tested after each frame; the first that holds runs.", {}, {}, {{{Condition}, Some}}},
        {.word = Condition, .name = "condition", .help = "Commands to run when a variable or a count reaches a limit.",
         .attributes = {optional(ofClass), optional(ofName), optional({"variable", Kind::VariableRef, "The variable that atleast and atmost read."})},
         .children = {{{Remaining, AtLeast, AtMost}}, commands}},
        {.word = AtLeast, .name = "atleast", .help = "Holds when some such object's variable is at least this.", .text = value("10"), .sentence = "is at least"},
        {.word = AtMost, .name = "atmost", .help = "Holds when some such object's variable is at most this.", .text = value("0"), .sentence = "is at most"},
        {.word = Remaining, .name = "remaining", .help = "Holds when at most this many such objects are alive.", .text = value("0"), .sentence = "is down to"},
    };
}
// clang-format on

std::vector<Entry> makeVocabulary()
{
    std::vector<Entry> commands = commandRows();
    Slot anyCommand{{}, Any};
    for (Entry& command : commands) {
        command.word = static_cast<Word>(static_cast<std::size_t>(FirstCommand) + anyCommand.words.size());
        anyCommand.words.push_back(command.word);
    }
    std::vector<Entry> rows = structureRows(anyCommand);
    rows.insert(rows.end(), commands.begin(), commands.end());
    std::ranges::sort(rows, {}, &Entry::word);
    for (Entry& entry : rows) {
        if (entry.text.type == Kind::Value)
            entry.children = {{{Random}, Optional}};
        if (entry.text.help.empty())
            entry.text.help = entry.help;
    }
    return rows;
}

} // namespace

bool isReference(carom::Type type)
{
    // No default, so that the compiler asks about each new type.
    switch (type) {
    case Kind::ObjectRef:
    case Kind::ClassRef:
    case Kind::StateRef:
    case Kind::ActionRef:
    case Kind::VariableRef:
    case Kind::CounterRef:
        return true;
    case Kind::None:
    case Kind::Value:
    case Kind::Expression:
    case Kind::Integer:
    case Kind::Boolean:
    case Kind::Choice:
    case Kind::Color:
    case Kind::Button:
    case Kind::Text:
    case Kind::Path:
    case Kind::Name:
    case Kind::Class:
        break;
    }
    return false;
}

Needs Entry::needs() const
{
    const auto found = std::ranges::find(attributes, Kind::ObjectRef, &Field::type);
    return found == attributes.end() ? Needs::Nothing : found->needs;
}

const Field* Entry::attribute(std::string_view attributeName) const
{
    const auto found = std::ranges::find(attributes, attributeName, &Field::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::size_t Entry::slotOf(Word child) const
{
    const auto holds = [child](const Slot& slot) { return std::ranges::find(slot.words, child) != slot.words.end(); };
    return static_cast<std::size_t>(std::ranges::find_if(children, holds) - children.begin());
}

std::span<const Entry> vocabulary()
{
    static const std::vector<Entry> rows = makeVocabulary();
    return rows;
}

Word wordIn(Word parent, std::string_view name)
{
    const std::span<const Entry> rows = vocabulary();
    for (const Slot& slot : rows[static_cast<std::size_t>(parent)].children) {
        for (const Word word : slot.words) {
            if (rows[static_cast<std::size_t>(word)].name == name)
                return word;
        }
    }
    return Unknown;
}

} // namespace carom
