#include "compiler/exporter.h"

#include "compiler/imageformat.h"
#include "compiler/pictures.h"
#include "compiler/typeface.h"
#include "document/exportmark.h"
#include "document/markup.h"
#include "document/validator.h"
#include "document/wellformed.h"

#include <QDir>
#include <QRegularExpression>

namespace carom {
namespace {

/// A copy is held to the schema as far as it can be, even if it does not name one.
Edit schemaFixes(const Tree& tree)
{
    Diagnostics found;
    validate(tree.root(), {.namesSchema = true}, true, found);
    Edit edit;
    for (const Diagnostic& each : found) {
        if (each.elsewhere == Elsewhere::NeedsFix) {
            edit += each.fix.edit;
        } else if (each.code == "unknown-attribute") { // its own fix may guess at a meaning, and change the game
            const std::size_t end = tree.text().find_first_of("= \t\r\n", each.offset);
            edit += markup::setAttribute(tree.elementAround(each.offset), tree.slice({each.offset, end}), {});
        } else if (const Element list = tree.elementAt(each.offset);
                   each.code == "schema" && list.word() == Word::Shows) {
            edit += markup::insert(list, Word::Show, {markup::blank(Word::Show, {{"object", "(nothing)"}})});
        }
    }
    for (const Element setting : tree.root().child(Word::Window).children()) {
        if (setting.entry().text.type == Type::Integer) // xmllint takes no space around one
            edit += withoutSpace(setting);
    }
    return edit;
}

/// The fixes that do not lie inside one another. Each is made whole or not at all, since half a renaming is a new
/// fault.
Edit fixesTogether(const Diagnostics& diagnostics)
{
    Edit edit;
    std::map<std::size_t, std::size_t> taken; // where a replacement begins, and where it ends
    const auto isFree = [&](const Replacement& each) {
        const auto after = taken.lower_bound(std::max(each.span.end, each.span.begin + 1));
        return after == taken.begin() || std::prev(after)->second <= each.span.begin;
    };
    for (const Diagnostic& each : diagnostics) {
        if (each.elsewhere != Elsewhere::NeedsFix || !std::ranges::all_of(each.fix.edit.replacements(), isFree))
            continue;
        for (const Replacement& made : each.fix.edit.replacements())
            taken[made.span.begin] = std::max(made.span.end, made.span.begin + 1);
        edit += each.fix.edit;
    }
    return edit;
}

/// False if the fixes do not come to an end, or break the game.
bool mend(Tree& tree, const QString& gamePath)
{
    constexpr int mostRounds = 128;
    Compiler compiler(tree, gamePath);
    for (int round = 0; round < mostRounds; ++round) {
        const Diagnostics problems = compiler.compile().diagnostics;
        if (hasErrors(problems))
            return false;
        Edit edit = fixesTogether(problems);
        if (edit.isEmpty())
            edit = schemaFixes(tree);
        if (edit.isEmpty())
            return true;
        tree.apply(edit.tidied(tree.text()));
    }
    return false;
}

class Planner {
public:
    Planner(const LoadedGame& game, const QString& folder, ExportTarget target)
        : m_game(game), m_folder(folder), m_target(target), m_tree(game.tree().text())
    {
    }

    ExportPlan plan()
    {
        if (m_target == ExportTarget::XmlGameEngine) {
            if (!mend(m_tree, m_game.path()))
                return {{{Severity::Error, "export", 0,
                          "the warnings could not all be mended in the copy; mend them in the game first"}}};
            addUnlessThere("assets/tuffy.ttf", Typeface::fontFile());
            placeSchema();
        }
        placeImages();
        placeGame();
        return std::move(m_plan);
    }

private:
    void placeGame()
    {
        const bool misdeclared
            = std::ranges::find(m_game.diagnostics(), "encoding", &Diagnostic::code) != m_game.diagnostics().end();
        const Storage storage = storageFor(m_tree.text(), m_game.encoding(), misdeclared);
        m_tree.apply(storage.edit);
        const QString name = QFileInfo(m_game.path()).completeBaseName();
        const QString path = m_folder.filePath("games/" + (name.isEmpty() ? "untitled" : name) + ".xml");
        const QByteArray bytes = withExportMark(m_tree.text(), storage.encoding);
        const Occupant occupant = occupantOf(path, bytes);
        if (occupant != Occupant::Same)
            refuseToOverwrite(path, m_game.files());
        if (occupant == Occupant::Other)
            m_plan.replaces = path;
        m_plan.files.push_back({path, bytes, occupant == Occupant::Same});
    }

