#include "compiler/typeface.h"

#include <QFile>
#include <QPainterPath>
#include <QTransform>

namespace carom {
namespace {

/// Large enough that the font engine's rounding to 1/64 pixel is lost.
constexpr double measuringSize = 2048;
constexpr std::array fontPaths{":/fonts/tuffy.ttf", ":/fonts/fallback.ttf"};

QByteArray fontAt(quint32 place)
{
    QFile file(fontPaths.at(place));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

quint32 withinFont(quint32 index)
{
    return index & 0xFFFFU;
}

/// Joiners, direction marks and the selectors that follow an emoji, none of which is meant to be seen.
bool isInvisible(char32_t character)
{
    return QChar::category(character) == QChar::Other_Format || (character >= 0xFE00 && character <= 0xFE0F);
}

} // namespace

QByteArray Typeface::fontFile()
{
    return fontAt(0);
}

QRawFont& Typeface::font(quint32 place)
{
    if (!m_fonts[place].isValid())
        m_fonts[place].loadFromData(fontAt(place), measuringSize, QFont::PreferNoHinting);
    return m_fonts[place];
}

const Glyph& Typeface::glyph(quint32 index)
{
    const auto [found, isNew] = m_glyphs.try_emplace(index);
    if (isNew) {
        const QRectF ink = outline(index, 1).boundingRect();
        const QList<QPointF> advances
            = font(index >> fontShift).advancesForGlyphIndexes({withinFont(index)}, QRawFont::UseDesignMetrics);
        found->second = {advances.front().x() / measuringSize, {{ink.left(), ink.top()}, {ink.right(), ink.bottom()}}};
    }
    return found->second;
}

QPainterPath Typeface::outline(quint32 index, double pixelSize)
{
    return QTransform::fromScale(pixelSize / measuringSize, pixelSize / measuringSize)
        .map(font(index >> fontShift).pathForGlyph(withinFont(index)));
}

std::vector<quint32> Typeface::glyphsOf(const QString& line, std::u32string& missing)
{
    std::vector<quint32> indexes;
    for (const char32_t character : line.toUcs4()) {
        const auto indexIn = [&](quint32 place) {
            return font(place).glyphIndexesForString(QString::fromUcs4(&character, 1)).value(0);
        };
        if (const quint32 own = indexIn(0); own != 0) {
            indexes.push_back(own);
        } else if (isInvisible(character)) {
            continue;
        } else if (const quint32 borrowed = indexIn(1); borrowed != 0) {
            indexes.push_back(1U << fontShift | borrowed);
        } else {
            indexes.push_back(0); // Tuffy's empty box
            if (missing.find(character) == std::u32string::npos)
                missing += character;
        }
    }
    return indexes;
}

double Typeface::kernedAdvance(quint32 index, quint32 next)
{
    const quint32 place = index >> fontShift;
    if (next >> fontShift != place)
        return glyph(index).advance;
    const QList<QPointF> advances = font(place).advancesForGlyphIndexes(
        {withinFont(index), withinFont(next)}, QRawFont::UseDesignMetrics | QRawFont::KernedAdvances);
    return advances.front().x() / measuringSize;
}

Typeface::Layout Typeface::layOut(std::string_view text, bool kerned)
{
    const double lineHeight = (font().ascent() + font().descent() + font().leading()) / measuringSize;
    Layout layout;
    Vec2 pen;
    // Composed, so that a letter is the same whether or not its accent was typed as a character of its own.
    for (QString line : QString::fromUtf8(text).normalized(QString::NormalizationForm_C).split('\n')) {
        const std::vector<quint32> indexes = glyphsOf(line.replace('\t', "    "), layout.missing);
        for (std::size_t at = 0; at < indexes.size(); ++at) {
            const Glyph& shape = glyph(indexes[at]);
            if (!isZero(shape.ink.size())) {
                layout.ink = layout.glyphs.empty() ? shape.ink.moved(pen) : layout.ink.united(shape.ink.moved(pen));
                layout.glyphs.push_back({indexes[at], pen});
            }
            pen.x += kerned && at + 1 < indexes.size() ? kernedAdvance(indexes[at], indexes[at + 1]) : shape.advance;
        }
        pen = {0, pen.y + lineHeight};
    }
    return layout;
}

NumberGlyphs Typeface::numberGlyphs()
{
    NumberGlyphs glyphs;
    std::ranges::transform(font().glyphIndexesForString(QString::fromUtf8(numberCharacters)), glyphs.begin(),
                           [this](quint32 index) { return glyph(index); });
    return glyphs;
}

} // namespace carom
