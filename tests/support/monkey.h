#pragma once

#include "tests/support/driver.h"

#include <QRandomGenerator>
#include <QTimer>

namespace carom::testing {

/// Clicks, drags and types at random all over the window. It cancels every dialog, and keeps off the File menu.
class Monkey {
public:
    Monkey(Driver& app, quint32 seed);

    void act();
    /// Closes menus, and ends what is half done.
    void stop();
    /// What it has done, a line each.
    QString diary() const { return m_diary.join('\n'); }

private:
    int below(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    template <class List> auto oneOf(const List& list) { return list[below(std::ssize(list))]; }
    void note(const QString& deed);

    QWidget* anyWidget();
    QPoint anyPointIn(QWidget& widget);
    void useMouse();
    void pressKey();
    void typeText();
    void runCommand();
    void changeView();

    Driver& m_app;
    QRandomGenerator m_random;
    QTimer m_canceller;
    QStringList m_diary;
};

} // namespace carom::testing
