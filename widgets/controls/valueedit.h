#pragma once

#include <QLineEdit>

class QCompleter;

namespace carom {

/// A line of text that edits the document when it is left or Enter is pressed. It has no undo history of its own.
class ValueEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit ValueEdit(QWidget* parent = nullptr);

    /// What is being typed survives, unless the field now stands for something else or its value has changed.
    /// Also forgets the handlers below.
    void setUp(const QString& identity, const QString& value);
    /// Quiet text at the right, such as "= 640".
    void setResult(const QString& result, bool wrong = false);
    const QString& result() const { return m_result; }
    void commit();

    std::function<void(const QString&)> onCommit;
    /// The up and down keys, with how much to add.
    std::function<void(double)> onStep;
    /// Names to complete the word at the cursor with.
    std::function<QStringList()> completions;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int wordStart() const;
    void offerCompletions();

    QString m_identity;
    QString m_value;
    QString m_result;
    bool m_wrong = false;
    QCompleter* m_completer = nullptr;
};

/// How much one press of an arrow key or one pixel of scrubbing adds: Shift for tens, Alt for tenths.
[[nodiscard]] double stepFor(Qt::KeyboardModifiers keys);

} // namespace carom
