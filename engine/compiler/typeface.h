#pragma once

#include "simulation/sprite.h"

#include <QRawFont>

#include <unordered_map>

namespace carom {

/// The font of games' texts, unhinted, so that a text measures the same at any size and on any machine.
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
    };

    static QByteArray fontFile();

    /// Numbers are not kerned, so that play can measure them from their glyphs alone.
    Layout layOut(std::string_view text, bool kerned);
    const Glyph& glyph(quint32 index);
    QPainterPath outline(quint32 index, double pixelSize);
    NumberGlyphs numberGlyphs();

private:
    QRawFont& font();

    QRawFont m_font;
    std::unordered_map<quint32, Glyph> m_glyphs;
};

} // namespace carom
