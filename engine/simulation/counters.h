#pragma once

#include "simulation/liveworld.h"

/// Variables, the texts that show them, and the positions that depend on those texts' sizes.
namespace carom::counters {

/// Sets a variable and refreshes the texts bound to it.
void setVariable(LiveWorld& live, int slot, double value);
void add(LiveWorld& live, Counter counter, double amount);

/// Moves the objects placed by a size that changed in the frame before.
void placeAgain(LiveWorld& live);
/// Gives shown objects the size of their changed count, as drawing them would.
void measure(LiveWorld& live);

} // namespace carom::counters
