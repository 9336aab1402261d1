#include "widgets/panels/xmlview.h"

#include "document/layout.h"
#include "document/merge.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/windowkeys.h"
#include "widgets/core/editor.h"
#include "widgets/panels/xmlassist.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>
#include <QToolTip>

namespace carom {
namespace {

/// A file on one line would otherwise be all in view at once.
constexpr int mostDecorated = 20'000;
constexpr int contextForCompletion = 8'000;

/// How many of the editor's characters a byte of the document stands for. To the editor, CRLF is one.
int unitsAt(std::string_view text, std::size_t at)
{
    const auto byte = static_cast<unsigned char>(text[at]);
    if ((byte & 0xC0U) == 0x80U || (byte == '\n' && at > 0 && text[at - 1] == '\r'))
        return 0;
    return byte >= 0xF0U ? 2 : 1;
}

/// Plain ASCII without carriage returns, which is nearly all of any game, is a character a byte.
bool isPlain(std::string_view text)
{
    unsigned odd = 0;
    for (const char c : text)
        odd |= (static_cast<unsigned char>(c) & 0x80U) | (c == '\r' ? 1U : 0U);
    return odd == 0;
}

/// Walks until `offset` or `position` is reached, whichever comes first, and returns both.
std::pair<std::size_t, int> walk(std::string_view text, std::size_t offset, int position)
{
    constexpr int stride = 256;
    offset = std::min(offset, text.size());
    std::size_t at = 0;
    int units = 0;
    while (at < offset && (units < position || unitsAt(text, at) == 0)) {
        if (at % stride == 0 && at + stride <= offset && units <= position - stride && unitsAt(text, at) == 1
            && isPlain(text.substr(at, stride))) {
            at += stride;
            units += stride;
        } else {
            units += unitsAt(text, at++);
        }
    }
    return {at, units};
}

/// One replacement if that leaves `caret` alone, and otherwise one for each run of lines that differ.
Edit changeAround(std::size_t caret, std::string_view from, const std::string& to)
{
    Edit whole = Edit({0, from.size()}, to).tidied(from);
    if (whole.isEmpty())
        return whole;
    const Span span = whole.replacements().front().span;
    return caret > span.begin && caret < span.end ? difference(from, to) : whole;
}

QColor colorOf(XmlToken::Kind kind, bool dark)
{
    constexpr std::array<QRgb, 4> onLight{0x1A56B8, 0x8A3FB0, 0xA8480E, 0x5C7A58};
    constexpr std::array<QRgb, 4> onDark{0x7DB8FF, 0xD2A8FF, 0xF0B070, 0x86A882};
    return {(dark ? onDark : onLight)[static_cast<std::size_t>(kind)]};
}

QColor problemColor(bool error)
{
    return error ? QColor(0xE5, 0x48, 0x4D) : QColor(0xE0, 0x94, 0x10);
}

} // namespace

XmlView::XmlView(Editor& editor, QWidget* parent)
    : QPlainTextEdit(parent), m_editor(editor), m_gutter(new QWidget(this)), m_completer(new QCompleter(this))
{
    setAccessibleName(tr("XML"));
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    setFrameShape(QFrame::NoFrame);
    QFont fixed("monospace");
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setViewportMargins(fontMetrics().horizontalAdvance("9999999"), 0, 0, 0);
    m_gutter->installEventFilter(this);
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);

    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& choice) {
        QTextCursor cursor = textCursor();
        cursor.setPosition(cursor.position() - static_cast<int>(m_completer->completionPrefix().size()),
                           QTextCursor::KeepAnchor);
        cursor.insertText(choice);
        if (choice.endsWith('"'))
            offerCompletions();
    });
    connect(document(), &QTextDocument::contentsChange, this, &XmlView::push);
    connect(&editor, &Editor::compiled, this, &XmlView::pull);
    connect(&editor, &Editor::opened, this, [this] { verticalScrollBar()->setValue(0); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &XmlView::selectAtCursor);
    connect(this, &QPlainTextEdit::textChanged, this, &XmlView::decorate);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &XmlView::decorate);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &XmlView::decorate);
    connect(&editor.selection(), &Selection::changed, this, [this] {
        if (const std::vector<Element> pieces = m_editor.selection().pieces();
            isVisible() && !m_pushing && !pieces.empty())
            reveal(pieces.front().begin());
    });
}

