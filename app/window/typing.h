#pragma once

#include <QObject>

class QWidget;

namespace carom {

/// Has whatever is typed into a field of the window, or of its floating panels, take effect.
void commitTypingIn(QWidget& window);

/// Does that before any shortcut or click elsewhere, so that no command sees the game without what was typed. Losing
/// the focus is not enough: shortcuts and tool buttons take none, and dropped text never had it.
class TypingGuard : public QObject {
public:
    explicit TypingGuard(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
};

} // namespace carom
