#pragma once

#include <QAction>
#include <QMenu>

class QToolBar;

namespace carom {

class Workbench;

/// Adds a command whose tooltip names its shortcut. `keys` may hold several, parted by "; ".
QAction* addCommand(QMenu* menu, const QString& text, const QString& keys, const std::function<void()>& act,
                    const QString& picture = {});

void fillEditMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar);
void fillArrangeMenu(QMenu* menu, Workbench& bench);
void fillToolsMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar);
void fillViewMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar);
void fillGameMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar);
void fillDebugMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar);
void fillHelpMenu(QMenu* menu, Workbench& bench);

} // namespace carom