std::size_t XmlView::offsetOf(int position) const
{
    return walk(m_shown, m_shown.size(), position).first;
}
int XmlView::positionOf(std::size_t offset) const
{
    return walk(m_shown, offset, std::numeric_limits<int>::max()).second;
}

void XmlView::pull()
{
    if (!isVisible() || m_pushing)
        return;
    const QScopedValueRollback pulling(m_pulling, true);
    const std::string& text = m_editor.tree().text();
    const bool first = m_shown.empty();
    const int scrolled = verticalScrollBar()->value();
    const Edit change = changeAround(offsetOf(textCursor().position()), m_shown, text);
    // Backwards, so that the places of those still to come hold.
    for (const auto& [span, fresh] : change.replacements() | std::views::reverse) {
        QTextCursor cursor(document());
        cursor.setPosition(positionOf(span.begin));
        cursor.setPosition(positionOf(span.end), QTextCursor::KeepAnchor);
        cursor.insertText(qt(fresh));
        if (first)
            moveCursor(QTextCursor::Start);
        else if (hasFocus() && m_editor.document().isRetracing() && fresh.size() + span.size() < mostDecorated)
            setTextCursor(cursor); // an undo shows where it happened
        else
            verticalScrollBar()->setValue(scrolled);
        ++m_burst;
    }
    m_shown = text;
    m_pulling = false;
    decorate();
}

void XmlView::push(int position, int removed, int added)
{
    if (m_pulling)
        return;
    const QScopedValueRollback pushing(m_pushing, true);
    QTextCursor cursor(document());
    cursor.setPosition(position);
    // Qt counts the paragraph mark that ends every document.
    cursor.setPosition(std::min(position + added, document()->characterCount() - 1), QTextCursor::KeepAnchor);
    const QString typed
        = cursor.selectedText().replace(QChar::ParagraphSeparator, qt(layout::lineEnd(m_editor.tree())));
    const Edit edit = Edit({offsetOf(position), offsetOf(position + removed)}, typed.toStdString()).tidied(m_shown);
    const bool continues = (position == m_typedUpTo || position + removed == m_typedUpTo)
        && !m_sinceTyping.hasExpired(m_burstPause.count());
    m_burst += continues ? 0 : 1;
    m_typedUpTo = position + added;
    m_sinceTyping.start();
    edit.applyTo(m_shown);
    m_editor.document().apply(tr("Typing"), edit, m_burst);
}

void XmlView::reveal(std::size_t offset)
{
    const QScopedValueRollback pulling(m_pulling, true);
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(offset));
    setTextCursor(cursor);
    centerCursor();
    m_pulling = false;
    decorate();
}

void XmlView::selectAtCursor()
{
    if (m_pulling || m_pushing || !m_editor.isReadable())
        return;
    const QScopedValueRollback pushing(m_pushing, true);
    const Element piece = m_editor.tree()
                              .elementAround(offsetOf(textCursor().position()))
                              .enclosing({Word::Object, Word::Group, Word::Member});
    m_editor.selection().set({piece});
    decorate();
}

