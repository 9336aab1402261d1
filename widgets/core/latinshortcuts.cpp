#include "widgets/core/latinshortcuts.h"

#include "widgets/core/keylayout.h"

#include <QApplication>
#include <QWidget>

namespace carom {

LatinShortcuts::LatinShortcuts(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !event->spontaneous() || !watched->isWidgetType())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const QChar plain = plainCharacterOf(*key);
    const bool control = key->modifiers().testFlag(Qt::ControlModifier);
    const bool typing = !control && static_cast<QWidget*>(watched)->testAttribute(Qt::WA_InputMethodEnabled);
    const bool foreign = plain.isLetterOrNumber() || key->key() > Qt::Key_ydiaeresis;
    if (typing || !foreign || key->nativeScanCode() == 0 || plain.isNull() || plain.toUpper().unicode() == key->key())
        return false;
    // Qt looks for a shortcut in a press that is sent to a widget too.
    QKeyEvent latin(QEvent::KeyPress, plain.toUpper().unicode(), key->modifiers(), control ? QString() : key->text(),
                    key->isAutoRepeat());
    QApplication::sendEvent(watched, &latin);
    return true;
}

} // namespace carom
