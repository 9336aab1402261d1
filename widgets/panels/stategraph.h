#pragma once

#include <QWidget>

namespace carom {

class Editor;
class Player;

/// The states as boxes, with an arrow for each push, pop and reset. A click chooses the state to edit, and a drag
/// from one to another adds a key that leads there.
class StateGraph : public QWidget {
    Q_OBJECT

public:
    StateGraph(Editor& editor, Player& player, QWidget* parent = nullptr);

    QRectF boxOf(int state) const { return m_boxes[state]; }

    /// The state on show, unless an edit made here has just sent the replayed run into another.
    int current() const { return m_current; }

signals:
    void currentChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Link {
        int from = 0;
        int to = 0;
        Qt::PenStyle style = Qt::SolidLine; // solid for push, dashed for pop, dotted for reset
        QStringList causes;
    };

    void findLinks();
    void layOut();
    int stateAt(QPointF point) const;
    void choose(int state);
    void follow();

    Editor& m_editor;
    Player& m_player;
    std::vector<Link> m_links;
    std::vector<QRectF> m_boxes;
    int m_current = 0;
    int m_followedFrame = 0;
    int m_pressed = -1;
    QPointF m_pointer;
};

} // namespace carom
