#pragma once

#include "compiler/compiler.h"
#include "document/document.h"
#include "editing/drawkeeper.h"
#include "widgets/core/conversions.h"
#include "widgets/core/notice.h"
#include "widgets/core/selection.h"

#include <set>

namespace carom {

/// One open game: its document, what that compiles to, and what is selected in it. Views edit through here, and
/// redraw on its signals.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    void open(TextFile file, const QString& path);

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    const Tree& tree() const { return m_document.tree(); }
    Element game() const { return isReadable() ? m_document.root() : Element(); }
    Compiler& compiler() { return m_compiler; }
    Selection& selection() { return m_selection; }
    const Selection& selection() const { return m_selection; }

    /// Never null. While the text is unreadable, it is the last that could be made.
    const std::shared_ptr<const Program>& program() const { return m_program; }
    /// Whether the text is a well-formed game, so that the program describes it and gestures can edit it.
    bool isReadable() const { return m_readable; }
    static QString whyUnreadable();
    const Diagnostics& diagnostics() const { return m_diagnostics; }
    bool isPlayable() const { return !hasErrors(m_diagnostics); }
    /// A game that is meant for XMLGameEngine is not offered Carom's added words.
    bool offersAddedWords() const;
    /// The object or member element that made an object.
    Element pieceOf(ObjectId id) const { return isReadable() ? tree().elementAt(m_program->sourceOf(id)) : Element(); }

    /// One undo step. A refusal becomes a notice, and false.
    bool apply(const QString& label, const Document::Steps& steps);
    bool apply(const QString& label, const Edit& edit);
    /// Makes a step from the selected pieces, and selects the names that it returns instead.
    void applyAndSelect(const QString& label,
                        const std::function<std::vector<std::string>(const std::vector<Element>&)>& steps);
    void preview(const Document::Steps& steps);
    /// Deletes with all that refers to them, and says what that was.
    void erase(const QString& label, const std::vector<Element>& elements);

    std::uint64_t seed() const { return m_compiler.seed(); }
    void setSeed(std::uint64_t seed);
    /// Whether some `<random>` values are from before an edit, and so not those that the file alone gives.
    bool keepsRandomValues() const { return !m_draws.kept().empty(); }
    void drawAsTheFileDoes();
    void reloadImages();

    /// Locked pieces cannot be picked on the canvas. That is no part of the game, so the file does not hold it.
    bool isLocked(const Object& object) const;
    bool isLocked(std::string_view name) const { return m_locked.contains(name); }
    void setLocked(const std::vector<Element>& pieces, bool locked);

    /// Objects to light up on the canvas, such as those that a rule matches.
    struct Spotlight {
        std::vector<ObjectId> objects;
        SideSet edges = 0;
    };
    const Spotlight& spotlight() const { return m_spotlight; }
    void setSpotlight(Spotlight spotlight);

signals:
    /// Another game. `compiled` follows.
    void opened();
    /// The text has changed, and all else here with it.
    void compiled();
    void decorationsChanged();
    void noticed(const carom::Notice& notice);
    /// Asks for the element at `offset` to be shown in whichever view edits it best, or as text.
    void revealRequested(std::size_t offset, bool asText);

private:
    void compile();
    void absorb(Compilation compilation);

    Document m_document;
    Compiler m_compiler;
    editing::DrawKeeper m_draws;
    Selection m_selection;
    std::shared_ptr<const Program> m_program;
    Diagnostics m_diagnostics;
    bool m_readable = false;
    std::set<std::string, std::less<>> m_locked;
    Spotlight m_spotlight;
};

} // namespace carom
