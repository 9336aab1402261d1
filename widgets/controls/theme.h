#pragma once

#include <QIcon>
#include <QPalette>

namespace carom {

/// One of the project's icons, drawn in the palette's text colour at whatever size is asked for.
[[nodiscard]] QIcon icon(const QString& name);
[[nodiscard]] QIcon swatch(QColor color);

enum class Theme : std::uint8_t { System, Light, Dark };
void applyTheme(Theme theme);

[[nodiscard]] inline bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}
/// `share` of the way from one colour to the other.
[[nodiscard]] QColor blend(QColor from, QColor to, float share);
/// Text that matters less, and is still easy to read.
[[nodiscard]] inline QColor quietText(const QPalette& palette)
{
    return blend(palette.color(QPalette::WindowText), palette.color(QPalette::Window), 0.36F);
}

} // namespace carom
