#include "widgets/core/keylayout.h"

#include <QHash>

namespace carom {
namespace {

/// What a US keyboard has in that place. X11 and Wayland number the keys alike.
QChar usCharacterAt(quint32 scanCode)
{
    constexpr std::array<std::pair<quint32, std::string_view>, 4> rows{
        {{10, "1234567890-="}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'`"}, {51, "\\zxcvbnm,./"}}};
    for (const auto& [first, row] : rows) {
        if (scanCode >= first && scanCode - first < row.size())
            return QLatin1Char(row[scanCode - first]);
    }
    return {};
}

/// A key event does not tell its layout, and Greek and Hebrew have signs among their letters too. So these, of French,
/// Dvorak and Colemak, are known by their places: the sign, and then what Shift makes of it.
QChar signAmongLatinLetters(QChar place, QChar label)
{
    static const QHash<QChar, QString> signs{{u'm', ",?"}, {u'q', "'\""}, {u'w', ",<"},
                                             {u'e', ".>"}, {u'z', ";:"},  {u'p', ";:"}};
    const QString there = signs.value(place);
    return there.contains(label) ? there.front() : QChar();
}

QChar withoutShift(QChar label)
{
    static const QString shifted = ")!@#$%^&*({}:<>\"?|~+_";
    static const QString unshifted = "0123456789[];,.'/\\`=-";
    return shifted.contains(label) ? unshifted[shifted.indexOf(label)] : label;
}

QString keypadName(int code)
{
    static const QHash<int, QString> signs{
        {Qt::Key_Plus, "add"}, {Qt::Key_Minus, "subtract"}, {Qt::Key_Asterisk, "multiply"}, {Qt::Key_Slash, "divide"}};
    return code >= Qt::Key_0 && code <= Qt::Key_9 ? QString("numpad%1").arg(code - Qt::Key_0) : signs.value(code);
}

QString nameOf(const QKeyEvent& event)
{
    // clang-format off
    static const QHash<int, QString> named{
        {Qt::Key_Escape, "escape"}, {Qt::Key_Menu, "menu"}, {Qt::Key_Space, "space"}, {Qt::Key_Return, "enter"}, {Qt::Key_Enter, "enter"},
        {Qt::Key_Backspace, "backspace"}, {Qt::Key_Tab, "tab"}, {Qt::Key_Backtab, "tab"}, {Qt::Key_PageUp, "pageup"},
        {Qt::Key_PageDown, "pagedown"}, {Qt::Key_End, "end"}, {Qt::Key_Home, "home"}, {Qt::Key_Insert, "insert"}, {Qt::Key_Delete, "delete"},
        {Qt::Key_Left, "left"}, {Qt::Key_Right, "right"}, {Qt::Key_Up, "up"}, {Qt::Key_Down, "down"}, {Qt::Key_Pause, "pause"},
        {Qt::Key_AltGr, "ralt"}, {Qt::Key_Super_L, "lsystem"}, {Qt::Key_Super_R, "rsystem"}};
    static const QHash<int, QString> sided{{Qt::Key_Control, "control"}, {Qt::Key_Shift, "shift"}, {Qt::Key_Alt, "alt"}, {Qt::Key_Meta, "system"}};
    // clang-format on
    static const QList<quint32> rightHandKeysyms{0xFFE2, 0xFFE4, 0xFFE8, 0xFFEA, 0xFFEC};

    const int code = event.key();
    if (event.modifiers().testFlag(Qt::KeypadModifier) && !keypadName(code).isEmpty())
        return keypadName(code);
    if (sided.contains(code))
        return (rightHandKeysyms.contains(event.nativeVirtualKey()) ? 'r' : 'l') + sided[code];
    if (code >= Qt::Key_F1 && code <= Qt::Key_F15)
        return QString("f%1").arg(code - Qt::Key_F1 + 1);
    if (named.contains(code))
        return named[code];
    const QChar plain = plainCharacterOf(event);
    return plain.isDigit() ? QString("num") + plain : QString(plain).replace('`', '~');
}

} // namespace

QChar plainCharacterOf(const QKeyEvent& event)
{
    const int code = event.key();
    const QChar label = code > Qt::Key_Space && code <= Qt::Key_AsciiTilde ? QChar(code).toLower() : QChar();
    const QChar place = usCharacterAt(event.nativeScanCode());
    if (place.isNull())
        return withoutShift(label);
    if (place.isDigit())
        return place;
    if (label.isLetter())
        return label;
    if (place.isLetter()) {
        const QChar sign = signAmongLatinLetters(place, label);
        return sign.isNull() ? place : sign;
    }
    // Layouts disagree about what Shift makes of a sign, but for these four.
    const QString telling = event.modifiers().testFlag(Qt::ShiftModifier) ? "{}|_" : "[];,.'/\\`=-+";
    return telling.contains(label) ? withoutShift(label) : place;
}

Key gameKeyOf(const QKeyEvent& event)
{
    return keyNamed(nameOf(event).toStdString()).value_or(unknownKey);
}

} // namespace carom
