#include "widgets/core/gamekeys.h"

#include "widgets/core/keyrepeat.h"
#include "widgets/core/player.h"

#include <QApplication>
#include <QDockWidget>

namespace carom {

GameKeys::GameKeys(QWidget& window, Player& player) : m_window(window), m_player(player)
{
    stopRepeatedReleases();
    qApp->installEventFilter(this);
}

bool GameKeys::isOurs(const QObject* window) const
{
    return window == &m_window || (qobject_cast<const QDockWidget*>(window) && window->parent() == &m_window);
}

bool GameKeys::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && isOurs(watched))
        m_player.keyboard().letGo(m_player.isPlaying());
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    auto* widget = qobject_cast<QWidget*>(watched);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!widget || !isOurs(widget->window()) || key->key() == Qt::Key_F5 || key->key() == Qt::Key_F10
        || key->key() == Qt::Key_F11)
        return false;
    // Playing takes the focus to the game, so a text field has it only if the player has since clicked there.
    const bool typing
        = widget->testAttribute(Qt::WA_InputMethodEnabled) && widget->hasFocus() && type != QEvent::KeyRelease;
    const bool live = m_player.isPlaying() && !typing;
    if (type != QEvent::ShortcutOverride && !typing)
        m_player.keyboard().handle(*key, live);
    if (live)
        event->accept();
    return live;
}

} // namespace carom
