#pragma once

#include "simulation/stage.h"

/// Variables, the texts that show them, and the positions that depend on those texts' sizes.
namespace carom::figures {

/// Sets a variable and refreshes the texts bound to it.
void setVariable(Stage& stage, int slot, double value);
void add(Stage& stage, Counter counter, double amount);

/// Moves the objects placed by a size that changed in the frame before.
void placeAgain(Stage& stage);
/// Gives shown objects the size of their changed figure, as drawing them would.
void measure(Stage& stage);

} // namespace carom::figures
