#include "app/window/manual.h"

#include <QLineEdit>
#include <QShortcut>
#include <QTextTable>
#include <QToolBar>

namespace carom {
namespace {

constexpr int pageWidth = 900;

/// Qt sets Markdown tight, with bevelled tables, and gives headings no names to link to.
void loosen(QTextDocument& page, const QColor& lines)
{
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(lines);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
    QTextBlockFormat heading;
    heading.setTopMargin(20);
    heading.setBottomMargin(8);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        QTextCursor cursor(block);
        cursor.mergeBlockFormat(heading);
        QTextCharFormat anchored;
        anchored.setFontWeight(QFont::Bold);
        anchored.setAnchor(true);
        anchored.setAnchorNames({block.text().toLower().replace(' ', '-')});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchored);
    }
}

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent), m_bar(new QToolBar(this))
{
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Carom manual"));
    setAccessibleName(tr("Manual"));
    resize(pageWidth, 700);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        loosen(*document(), palette().color(QPalette::Mid));
        scrollToAnchor(page.fragment());
    });
    setSource(QUrl("qrc:/docs/README.md"));
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &QWidget::close);

    m_bar->addAction(tr("Back"), this, &QTextBrowser::backward);
    m_bar->addAction(tr("Contents"), this, &QTextBrowser::home);
    auto* wanted = new QLineEdit;
    wanted->setObjectName("find");
    wanted->setPlaceholderText(tr("Find on this page (Ctrl+F)"));
    m_bar->addWidget(wanted);
    m_bar->setAutoFillBackground(true);
    setViewportMargins(0, m_bar->sizeHint().height(), 0, 0);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, wanted, [wanted] {
        wanted->setFocus();
        wanted->selectAll();
    });
    connect(wanted, &QLineEdit::returnPressed, this, [this, wanted] {
        if (find(wanted->text()))
            return;
        moveCursor(QTextCursor::Start);
        find(wanted->text());
    });
}

void Manual::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    m_bar->setGeometry(viewport()->x(), frameWidth(), viewport()->width(), m_bar->sizeHint().height());
}

void Manual::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::MarkdownResource);
}

QVariant Manual::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    const QImage picture(':' + source().resolved(name).path());
    return picture.width() > pageWidth - 70 ? picture.scaledToWidth(pageWidth - 70, Qt::SmoothTransformation) : picture;
}

} // namespace carom
