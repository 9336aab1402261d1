#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QSlider;

namespace carom {

class Chip;
class Player;

/// The strip under the level: the timeline, where the cursor is, the time within the frame, and keys to hold down.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(Player& player, QWidget* parent = nullptr);

private:
    void refresh();
    void refreshKeys();

    Player& m_player;
    QLabel* m_position;
    QSlider* m_time;
    QLabel* m_keysLabel;
    QHBoxLayout* m_keyRow;
    std::vector<Chip*> m_keys;
};

} // namespace carom
