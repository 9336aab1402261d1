#include "tests/support/driver.h"

#include "compiler/symbols.h"
#include "widgets/controls/form.h"
#include "widgets/controls/noticebar.h"
#include "widgets/panels/palette.h"
#include "widgets/panels/xmlview.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QSettings>

namespace carom::testing {
namespace {

void require(bool holds, const QString& otherwise)
{
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

} // namespace

Driver::Driver(QSize size)
{
    QSettings().clear();
    // Nothing may happen only because a busy machine left a pause.
    bench.notices->setExpiring(false);
    bench.xml->setBurstPause(std::chrono::milliseconds(patience));
    window.setWindowState(Qt::WindowNoState);
    window.setGeometry({{}, size});
    window.show();
    activate(window);
}

Driver::Driver(const std::string& xml, QSize size) : Driver(size)
{
    require(window.files().open(folder.write("game.xml", xml)), "the game did not open");
    settle();
    command("Actual size");
}

QString Driver::problems() const
{
    Diagnostics found = editor.diagnostics();
    std::erase_if(found, [](const Diagnostic& each) { return each.severity == Severity::Note; });
    return qt(describe(found, {}, text()));
}

QString Driver::notices() const
{
    return bench.notices->text();
}

QStringList Driver::selected() const
{
    QStringList names;
    for (const Element piece : editor.selection().pieces())
        names << qt(declaredName(piece));
    return names;
}

void Driver::settle()
{
    QCoreApplication::processEvents();
    require(QTest::qWaitFor([this] { return !player.isBusy() && !bench.canvas->forecaster().isBusy(); }, patience),
            "the editor stays busy");
}

void Driver::waitFrames(int frames)
{
    const int until = player.moment().frame + frames;
    require(QTest::qWaitFor([&] { return player.moment().frame >= until; }, patience), "the game does not play");
}

void Driver::activate(QWidget& widget)
{
    QWidget* top = widget.window();
    if (QApplication::activeWindow() == top)
        return;
    require(QTest::qWaitForWindowExposed(top, patience), "the window did not show");
    top->activateWindow();
    require(QTest::qWaitFor([top] { return QApplication::activeWindow() == top; }, patience),
            "the window did not become active");
}

void Driver::undock(QWidget& view)
{
    auto* dock = qobject_cast<QDockWidget*>(view.parentWidget());
    require(dock != nullptr, "that is in no panel");
    dock->setFloating(true);
    dock->setGeometry(window.width() - 420, 0, 420, 700);
    dock->show();
    activate(view);
}

QWindow* Driver::keyTarget()
{
    if (const QWidget* popup = QApplication::activePopupWidget())
        return popup->windowHandle();
    if (const auto* floating = qobject_cast<QDockWidget*>(QApplication::activeWindow()))
        return floating->windowHandle();
    activate(window); // the keyboard may still be on its way back from a dialog
    return window.windowHandle();
}

void Driver::press(const QString& keys)
{
    for (const QString& each : keys.split(' ')) {
        const QKeyCombination combination = each == "," ? Qt::Key_Comma : QKeySequence(each)[0];
        QTest::keyClick(keyTarget(), combination.key(), combination.keyboardModifiers());
        if (!player.isPlaying())
            settle();
    }
}

void Driver::hold(Qt::Key key, bool down)
{
    QTest::keyEvent(down ? QTest::Press : QTest::Release, keyTarget(), key);
}

void Driver::type(const QString& typed)
{
    for (const QChar each : typed)
        QTest::sendKeyEvent(QTest::Click, keyTarget(), QTest::asciiToKey(each.toLatin1()), QString(each),
                            Qt::NoModifier);
}

void Driver::command(const QString& name)
{
    auto* action = window.findChild<QAction*>(name);
    require(action && action->isEnabled(), "no command " + name);
    action->trigger();
    settle();
}

QPoint Driver::inWindow(Vec2 at) const
{
    return bench.canvas->mapTo(&window, (bench.canvas->camera().toView(at) + QPointF(0.01, 0.01)).toPoint());
}

void Driver::click(Vec2 at, Qt::KeyboardModifiers keys)
{
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, keys, inWindow(at));
    settle();
}

void Driver::select(std::string_view name)
{
    bench.canvas->setFocus();
    press("Esc");
    click(centreOf(name));
}

void Driver::beginDrag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys, Qt::MouseButton button)
{
    m_dragKeys = keys;
    m_dragButton = button;
    m_dragAt = inWindow(to);
    QTest::mousePress(window.windowHandle(), button, keys, inWindow(from));
    for (const QPoint at : {inWindow(from) + QPoint(9, 9), m_dragAt})
        QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, keys, at);
}

