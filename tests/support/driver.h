#pragma once

#include "app/window/mainwindow.h"
#include "tests/support/gamekit.h"
#include "widgets/canvas/canvas.h"

namespace carom::testing {

/// Works the real window with real mouse and key events. Whatever it cannot find throws.
class Driver {
public:
    /// On the welcome page.
    explicit Driver(QSize size = {1500, 950});
    /// With that text saved as game.xml and open, at 100% zoom.
    explicit Driver(const std::string& xml, QSize size = {1500, 950});

    Folder folder;
    MainWindow window;
    Workbench& bench = window.bench();
    Editor& editor = bench.editor;
    Player& player = bench.player;

    const std::string& text() const { return editor.tree().text(); }
    int undoSteps() const { return editor.document().undoStack().index(); }
    QString problems() const;
    QString notices() const;
    /// As it is on show.
    const Body& body(std::string_view name) const
    {
        return player.world().bodies.at(player.program().objectNamed(name));
    }
    Vec2 centreOf(std::string_view name) const { return body(name).position + body(name).size / 2; }
    QStringList selected() const;
    /// Until replays, searches and forecasts are done.
    void settle();
    /// Plays for at least that many frames of real time.
    void waitFrames(int frames);

    /// Gives the keyboard to the window that holds a widget, as a window manager does on a click.
    void activate(QWidget& widget);
    /// Makes the panel that holds a view float, at the top of the screen.
    void undock(QWidget& view);

    /// Shortcuts as they are written, parted by spaces: "Ctrl+Z F5".
    void press(const QString& keys);
    void hold(Qt::Key key, bool down);
    void type(const QString& typed);
    /// A command of the menus, by its text.
    void command(const QString& name);

    // On the level, in the game's coordinates.
    void click(Vec2 at, Qt::KeyboardModifiers keys = {});
    void select(std::string_view name);
    void beginDrag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = Qt::AltModifier,
                   Qt::MouseButton button = Qt::LeftButton);
    void endDrag();
    /// Without snapping, unless other keys are given.
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = Qt::AltModifier,
              Qt::MouseButton button = Qt::LeftButton);
    void place(const QString& piece, Vec2 at);

    // Controls, by object name. `nth` counts the visible ones in reading order; -1 is the last.
    QList<QWidget*> controls(const QString& name) const;
    QWidget* control(const QString& name, int nth = 0) const;
    void click(QWidget* widget, QPoint at = {-1, -1});
    void click(const QString& name, int nth = 0) { click(control(name, nth)); }
    void clickRow(const QString& list, int row);
    void dragWidget(QWidget* widget, QPoint from, QPoint by);
    void fill(const QString& name, const QString& value, int nth = 0);
    /// Opens a picker, types `label` and takes the best match.
    void choose(const QString& name, const QString& label, int nth = 0);
    /// Sees to it that the next file dialog is given this path.
    void willAnswer(const QString& path);

private:
    QPoint inWindow(Vec2 at) const;
    QWindow* keyTarget();

    QPoint m_dragAt;
    Qt::KeyboardModifiers m_dragKeys;
    Qt::MouseButton m_dragButton = Qt::LeftButton;
};

} // namespace carom::testing
