#include "widgets/controls/valueedit.h"

#include "widgets/controls/theme.h"
#include "widgets/controls/windowkeys.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStringListModel>

namespace carom {

double stepFor(Qt::KeyboardModifiers keys)
{
    if (keys.testFlag(Qt::ShiftModifier))
        return 10;
    return keys.testFlag(Qt::AltModifier) ? 0.1 : 1;
}

ValueEdit::ValueEdit(QWidget* parent) : QLineEdit(parent)
{
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(this, &QLineEdit::editingFinished, this, &ValueEdit::commit);
    connect(this, &QLineEdit::textEdited, this, &ValueEdit::offerCompletions);
}

void ValueEdit::setUp(const QString& identity, const QString& value)
{
    if (identity != m_identity || value != m_value || (!isModified() && text() != value)) {
        setText(value);
        if (!hasFocus())
            setCursorPosition(0);
    }
    m_identity = identity;
    m_value = value;
    onCommit = nullptr;
    onStep = nullptr;
    completions = nullptr;
    setResult({});
    setPlaceholderText({});
}

void ValueEdit::setResult(const QString& result, bool wrong)
{
    m_result = result;
    m_wrong = wrong;
    setTextMargins(0, 0, result.isEmpty() ? 0 : fontMetrics().horizontalAdvance(result) + 6, 0);
    update();
}

void ValueEdit::commit()
{
    const QString typed = text().trimmed();
    if (!isModified())
        return;
    if (m_completer)
        m_completer->popup()->hide();
    // If the edit is refused, the document's value is what must show.
    setText(m_value);
    if (const auto act = typed == m_value ? nullptr : onCommit)
        act(typed);
}

bool ValueEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // Over a floating panel, the open list would keep the window's shortcuts from working.
        if (m_completer
            && (key->modifiers().testFlag(Qt::ControlModifier)
                || (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F35)))
            m_completer->popup()->hide();
        if (key->keyCombination() == exportKeys || (!isModified() && isUndoOrRedo(*key))) {
            event->ignore();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void ValueEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool completing = m_completer && m_completer->popup()->isVisible();
    if (completing
        && (key == Qt::Key_Escape || key == Qt::Key_Tab
            || (key == Qt::Key_Return && m_completer->popup()->currentIndex().isValid()))) {
        event->ignore(); // the completer's
    } else if (isModified() && (key == Qt::Key_Escape || event->matches(QKeySequence::Undo))) {
        setText(m_value);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && onStep) {
        commit();
        if (const auto step = onStep)
            step(stepFor(event->modifiers()) * (key == Qt::Key_Up ? 1 : -1));
    } else {
        if (completing && key == Qt::Key_Return)
            m_completer->popup()->hide();
        QLineEdit::keyPressEvent(event);
    }
}

int ValueEdit::wordStart() const
{
    int start = cursorPosition();
    while (start > 0 && (text()[start - 1].isLetterOrNumber() || text()[start - 1] == '.' || text()[start - 1] == '_'))
        --start;
    return start;
}

void ValueEdit::offerCompletions()
{
    const QString word = text().mid(wordStart(), cursorPosition() - wordStart());
    if (!completions || word.isEmpty() || !word[0].isLetter()) {
        if (m_completer)
            m_completer->popup()->hide();
        return;
    }
    // The names are fetched anew whenever the list is about to open.
    if (m_completer && !m_completer->popup()->isVisible())
        static_cast<QStringListModel*>(m_completer->model())->setStringList(completions());
    if (!m_completer) {
        m_completer = new QCompleter(completions(), this);
        m_completer->setWidget(this);
        m_completer->setCaseSensitivity(Qt::CaseInsensitive);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& name) {
            setSelection(wordStart(), cursorPosition() - wordStart());
            insert(name);
        });
    }
    m_completer->setCompletionPrefix(word);
    if (m_completer->completionCount() == 0
        || (m_completer->completionCount() == 1 && m_completer->currentCompletion() == word))
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void ValueEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    // Cut short, "+ 107" would read as "+ 1".
    if (const QRect area = rect().adjusted(2, 2, -textMargins().right() - 2, -2);
        !hasFocus() && fontMetrics().horizontalAdvance(text()) > area.width() - 4) {
        painter.fillRect(rect().adjusted(2, 2, -2, -2), palette().color(QPalette::Base));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(area.adjusted(2, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width() - 4));
    }
    const QColor red(0xE5, 0x48, 0x4D);
    painter.setPen(m_wrong ? red : quietText(palette()));
    painter.drawText(rect().adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, m_result);
    painter.setPen(red);
    if (m_wrong)
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace carom
