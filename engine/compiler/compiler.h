#pragma once

#include "compiler/draw.h"
#include "document/diagnostic.h"
#include "document/element.h"
#include "simulation/program.h"

#include <QStringList>

namespace carom {

class Symbols;
struct Unit;
struct CompilerTools;

struct Compilation {
    /// Holds all that is valid, with placeholders for the rest. Null only if the text is not a game at all.
    std::shared_ptr<const Program> program;
    Diagnostics diagnostics; // in file order
    std::vector<Draw> draws;
};

/// Turns a document into a Program, again and again. Objects and states that an edit neither touched nor changed a
/// value for are not compiled twice.
class Compiler {
public:
    /// Images are looked up from where the game is.
    Compiler(const Tree& tree, const QString& gamePath, std::uint64_t seed = 1);
    ~Compiler();

    Compilation compile();

    std::uint64_t seed() const;
    void setSeed(std::uint64_t seed);
    /// Has those drawn from now on, in place of what the seed gives.
    void keep(KeptShares shares);
    /// Also has the images read again.
    void setGamePath(const QString& gamePath);
    /// Sorted: the files that images were read from or, for missing ones, looked for at.
    QStringList imageFiles() const;

    /// For completion, which must go on working while the text is half typed: of the last game that compiled.
    std::vector<std::string> expressionNames(const Program& program) const;

    // These ask about the document as it was last compiled, which must be as it still is.
    /// What a value element comes to, for the object that draws it if it is random.
    std::optional<double> valueOf(Element value, std::string_view drawer = {});
    std::optional<double> valueOfName(std::string_view name);

private:
    struct Cached {
        Stamp stamp = 0;
        std::shared_ptr<const Unit> unit;
    };

    class Pass;

    const Tree& m_tree;
    std::unique_ptr<CompilerTools> m_tools;
    std::unique_ptr<Symbols> m_symbols;
    std::vector<Cached> m_cache; // in the order compiled
    Stamp m_newestStamp = 0;
    std::vector<std::string> m_constants;
};

} // namespace carom