    void addUnlessThere(const QString& relative, const QByteArray& bytes)
    {
        if (const QFileInfo file(m_folder.filePath(relative)); !file.exists() && !file.isSymLink())
            m_plan.files.push_back({m_folder.filePath(relative), bytes});
    }

    static bool staysInside(const QString& relative)
    {
        return QDir::isRelativePath(relative) && !relative.contains(':') && !relative.split('/').contains("..");
    }

    void placeSchema()
    {
        const QString named = QString::fromStdString(m_tree.root().attribute(schemaAttribute));
        if (named.isEmpty())
            return;
        QString relative = QDir::cleanPath("games/" + named);
        static const QRegularExpression plain(R"(^[\w./-]+\.xsd$)"); // readers take it for a URI
        if (QDir::isAbsolutePath(named) || !staysInside(relative) || !plain.match(named).hasMatch()) {
            relative = "assets/xmlgameengine.xsd";
            m_tree.apply(markup::setAttribute(m_tree.root(), schemaAttribute, "../" + relative.toStdString())
                             .tidied(m_tree.text()));
        }
        addUnlessThere(relative, QByteArray::fromStdString(makeSchema(ExportTarget::XmlGameEngine)));
    }

    void placeImages()
    {
        std::map<QString, QString> placed; // by source file
        Edit edit;
        walk(m_tree.root(), [&](Element element) {
            if (element.word() != Word::Path)
                return;
            const QString written = QString::fromStdString(element.text());
            const QString source = findImage(m_game.path(), written);
            if (source.isEmpty()) // in a group's sprite that every member replaces
                return;
            const auto [place, isNew] = placed.try_emplace(source);
            if (isNew) {
                const QString wanted = QDir::cleanPath(QString(written).replace('\\', '/'));
                const qsizetype suffix = QFileInfo(wanted).suffix().size();
                place->second = m_target == ExportTarget::XmlGameEngine && !whyForeignImage(source).empty()
                    ? placeImage(wanted.chopped(suffix > 0 ? suffix + 1 : 0) + ".png", convertedToPng(source))
                    : placeImage(wanted, readFile(source));
            }
            if (place->second != written)
                edit += markup::setText(element, place->second.toStdString());
        });
        m_tree.apply(edit.tidied(m_tree.text()));
    }

    /// A place under assets/ that is free, or holds these bytes already.
    QString placeImage(const QString& written, const QByteArray& bytes)
    {
        const QFileInfo wanted(written.startsWith("assets/") && staysInside(written)
                                   ? written
                                   : "assets/" + QFileInfo(written).fileName());
        for (int attempt = 1;; ++attempt) {
            const QString relative = attempt == 1
                ? wanted.filePath()
                : QString("%1/%2-%3.%4")
                      .arg(wanted.path(), wanted.completeBaseName(), QString::number(attempt), wanted.suffix());
            const QFileInfo file(m_folder.filePath(relative));
            const auto clashes = [&](const ExportPlan::File& each) {
                return each.path.compare(file.filePath(), Qt::CaseInsensitive) == 0;
            };
            if (std::ranges::any_of(m_plan.files, clashes))
                continue;
            if (!file.exists() && !file.isSymLink())
                m_plan.files.push_back({file.filePath(), bytes});
            else if (!file.isFile() || readFile(file.filePath()) != bytes)
                continue;
            return relative;
        }
    }

    const LoadedGame& m_game;
    QDir m_folder;
    ExportTarget m_target;
    Tree m_tree;
    ExportPlan m_plan;
};

} // namespace

Diagnostics obstaclesElsewhere(const Diagnostics& diagnostics)
{
    Diagnostics obstacles;
    std::ranges::copy_if(diagnostics, std::back_inserter(obstacles),
                         [](const Diagnostic& each) { return each.elsewhere == Elsewhere::Fails; });
    return obstacles;
}

ExportPlan planExport(const LoadedGame& game, const QString& folder, ExportTarget target)
{
    ExportPlan refused;
    for (const Diagnostic& each : game.diagnostics()) {
        if (each.severity == Severity::Error
            || (target == ExportTarget::XmlGameEngine && each.elsewhere == Elsewhere::Fails))
            refused.refusals.emplace_back(each).severity = Severity::Error;
    }
    return refused.refusals.empty() ? Planner(game, folder, target).plan() : refused;
}

void carryOut(const ExportPlan& plan)
{
    for (const ExportPlan::File& file : plan.files) {
        if (file.isInPlace)
            continue;
        if (const QString folder = QFileInfo(file.path).absolutePath(); !QDir().mkpath(folder))
            throw FileError("cannot make the folder " + folder);
        writeFile(file.path, file.bytes);
    }
}

} // namespace carom
