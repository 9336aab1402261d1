#include "document/document.h"

#include <QScopedValueRollback>

#include <utility>

namespace carom {

/// The one undoable edit. It holds the edits that lead to the other side of it, whichever side the text is on.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, std::vector<Edit> inverses, int mergeKey)
        : QUndoCommand(label), m_document(document), m_edits(std::move(inverses)), m_mergeKey(mergeKey)
    {
    }

    void undo() override { cross(); }
    void redo() override
    {
        if (!std::exchange(m_alreadyMade, false))
            cross();
    }

    int id() const override { return m_mergeKey == 0 ? -1 : m_mergeKey; }
    bool mergeWith(const QUndoCommand* other) override
    {
        const std::vector<Edit>& later = static_cast<const Step*>(other)->m_edits;
        m_edits.insert(m_edits.end(), later.begin(), later.end());
        return true;
    }

private:
    void cross()
    {
        const QScopedValueRollback retracing(m_document.m_retracing, true);
        m_edits = m_document.unwind(m_edits);
        emit m_document.changed();
    }

    Document& m_document;
    std::vector<Edit> m_edits;
    int m_mergeKey;
    bool m_alreadyMade = true;
};

Document::Document(TextFile file, QString path, QObject* parent)
    : QObject(parent), m_tree(std::move(file.text)), m_encoding(std::move(file.encoding)),
      m_encodingProblem(std::move(file.problem)), m_declaredOnDisk(declaredEncoding(m_tree.text())),
      m_path(std::move(path))
{
}

Document::~Document()
{
    m_undoStack.disconnect(); // it signals while it is destroyed
}

void Document::reset(TextFile file, const QString& path)
{
    cancel();
    adoptEncoding(file);
    m_tree.reset(std::move(file.text));
    m_path = path;
    m_undoStack.clear();
}

void Document::saveAs(const QString& path)
{
    cancel();
    const Storage chosen = storage();
    writeFile(path, bytes());
    if (isModified()) {
        m_encoding = chosen.encoding;
        m_encodingProblem.reset();
        apply(tr("Declare the encoding"), chosen.edit);
    }
    m_undoStack.setClean();
    if (std::exchange(m_path, path) != path)
        emit pathChanged();
}

void Document::adoptEncoding(const TextFile& file)
{
    m_encoding = file.encoding;
    m_encodingProblem = file.problem;
    m_declaredOnDisk = declaredEncoding(file.text);
}

std::optional<Diagnostic> Document::encodingProblem() const
{
    if (!m_encodingProblem || declaredEncoding(m_tree.text()) != m_declaredOnDisk)
        return std::nullopt;
    Diagnostic problem = *m_encodingProblem;
    problem.fix = declaring(m_tree.text(), m_encoding);
    return problem;
}

Storage Document::storage() const
{
    // An untouched file is saved byte for byte, faults and all.
    return isModified() ? storageFor(m_tree.text(), m_encoding, encodingProblem().has_value())
                        : Storage{{}, m_encoding};
}

QByteArray Document::bytes() const
{
    const Storage chosen = storage();
    std::string text = m_tree.text();
    chosen.edit.applyTo(text);
    return encode(text, chosen.encoding);
}

void Document::apply(const QString& label, const Edit& edit, int mergeKey)
{
    interrupt(label); // the edit was measured in the previewed text
    apply(label, [&] { change(edit); }, mergeKey);
}

void Document::apply(const QString& label, const Steps& steps, int mergeKey)
{
    cancel();
    try {
        steps();
    } catch (...) {
        if (!unwind(std::exchange(m_pending, {})).empty())
            emit changed();
        throw;
    }
    const bool happened = !m_pending.empty();
    commit(label, mergeKey);
    if (happened)
        emit changed();
}

void Document::change(const Edit& edit)
{
    if (const Edit tidy = edit.tidied(m_tree.text()); !tidy.isEmpty())
        m_pending.push_back(make(tidy));
}

void Document::preview(const Steps& steps)
{
    m_previewing = true;
    const bool wasChanged = !unwind(std::exchange(m_pending, {})).empty();
    steps();
    if (wasChanged || !m_pending.empty())
        emit changed();
}

void Document::commit(const QString& label, int mergeKey)
{
    m_previewing = false;
    if (!m_pending.empty())
        m_undoStack.push(new Step(*this, label, std::exchange(m_pending, {}), mergeKey));
}

void Document::cancel()
{
    if (!m_previewing)
        return;
    preview([] {});
    m_previewing = false;
    emit gestureCancelled();
}

void Document::interrupt(const QString& label)
{
    if (!m_previewing)
        return;
    commit(label);
    emit gestureCancelled();
}

void Document::undo()
{
    if (m_previewing)
        cancel();
    else
        m_undoStack.undo();
}

void Document::redo()
{
    if (m_previewing)
        cancel();
    else
        m_undoStack.redo();
}

Edit Document::make(const Edit& edit)
{
    Edit inverse = m_tree.apply(edit);
    emit edited(edit, inverse);
    return inverse;
}

std::vector<Edit> Document::unwind(const std::vector<Edit>& edits)
{
    std::vector<Edit> back;
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit)
        back.push_back(make(*edit));
    return back;
}

} // namespace carom
