#pragma once

#include <cstddef>

/// Past one of these, a game is refused. The manual states each.
namespace carom::limits {

inline constexpr std::size_t fileBytes = 128U << 20U;
inline constexpr std::size_t tagsAndAttributes = 10'000'000;
inline constexpr std::size_t problems = 1'000'000; // errors, warnings and notes together
inline constexpr int nesting = 32;
inline constexpr int objects = 500'000;
inline constexpr std::size_t expressionBytes = 4'000;
inline constexpr int nameChain = 200; // names whose values wait on one another
inline constexpr int pictureSide = 16'384;
inline constexpr std::size_t picturePixels = 128'000'000; // all drawings and images together
inline constexpr int fontSize = 2'048;

} // namespace carom::limits
