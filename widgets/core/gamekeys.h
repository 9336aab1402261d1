#pragma once

#include <QObject>

class QWidget;

namespace carom {

class Player;

/// While the game plays, sends it every key pressed in a window or its floating panels but F5, F10 and F11.
class GameKeys : public QObject {
public:
    GameKeys(QWidget& window, Player& player);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOurs(const QObject* window) const;

    QWidget& m_window;
    Player& m_player;
};

} // namespace carom
