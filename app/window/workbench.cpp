#include "app/window/workbench.h"

#include "app/window/typing.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/noticebar.h"
#include "widgets/core/gamekeys.h"
#include "widgets/core/latinshortcuts.h"
#include "widgets/debug/breakpointpanel.h"
#include "widgets/debug/hitlist.h"
#include "widgets/debug/huntpanel.h"
#include "widgets/debug/transport.h"
#include "widgets/debug/whypanel.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/outline.h"
#include "widgets/panels/palette.h"
#include "widgets/panels/problemspanel.h"
#include "widgets/panels/rulespage.h"
#include "widgets/panels/statespage.h"
#include "widgets/panels/welcomepage.h"
#include "widgets/panels/xmlview.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace carom {
namespace {

enum DockPlace : std::uint8_t { OutlineDock, PaletteDock, InspectorDock, FirstBottomDock };

} // namespace

Workbench::Workbench(QMainWindow& mainWindow)
    : window(mainWindow), welcome(new WelcomePage), tabs(new QTabWidget), canvas(new Canvas(editor, player)),
      states(new StatesPage(editor, player)), xml(new XmlView(editor)), outline(new Outline(editor, player)),
      inspector(new Inspector(editor, player)), why(new WhyPanel(editor, player)), hunt(new HuntPanel(editor, player)),
      breakpoints(new BreakpointPanel(editor, player)), m_pages(new QStackedWidget),
      m_problems(new ProblemsPanel(editor))
{
    tabs->setDocumentMode(true);
    tabs->addTab(canvas, tr("Level"));
    tabs->addTab(new RulesPage(editor, player), tr("Rules"));
    tabs->addTab(states, tr("States"));
    tabs->addTab(xml, tr("XML"));
    for (int at = 0; at < tabs->count(); ++at)
        tabs->setTabToolTip(at, QString("%1 (Ctrl+%2)").arg(tabs->tabText(at)).arg(at + 1));
    auto* game = new QWidget;
    auto* rows = new QVBoxLayout(game);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(tabs, 1);
    rows->addWidget(new Transport(player));
    m_pages->addWidget(welcome);
    m_pages->addWidget(game);
    auto* centre = new QWidget;
    (new QVBoxLayout(centre))->addWidget(m_pages);
    centre->layout()->setContentsMargins({});
    window.setCentralWidget(centre);
    notices = new NoticeBar(centre);

    auto* palette = new Palette(*canvas);
    addDock(tr("Outline"), outline);
    addDock(tr("Palette"), palette);
    addDock(tr("Inspector"), inspector);
    addDock(tr("Hits"), new HitList(editor, player));
    addDock(tr("Why?"), why);
    QDockWidget* problems = addDock(tr("Problems"), m_problems);
    addDock(tr("Breakpoints"), breakpoints);
    addDock(tr("Hunt"), hunt);
    (new TypingGuard(window))->setParent(this);
    new LatinShortcuts(this); // before GameKeys, since the last filter sees events first
    (new GameKeys(window, player))->setParent(this);

    connect(&editor, &Editor::noticed, notices, &NoticeBar::post);
    // A notice without a topic, and what it offers to do, is about the game as it was at the time.
    connect(&editor.document().undoStack(), &QUndoStack::indexChanged, notices, [this] { notices->post({}); });
    connect(&editor, &Editor::compiled, notices, [this, hadErrors = false]() mutable {
        if (std::exchange(hadErrors, !editor.isPlayable()) && editor.isPlayable())
            notices->post({}); // a missing image may turn up without an edit
    });
    connect(&editor, &Editor::opened, this, &Workbench::onOpened);
    connect(&editor, &Editor::revealRequested, this, &Workbench::reveal);
    connect(&editor, &Editor::compiled, this, [this, problems] {
        const auto count = std::ranges::count_if(
            editor.diagnostics(), [](const Diagnostic& each) { return each.severity != Severity::Note; });
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(palette, &Palette::used, this, [this] { bringUp(canvas); });
    connect(hunt, &HuntPanel::opened, this, [this](Pair pair) {
        why->ask(pair);
        bringUp(why);
        bringUp(canvas);
        const auto boxOf = [this](ObjectId id) {
            return Box{{}, player.world().bodies[id].size}.moved(player.world().bodies[id].position);
        };
        canvas->fit(boxOf(pair.a).united(pair.isEdge() ? Box{{}, player.program().window.size} : boxOf(pair.b)), 4);
    });
}

Workbench::~Workbench()
{
    // The views refer to the editor and the player, so they go first.
    qDeleteAll(m_docks);
    delete window.takeCentralWidget();
}

QDockWidget* Workbench::addDock(const QString& title, QWidget* view)
{
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(title + " panel");
    dock->setWidget(view);
    dock->hide();
    m_docks.append(dock);
    return dock;
}

void Workbench::arrangeDocks()
{
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::South);
    for (int at = 0; at < m_docks.size(); ++at) {
        const Qt::DockWidgetArea side = at < InspectorDock ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
        m_docks[at]->setFloating(false);
        if (at >= FirstBottomDock) // wide and low, so a title bar is better at the side
            m_docks[at]->setFeatures(m_docks[at]->features() | QDockWidget::DockWidgetVerticalTitleBar);
        window.addDockWidget(at < FirstBottomDock ? side : Qt::BottomDockWidgetArea, m_docks[at]);
        if (at > FirstBottomDock)
            window.tabifyDockWidget(m_docks[at - 1], m_docks[at]);
        m_docks[at]->show();
    }
    m_docks[FirstBottomDock]->raise();
    const int line = window.fontMetrics().height();
    window.resizeDocks({m_docks[OutlineDock], m_docks[InspectorDock]}, {14 * line, 24 * line}, Qt::Horizontal);
    window.resizeDocks({m_docks[OutlineDock], m_docks[PaletteDock], m_docks[FirstBottomDock]},
                       {25 * line, 17 * line, std::max(9 * line, window.height() / 5)}, Qt::Vertical);
}

void Workbench::onOpened()
{
    if (!std::exchange(m_hasGame, true)) {
        m_pages->setCurrentIndex(1);
        emit gameArrived();
    }
    notices->post({});
    bringUp(editor.isReadable() ? static_cast<QWidget*>(canvas) : xml);
    if (!editor.isPlayable())
        bringUpProblems();
}

void Workbench::bringUp(QWidget* view)
{
    if (tabs->indexOf(view) >= 0) {
        tabs->setCurrentWidget(view);
        view->setFocus();
        if (qobject_cast<QDockWidget*>(QApplication::activeWindow()))
            window.activateWindow();
    } else if (auto* dock = qobject_cast<QDockWidget*>(view->parentWidget())) {
        dock->show();
        dock->raise();
    }
}

void Workbench::commitTyping()
{
    commitTypingIn(window);
}

void Workbench::reveal(std::size_t offset, bool asText)
{
    const Element element = editor.tree().elementAround(offset);
    const Element card = element.enclosing({Word::Collision, Word::Action, Word::Input, Word::Condition});
    const Element piece = element.enclosing({Word::Object, Word::Group, Word::Member});
    const Element state = element.enclosing({Word::State});
    if (asText || tabs->currentWidget() == xml || (!piece && !state)) {
        bringUp(xml);
        xml->reveal(offset);
    } else if (piece) {
        if (const std::vector<Element> chosen = editor.selection().pieces();
            chosen.size() != 1 || (chosen[0] != piece && chosen[0].parent() != piece))
            editor.selection().set({piece});
        bringUp(inspector);
        inspector->reveal(card.begin());
    } else {
        if (static_cast<int>(state.index()) != player.state())
            player.editState(state.attribute("name"));
        bringUp(states);
        states->form().reveal(card.begin());
    }
}

} // namespace carom
