#pragma once

#include "geometry/bitmap.h"
#include "geometry/vec2.h"
#include "simulation/ids.h"

#include <memory>
#include <optional>
#include <string>

namespace carom {

/// Measures in a font one pixel high; y is negative above the baseline.
struct Glyph {
    double advance = 0;
    Box ink;
};

/// All that a number can be written with.
inline constexpr std::string_view numberCharacters = "0123456789-.";
using NumberGlyphs = std::array<Glyph, numberCharacters.size()>;

struct Sprite {
    enum class Kind : std::uint8_t { Rectangle, Circle, Text, Drawing, Image, Placeholder };

    Kind kind = Kind::Placeholder;
    Rgba color = 0xFFFFFFFF;
    Vec2 size; // as written or measured, before any rounding up
    std::shared_ptr<const Bitmap> bitmap;

    std::string text;
    int fontSize = 0;
    std::optional<double> number; // what a numeric text starts as
    NameId boundOwner = noName;   // the variable that a numeric text follows
    NameId boundVariable = noName;

    /// The number that a dotless `inc` changes: a text's number, a radius or a width.
    std::optional<double> countable() const;
    /// The size once that number has become `count`.
    Vec2 sizeAt(double count, const NumberGlyphs& glyphs) const;
};

/// Whole numbers without a point, others with six decimals.
[[nodiscard]] std::string numberText(double number);

/// The size that physics uses.
[[nodiscard]] Vec2 bodySize(Vec2 size, bool wholePixels);

} // namespace carom
