#include "widgets/core/gamekeys.h"

#include "widgets/core/player.h"

#include <QApplication>
#include <QWidget>

namespace carom {

GameKeys::GameKeys(QWidget& window, Player& player) : m_window(window), m_player(player)
{
    qApp->installEventFilter(this);
}

bool GameKeys::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && watched == &m_window)
        m_player.keyboard().letGo(m_player.isPlaying());
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    auto* widget = qobject_cast<QWidget*>(watched);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!widget || widget->window() != &m_window || key->key() == Qt::Key_F5 || key->key() == Qt::Key_F10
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
