#include "app/window/menus.h"

#include "app/window/workbench.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QTabWidget>
#include <QToolBar>

namespace carom {
namespace {

/// A switch that is remembered from one run to the next.
QAction* addSwitch(QMenu* menu, Canvas& canvas, const QString& text, const QString& keys, bool initial,
                   const std::function<void(bool)>& set, const QString& picture = {})
{
    QAction* action = addCommand(menu, text, keys, [] {}, picture);
    const QString setting = "view/" + action->objectName();
    action->setCheckable(true);
    action->setChecked(QSettings().value(setting, initial).toBool());
    set(action->isChecked());
    QObject::connect(action, &QAction::toggled, &canvas, [&canvas, setting, set](bool on) {
        QSettings().setValue(setting, on);
        set(on);
        canvas.redraw();
    });
    return action;
}

/// One of several, likewise. `set` gets its place in the list.
void addChoices(QMenu* menu, const QStringList& names, int initial, const std::function<void(int)>& set)
{
    auto* group = new QActionGroup(menu);
    const QString setting = "view/" + menu->menuAction()->iconText();
    const int chosen = std::clamp(QSettings().value(setting, initial).toInt(), 0, static_cast<int>(names.size()) - 1);
    for (int at = 0; at < names.size(); ++at) {
        QAction* action = group->addAction(addCommand(menu, names[at], {}, [setting, set, at] {
            QSettings().setValue(setting, at);
            set(at);
        }));
        action->setCheckable(true);
        action->setChecked(at == chosen);
    }
    if (chosen != initial)
        set(chosen);
}

} // namespace

void fillViewMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar)
{
    Canvas& canvas = *bench.canvas;
    for (int at = 0; at < bench.tabs->count(); ++at)
        addCommand(menu, bench.tabs->tabText(at), QString("Ctrl+%1").arg(at + 1),
                   [&bench, at] { bench.bringUp(bench.tabs->widget(at)); });
    menu->addSeparator();
    toolbar->addAction(addCommand(menu, tr("Fit the &game"), "Ctrl+0", [&canvas] { canvas.fitGame(); }, "fit"));
    addCommand(menu, tr("&Fit the selection or hit"), "F", [&canvas] { canvas.fitSubject(); });
    addCommand(menu, tr("Zoom &in"), "Ctrl++; Ctrl+=", [&canvas] { canvas.zoomAt(canvas.rect().center(), 1.25); });
    addCommand(menu, tr("Zoom &out"), "Ctrl+-", [&canvas] { canvas.zoomAt(canvas.rect().center(), 0.8); });
    addCommand(menu, tr("&Actual size"), {},
               [&canvas] { canvas.zoomAt(canvas.rect().center(), 1 / canvas.camera().zoom); });
    menu->addSeparator();

    SnapSettings& snap = canvas.context().snap;
    toolbar->addAction(addSwitch(
        menu, canvas, tr("Snap to a grid"), "Ctrl+'", snap.toGrid, [&snap](bool on) { snap.toGrid = on; }, "grid"));
    toolbar->addAction(addSwitch(
        menu, canvas, tr("Snap to other objects"), {}, snap.toGuides, [&snap](bool on) { snap.toGuides = on; },
        "guides"));
    const QStringList steps{"4", "8", "10", "16", "20", "24", "32", "40", "48", "64"};
    addChoices(menu->addMenu(tr("Grid step")), steps, static_cast<int>(steps.indexOf(QString::number(snap.gridStep))),
               [&snap, &canvas, steps](int at) {
                   snap.gridStep = steps[at].toInt();
                   canvas.redraw();
               });
    Canvas::Shown& shown = canvas.shown();
    addSwitch(menu, canvas, tr("Predicted paths"), {}, true, [&shown](bool on) { shown.paths = on; });
    addSwitch(menu, canvas, tr("Rule arrows"), {}, true, [&shown](bool on) { shown.ruleArrows = on; });
    QMenu* layers = menu->addMenu(tr("At a hit"));
    for (std::size_t at = 0; at < layerNames.size(); ++at)
        addSwitch(layers, canvas, tr(layerNames[at]), {}, true, [&shown, at](bool on) { shown.layers[at] = on; });
    menu->addSeparator();

    QMenu* panels = menu->addMenu(tr("&Panels"));
    for (const QDockWidget* dock : bench.docks())
        panels->addAction(dock->toggleViewAction());
    addCommand(panels, tr("Reset the layout"), {}, [&bench] { bench.arrangeDocks(); });
    addChoices(menu->addMenu(tr("&Theme")), {tr("System"), tr("Light"), tr("Dark")}, 0,
               [](int at) { applyTheme(static_cast<Theme>(at)); });
}

} // namespace carom
