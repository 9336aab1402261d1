#include "compiler/loadedgame.h"

#include "compiler/pictures.h"

#include <QDir>

#include <set>

namespace carom {
namespace {

/// The bytes are let go of before the text is parsed.
TextFile readText(const QString& path)
{
    return decode(readFile(path));
}

} // namespace

QString folderOf(const QString& gamePath)
{
    if (gamePath.isEmpty())
        return QDir::currentPath();
    const QFileInfo game(gamePath);
    // The folder keeps the user's own spelling, unless a link has led to another.
    const bool elsewhere = game.exists() && QDir(game.absolutePath()).canonicalPath() != game.canonicalPath();
    return elsewhere ? game.canonicalPath() : game.absolutePath();
}

LoadedGame::LoadedGame(const QString& path, std::uint64_t seed) : LoadedGame(readText(path), path, seed) {}

LoadedGame::LoadedGame(TextFile file, QString path, std::uint64_t seed)
    : m_path(std::move(path)), m_tree(std::move(file.text)), m_encoding(file.encoding),
      m_compilation(Compiler(m_tree, m_path, seed).compile())
{
    if (file.problem)
        m_compilation.diagnostics.insert(m_compilation.diagnostics.begin(), *file.problem);
}

QStringList LoadedGame::files() const
{
    std::set<std::string> images;
    walk(m_tree.root(), [&](Element element) {
        if (element.word() == Word::Path)
            images.insert(element.text());
    });
    QStringList files{m_path};
    for (const std::string& image : images)
        files << findImage(m_path, QString::fromStdString(image));
    files.removeAll({});
    return files;
}

std::string LoadedGame::describe(Severity least) const
{
    Diagnostics chosen;
    for (const Diagnostic& each : diagnostics()) {
        if (each.severity <= least)
            chosen.push_back({each.severity, each.code, each.offset, each.message});
    }
    return carom::describe(chosen, m_path.toStdString(), m_tree.text());
}

} // namespace carom
