#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace carom {

/// Every key that a game can bind, in the language's key order. All other keys are the first.
// clang-format off
inline constexpr auto keyNames = std::to_array<std::string_view>({
    "unknown", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u",
    "v", "w", "x", "y", "z", "num0", "num1", "num2", "num3", "num4", "num5", "num6", "num7", "num8", "num9", "escape",
    "lcontrol", "lshift", "lalt", "lsystem", "rcontrol", "rshift", "ralt", "rsystem", "menu", "[", "]", ";", ",", ".",
    "'", "/", "\\", "~", "=", "-", "space", "enter", "backspace", "tab", "pageup", "pagedown", "end", "home", "insert",
    "delete", "add", "subtract", "multiply", "divide", "left", "right", "up", "down", "numpad0", "numpad1", "numpad2",
    "numpad3", "numpad4", "numpad5", "numpad6", "numpad7", "numpad8", "numpad9", "f1", "f2", "f3", "f4", "f5", "f6",
    "f7", "f8", "f9", "f10", "f11", "f12", "f13", "f14", "f15", "pause"});
// clang-format on

/// A place in `keyNames`.
using Key = std::uint8_t;
inline constexpr Key unknownKey = 0;
inline constexpr std::size_t keyCount = keyNames.size();

constexpr std::optional<Key> keyNamed(std::string_view name)
{
    const auto* found = std::ranges::find(keyNames, name);
    return found == keyNames.end() ? std::nullopt : std::optional(static_cast<Key>(found - keyNames.begin()));
}

struct KeyEvent {
    Key key = unknownKey;
    bool down = false;

    friend bool operator==(KeyEvent, KeyEvent) = default;
};

} // namespace carom
