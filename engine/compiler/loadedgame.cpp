#include "compiler/loadedgame.h"

#include <QDir>

namespace carom {

QString folderOf(const QString& gamePath)
{
    if (gamePath.isEmpty())
        return QDir::currentPath();
    const QFileInfo game(gamePath);
    // The folder keeps the user's own spelling, unless a link has led to another.
    const bool elsewhere = game.exists() && QDir(game.absolutePath()).canonicalPath() != game.canonicalPath();
    return elsewhere ? game.canonicalPath() : game.absolutePath();
}

LoadedGame::LoadedGame(const QString& path, std::uint64_t seed) : LoadedGame(decode(readFile(path)), path, seed) {}

LoadedGame::LoadedGame(TextFile file, QString path, std::uint64_t seed)
    : m_path(std::move(path)), m_tree(std::move(file.text)), m_encoding(file.encoding),
      m_compilation(Compiler(m_tree, folderOf(m_path), seed).compile())
{
    if (file.problem)
        m_compilation.diagnostics.insert(m_compilation.diagnostics.begin(), *file.problem);
}

std::string LoadedGame::describe(Severity least) const
{
    Diagnostics chosen = diagnostics();
    std::erase_if(chosen, [least](const Diagnostic& each) { return each.severity > least; });
    return carom::describe(chosen, m_path.toStdString(), m_tree.text());
}

} // namespace carom
