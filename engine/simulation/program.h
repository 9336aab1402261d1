#pragma once

#include "simulation/ids.h"
#include "simulation/keys.h"
#include "simulation/physics.h"
#include "simulation/sprite.h"

#include <functional>
#include <span>

namespace carom {

namespace command {
struct Any;
}

/// The commands themselves work on the whole simulation, so they come after it, in commands.h, with these templates.
struct Command {
    std::shared_ptr<const command::Any> any;
    SourceOffset source = 0;
    std::string_view word; // its element's name

    /// Null if it is another kind.
    template <class Wanted> const Wanted* as() const;
    template <class Scope> void act(Scope& scope) const;
};

using Commands = std::vector<Command>;

/// Which objects a rule or a condition is about. An empty part accepts all.
struct Selector {
    NameId objectClass = noName;
    NameId name = noName;
};

struct Rule {
    Selector other;
    NameId unless = noName;
    std::optional<SideSet> sides;
    std::optional<double> slower;
    std::optional<double> faster;
    bool watch = false;
    bool solid = false; // holds a bounce, a deflect or a stick
    Commands commands;
    SourceOffset source = 0;

    template <class Wanted> bool holds() const
    {
        return std::ranges::any_of(commands, [](const Command& each) { return each.as<Wanted>() != nullptr; });
    }
};

struct Action {
    NameId name = noName;
    Commands commands;
};

/// What an object does. The cells and members of one declaration share one, unless it holds a random amount.
struct Behaviour {
    std::vector<Rule> rules; // about objects
    std::array<std::vector<Rule>, 4> edgeRules;
    std::vector<Action> actions;
    SideSet edges = 0;
    SideSet solidEdges = 0;
    SideSet stickyEdges = 0;
    bool watches = false;

    /// Of all its rules, in file order.
    std::vector<SourceOffset> ruleSources() const;
};

struct Variable {
    NameId name = noName;
    double value = 0;
};

/// A position that depends on the size of texts or images, which can change during play.
struct Placement {
    std::vector<NameId> sources;
    /// Takes the sources' sizes. Pure, and safe on any thread.
    std::function<Vec2(std::span<const Vec2>)> position;
};

/// An object as it starts. The pointers are kept alive by `Program::storage`.
struct Object {
    NameId name = noName;
    NameId owner = noName; // the declared name: its own, or its grid's
    NameId group = noName;
    NameId objectClass = noName;
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    Vec2 cellOffset; // within its grid; already part of `position`
    const Sprite* sprite = nullptr;
    const Behaviour* behaviour = nullptr;
    const Placement* placement = nullptr;
    std::span<const Variable> variables;
    SourceOffset source = 0; // of its member element, if it has one
    bool enabled = false;
    bool projectile = false;
    bool drawn = true;
    bool pixel = false;

    // Places in the tables of Program and World, or `none`.
    int declaration = none;
    int firstVariable = none;
    int controls = none;
    int countSlot = none;
    int start = none;

    Box startBox() const { return {position, position + sprite->size}; }
    /// The name of its object or group element.
    NameId declaredName() const { return group != noName ? group : owner; }
};

/// One object or group element.
struct Declaration {
    ObjectId first = 0;
    ObjectId end = 0;
    std::size_t source = 0; // bytes from the start of the document
    bool lockstep = false;
};

struct Input {
    Key key = unknownKey;
    Commands commands;
};

struct Condition {
    enum class Test : std::uint8_t { AtLeast, AtMost, Remaining };

    Test test = Test::AtLeast;
    Selector objects;
    NameId variable = noName;
    double limit = 0;
    Commands commands;
    SourceOffset source = 0;
};

struct State {
    NameId name = noName;
    std::vector<NameId> shows;
    std::vector<Input> inputs;
    std::vector<Condition> conditions;
    std::size_t source = 0; // bytes from the start of the document

    const Input* inputFor(Key key) const;
};

struct Window {
    std::string title;
    Vec2 size;
    Rgba background = 0xFF000000;
    bool fullscreen = false;
    int framerate = 0; // 0 for no limit

    /// What a second means, even without a limit.
    int framesPerSecond() const { return framerate > 0 ? framerate : 60; }
};

/// Pairs of numbers sorted by the first, as a light one-to-many map.
using Links = std::vector<std::pair<int, ObjectId>>;
[[nodiscard]] std::span<const Links::value_type> linksFrom(const Links& links, int key);

/// A compiled game. It never changes, so any number of worlds and threads can share one.
struct Program {
    Window window;
    Physics physics;
    std::vector<std::string_view> names;
    std::vector<Object> objects;
    std::vector<Declaration> declarations;
    std::vector<State> states; // never empty
    NumberGlyphs numberGlyphs;
    std::vector<std::shared_ptr<const void>> storage;

    // Filled in by `link`.
    std::vector<ObjectId> picks; // by name: the one object that it means
    Links boundTexts;            // variable slot -> text that shows it
    Links placedObjects;         // object -> object placed by its size
    int variableCount = 0;
    int controlsCount = 0;
    int countSlots = 0;
    int startCount = 0;

    /// Works out the tables and places that depend on the whole list of objects.
    void link();

    ObjectId objectCount() const { return static_cast<ObjectId>(objects.size()); }
    std::string_view nameOf(ObjectId object) const { return names[objects[object].name]; }
    ObjectId pick(NameId name) const { return name == noName ? noObject : picks[name]; }
    /// By text, for people's input; these walk the list. A name that the game lacks gets an id that nothing has.
    NameId idOf(std::string_view name) const;
    ObjectId objectNamed(std::string_view name) const;
    int stateNamed(std::string_view name) const;
    int stateNamed(NameId name) const;
    /// The states that the commands push, and those that any of a state's inputs and conditions do.
    std::vector<int> pushedBy(const Commands& commands) const;
    std::vector<int> pushedBy(const State& state) const;
    /// The variable's place in `World::variables`, or `none`.
    int slotOf(ObjectId object, NameId variable) const;
    const Action* actionOf(ObjectId object, NameId action) const;
    /// None if the object lacks the action.
    std::span<const Command> commandsOf(ObjectId object, NameId action) const;
    /// For each object, whether the state lists it.
    std::vector<bool> listedIn(int state) const;
    /// Where in the document the element of an object, or of something at `offset` in its declaration, starts.
    std::size_t sourceOf(ObjectId object, SourceOffset offset) const;
    std::size_t sourceOf(ObjectId object) const { return sourceOf(object, objects[object].source); }
};

} // namespace carom
