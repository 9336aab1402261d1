#pragma once

#include "compiler/valuereader.h"

namespace carom {

/// Fills the reader's unit with the objects of an object or a group element, of which there is `room` for so many.
void buildObjects(ValueReader& reader, Element declaration, int room);

} // namespace carom
