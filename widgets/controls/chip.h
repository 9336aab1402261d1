#pragma once

#include <QAbstractButton>

namespace carom {

/// A small button that can stand in a sentence. Its text is never read for shortcuts or markup.
class Chip : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Choice, Add, Action, Icon };

    explicit Chip(QWidget* parent = nullptr);

    /// Also forgets the handlers below.
    void setUp(Look look, const QString& caption, const QIcon& picture = {});
    const QString& caption() const { return m_caption; }
    QSize sizeHint() const override;

    std::function<void()> onClick;
    /// If set, a click waits for the next key, and passes it here.
    std::function<void(const QKeyEvent&)> onKey;
    /// If set, the chip can be dragged: told of each move, and of the drop, in its parent's coordinates.
    std::function<void(QPoint, bool dropped)> onDrag;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void listen(bool listening);

    Look m_look = Look::Action;
    QString m_caption;
    bool m_listening = false;
    bool m_dragged = false;
};

} // namespace carom
