#pragma once

#include "compiler/draw.h"
#include "document/diagnostic.h"
#include "document/vocabulary.h"
#include "simulation/program.h"

#include <forward_list>

namespace carom {

/// What a name in an expression stands for.
struct Symbol {
    enum class Status : std::uint8_t { Known, Missing, Broken, Circular, TooDeep };
    enum class Source : std::uint8_t { Window, Constant, Variable, Width, Height };

    Status status = Status::Missing;
    Source source = Source::Window;
    bool measured = false; // the size of a text or an image
    NameId owner = noName;
    double value = 0;

    friend bool operator==(const Symbol&, const Symbol&) = default;
    bool isSize() const { return source == Source::Width || source == Source::Height; }
};

/// A symbol as a unit found it. The unit is good for as long as all of these stay true.
struct Reading {
    NameId name = noName; // in lower case
    SourceOffset at = 0;
    Symbol symbol;
    bool definedLater = false;
};

/// A name that can only be checked against the whole game.
struct Reference {
    Type type = Type::None;
    SourceOffset element = 0;
    std::string_view attribute;
    NameId name = noName;
    Selector of; // whose variable or action it is
};

/// One object, group, state or constant, compiled. Its offsets count from its own start, and it refers to others
/// only by name, so it can be used again after an edit elsewhere.
struct Unit {
    std::vector<Object> objects;
    bool lockstep = false;
    std::optional<State> state;

    std::forward_list<Sprite> sprites;
    std::forward_list<Behaviour> behaviours;
    std::forward_list<Placement> placements;
    std::forward_list<std::vector<Variable>> variables;

    std::vector<Reading> readings;
    std::vector<Reference> references;
    std::vector<Draw> draws;
    Diagnostics diagnostics;
    bool reusable = true;
};

} // namespace carom
