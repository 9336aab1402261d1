#pragma once

#include "compiler/valuereader.h"

namespace carom {

/// The rules and actions of an object or a group element.
[[nodiscard]] Behaviour buildBehaviour(ValueReader& reader, Element declaration);
[[nodiscard]] State buildState(ValueReader& reader, Element state);

/// Warns of each child of that word whose `attribute` an earlier one has too. `outcome` says which of them counts.
void reportRepeats(ValueReader& reader, Element list, Word word, std::string_view attribute, std::string_view outcome);

} // namespace carom
