#pragma once

#include "simulation/sprite.h"

#include <QRawFont>

#include <unordered_map>

namespace carom {

/// The font of games' texts: Tuffy, and DejaVu Sans for what that lacks. Both are built in and unhinted, so that a
/// text measures the same at any size and on any machine.
/// Needs a QGuiApplication, and stays on its thread.
class Typeface {
public:
    /// In a font one pixel high.
    struct Layout {
        struct Placed {
            quint32 glyph = 0;
            Vec2 pen;
        };
        std::vector<Placed> glyphs;
        Box ink;
        std::u32string missing; // the characters that neither font has, once each
    };

    static QByteArray fontFile();

    /// Numbers are not kerned, so that play can measure them from their glyphs alone.
    Layout layOut(std::string_view text, bool kerned);
    const Glyph& glyph(quint32 index);
    QPainterPath outline(quint32 index, double pixelSize);
    NumberGlyphs numberGlyphs();

private:
    /// A glyph's number is its index in its font, with the font's place in `m_fonts` above that.
    static constexpr unsigned fontShift = 16;

    QRawFont& font(quint32 place = 0);
    std::vector<quint32> glyphsOf(const QString& line, std::u32string& missing);
    double kernedAdvance(quint32 index, quint32 next);

    std::array<QRawFont, 2> m_fonts;
    std::unordered_map<quint32, Glyph> m_glyphs;
};

} // namespace carom
