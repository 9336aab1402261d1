#include "simulation/sprite.h"

#include <charconv>

namespace carom {
namespace {

Vec2 measureNumber(double number, int fontSize, const NumberGlyphs& glyphs)
{
    std::optional<Box> ink;
    double pen = 0;
    for (const char character : numberText(number)) {
        const Glyph& glyph = glyphs[std::min(numberCharacters.find(character), glyphs.size() - 1)];
        const Box placed = glyph.ink.moved({pen, 0});
        ink = ink ? ink->united(placed) : placed;
        pen += glyph.advance;
    }
    return bodySize(ink.value_or(Box{}).size() * fontSize, true);
}

} // namespace

std::optional<double> Sprite::countable() const
{
    if (kind == Kind::Rectangle)
        return size.x;
    if (kind == Kind::Circle)
        return size.x / 2;
    return number;
}

Vec2 Sprite::sizeAt(double count, const NumberGlyphs& glyphs) const
{
    const double extent = std::max(count, 0.0);
    if (kind == Kind::Rectangle)
        return {extent, size.y};
    if (kind == Kind::Circle)
        return {2 * extent, 2 * extent};
    return measureNumber(count, fontSize, glyphs);
}

std::string numberText(double number)
{
    std::array<char, std::numeric_limits<double>::max_exponent10 + 10> digits{};
    const int decimals = number == std::trunc(number) ? 0 : 6;
    // Adding zero turns -0 into 0.
    return {digits.data(),
            std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed, decimals).ptr};
}

Vec2 bodySize(Vec2 size, bool wholePixels)
{
    const auto roundUp = [](double extent) { return std::ceil(std::round(extent * 1e6) / 1e6); };
    return wholePixels ? Vec2{roundUp(size.x), roundUp(size.y)} : size;
}

} // namespace carom
