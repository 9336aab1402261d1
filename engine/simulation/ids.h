#pragma once

#include <cstdint>

namespace carom {

/// A place in `Program::names`. Commands refer by name, so that they stay valid while other objects come and go.
using NameId = std::int32_t;
inline constexpr NameId noName = -1;

/// A place in `Program::objects`, which is file order.
using ObjectId = std::int32_t;
inline constexpr ObjectId noObject = -1;

/// For a place in any other list.
inline constexpr int none = -1;

/// Bytes from the start of the object, group or state that holds something, to its element.
using SourceOffset = std::uint32_t;

/// What `inc` and `dec` change. Without a variable, it is the number that the owner's sprite is drawn from.
struct Counter {
    NameId owner = noName;
    NameId variable = noName;
};

} // namespace carom
