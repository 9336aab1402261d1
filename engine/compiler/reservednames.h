#pragma once

#include "document/diagnostic.h"
#include "document/element.h"

namespace carom {

/// Whether ExprTk, which reads XMLGameEngine's expressions, keeps that name for itself.
[[nodiscard]] bool isReservedElsewhere(std::string_view name);

/// Warns of each of the game's variables with such a name. The fix renames it, with all its uses.
void checkReservedNames(Element game, Diagnostics& found);

} // namespace carom
