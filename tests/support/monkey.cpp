#include "tests/support/monkey.h"

#include <QtWidgets>

namespace carom::testing {
namespace {

void closePopups()
{
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

} // namespace

Monkey::Monkey(Driver& app, quint32 seed) : m_app(app), m_random(seed)
{
    QApplication::clipboard()->clear();
    QApplication::clipboard()->clear(QClipboard::Selection);
    // These wait in event loops of their own.
    m_canceller.callOnTimeout([] {
        QDrag::cancel();
        if (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
        else if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
            menu->close();
    });
    m_canceller.start(10);
}

void Monkey::note(const QString& deed)
{
    m_diary << deed;
    if (qEnvironmentVariableIsSet("CAROM_MONKEY_DIARY"))
        fmt::print(stderr, "{}\n", deed.toStdString());
}

void Monkey::act()
{
    static constexpr std::array deeds{&Monkey::useMouse,   &Monkey::useMouse,  &Monkey::useMouse, &Monkey::useMouse,
                                      &Monkey::useMouse,   &Monkey::pressKey,  &Monkey::pressKey, &Monkey::typeText,
                                      &Monkey::runCommand, &Monkey::changeView};
    m_app.window.setUpdatesEnabled(below(6) == 0); // painting in software would take most of the time
    (this->*oneOf(deeds))();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_app.player.isPlaying() ? QCoreApplication::processEvents() : m_app.settle();
}

void Monkey::stop()
{
    closePopups();
    m_app.player.pause();
    m_app.bench.commitTyping();
    m_app.settle();
}

QWidget* Monkey::anyWidget()
{
    if (QWidget* popup = QApplication::activePopupWidget(); popup && below(4) > 0)
        return popup;
    closePopups();
    QWidget* area = below(2) == 0 ? m_app.bench.tabs->currentWidget() : m_app.window.centralWidget();
    if (below(2) == 0) {
        QDockWidget* dock = below(2) == 0 ? oneOf(m_app.bench.docks()) : m_app.bench.docks()[2];
        dock->show();
        dock->raise();
        QCoreApplication::processEvents();
        area = dock->widget();
    }
    QList<QWidget*> widgets = area->findChildren<QWidget*>() << area;
    widgets.removeIf([](const QWidget* each) { return each->isWindow() || each->visibleRegion().isEmpty(); });
    if (widgets.isEmpty())
        widgets << m_app.bench.tabs;
    // By area too, or the many small controls would crowd out the graph and the matrix.
    QWidget* widget = below(3) == 0 ? widgets.back() : oneOf(widgets);
    m_app.activate(*widget);
    return widget;
}

QPoint Monkey::anyPointIn(QWidget& widget)
{
    const QRect area = widget.visibleRegion().boundingRect();
    const std::vector<Body>& bodies = m_app.player.world().bodies;
    // Most of a level is empty, and the handles are round the objects' edges.
    if (m_app.bench.canvas->isAncestorOf(&widget) && !bodies.empty() && below(4) > 0) {
        const Body body = oneOf(bodies);
        const Vec2 at = body.position + Vec2{body.size.x * below(3) / 2, body.size.y * below(3) / 2};
        if (const QPointF point = m_app.bench.canvas->camera().toView(at); QRectF(area).contains(point))
            return point.toPoint();
    }
    return area.topLeft() + QPoint{below(area.width() + 1), below(area.height() + 1)};
}

void Monkey::useMouse()
{
    QWidget* widget = anyWidget();
    const QPointer<QWindow> window = widget->window()->windowHandle();
    const QPoint from = widget->mapTo(widget->window(), anyPointIn(*widget));
    const QPoint to = widget->mapTo(widget->window(), anyPointIn(*widget)) + QPoint{below(41) - 20, below(41) - 20};
    const Qt::MouseButton button = below(5) > 0 ? Qt::LeftButton : oneOf(std::array{Qt::RightButton, Qt::MiddleButton});
    const Qt::KeyboardModifier keys
        = below(3) > 0 ? Qt::NoModifier : oneOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    const int how = below(8);
    const auto send = [&](QTest::MouseAction action, QPoint at) {
        if (!window) // a click may close the popup that it is in
            return;
        at = {qBound(1, at.x(), window->width() - 1), qBound(1, at.y(), window->height() - 1)};
        QTest::mouseEvent(action, window, action == QTest::MouseMove ? Qt::NoButton : button, keys, at);
    };
    note(QString("mouse %1 on %2 '%3', button %4")
             .arg(how)
             .arg(widget->metaObject()->className(), widget->objectName())
             .arg(button));
    send(QTest::MouseMove, from);
    if (how < 4) {
        send(how == 0 ? QTest::MouseDClick : QTest::MouseClick, from);
    } else if (how == 4) {
        const QPointF global = window->mapToGlobal(from);
        QWheelEvent wheel(widget->mapFromGlobal(global), global, {}, {0, (below(5) - 2) * 120}, {}, keys,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &wheel);
    } else {
        send(QTest::MousePress, from);
        send(QTest::MouseMove, (from + to) / 2);
        if (how == 5)
            below(4) == 0 ? runCommand() : pressKey();
        send(QTest::MouseMove, to);
        send(QTest::MouseRelease, to);
    }
}

void Monkey::pressKey()
{
    static const QStringList keys
        = QString(
              "Return Return Esc Tab Del Backspace Space Up Down Left Right Shift+Up Shift+End Home PgDown Ctrl+A "
              "Ctrl+C Ctrl+X Ctrl+V Ctrl+D Ctrl+G Ctrl+Shift+G Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+L Ctrl+Space Ctrl+1 Ctrl+4 "
              "F2 F5 Shift+F5 F8 F9 F10 F11 Shift+F10 Shift+F11 V R C L T K F")
              .split(' ');
    const QString key = oneOf(keys);
    note("press " + key);
    m_app.press(key);
}

void Monkey::typeText()
{
    static const QStringList texts{"0",    "7",   "-3",  "0.5", "40", "1 to 3", "1/0",
                                   "ball", "win", "a b", "<",   "\"", "&",      ">"};
    const QString text = oneOf(texts);
    note("type " + text);
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        field->selectAll();
    m_app.type(text);
    if (below(2) == 0)
        m_app.press("Return");
}

void Monkey::runCommand()
{
    closePopups();
    // All but File and Help.
    const QList<QAction*> menus = m_app.window.menuBar()->actions();
    QAction* action = menus[1 + below(menus.size() - 2)];
    while (action->menu())
        action = oneOf(action->menu()->actions());
    note("command " + action->iconText());
    if (action->isEnabled())
        action->trigger();
}

void Monkey::changeView()
{
    closePopups();
    const int change = below(8);
    note(QString("view %1").arg(change));
    if (change < 5) {
        // Text typed at random soon breaks the XML, and little else can be done until it is mended.
        while (!m_app.editor.isReadable() && m_app.undoSteps() > 0)
            m_app.editor.document().undo();
        m_app.bench.bringUp(m_app.bench.tabs->widget(change % 4));
    } else if (change == 5) {
        m_app.press("F5");
    } else if (QDockWidget* dock = oneOf(m_app.bench.docks()); dock->isFloating()) {
        dock->setFloating(false);
    } else {
        m_app.undock(*dock->widget());
    }
}

} // namespace carom::testing
