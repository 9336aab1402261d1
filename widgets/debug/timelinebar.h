#pragma once

#include <QWidget>

namespace carom {

class Player;

/// The recorded run from end to end, with its hits, changes of state and edits, and the cursor.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Player& player, QWidget* parent = nullptr);

    double xOf(int frame) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int span() const;

    Player& m_player;
};

} // namespace carom
