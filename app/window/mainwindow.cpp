#include "app/window/mainwindow.h"

#include "app/window/menus.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/chip.h"
#include "widgets/controls/theme.h"

#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace carom {

MainWindow::MainWindow()
    : m_bench(std::make_unique<Workbench>(*this)), m_files(std::make_unique<Files>(*m_bench)), m_portability(new Chip)
{
    setWindowIcon(icon("carom"));
    setAcceptDrops(true);
    buildMenus();
    buildStatusBar();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        constexpr QSize comfortable{1440, 900};
        constexpr QSize roomForFrame{20, 60};
        const QSize room = screen()->availableSize() - roomForFrame;
        resize(comfortable.boundedTo(room));
        if (size() != comfortable)
            setWindowState(Qt::WindowMaximized);
    }

    Document& document = m_bench->editor.document();
    connect(m_bench.get(), &Workbench::gameArrived, this, [this] {
        m_bench->arrangeDocks();
        show(); // window managers keep a floating panel above only a window that was there before it
        restoreState(QSettings().value("panels").toByteArray());
    });
    connect(&m_bench->editor, &Editor::compiled, this, &MainWindow::showStatus);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showStatus);
}

MainWindow::~MainWindow()
{
    // Tearing the views down makes signals, which must not find the menus half gone.
    for (QObject* source : std::initializer_list<QObject*>{&m_bench->editor, &m_bench->editor.selection(),
                                                           &m_bench->editor.document().undoStack(), &m_bench->player})
        source->blockSignals(true);
}

void MainWindow::buildMenus()
{
    QToolBar* toolbar = addToolBar(tr("Tools"));
    toolbar->setObjectName("tools");
    toolbar->setMovable(false);
    toolbar->setIconSize({20, 20});
    toolbar->toggleViewAction()->setVisible(false);
    toolbar->hide();
    m_files->fillMenu(menuBar()->addMenu(tr("&File")), toolbar);

    QList<QMenu*> forGames;
    for (const QString& title : {tr("&Edit"), tr("&Arrange"), tr("&Tools"), tr("&View"), tr("&Game"), tr("&Debug")})
        forGames << menuBar()->addMenu(title);
    fillEditMenu(forGames[0], *m_bench, toolbar);
    fillArrangeMenu(forGames[1], *m_bench);
    int next = 2;
    for (const auto fill : {fillToolsMenu, fillViewMenu, fillGameMenu, fillDebugMenu}) {
        toolbar->addSeparator();
        fill(forGames[next++], *m_bench, toolbar);
    }
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), *m_bench);
    for (QMenu* menu : forGames) {
        menu->menuAction()->setVisible(false);
        connect(m_bench.get(), &Workbench::gameArrived, menu, [menu] { menu->menuAction()->setVisible(true); });
    }
    connect(m_bench.get(), &Workbench::gameArrived, toolbar, &QWidget::show);
}

void MainWindow::buildStatusBar()
{
    auto* hint = new QLabel;
    auto* zoom = new QLabel;
    hint->setTextFormat(Qt::PlainText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    zoom->setToolTip(tr("Zoom: turn the wheel, or fit the game with Ctrl+0"));
    m_portability->setObjectName("portability");
    m_portability->setAccessibleName(tr("Where the game runs"));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(zoom);
    statusBar()->addPermanentWidget(m_portability);
    statusBar()->hide();
    const Canvas* canvas = m_bench->canvas;
    connect(canvas, &Canvas::hintChanged, hint, &QLabel::setText);
    connect(canvas, &Canvas::cameraChanged, zoom,
            [zoom, canvas] { zoom->setText(QString("%1%").arg(qRound(canvas->camera().zoom * 100))); });
    connect(m_bench.get(), &Workbench::gameArrived, statusBar(), &QWidget::show);
}

void MainWindow::showStatus()
{
    const Editor& editor = m_bench->editor;
    // Qt takes [*] for the place of its mark, and a doubled one for those very characters.
    setWindowTitle(m_files->name().replace("[*]", "[*][*]") + "[*] — Carom");
    setWindowModified(editor.document().isModified());

    const auto obstacles = std::ranges::count(editor.diagnostics(), Elsewhere::Fails, &Diagnostic::elsewhere);
    const bool needsMending = std::ranges::any_of(editor.diagnostics(), [](const Diagnostic& each) {
        return each.severity == Severity::Warning && each.elsewhere == Elsewhere::NeedsFix;
    });
    if (!editor.isPlayable())
        m_portability->setUp(Chip::Look::Action, tr("Has errors"), icon("error"));
    else if (obstacles > 0)
        m_portability->setUp(Chip::Look::Action, tr("Needs Carom: %1").arg(counted(obstacles, "place")));
    else
        m_portability->setUp(Chip::Look::Action,
                             needsMending ? tr("Runs in XMLGameEngine once exported") : tr("Runs in XMLGameEngine"));
    m_portability->setToolTip(tr("Show the lines under Problems"));
    m_portability->onClick = [this] { m_bench->bringUpProblems(); };
    m_portability->setFixedSize(m_portability->sizeHint());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayLeave());
    QSettings().setValue("geometry", saveGeometry());
    if (m_bench->hasGame())
        QSettings().setValue("panels", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).toLocalFile().endsWith(".xml", Qt::CaseInsensitive));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_files->open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace carom
