#pragma once

#include "geometry/vec2.h"
#include "simulation/ids.h"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace carom {

namespace command {
struct Any;
}

/// An element as it is understood in its place: `width` in a window is not `width` in a rectangle.
/// Commands have no names here; they are the rows from `FirstCommand` on.
// clang-format off
enum class Word : std::uint16_t {
    Unknown, Game, Window, WindowWidth, WindowHeight, Background, Fullscreen, Framerate, Physics, Constants, Variables,
    Variable, Random, Objects, Object, Group, Member, Sprite, Visible, Position, Velocity, Acceleration, SharedPosition,
    SharedVelocity, X, Y, Circle, Radius, Color, Rectangle, Width, Height, Text, Content, Number, Size, Image, Path,
    Flip, Line, From, To, Thickness, Grid, Columns, Rows, Padding, Collisions, Enabled, Lockstep, Type, Collision, Watch,
    Slower, Faster, Actions, Action, States, State, Shows, Show, Inputs, Input, Conditions, Condition, AtLeast, AtMost,
    Remaining, FirstCommand
};
// clang-format on

/// What an element's text or an attribute holds.
enum class Type : std::uint8_t {
    None,
    Value,      // an expression or a <random>
    Expression, // an expression alone
    Integer,
    Boolean,
    Choice,
    Color,
    Button,
    Text,
    Path,
    Name,      // gives something its name
    Class,     // gives an object its class
    ObjectRef, // every object, grid or group of that name
    ClassRef,
    StateRef,
    ActionRef,   // of the object that the same element names
    VariableRef, // of the objects that the element is about
    CounterRef,  // owner.variable, or a text's name
};

/// Whether it holds the name of something that is declared elsewhere.
[[nodiscard]] bool isReference(Type type);
[[nodiscard]] constexpr bool isExpression(Type type)
{
    return type == Type::Value || type == Type::Expression;
}

/// What an object must be for a command that names it to do anything.
enum class Needs : std::uint8_t { Nothing, Projectile, Action };

/// Where a list of commands stands.
enum Context : std::uint8_t {
    EdgeRule = 1,
    ObjectRule = 2,
    InAction = 4,
    InState = 8,
    AnyRule = EdgeRule | ObjectRule
};

/// An attribute or, without a name, an element's text.
struct Field {
    std::string_view name;
    Type type = Type::None;
    std::string_view help;
    bool required = true;
    std::string_view initial; // what a new one is given; for text that is optional, also what none means
    std::vector<std::string_view> choices;
    int most = 0;                 // of an Integer
    bool caromOnly = false;       // XMLGameEngine does not know it
    std::uint8_t acts = 0;        // if not 0, the only Contexts in which it means something
    double below = 0;             // if not 0, a command's value must be from 0 to under this
    Needs needs = Needs::Nothing; // of an ObjectRef
    bool clause = false;          // its element still means something when what this names is deleted
};

/// A place among an element's children, and the words that can fill it.
struct Slot {
    /// `Some` is at least one for XMLGameEngine's schema and any number for Carom; `Many` is at least one for both.
    enum Occurs : std::uint8_t { One, Optional, Some, Many, Any };

    std::vector<Word> words;
    Occurs occurs = One;

    bool repeats() const { return occurs != One && occurs != Optional; }
    bool mayBeEmpty(bool inCarom) const { return occurs == Optional || occurs == Any || (occurs == Some && inCarom); }
};

/// The parts of a command's element, evaluated.
class CommandArguments {
public:
    virtual ~CommandArguments() = default;
    virtual double value() = 0;
    virtual Side direction() = 0;
    virtual NameId name(std::string_view attribute) = 0;
    virtual Counter counter() = 0;
};

/// One row of the vocabulary.
struct Entry {
    Word word = Word::Unknown;
    std::string_view name;
    std::string_view help;
    Field text;
    std::vector<Field> attributes;
    std::vector<Slot> children;
    /// For a rule editor. `{}` is the text, `{name}` an attribute, and `[...]` is left out while its field is.
    std::string_view sentence;
    std::string_view ruleSentence; // if it reads differently in a collision rule
    std::uint8_t acts = 0;         // the Contexts in which a command or a filter does something
    std::uint8_t needsExact = 0;   // those of them in which it does so only with exact physics
    bool caromOnly = false;
    bool repeats = false; // even in a slot for one
    bool solid = false;
    std::shared_ptr<const command::Any> (*make)(CommandArguments&) = nullptr;

    bool isCommand() const { return word >= Word::FirstCommand; }
    bool actsIn(Context context, bool exact) const { return (acts & ~(exact ? 0 : needsExact) & context) != 0; }
    const Field* attribute(std::string_view attributeName) const;
    /// Of the object that it names, if it names one.
    Needs needs() const;
    /// The place of the slot that `child` belongs in, or the number of slots.
    std::size_t slotOf(Word child) const;
};

/// Every element of the language, by Word. Validation, forms, completion, the schema and the manual come from it.
[[nodiscard]] std::span<const Entry> vocabulary();
[[nodiscard]] inline const Entry& entryOf(Word word)
{
    return vocabulary()[static_cast<std::size_t>(word)];
}
/// What an element called `name` is inside `parent`.
[[nodiscard]] Word wordIn(Word parent, std::string_view name);
[[nodiscard]] inline Word commandNamed(std::string_view name)
{
    return wordIn(Word::Action, name);
}

} // namespace carom
