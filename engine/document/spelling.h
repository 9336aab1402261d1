#pragma once

#include "geometry/bitmap.h"
#include "geometry/vec2.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carom {

inline constexpr std::string_view whiteSpace = " \t\r\n";

[[nodiscard]] std::string_view trimmed(std::string_view text);
/// ASCII letters in lower case.
[[nodiscard]] std::string folded(std::string_view text);
/// In quotes, on one line and of a length fit for a message.
[[nodiscard]] std::string inQuotes(std::string_view text);
[[nodiscard]] std::string listed(std::span<const std::string_view> words, std::string_view conjunction = "or");

/// The candidate that `word` is most likely a slip for; empty if none is close.
[[nodiscard]] std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates);
/// The end of a message that offers `suggestion`, if there is one.
[[nodiscard]] std::string didYouMean(std::string_view suggestion);

// These forgive letter case.
[[nodiscard]] std::optional<bool> booleanOf(std::string_view text);
[[nodiscard]] std::optional<Rgba> colorOf(std::string_view text);
/// The sides that an `edge`, a `side` or a `direction` names.
[[nodiscard]] SideSet sidesOf(std::string_view text);

[[nodiscard]] std::span<const std::string_view> colorNames();
/// A finite number written out plainly, and nothing else.
[[nodiscard]] std::optional<double> plainNumber(std::string_view text);
/// As a person would write it: at most six decimals and no trailing zeros.
[[nodiscard]] std::string spell(double number);

} // namespace carom