void Driver::endDrag()
{
    QTest::mouseRelease(window.windowHandle(), m_dragButton, m_dragKeys, m_dragAt);
    settle();
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys, Qt::MouseButton button)
{
    beginDrag(from, to, keys, button);
    endDrag();
}

void Driver::place(const QString& piece, Vec2 at)
{
    const auto* palette = window.findChild<Palette*>();
    click(palette->viewport(), palette->visualItemRect(palette->findItems(piece, Qt::MatchExactly).at(0)).center());
    click(at, Qt::AltModifier);
}

QList<QWidget*> Driver::controls(const QString& name) const
{
    QList<QWidget*> found = window.findChildren<QWidget*>(name);
    found.removeIf([](const QWidget* each) { return !each->isVisible() || each->window()->isHidden(); });
    std::ranges::sort(found, {}, [](const QWidget* each) {
        return std::tuple(each->parentWidget()->mapToGlobal(QPoint()).x(), each->geometry().center().y() / 8,
                          each->x());
    });
    return found;
}

QWidget* Driver::control(const QString& name, int nth) const
{
    const QList<QWidget*> found = controls(name);
    require(found.size() > std::max(nth, 0), "no control " + name);
    return nth < 0 ? found.back() : found[nth];
}

void Driver::click(QWidget* widget, QPoint at)
{
    for (QWidget* above = widget->parentWidget(); above; above = above->parentWidget()) {
        if (auto* form = qobject_cast<Form*>(above))
            form->ensureWidgetVisible(widget);
    }
    activate(*widget);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.x() < 0 ? QPoint(8, widget->height() / 2) : at));
    QCoreApplication::processEvents();
    if (!player.isPlaying())
        settle();
}

void Driver::clickRow(const QString& list, int row)
{
    auto* view = qobject_cast<QAbstractItemView*>(control(list));
    const QModelIndex index = view->model()->index(row, 0);
    require(index.isValid(), list + " has no such row");
    view->scrollTo(index);
    click(view->viewport(), view->visualRect(index).topLeft() + QPoint(30, 8));
}

void Driver::dragWidget(QWidget* widget, QPoint from, QPoint by)
{
    const QPoint start = widget->mapTo(&window, from);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, start);
    QTest::mouseMove(window.windowHandle(), start + by / 2);
    QTest::mouseMove(window.windowHandle(), start + by);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, start + by);
    settle();
}

void Driver::fill(const QString& name, const QString& value, int nth)
{
    click(name, nth);
    press("Ctrl+A Del");
    type(value);
    press("Return");
}

void Driver::choose(const QString& name, const QString& label, int nth)
{
    click(name, nth);
    require(qobject_cast<Picker*>(QApplication::activePopupWidget()) != nullptr, name + " opened no picker");
    type(label);
    press("Return");
    if (QWidget* left = QApplication::activePopupWidget()) {
        left->close();
        require(false, name + " does not offer " + label);
    }
}

void Driver::willAnswer(const QString& path)
{
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, timer, [this, timer, path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        timer->stop();
        // A file that is selected in the list would win over the path.
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog->findChild<QLineEdit*>()->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        window.activateWindow();
    });
    timer->start(10);
}

} // namespace carom::testing
