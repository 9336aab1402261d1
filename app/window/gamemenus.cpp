#include "app/window/menus.h"

#include "app/window/workbench.h"
#include "editing/rules.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/theme.h"
#include "widgets/debug/breakpointpanel.h"
#include "widgets/debug/huntpanel.h"
#include "widgets/debug/whypanel.h"

#include <QComboBox>
#include <QLabel>
#include <QTabWidget>
#include <QToolBar>

namespace carom {
namespace {

void play(Workbench& bench)
{
    bench.commitTyping();
    // The matrix is worth watching during play; the other tabs are not.
    bench.bringUp(bench.tabs->currentIndex() == 1 ? bench.tabs->currentWidget() : bench.canvas);
    if (bench.tabs->currentIndex() == 1)
        bench.tabs->setFocus();
    bench.player.play();
    if (!bench.editor.isPlayable())
        bench.bringUpProblems();
}

QComboBox* addComboBox(QToolBar* toolbar, const QString& name, const QString& help)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->setToolTip(help);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(220);
    toolbar->addWidget(box);
    return box;
}

void addStatePicker(Workbench& bench, QToolBar* toolbar)
{
    toolbar->addWidget(new QLabel(tr("  State ")));
    QComboBox* box
        = addComboBox(toolbar, tr("State"), tr("The state being edited. Play and the predicted path start in it."));
    const auto showCurrent = [box, &bench] { box->setCurrentIndex(bench.player.state()); };
    QObject::connect(&bench.editor, &Editor::compiled, box, [box, &bench, showCurrent] {
        QStringList names;
        for (const State& state : bench.editor.program()->states)
            names << qt(bench.editor.program()->names[state.name]);
        if (box->property("names") != names) {
            box->setProperty("names", names);
            box->clear();
            box->addItems(names);
        }
        showCurrent();
    });
    QObject::connect(&bench.player, &Player::moved, box, showCurrent);
    QObject::connect(box, &QComboBox::textActivated, box,
                     [&bench](const QString& name) { bench.player.editState(name.toStdString()); });
}

} // namespace

void fillGameMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar)
{
    Player& player = bench.player;
    Editor& editor = bench.editor;
    QAction* toggle = addCommand(
        menu, tr("&Play or pause"), "F5", [&bench] { bench.player.isPlaying() ? bench.player.pause() : play(bench); },
        "play");
    QObject::connect(&player, &Player::playingChanged, toggle,
                     [toggle, &player] { toggle->setIcon(icon(player.isPlaying() ? "pause" : "play")); });
    toolbar->addAction(toggle);
    toolbar->addAction(addCommand(
        menu, tr("Play from the &start"), "Ctrl+F5",
        [&bench] {
            bench.player.restart({});
            play(bench);
        },
        "restart"));
    toolbar->addAction(addCommand(menu, tr("&Back to frame 0"), "Shift+F5", [&player] { player.seek({}); }, "rewind"));
    addCommand(menu, tr("&Forget the recorded run"), {},
               [&player] { player.restart(std::string(player.timeline().script().state)); });
    menu->addSeparator();
    QAction* exact = addCommand(menu, tr("&Exact physics"), {}, [&editor] {
        const bool wanted = !editor.program()->physics.solids;
        editor.apply(wanted ? tr("Switch to exact physics") : tr("Switch to classic physics"),
                     [&] { editor.document().change(editing::setExactPhysics(editor.game(), wanted)); });
    });
    exact->setCheckable(true);
    const auto showMode = [exact, &editor] { exact->setChecked(editor.program()->physics.solids); };
    QObject::connect(&editor, &Editor::compiled, exact, showMode);
    QObject::connect(exact, &QAction::triggered, exact, showMode);
    addCommand(menu, tr("&Draw other random values"), {}, [&editor] {
        editor.setSeed(editor.seed() + 1);
        emit editor.noticed({tr("Random values are now drawn from seed %1.").arg(editor.seed())});
    });
}

void fillDebugMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar)
{
    Player& player = bench.player;
    const auto addStep = [&](const QString& text, const QString& keys, const QString& picture,
                             void (Player::*step)(bool), bool forwards) {
        toolbar->addAction(addCommand(
            menu, text, keys,
            [&bench, step, forwards] {
                bench.commitTyping();
                (bench.player.*step)(forwards);
            },
            picture));
    };
    addStep(tr("Previous hit"), "<; Shift+F11", "previous-hit", &Player::stepHit, false);
    addStep(tr("Previous frame"), "Shift+F10", "previous-frame", &Player::stepFrame, false);
    menu->actions().back()->setShortcuts(
        {Qt::Key_Comma, Qt::SHIFT | Qt::Key_F10}); // a comma cannot be written in the list
    menu->actions().back()->setToolTip(tr("Previous frame (,)"));
    addStep(tr("Next frame"), "F10; .", "next-frame", &Player::stepFrame, true);
    addStep(tr("Next hit"), "F11; >", "next-hit", &Player::stepHit, true);

    QComboBox* speed = addComboBox(toolbar, tr("Speed"), tr("Slow motion"));
    for (const double share : {1.0, 0.5, 0.25, 0.1})
        speed->addItem(QString("%1×").arg(share), share);
    QObject::connect(speed, &QComboBox::currentIndexChanged, speed,
                     [speed, &player] { player.setSpeed(speed->currentData().toDouble()); });
    addStatePicker(bench, toolbar);

    menu->addSeparator();
    addCommand(
        menu, tr("Toggle &breakpoint"), "F9",
        [&bench] {
            bench.breakpoints->toggleHere();
            bench.bringUp(bench.breakpoints);
        },
        "breakpoint");
    addCommand(menu, tr("Run to the next breakpoint"), "F8", [&player] { player.runToBreakpoint(true); });
    addCommand(menu, tr("Back to the last breakpoint"), "Shift+F8", [&player] { player.runToBreakpoint(false); });
    menu->addSeparator();
    addCommand(menu, tr("&Why?"), "F7", [&bench] { bench.bringUp(bench.why); });
    addCommand(menu, tr("&Hunt for faults"), "Ctrl+H", [&bench] {
        bench.bringUp(bench.hunt);
        bench.hunt->start();
    });
}

} // namespace carom
