#pragma once

#include "compiler/compiler.h"
#include "document/textfile.h"
#include "document/tree.h"

namespace carom {

/// The folder that a game is really in, which new paths to images start from.
[[nodiscard]] QString folderOf(const QString& gamePath);

/// A game read and compiled once, for whatever does not edit it.
class LoadedGame {
public:
    /// Throws FileError.
    explicit LoadedGame(const QString& path, std::uint64_t seed = 1);
    LoadedGame(TextFile file, QString path, std::uint64_t seed = 1);

    const QString& path() const { return m_path; }
    const Tree& tree() const { return m_tree; }
    const Encoding& encoding() const { return m_encoding; }
    const Diagnostics& diagnostics() const { return m_compilation.diagnostics; }
    bool isPlayable() const { return !hasErrors(diagnostics()); }
    const std::shared_ptr<const Program>& program() const { return m_compilation.program; }
    /// The game's own file and its images, used or not.
    QStringList files() const;
    /// Those of at least that severity, as lines for a terminal.
    std::string describe(Severity least) const;

private:
    QString m_path;
    Tree m_tree;
    Encoding m_encoding;
    Compilation m_compilation;
};

} // namespace carom
