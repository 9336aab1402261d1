#pragma once

#include "document/edit.h"

namespace carom {

/// A tidy edit that turns one text into the other, touching only the lines that differ.
[[nodiscard]] Edit difference(std::string_view from, std::string_view to);

/// The text with both sides' changes to `base`; nothing if they changed one line in different ways.
[[nodiscard]] std::optional<std::string> merge(std::string_view base, std::string_view ours, std::string_view theirs);

} // namespace carom
