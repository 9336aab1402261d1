#pragma once

#include "document/diagnostic.h"
#include "simulation/program.h"

namespace carom {

class Tree;

/// Warns of things that are well spelt and yet can never happen, or happen at once.
void advise(const Program& program, const Tree& tree, Diagnostics& found);

} // namespace carom
