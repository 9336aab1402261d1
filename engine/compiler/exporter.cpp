#include "compiler/exporter.h"

#include "compiler/pictures.h"
#include "compiler/typeface.h"
#include "document/markup.h"
#include "document/validator.h"

#include <QDir>

namespace carom {
namespace {

/// Fixes can lie inside one another, so each round makes those that do not.
void mendSpellings(Tree& tree, const QString& gameFolder)
{
    Compiler compiler(tree, gameFolder);
    for (int round = 0; round < 16; ++round) {
        Edit edit;
        for (const Diagnostic& each : compiler.compile().diagnostics) {
            if (each.elsewhere == Elsewhere::NeedsFix)
                edit += each.fix.edit;
        }
        if (edit.isEmpty())
            return;
        tree.apply(edit.tidied(tree.text()));
    }
}

class Planner {
public:
    Planner(const LoadedGame& game, const QString& folder) : m_game(game), m_folder(folder), m_tree(game.tree().text())
    {
    }

    ExportPlan plan(Target target)
    {
        if (target == Target::XmlGameEngine) {
            mendSpellings(m_tree, folderOf(m_game.path()));
            addUnlessThere("assets/tuffy.ttf", Typeface::fontFile());
            placeSchema();
        }
        placeImages();
        const QString name = QFileInfo(m_game.path()).completeBaseName();
        const QString path = m_folder.filePath("games/" + (name.isEmpty() ? "untitled" : name) + ".xml");
        // A file that was read as Latin-1 without saying so would not load elsewhere.
        const bool misdeclared
            = std::ranges::find(m_game.diagnostics(), "encoding", &Diagnostic::code) != m_game.diagnostics().end();
        const QByteArray bytes
            = encode(m_tree.text(), misdeclared && target == Target::XmlGameEngine ? Encoding() : m_game.encoding());
        if (QFileInfo::exists(path) && readFile(path) != bytes && !isEarlierExport(path))
            m_plan.replaces = path;
        m_plan.files.push_back({path, bytes});
        return std::move(m_plan);
    }

private:
    /// A game of the same title, unless that is the one that all new games have, or it is the very file being exported.
    bool isEarlierExport(const QString& path) const
    {
        const auto titleOf = [](const Tree& tree) { return tree.root().child(Word::Window).attribute("name"); };
        return QFileInfo(path) != QFileInfo(m_game.path())
            && titleOf(m_tree) != entryOf(Word::Window).attribute("name")->initial
            && titleOf(Tree(decode(readFile(path)).text)) == titleOf(m_tree);
    }

    void addUnlessThere(const QString& relative, const QByteArray& bytes)
    {
        if (!m_folder.exists(relative))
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
        if (QDir::isAbsolutePath(named) || !staysInside(relative) || !relative.endsWith(".xsd")) {
            relative = "assets/xmlgameengine.xsd";
            m_tree.apply(markup::setAttribute(m_tree.root(), schemaAttribute, "../" + relative.toStdString())
                             .tidied(m_tree.text()));
        }
        addUnlessThere(relative, QByteArray::fromStdString(makeSchema(Target::XmlGameEngine)));
    }

    void placeImages()
    {
        std::map<QString, QString> placed; // by source file
        Edit edit;
        walk(m_tree.root(), [&](Element element) {
            if (element.word() != Word::Path)
                return;
            const QString written = QString::fromStdString(element.text());
            const QString source = findImage(folderOf(m_game.path()), written);
            if (source.isEmpty()) // in a group's sprite that every member replaces
                return;
            const auto [place, isNew] = placed.try_emplace(source);
            if (isNew)
                place->second = placeImage(QDir::cleanPath(QString(written).replace('\\', '/')), readFile(source));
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

ExportPlan planExport(const LoadedGame& game, const QString& folder, Target target)
{
    ExportPlan refused;
    for (const Diagnostic& each : game.diagnostics()) {
        if (each.severity == Severity::Error || (target == Target::XmlGameEngine && each.elsewhere == Elsewhere::Fails))
            refused.refusals.emplace_back(each).severity = Severity::Error;
    }
    return refused.refusals.empty() ? Planner(game, folder).plan(target) : refused;
}

void carryOut(const ExportPlan& plan)
{
    for (const ExportPlan::File& file : plan.files) {
        if (const QString folder = QFileInfo(file.path).absolutePath(); !QDir().mkpath(folder))
            throw FileError("cannot make the folder " + folder);
        writeFile(file.path, file.bytes);
    }
}

} // namespace carom
