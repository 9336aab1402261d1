#pragma once

#include "document/edit.h"

namespace carom {

/// A tidy edit that turns one text into the other, and leaves alone the lines that it can tell are in both.
[[nodiscard]] Edit difference(std::string_view from, std::string_view to);

/// Both sides' changes to `base`, unless they are to the same lines. For prose: it cannot tell like elements apart.
[[nodiscard]] std::optional<std::string> mergedLines(std::string_view base, std::string_view ours,
                                                     std::string_view theirs);

} // namespace carom
