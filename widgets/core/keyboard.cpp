#include "widgets/core/keyboard.h"

#include <QHash>

namespace carom {
namespace {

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
    static const QString shifted = ")!@#$%^&*({}:<>\"?|`+_";
    static const QString unshifted = "0123456789[];,.'/\\~=-";

    const int code = event.key();
    if (event.modifiers().testFlag(Qt::KeypadModifier) && !keypadName(code).isEmpty())
        return keypadName(code);
    if (sided.contains(code))
        return (rightHandKeysyms.contains(event.nativeVirtualKey()) ? 'r' : 'l') + sided[code];
    if (code >= Qt::Key_F1 && code <= Qt::Key_F15)
        return QString("f%1").arg(code - Qt::Key_F1 + 1);
    if (code <= Qt::Key_Space || code > Qt::Key_AsciiTilde)
        return named.value(code);
    const QChar typed = QChar(code).toLower();
    const QChar plain = shifted.contains(typed) ? unshifted[shifted.indexOf(typed)] : typed;
    return plain.isDigit() ? QString("num") + plain : QString(plain);
}

} // namespace

Key gameKeyOf(const QKeyEvent& event)
{
    return keyNamed(nameOf(event).toStdString()).value_or(unknownKey);
}

void Keyboard::handle(const QKeyEvent& event, bool live)
{
    if (event.isAutoRepeat())
        return;
    const quint32 physical = event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
    if (event.type() == QEvent::KeyPress) {
        const Key key = m_pressed[physical] = gameKeyOf(event);
        if (live)
            hold(key, true);
    } else if (const auto released = m_pressed.extract(physical); released && live) {
        hold(released.mapped(), false);
    }
}

void Keyboard::letGo(bool live)
{
    m_pressed.clear();
    if (live)
        m_held.reset();
}

void Keyboard::hold(Key key, bool down)
{
    if (m_held[key] != down)
        m_changes.push_back({key, down});
    m_held[key] = down;
}

void Keyboard::holdOnly(const std::bitset<keyCount>& keys)
{
    m_held = keys;
    m_changes.clear();
}

void Keyboard::holdWhatIsPressed()
{
    holdOnly({});
    for (const auto& [physical, key] : m_pressed)
        m_held[key] = true;
}

std::vector<KeyEvent> Keyboard::takeChanges(std::bitset<keyCount> downInGame)
{
    std::vector<KeyEvent> changes;
    for (const KeyEvent change : std::exchange(m_changes, {})) {
        if (downInGame[change.key] != change.down)
            changes.push_back(change);
        downInGame[change.key] = change.down;
    }
    for (Key key = 0; key < keyCount && downInGame != m_held; ++key) {
        if (downInGame[key] != m_held[key])
            changes.push_back({key, m_held[key]});
    }
    return changes;
}

} // namespace carom
