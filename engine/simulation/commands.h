#pragma once

#include "geometry/vec2.h"

#include <variant>
#include <vector>

namespace carom {

/// A place in `Program::names`. Commands refer by name, so that they stay valid while other objects come and go.
using NameId = std::int32_t;
inline constexpr NameId noName = -1;

/// Bytes from the start of the object, group or state that holds something, to its element.
using SourceOffset = std::uint32_t;

namespace command {

struct Bounce {
    double share = 1;
};
struct Deflect {
    double degrees = 0;
};
struct Transfer {
    double share = 0;
};
struct Stick {};
struct Wrap {};
struct Carry {};
struct Die {};
struct Stop {};
/// In a rule, the owner's position. Elsewhere the named objects or, without a name, the whole game.
struct Reset {
    NameId objects = noName;
};
/// Without a variable, changes the number that the owner's sprite is drawn from.
struct Add {
    NameId owner = noName;
    NameId variable = noName;
    double amount = 0;
};
struct Move {
    Side direction = Side::Top;
    double amount = 0;
};
struct Hop {
    Side direction = Side::Top;
    double amount = 0;
};
struct Accelerate {
    Side direction = Side::Top;
    double amount = 0;
    NameId burn = noName;
};
struct Fire {
    NameId object = noName;
};
struct Trigger {
    NameId object = noName;
    NameId action = noName;
};
struct Push {
    NameId state = noName;
};
struct Pop {};

using Any = std::variant<Bounce, Deflect, Transfer, Stick, Wrap, Carry, Die, Stop, Reset, Add, Move, Hop, Accelerate,
                         Fire, Trigger, Push, Pop>;

} // namespace command

struct Command {
    command::Any what;
    SourceOffset source = 0;
    std::string_view word; // its element's name
};

using Commands = std::vector<Command>;

template <class... Handlers> struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers> Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace carom