/// Colours and marks only what is in view, so that the length of the file does not matter.
void XmlView::decorate()
{
    if (m_pulling || !isVisible())
        return;
    const int first
        = std::max(firstVisibleBlock().position(), cursorForPosition({0, 0}).position() - mostDecorated / 2);
    const QTextBlock lastBlock = cursorForPosition({0, viewport()->height()}).block();
    const int last = std::clamp(lastBlock.position() + lastBlock.length() - 1, first, first + mostDecorated);
    const std::size_t begin = offsetOf(first);
    const std::string_view inView = std::string_view(m_shown).substr(
        begin, walk(std::string_view(m_shown).substr(begin), m_shown.size(), last - first).first);
    const auto placeOf
        = [&](std::size_t offset) { return first + walk(inView, offset - std::min(offset, begin), last).second; };
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](int from, int to) -> QTextCharFormat& {
        QTextCursor cursor(document());
        cursor.setPosition(from);
        cursor.setPosition(std::min(to, document()->characterCount() - 1), QTextCursor::KeepAnchor);
        marks.append({cursor, {}});
        return marks.back().format;
    };

    for (const Element piece : m_editor.selection().pieces()) {
        if (piece.end() > begin && piece.begin() < begin + inView.size())
            mark(placeOf(piece.begin()), placeOf(piece.end()))
                .setBackground(blend(palette().color(QPalette::Base),
                                     palette().color(QPalette::Active, QPalette::Highlight), 0.1F));
    }
    const std::string_view above = std::string_view(m_shown).substr(begin - std::min<std::size_t>(begin, 1U << 16U),
                                                                    std::min<std::size_t>(begin, 1U << 16U));
    const bool inComment = above.rfind("<!--") + 1 > above.rfind("-->") + 1;
    for (const XmlToken& token : xmlTokens(qt(inView).replace("\r\n", "\n"), inComment))
        mark(first + static_cast<int>(token.begin), first + static_cast<int>(token.end))
            .setForeground(colorOf(token.kind, isDark(palette())));

    m_problems.clear();
    for (const Diagnostic& each : m_editor.diagnostics()) {
        if (each.severity == Severity::Note || each.offset < begin || each.offset > begin + inView.size())
            continue;
        const int at = placeOf(each.offset);
        QTextCharFormat& format
            = mark(at, placeOf(std::min(m_shown.find_first_of("<>\"\r\n", each.offset + 1), m_shown.size())));
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(problemColor(each.severity == Severity::Error));
        auto& [error, messages] = m_problems[document()->findBlock(at).blockNumber()];
        error = error || each.severity == Severity::Error;
        messages += (messages.isEmpty() ? "" : "\n") + asSentence(qt(each.message));
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void XmlView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().color(QPalette::AlternateBase));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height())
            break;
        const QRectF place(0, line.top(), m_gutter->width() - 6, fontMetrics().height());
        if (const auto problem = m_problems.find(block.blockNumber()); problem != m_problems.end())
            icon(problem->second.first ? "error" : "warning")
                .paint(&painter, QRectF(place.topLeft(), QSizeF(place.height(), place.height())).toRect());
        painter.setPen(quietText(palette()));
        painter.drawText(place, Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

void XmlView::offerCompletions()
{
    QTextCursor before = textCursor();
    before.setPosition(std::max(before.position() - contextForCompletion, 0), QTextCursor::KeepAnchor);
    const QString text = before.selectedText().replace(QChar::ParagraphSeparator, '\n');
    const Completions found = completionsAfter(m_editor, text);
    static_cast<QStringListModel*>(m_completer->model())->setStringList(found.choices);
    m_completer->setCompletionPrefix(found.typed);
    // In an element's text, a list is unwelcome until a name has been begun.
    const bool wanted = !found.typed.isEmpty() || text.lastIndexOf('<') > text.lastIndexOf('>');
    if (!wanted || m_completer->completionCount() == 0 || m_completer->currentCompletion() == found.typed) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete(cursorRect().translated(viewport()->pos()).adjusted(0, 0, 260, 0));
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

/// Qt 6.4 reads the first format of whatever is pasted, even if there is none.
void XmlView::insertFromMimeData(const QMimeData* source)
{
    if (source && !source->text().isEmpty()) {
        insertPlainText(source->text());
        ensureCursorVisible();
    }
}

void XmlView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_completer->popup()->isVisible() && (enter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore(); // the completer's
    } else if (enter) {
        const QString line = textCursor().block().text().left(textCursor().positionInBlock());
        const auto indent = std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
        insertPlainText('\n' + line.left(indent));
    } else if (key == Qt::Key_Tab) {
        insertPlainText(qt(layout::indentUnit(m_editor.tree())));
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offerCompletions();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (!event->text().isEmpty() && (event->text()[0].isPrint() || m_completer->popup()->isVisible()))
            offerCompletions();
    }
}

bool XmlView::event(QEvent* event)
{
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key && (key->keyCombination() == exportKeys || isUndoOrRedo(*key))) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::PaletteChange)
        decorate();
    return QPlainTextEdit::event(event);
}

bool XmlView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextCursor under = cursorForPosition(help->pos());
    const auto problem = m_problems.find(under.blockNumber());
    const Element element = m_editor.tree().elementAround(offsetOf(under.position()));
    QToolTip::showText(help->globalPos(),
                       asTooltip(problem != m_problems.end() ? problem->second.second : qt(element.entry().help)),
                       this);
    return true;
}

bool XmlView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void XmlView::showEvent(QShowEvent* event)
{
    QPlainTextEdit::showEvent(event);
    pull();
    if (const std::vector<Element> pieces = m_editor.selection().pieces(); !pieces.empty() && !event->spontaneous())
        reveal(pieces.front().begin());
}

void XmlView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(0, 0, viewportMargins().left(), height());
    decorate();
}

} // namespace carom
