#include "app/cli/subcommands.h"

#include "compiler/exporter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carom::cli {

Status check(Invocation& call)
{
    call.addOption({"json"}, "Print an array of {file, line, column, severity, code, message}.");
    Status status = Fine;
    QJsonArray all;
    // The last game is left for the end of the process to free, which is much the quicker way.
    static auto* const latest = new std::optional<LoadedGame>;
    for (const QString& path : call.parse("GAME...")) {
        try {
            const LoadedGame& game = latest->emplace(path);
            status = std::max(status, game.isPlayable() ? Fine : Faulty);
            if (!call.has("json")) {
                complain(game.describe(Severity::Warning));
                continue;
            }
            Locator locator(game.tree().text());
            for (const Diagnostic& each : game.diagnostics()) {
                const Location at = locator.at(each.offset);
                if (each.severity != Severity::Note)
                    all.append(QJsonObject{{"file", path},
                                           {"line", at.line},
                                           {"column", at.column},
                                           {"severity", QString::fromUtf8(nameOf(each.severity))},
                                           {"code", QString::fromUtf8(each.code)},
                                           {"message", QString::fromStdString(each.message)}});
            }
        } catch (const FileError& error) {
            complain(std::string("carom: ") + error.what() + '\n');
            status = Misused;
        }
    }
    if (call.has("json"))
        print(QJsonDocument(all).toJson().toStdString());
    return status;
}

Status exportGame(Invocation& call)
{
    call.addOption({"o", "output"}, "The folder to write games/NAME.xml and assets/ in.", "DIR");
    call.addTargetOption();
    call.addOption({"force"}, "Replace a file that Carom did not export, or that has been changed since.");
    const QString path = call.parse("GAME").front();
    const QString folder = call.text("output");
    const ExportTarget target = call.target();
    const LoadedGame game(path);
    const ExportPlan plan = planExport(game, folder, target);
    if (!plan.refusals.empty()) {
        complain(describe(plan.refusals, path.toStdString(), game.tree().text()));
        return Faulty;
    }
    if (!plan.replaces.isEmpty() && !call.has("force"))
        call.misused(
            QString("%1 is there already. Carom did not export it, or it has been changed since; pass --force to "
                    "replace it.")
                .arg(plan.replaces));
    carryOut(plan);
    for (const ExportPlan::File& file : plan.files)
        print(file.path.toStdString() + '\n');
    return Fine;
}

Status schema(Invocation& call)
{
    call.addTargetOption();
    call.parse({});
    print(makeSchema(call.target()));
    return Fine;
}

} // namespace carom::cli
