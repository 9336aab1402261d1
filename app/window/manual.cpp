#include "app/window/manual.h"

#include <QShortcut>

namespace carom {
namespace {

constexpr int pageWidth = 900;

} // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Carom manual (Alt+Left goes back)"));
    setAccessibleName(tr("Manual"));
    resize(pageWidth, 700);
    document()->setDocumentMargin(20);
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
