#pragma once

#include "simulation/keys.h"

#include <QKeyEvent>

namespace carom {

/// The character that a key stands for, whatever the layout and whether or not Shift is down: a small Latin letter, a
/// digit or a sign. A letter goes by its label if the layout has Latin ones, and otherwise by its place on a US
/// keyboard; a digit goes by its place. Null for other keys.
[[nodiscard]] QChar plainCharacterOf(const QKeyEvent& event);

/// The game's name for a pressed key.
[[nodiscard]] Key gameKeyOf(const QKeyEvent& event);

} // namespace carom
