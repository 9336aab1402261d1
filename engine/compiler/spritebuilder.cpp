#include "compiler/spritebuilder.h"

#include "compiler/compilertools.h"
#include "compiler/imageformat.h"
#include "document/limits.h"
#include "document/spelling.h"

#include <fmt/core.h>

namespace carom {
namespace {

constexpr Vec2 placeholderSize{32, 32};

Sprite placeholder()
{
    return {.size = placeholderSize};
}

Rgba colorIn(Element shape)
{
    const std::string name = shape.child(Word::Color).text();
    return name.empty() ? Sprite().color : colorOf(name).value_or(0);
}

void bindNumber(const ValueReader& reader, const std::string& expression, Sprite& sprite)
{
    const std::size_t dot = expression.find('.');
    if (dot == std::string::npos || dot != expression.rfind('.') || !isUsableName(expression))
        return;
    sprite.boundOwner = reader.intern(expression.substr(0, dot));
    sprite.boundVariable = reader.intern(expression.substr(dot + 1));
}

std::string describeMissing(std::u32string_view characters)
{
    constexpr std::size_t mostNamed = 5;
    std::string named;
    for (const char32_t character : characters.substr(0, mostNamed))
        named += fmt::format("{}{} (U+{:04X})", named.empty() ? "" : ", ",
                             inQuotes(QString::fromUcs4(&character, 1).toStdString()), std::uint32_t{character});
    if (characters.size() > mostNamed)
        named += fmt::format(" and {} more", characters.size() - mostNamed);
    return fmt::format("Carom's fonts lack {}, so an empty box is drawn instead; an image can show any writing", named);
}

Sprite buildText(ValueReader& reader, Element text)
{
    CompilerTools& tools = reader.tools();
    const Element number = text.child(Word::Number);
    const double size
        = reader.extent(text.child(Word::Size), number ? Phase::Number : Phase::Sprite, placeholderSize.y);
    if (size > limits::fontSize) {
        reader.report({Severity::Error, "limit", text.child(Word::Size).begin(),
                       fmt::format("a text's size is limited to {}", limits::fontSize)});
        return placeholder();
    }
    Sprite sprite{.kind = Sprite::Kind::Text, .color = colorIn(text), .fontSize = static_cast<int>(size)};
    if (!number) {
        sprite.text = text.child(Word::Content).text();
        const Typeface::Layout layout = tools.typeface.layOut(sprite.text, true);
        sprite.size = bodySize(layout.ink.size() * sprite.fontSize, true);
        if (!layout.missing.empty())
            reader.report({Severity::Warning, "missing-glyph", text.child(Word::Content).offsetOf({}),
                           describeMissing(layout.missing)});
        return sprite;
    }
    if (!tools.numberGlyphs)
        tools.numberGlyphs = tools.typeface.numberGlyphs();
    const double value = reader.number(number, Phase::Number);
    sprite.number = value;
    sprite.size = sprite.sizeAt(value, *tools.numberGlyphs);
    bindNumber(reader, number.text(), sprite);
    return sprite;
}

Sprite fromPicture(Sprite::Kind kind, const std::shared_ptr<const Bitmap>& bitmap)
{
    if (!bitmap)
        return placeholder();
    return {.kind = kind,
            .size = {static_cast<double>(bitmap->width), static_cast<double>(bitmap->height)},
            .bitmap = bitmap};
}

void checkFormat(ValueReader& reader, Element path, const QString& file)
{
    const auto [why, isNew] = reader.tools().foreignImages.try_emplace(file);
    if (isNew)
        why->second = whyForeignImage(file);
    if (!why->second.empty())
        reader.report({Severity::Warning,
                       "image-format",
                       path.offsetOf({}),
                       why->second + "; save it as a PNG, or export for XMLGameEngine, which does that",
                       {},
                       Elsewhere::NeedsFix});
}

Sprite buildImage(ValueReader& reader, Element image)
{
    CompilerTools& tools = reader.tools();
    const Element path = image.child(Word::Path);
    if (path.text().empty())
        return placeholder();
    const auto [known, isNew] = tools.imageFiles.try_emplace(path.text());
    if (isNew)
        known->second = findImage(tools.gamePath, QString::fromStdString(path.text()));
    const QString& file = known->second;
    const std::string flip = folded(image.child(Word::Flip).text());
    const Pictures::Result picture = file.isEmpty()
        ? Pictures::Result{nullptr, "there is no such file beside the game or in the folder above it"}
        : tools.pictures.image(file, flip == "horizontal", flip == "vertical");
    if (!picture.bitmap)
        reader.report({Severity::Error, "image", path.offsetOf({}),
                       fmt::format("cannot use the image {}: {}", inQuotes(path.text()), picture.error)});
    else if (!tools.dialect.exact)
        checkFormat(reader, path, file);
    return fromPicture(Sprite::Kind::Image, picture.bitmap);
}

Sprite buildDrawing(ValueReader& reader, Element sprite)
{
    const auto whole = [&](Element value, double otherwise) {
        return static_cast<int>(std::round(std::min(reader.extent(value, Phase::Sprite, otherwise), 1e9)));
    };
    std::vector<Stroke> strokes;
    for (const Element line : sprite.children(Word::Line)) {
        const Element from = line.child(Word::From);
        const Element to = line.child(Word::To);
        strokes.push_back({whole(from.child(Word::X), 0), whole(from.child(Word::Y), 0), whole(to.child(Word::X), 0),
                           whole(to.child(Word::Y), 0), whole(line.child(Word::Thickness), 1), colorIn(line)});
        if (strokes.back().thickness < 1) {
            reader.report({Severity::Error, "bad-value", line.child(Word::Thickness).offsetOf({}),
                           "a line must be at least 1 pixel thick"});
            strokes.back().thickness = 1;
        }
    }
    const Pictures::Result picture = reader.tools().pictures.drawing(strokes);
    if (!picture.bitmap) {
        reader.unit().reusable = false;
        reader.report({Severity::Error, "limit", sprite.begin(), "this drawing is too large: " + picture.error});
    }
    return fromPicture(Sprite::Kind::Drawing, picture.bitmap);
}

double sideOf(ValueReader& reader, Element rectangle, Axis axis)
{
    return reader.extent(rectangle.child(axis == &Vec2::x ? Word::Width : Word::Height), Phase::Sprite,
                         placeholderSize.*axis);
}

} // namespace

Element shapeIn(Element sprite)
{
    const Element grid = sprite.child(Word::Grid);
    const Element holder = grid ? grid : sprite;
    for (const Element child : holder.children()) {
        if (entryOf(Word::Sprite).slotOf(child.word()) == 0)
            return child;
    }
    return {};
}

Sprite buildSprite(ValueReader& reader, Element sprite)
{
    const Element shape = shapeIn(sprite);
    switch (shape.word()) {
    case Word::Rectangle:
        return {Sprite::Kind::Rectangle,
                colorIn(shape),
                {sideOf(reader, shape, &Vec2::x), sideOf(reader, shape, &Vec2::y)}};
    case Word::Circle:
        return {Sprite::Kind::Circle, colorIn(shape),
                Vec2{2, 2} * reader.extent(shape.child(Word::Radius), Phase::Sprite, placeholderSize.x / 2)};
    case Word::Text:
        return buildText(reader, shape);
    case Word::Image:
        return buildImage(reader, shape);
    case Word::Line:
        return buildDrawing(reader, sprite);
    default:
        return placeholder();
    }
}

Extent extentOf(ValueReader& reader, Element sprite, Axis axis)
{
    const Element shape = shapeIn(sprite);
    if (shape.word() == Word::Rectangle) // one side alone, so that the other can depend on it
        return {sideOf(reader, shape, axis)};
    return {buildSprite(reader, sprite).size.*axis, shape.word() == Word::Text || shape.word() == Word::Image};
}

GridLayout gridOf(ValueReader& reader, Element sprite)
{
    const Element grid = sprite.child(Word::Grid);
    if (!grid)
        return {};
    const auto count
        = [&](Word word) { return std::max(0.0, std::trunc(reader.number(grid.child(word), Phase::Number, 1))); };
    const Vec2 padding = reader.vector(grid.child(Word::Padding), Phase::Number);
    return {count(Word::Columns), count(Word::Rows), {std::trunc(padding.x), std::trunc(padding.y)}};
}

NameId cellName(const ValueReader& reader, NameId owner, int column, int row)
{
    return reader.intern(fmt::format("{}.{}.{}", reader.tools().names[owner], column + 1, row + 1));
}

NameId firstCellName(ValueReader& reader, const Owner& owner)
{
    // Only a random variable needs it, and reading the counts otherwise could make a false circle.
    if (!owner.declaration.child(Word::Variables).contains(Word::Random))
        return owner.name;
    reader.setOwner(owner.name, owner.name);
    return gridOf(reader, owner.sprite()).hasCells() ? cellName(reader, owner.name, 0, 0) : owner.name;
}

} // namespace carom
