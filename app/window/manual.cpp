#include "app/window/manual.h"

#include <QShortcut>
#include <QTextTable>

namespace carom {
namespace {

constexpr int pageWidth = 900;

/// Qt sets Markdown tight, with bevelled tables.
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
        if (block.blockFormat().headingLevel() > 0)
            QTextCursor(block).mergeBlockFormat(heading);
    }
}

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Carom manual (Alt+Left goes back)"));
    setAccessibleName(tr("Manual"));
    resize(pageWidth, 700);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::sourceChanged, this, [this] { loosen(*document(), palette().color(QPalette::Mid)); });
    setSource(QUrl("qrc:/docs/README.md"));
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &QWidget::close);
}

QVariant Manual::loadResource(int type, const QUrl& name)
{
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    const QImage picture(':' + source().resolved(name).path());
    return picture.width() > pageWidth - 70 ? picture.scaledToWidth(pageWidth - 70, Qt::SmoothTransformation) : picture;
}

} // namespace carom
