#pragma once

#include "widgets/core/diskwatch.h"
#include "widgets/core/editor.h"
#include "widgets/core/player.h"
#include "widgets/core/recovery.h"

class QDockWidget;
class QMainWindow;
class QStackedWidget;
class QTabWidget;

namespace carom {

class BreakpointPanel;
class Canvas;
class HuntPanel;
class Inspector;
class NoticeBar;
class Outline;
class StatesPage;
class WelcomePage;
class WhyPanel;
class XmlView;

/// One open game and the views of it, laid out in a window. Menus act on it.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QMainWindow& mainWindow);
    ~Workbench() override;

    QMainWindow& window;
    Editor editor;
    Player player{editor};
    DiskWatch disk{editor};
    Recovery recovery{editor, disk};

    WelcomePage* welcome;
    QTabWidget* tabs;
    Canvas* canvas;
    StatesPage* states;
    XmlView* xml;
    Outline* outline;
    Inspector* inspector;
    WhyPanel* why;
    HuntPanel* hunt;
    BreakpointPanel* breakpoints;
    NoticeBar* notices;

    bool hasGame() const { return m_hasGame; }
    /// Brings a tab or a docked panel to the front.
    void bringUp(QWidget* view);
    void bringUpProblems() { bringUp(m_problems); }
    /// Has the text that is being typed into a field take effect.
    void commitTyping();
    const QList<QDockWidget*>& docks() const { return m_docks; }
    void arrangeDocks();

signals:
    /// The first game has been opened, in place of the welcome page.
    void gameArrived();

private:
    QDockWidget* addDock(const QString& title, QWidget* view);
    void onOpened();
    void reveal(std::size_t offset, bool asText);

    QStackedWidget* m_pages;
    QWidget* m_problems;
    QList<QDockWidget*> m_docks;
    bool m_hasGame = false;
};

} // namespace carom
