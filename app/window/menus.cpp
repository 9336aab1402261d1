#include "app/window/menus.h"

#include "app/window/manual.h"
#include "app/window/workbench.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/theme.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace carom {
namespace {

void collectCommands(const QMenu* menu, const QString& path, Options& options)
{
    for (QAction* action : menu->actions()) {
        const QString label = path + action->iconText();
        if (action->menu())
            collectCommands(action->menu(), label + ": ", options);
        else if (!action->isSeparator() && action->isEnabled())
            options.push_back({label, [action] { action->trigger(); },
                               action->shortcut().toString(QKeySequence::NativeText), action->icon()});
    }
}

} // namespace

QAction* addCommand(QMenu* menu, const QString& text, const QString& keys, const std::function<void()>& act,
                    const QString& picture)
{
    QAction* action = menu->addAction(picture.isEmpty() ? QIcon() : icon(picture), text);
    action->setObjectName(action->iconText().remove(u'…'));
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setToolTip(keys.isEmpty() ? action->iconText()
                                      : QString("%1 (%2)").arg(action->iconText(),
                                                               action->shortcut().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, menu, act);
    return action;
}

void fillHelpMenu(QMenu* menu, Workbench& bench)
{
    addCommand(menu, tr("&Manual"), "F1", [&bench] { (new Manual(&bench.window))->show(); });
    addCommand(menu, tr("&Find a command…"), "Ctrl+Shift+P", [&window = bench.window] {
        Options options;
        for (const QAction* top : window.menuBar()->actions()) {
            if (top->isVisible())
                collectCommands(top->menu(), {}, options);
        }
        new Picker(&window, window.mapToGlobal(QPoint(window.width() / 2 - 170, 60)), std::move(options));
    });
    addCommand(menu, tr("&About Carom"), {}, [&bench] {
        emit bench.editor.noticed(
            {tr("Carom %1: an independent editor for games in XMLGameEngine's language, edition of 2026-09-30. "
                "Games' texts are set in Tuffy, a public-domain font, and where that lacks a character in DejaVu Sans.")
                 .arg(QApplication::applicationVersion())});
    });
}

} // namespace carom
