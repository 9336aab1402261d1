#include "widgets/controls/caption.h"

#include "widgets/controls/valueedit.h"

#include <QMouseEvent>

namespace carom {

Caption::Caption(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void Caption::setUp(const QString& text, Look look, bool wraps)
{
    setText(text);
    if (wraps != wordWrap()) // setting it, even to the same, has the text measured again
        setWordWrap(wraps);
    QFont face;
    face.setBold(look == Look::Strong || look == Look::Heading);
    setFont(face);
    setForegroundRole(look == Look::Quiet ? QPalette::PlaceholderText : QPalette::WindowText);
    setScrub({});
}

void Caption::setScrub(Scrub scrub)
{
    m_scrub = std::move(scrub);
    setCursor(m_scrub.preview ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void Caption::stopScrubbing()
{
    if (std::exchange(m_active, {}).preview)
        releaseKeyboard();
}

void Caption::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_scrub.preview) {
        event->ignore();
        return;
    }
    m_active = m_scrub;
    m_from = event->globalPosition().x();
    grabKeyboard();
}

void Caption::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double pixelsPerStep = 3;
    if (const auto preview = m_active.preview)
        preview(std::trunc((event->globalPosition().x() - m_from) / pixelsPerStep) * stepFor(event->modifiers()));
}

void Caption::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const auto commit = m_active.commit;
    stopScrubbing();
    if (commit)
        commit();
}

void Caption::keyPressEvent(QKeyEvent* event)
{
    if (const auto cancel = event->key() == Qt::Key_Escape ? m_active.cancel : nullptr) {
        stopScrubbing();
        cancel();
    }
}

} // namespace carom
