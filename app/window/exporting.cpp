#include "app/window/exporting.h"

#include "app/window/workbench.h"
#include "compiler/exporter.h"
#include "widgets/core/conversions.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QSettings>

namespace carom {
namespace {

void warn(Editor& editor, const QString& text)
{
    emit editor.noticed({asSentence(text), Notice::Tone::Warning});
}

void write(Editor& editor, const ExportPlan& plan, ExportTarget target)
{
    try {
        carryOut(plan);
        emit editor.noticed(
            {tr("Exported %1 for %2.")
                 .arg(plan.files.back().path, target == ExportTarget::Carom ? "Carom" : "XMLGameEngine")});
    } catch (const FileError& error) {
        warn(editor, qt(error.what()) + '.');
    }
}

} // namespace

void exportOpenGame(Workbench& bench, const QString& name, ExportTarget target)
{
    bench.commitTyping();
    Editor& editor = bench.editor;
    const Document& document = editor.document();
    const LoadedGame game({document.tree().text(), document.encoding(), document.encodingProblem()},
                          document.path().isEmpty() ? name : document.path());
    if (!game.isPlayable()
        || (target == ExportTarget::XmlGameEngine && !obstaclesElsewhere(game.diagnostics()).empty())) {
        warn(editor,
             game.isPlayable() ? tr("This game would not run in XMLGameEngine. The lines are listed under Problems.")
                               : tr("The game has errors. They are listed under Problems."));
        bench.bringUpProblems();
        return;
    }
    const QString folder = QFileDialog::getExistingDirectory(&bench.window, tr("Export into a folder"),
                                                             QSettings().value("exported").toString());
    if (folder.isEmpty())
        return;
    QSettings().setValue("exported", folder);
    try {
        const ExportPlan plan = planExport(game, folder, target);
        if (!plan.refusals.empty())
            warn(editor, qt(plan.refusals.front().message) + '.');
        else if (plan.replaces.isEmpty())
            write(editor, plan, target);
        else
            emit editor.noticed(
                {tr("%1 is there already. Carom did not export it, or it has been changed since.").arg(plan.replaces),
                 Notice::Tone::Question,
                 {{tr("Replace it"), [&editor, plan, target] { write(editor, plan, target); }}}});
    } catch (const FileError& error) {
        warn(editor, qt(error.what()) + '.');
    }
}

} // namespace carom
