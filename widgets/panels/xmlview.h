#pragma once

#include "document/edit.h"

#include <QElapsedTimer>
#include <QPlainTextEdit>

class QCompleter;

namespace carom {

class Editor;

/// The game's text. Typing edits the same document, with the same undo, as every other view.
class XmlView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit XmlView(Editor& editor, QWidget* parent = nullptr);

    /// Puts the cursor at that byte of the document.
    void reveal(std::size_t offset);
    /// Typing with no pause this long is one undo step.
    void setBurstPause(std::chrono::milliseconds pause) { m_burstPause = pause; }

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void pull();
    void push(int position, int removed, int added);
    void selectAtCursor();
    void decorate();
    void paintGutter();
    void offerCompletions();
    std::size_t offsetOf(int position) const;
    int positionOf(std::size_t offset) const;

    Editor& m_editor;
    std::string m_shown; // the document's text as this view last had it
    bool m_pulling = false;
    bool m_pushing = false;
    int m_burst = 1; // typing with the same number is one undo step
    int m_typedUpTo = -1;
    std::chrono::milliseconds m_burstPause{1500};
    QElapsedTimer m_sinceTyping;
    QWidget* m_gutter;
    QCompleter* m_completer;
    std::map<int, std::pair<bool, QString>> m_problems; // in view, by line: whether one is an error, and the messages
};

} // namespace carom
