#pragma once

#include "compiler/compiler.h"
#include "document/document.h"

namespace carom::editing {

/// Keeps a game's `<random>` values while it is edited. They are drawn from names and numbers in the file, so a rename,
/// an ungrouping or a deleted member would otherwise draw them again.
class DrawKeeper : public QObject {
public:
    DrawKeeper(Document& document, Compiler& compiler);

    /// Compiles the document, with each value as it was before the edits since the last time.
    Compilation compile();
    /// The next compilation draws as the file alone would.
    void forget();
    /// Empty when the file alone gives the same values.
    const KeptShares& kept() const { return *m_kept; }

private:
    void follow(const Edit& edit);

    Document& m_document;
    Compiler& m_compiler;
    std::vector<Draw> m_draws; // as last compiled, with their places followed through the edits since
    std::shared_ptr<const KeptShares> m_kept;
    std::map<std::size_t, std::shared_ptr<const KeptShares>> m_keptByText; // by its hash, for undo
};

} // namespace carom::editing
