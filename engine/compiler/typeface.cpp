#include "compiler/typeface.h"

#include <QFile>
#include <QPainterPath>
#include <QTransform>

namespace carom {
namespace {

/// Large enough that the font engine's rounding to 1/64 pixel is lost.
constexpr double measuringSize = 2048;

} // namespace

QByteArray Typeface::fontFile()
{
    QFile file(":/fonts/tuffy.ttf");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QRawFont& Typeface::font()
{
    if (!m_font.isValid())
        m_font.loadFromData(fontFile(), measuringSize, QFont::PreferNoHinting);
    return m_font;
}

const Glyph& Typeface::glyph(quint32 index)
{
    const auto [found, isNew] = m_glyphs.try_emplace(index);
    if (isNew) {
        const QRectF ink = outline(index, 1).boundingRect();
        found->second
            = {font().advancesForGlyphIndexes({index}, QRawFont::UseDesignMetrics).front().x() / measuringSize,
               {{ink.left(), ink.top()}, {ink.right(), ink.bottom()}}};
    }
    return found->second;
}

QPainterPath Typeface::outline(quint32 index, double pixelSize)
{
    return QTransform::fromScale(pixelSize / measuringSize, pixelSize / measuringSize).map(font().pathForGlyph(index));
}

Typeface::Layout Typeface::layOut(std::string_view text, bool kerned)
{
    const double lineHeight = (font().ascent() + font().descent() + font().leading()) / measuringSize;
    Layout layout;
    Vec2 pen;
    for (QString line : QString::fromUtf8(text).split('\n')) {
        const QList<quint32> indexes = font().glyphIndexesForString(line.replace('\t', "    "));
        const QList<QPointF> advances
            = font().advancesForGlyphIndexes(indexes, QRawFont::UseDesignMetrics | QRawFont::KernedAdvances);
        for (qsizetype at = 0; at < indexes.size(); ++at) {
            const Glyph& shape = glyph(indexes[at]);
            if (!isZero(shape.ink.size())) {
                layout.ink = layout.glyphs.empty() ? shape.ink.moved(pen) : layout.ink.united(shape.ink.moved(pen));
                layout.glyphs.push_back({indexes[at], pen});
            }
            pen.x += kerned ? advances[at].x() / measuringSize : shape.advance;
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
