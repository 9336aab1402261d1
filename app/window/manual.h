#pragma once

#include <QTextBrowser>

class QToolBar;

namespace carom {

/// The pages under docs/, which are built into the program, in a window that deletes itself.
class Manual : public QTextBrowser {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

protected:
    /// Left to guess, Qt takes a link within a page for HTML.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolBar* m_bar;
};

} // namespace carom
