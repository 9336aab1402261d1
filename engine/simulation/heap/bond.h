#pragma once

#include "simulation/observer.h"

namespace carom::heap {

/// What a pair's rules could do, which decides how far a heap may take the pair out of the hit loop's hands.
struct Bond {
    bool meets = false;  // one has a rule for the other
    bool solidA = false; // some rule of `a` for the other is solid
    bool solidB = false;
    bool foreseeable = true;  // they stick and count and have no filters, so a meeting can be solved before it happens
    bool plain = true;        // they only stick, so running them changes nothing
    bool looksAround = false; // a filter of theirs asks the HitFinder what else is near
    bool pixels = false;      // their line is only a guess at the surface, so the hit loop still watches them

    bool isMutual() const { return solidA && solidB; }
};

[[nodiscard]] Bond bondOf(const Program& program, Pair pair);

} // namespace carom::heap
