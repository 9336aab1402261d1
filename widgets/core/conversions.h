#pragma once

#include "geometry/vec2.h"

#include <QObject>
#include <QPointF>
#include <QRectF>
#include <QString>

namespace carom {

/// For code outside a QObject.
inline QString tr(const char* text)
{
    return QObject::tr(text);
}

inline QString qt(std::string_view text)
{
    return QString::fromUtf8(text);
}
inline QPointF qt(Vec2 point)
{
    return {point.x, point.y};
}
inline QRectF qt(const Box& box)
{
    return {qt(box.min), qt(box.max)};
}
inline Vec2 vec(QPointF point)
{
    return {point.x(), point.y()};
}

/// Tooltips guess whether their text is HTML, and users' text must stay text.
inline QString asTooltip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}
/// Buttons, menus and tabs take & for a shortcut's marker.
inline QString asCaption(QString text)
{
    return text.replace('&', "&&");
}
inline QString counted(qsizetype count, const QString& noun)
{
    return QString("%1 %2%3").arg(QString::number(count), noun, count == 1 ? "" : "s");
}
inline QString asSentence(QString text)
{
    return text.isEmpty() ? text : text.replace(0, 1, text.front().toUpper());
}

} // namespace carom
