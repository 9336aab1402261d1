#pragma once

#include "document/textfile.h"
#include "document/tree.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace carom {

/// A game's text with its undo history. Every change, from any view, is an Edit that goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// Makes edits with `change`, each measured in the text as the one before left it.
    using Steps = std::function<void()>;

    explicit Document(TextFile file = {}, QString path = {}, QObject* parent = nullptr);
    ~Document() override;

    const Tree& tree() const { return m_tree; }
    Element root() const { return m_tree.root(); }
    const QString& path() const { return m_path; }
    /// That of the file on disk, until its declaration is changed.
    std::optional<Diagnostic> encodingProblem() const;
    const Encoding& encoding() const { return m_encoding; }
    /// What saving would write.
    QByteArray bytes() const;
    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Starts again on another game, with no history.
    void reset(TextFile file, const QString& path);
    /// Throws FileError. If the encoding that an edited text declares will not do, that is mended as an undo step.
    void saveAs(const QString& path);
    /// The file on disk is now stored that way.
    void adoptEncoding(const TextFile& file);

    /// One undo step, unless it changes nothing. A step with the same non-zero `mergeKey` as the last one joins it.
    /// If the steps throw, what they had changed is undone.
    void apply(const QString& label, const Edit& edit, int mergeKey = 0);
    void apply(const QString& label, const Steps& steps, int mergeKey = 0);
    /// Only inside Steps.
    void change(const Edit& edit);

    /// Shows the outcome of a gesture that is still going on. Each call starts again from where the gesture began.
    void preview(const Steps& steps);
    void commit(const QString& label, int mergeKey = 0);
    void cancel();
    /// Commits a gesture early, and tells whoever is making it that it is over.
    void interrupt(const QString& label);
    bool isPreviewing() const { return m_previewing; }

    /// These first cancel a gesture, if one is going on, and then do nothing more.
    void undo();
    void redo();
    /// While `changed` is being sent for one of those.
    bool isRetracing() const { return m_retracing; }

signals:
    /// For whatever keeps offsets. The tree is up to date, but more edits of the same step may follow.
    void edited(const carom::Edit& edit, const carom::Edit& inverse);
    /// A whole step is done, undone or previewed.
    void changed();
    void gestureCancelled();
    void pathChanged();

private:
    class Step;

    Storage storage() const;
    Edit make(const Edit& edit);
    /// Makes the edits from last to first, and returns what will undo that in the same way.
    std::vector<Edit> unwind(const std::vector<Edit>& edits);

    Tree m_tree;
    Encoding m_encoding;
    std::optional<Diagnostic> m_encodingProblem;
    std::optional<std::string> m_declaredOnDisk;
    QString m_path;
    std::vector<Edit> m_pending; // inverses of the step being made
    bool m_previewing = false;
    bool m_retracing = false;
    QUndoStack m_undoStack;
};

} // namespace carom
