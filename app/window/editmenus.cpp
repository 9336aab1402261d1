#include "app/window/menus.h"

#include "app/window/workbench.h"
#include "compiler/pictures.h"
#include "compiler/symbols.h"
#include "document/markup.h"
#include "editing/arrange.h"
#include "editing/clipboard.h"
#include "editing/grouping.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/drawtools.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/ruletool.h"
#include "widgets/core/clipboard.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/outline.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMainWindow>
#include <QToolBar>

namespace carom {
namespace {

/// A command about the selection. Its key works only on the level and in the outline, so that it cannot act on
/// objects that are out of sight.
QAction* addLevelCommand(QMenu* menu, Workbench& bench, const QString& text, const QString& keys,
                         const std::function<void()>& act, bool needsSelection = true)
{
    QAction* action = addCommand(menu, text, keys, act);
    action->setShortcutContext(Qt::WidgetShortcut);
    bench.canvas->addAction(action);
    bench.outline->addAction(action);
    if (needsSelection) {
        const auto update = [action, &bench] {
            action->setEnabled(!bench.editor.selection().isEmpty() && bench.editor.isReadable());
        };
        QObject::connect(&bench.editor.selection(), &Selection::changed, action, update);
        QObject::connect(&bench.editor, &Editor::compiled, action, update);
    }
    return action;
}

void deleteSelection(Editor& editor)
{
    const std::vector<Element> pieces = editor.selection().pieces();
    editor.selection().set({});
    editor.erase(tr("Delete"), pieces);
}

void groupSelection(Editor& editor, editing::Reordering reordering)
{
    std::vector<std::string> names;
    std::ranges::transform(editor.selection().pieces(), std::back_inserter(names), declaredName);
    const auto anyway = [&editor, names] {
        editor.selection().setByName(names);
        groupSelection(editor, editing::Reordering::Allowed);
    };
    editor.applyAndSelect(tr("Group"), [&](const std::vector<Element>& pieces) {
        try {
            return std::vector{editing::group(editor.document(), pieces, reordering)};
        } catch (const editing::WouldReorder& doubt) {
            emit editor.noticed({qt(doubt.what()), Notice::Tone::Warning, {{tr("Group anyway"), anyway}}});
            return names;
        }
    });
}

void addUndoAndRedo(QMenu* menu, Workbench& bench, QToolBar* toolbar)
{
    Document& document = bench.editor.document();
    QAction* undo = addCommand(menu, tr("&Undo"), "Ctrl+Z", [&document] { document.undo(); }, "undo");
    QAction* redo = addCommand(menu, tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", [&document] { document.redo(); }, "redo");
    const auto update = [undo, redo, &document] {
        const QUndoStack& stack = document.undoStack();
        undo->setEnabled(stack.canUndo() || document.isPreviewing());
        redo->setEnabled(stack.canRedo());
        undo->setText(tr("&Undo %1").arg(asCaption(stack.undoText())).trimmed());
        redo->setText(tr("&Redo %1").arg(asCaption(stack.redoText())).trimmed());
    };
    QObject::connect(&document.undoStack(), &QUndoStack::indexChanged, undo, update);
    QObject::connect(&bench.editor, &Editor::compiled, undo, update);
    toolbar->addActions({undo, redo});
}

} // namespace

void fillEditMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar)
{
    Editor& editor = bench.editor;
    addUndoAndRedo(menu, bench, toolbar);
    menu->addSeparator();
    auto* clipboard = new Clipboard(editor, menu);
    addLevelCommand(menu, bench, tr("Cu&t"), "Ctrl+X", [clipboard, &bench] { clipboard->cut(bench.player.state()); });
    addLevelCommand(menu, bench, tr("&Copy"), "Ctrl+C", [clipboard] { clipboard->copy(); });
    addLevelCommand(
        menu, bench, tr("&Paste"), "Ctrl+V", [clipboard, &bench] { clipboard->paste(bench.player.state()); }, false);
    addLevelCommand(menu, bench, tr("D&uplicate"), "Ctrl+D", [&editor] {
        editor.applyAndSelect(tr("Duplicate"), [&](const std::vector<Element>& pieces) {
            return editing::duplicate(editor.document(), pieces, editing::besideTheOriginal);
        });
    });
    addLevelCommand(menu, bench, tr("&Delete"), "Del; Backspace", [&editor] { deleteSelection(editor); });
    addLevelCommand(menu, bench, tr("Re&name"), "F2", [&bench] {
        bench.bringUp(bench.inspector);
        bench.inspector->focusField("@name");
    });
    menu->addSeparator();
    addLevelCommand(
        menu, bench, tr("Select &all"), "Ctrl+A",
        [&bench] { bench.editor.selection().set(piecesIn(bench.canvas->context(), Box().grown(infinity), true)); },
        false);
    addLevelCommand(menu, bench, tr("&Lock or unlock"), "Ctrl+L", [&editor] {
        const std::vector<Element> pieces = editor.selection().pieces();
        editor.setLocked(pieces, !editor.isLocked(declaredName(pieces.front())));
    });
}

void fillArrangeMenu(QMenu* menu, Workbench& bench)
{
    Editor& editor = bench.editor;
    addLevelCommand(menu, bench, tr("&Group"), "Ctrl+G",
                    [&editor] { groupSelection(editor, editing::Reordering::Refused); });
    addLevelCommand(menu, bench, tr("&Ungroup"), "Ctrl+Shift+G", [&editor] {
        editor.applyAndSelect(tr("Ungroup"), [&](const std::vector<Element>& pieces) {
            return editing::ungroup(editor.document(), editing::declarationsOf(pieces).front());
        });
    });
    menu->addSeparator();
    int alignment = 0;
    for (const char* name :
         {"Align left", "Align centres", "Align right", "Align top", "Align middles", "Align bottom"}) {
        addLevelCommand(menu, bench, tr(name), {}, [&editor, name, how = static_cast<editing::Alignment>(alignment++)] {
            editor.apply(tr(name),
                         editing::shiftMotion(editing::align(*editor.program(), editor.selection().pieces(), how),
                                              Word::Position));
        });
    }
    for (const auto& [name, axis] :
         {std::pair("Distribute across", &Vec2::x), std::pair("Distribute down", &Vec2::y)}) {
        addLevelCommand(menu, bench, tr(name), {}, [&editor, label = tr(name), along = axis] {
            editor.apply(
                label,
                editing::shiftMotion(editing::distribute(*editor.program(), editor.selection().pieces(), along),
                                     Word::Position));
        });
    }
    menu->addSeparator();
    int stacking = 0;
    for (const auto& [name, keys] : {std::pair("Send to back", "Ctrl+End"), std::pair("Lower", "Ctrl+PgDown"),
                                     std::pair("Raise", "Ctrl+PgUp"), std::pair("Bring to front", "Ctrl+Home")}) {
        addLevelCommand(menu, bench, tr(name), keys,
                        [&editor, label = tr(name), how = static_cast<editing::Stacking>(stacking++)] {
                            editor.apply(label, editing::restack(editor.selection().pieces(), how));
                        });
    }
}

void fillToolsMenu(QMenu* menu, Workbench& bench, QToolBar* toolbar)
{
    ToolContext& context = bench.canvas->context();
    auto* tools = new QActionGroup(menu);
    const auto addTool = [&](const QString& text, const QString& key, const QString& picture,
                             const std::function<std::unique_ptr<Tool>()>& make) {
        QAction* action = addCommand(
            menu, text, key,
            [&bench, make] {
                bench.bringUp(bench.canvas);
                bench.canvas->setTool(make());
            },
            picture);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setCheckable(true);
        bench.canvas->addAction(action);
        toolbar->addAction(tools->addAction(action));
        return action;
    };
    QAction* select = addTool(tr("&Select"), "V", "select", [] { return nullptr; });
    addTool(tr("Draw a &rectangle"), "R", "rectangle",
            [&context] { return std::make_unique<ShapeTool>(context, false); });
    addTool(tr("Draw a &circle"), "C", "circle", [&context] { return std::make_unique<ShapeTool>(context, true); });
    addTool(tr("Draw &lines"), "L", "line", [&context] { return std::make_unique<LineTool>(context); });
    addTool(tr("Place a &text"), "T", "text", [&context, &bench] {
        return std::make_unique<StampTool>(
            context, tr("Click where the text goes."), Vec2{60, 24}, [&context, &bench](Vec2 centre) {
                addObject(context, tr("Add text"),
                          editing::plainObject("label", markup::blank(Word::Text), centre - Vec2{30, 12}, false));
                bench.bringUp(bench.inspector);
                bench.inspector->focusField("content");
            });
    });
    addTool(tr("Place an &image…"), "I", "image", [&context, &bench]() -> std::unique_ptr<Tool> {
        const QString file = QFileDialog::getOpenFileName(&bench.window, tr("Choose an image"),
                                                          QFileInfo(bench.editor.document().path()).path(),
                                                          tr("Images (%1)").arg(imagePatterns));
        if (file.isEmpty())
            return nullptr;
        return std::make_unique<StampTool>(context, tr("Click where the image goes."), Vec2{32, 32},
                                           [&context, file](Vec2 centre) { addImage(context, file, centre); });
    });
    addTool(tr("Drag a r&ule"), "K", "rule", [&context] { return std::make_unique<RuleTool>(context); });
    select->setChecked(true);
    QObject::connect(bench.canvas, &Canvas::backToSelecting, select, [select] { select->setChecked(true); });
}

} // namespace carom
