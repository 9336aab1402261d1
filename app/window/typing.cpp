#include "app/window/typing.h"

#include "widgets/controls/valueedit.h"
#include "widgets/panels/outline.h"

#include <QApplication>
#include <QInputMethod>

namespace carom {

void commitTypingIn(QWidget& window)
{
    QGuiApplication::inputMethod()->commit();
    for (ValueEdit* field : window.findChildren<ValueEdit*>())
        field->commit();
    for (Outline* outline : window.findChildren<Outline*>())
        outline->commitName();
}

TypingGuard::TypingGuard(QWidget& window) : m_window(window)
{
    qApp->installEventFilter(this);
}

bool TypingGuard::eventFilter(QObject* watched, QEvent* event)
{
    // A click in a list of completions is part of the typing.
    const bool clickElsewhere = event->type() == QEvent::MouseButtonPress && watched->isWidgetType()
        && !qobject_cast<QLineEdit*>(watched) && !QApplication::activePopupWidget();
    if (clickElsewhere || event->type() == QEvent::Shortcut)
        commitTypingIn(m_window);
    return false;
}

} // namespace carom
