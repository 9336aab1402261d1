#include "widgets/controls/chip.h"

#include "widgets/controls/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace carom {
namespace {

constexpr int padding = 7;
constexpr int pictureSide = 14;
constexpr int arrowRoom = 11;
constexpr int widestCaption = 260;

} // namespace

Chip::Chip(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QAbstractButton::clicked, this, [this] {
        if (onKey)
            listen(true);
        else if (const std::function<void()> act = onClick) // a copy, because acting sets this chip up anew
            act();
    });
}

void Chip::setUp(Look look, const QString& caption, const QIcon& picture)
{
    m_look = look;
    m_caption = caption;
    setIcon(picture);
    onClick = nullptr;
    onKey = nullptr;
    onDrag = nullptr;
    update();
}

QSize Chip::sizeHint() const
{
    const int height = fontMetrics().height() + 7;
    if (m_look == Look::Icon)
        return {height - 3, height};
    return {std::clamp(fontMetrics().horizontalAdvance(m_caption),
                       onKey ? fontMetrics().horizontalAdvance(tr("press")) : 0, widestCaption)
                + 2 * padding + 2 + (icon().isNull() ? 0 : pictureSide + 4) + (m_look == Look::Choice ? arrowRoom : 0),
            height};
}

void Chip::listen(bool listening)
{
    m_listening = listening;
    // It takes keys as a text field does, even while the game plays.
    setAttribute(Qt::WA_InputMethodEnabled, listening);
    if (listening)
        setFocus();
    update();
}

bool Chip::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    const int key = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (m_listening && type == QEvent::ShortcutOverride) {
        event->accept();
    } else if (m_listening && type == QEvent::KeyPress) {
        listen(false);
        if (const auto bind = onKey)
            bind(*static_cast<QKeyEvent*>(event));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        click();
    } else {
        if (type == QEvent::FocusOut)
            listen(false);
        return QAbstractButton::event(event);
    }
    return true;
}

void Chip::mouseMoveEvent(QMouseEvent* event)
{
    m_dragged = onDrag && isDown() && (m_dragged || !rect().contains(event->position().toPoint()));
    if (m_dragged)
        onDrag(mapToParent(event->position().toPoint()), false);
    else
        QAbstractButton::mouseMoveEvent(event);
}

void Chip::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto drop = std::exchange(m_dragged, false) ? onDrag : nullptr) {
        setDown(false);
        drop(mapToParent(event->position().toPoint()), true);
    } else {
        QAbstractButton::mouseReleaseEvent(event);
    }
}

void Chip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const bool lit = underMouse() || isDown() || hasFocus();
    const bool filled = m_look == Look::Choice || m_look == Look::Action;
    QColor fill = m_look == Look::Action ? palette().color(QPalette::WindowText) : accent;
    fill.setAlpha(m_listening || isChecked() ? 255
                                             : (filled ? (m_look == Look::Choice ? 50 : 22) : 0) + (lit ? 36 : 0));
    painter.setBrush(fill);
    painter.setPen(hasFocus() ? QPen(accent, 1.5) : QPen(Qt::NoPen));
    if (m_look == Look::Add && !hasFocus())
        painter.setPen(QPen(blend(quietText(palette()), palette().color(QPalette::Window), 0.4F), 1, Qt::DashLine));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    QRect rest = m_look == Look::Icon ? rect() : rect().adjusted(padding, 0, -padding, 0);
    if (!icon().isNull()) {
        const int left = m_look == Look::Icon ? (width() - pictureSide) / 2 : rest.left();
        icon().paint(&painter, {left, (height() - pictureSide) / 2, pictureSide, pictureSide});
        rest.setLeft(left + pictureSide + 4);
    }
    const QColor text = m_look == Look::Add ? quietText(palette()) : palette().color(QPalette::WindowText);
    painter.setPen(m_listening || isChecked()
                       ? palette().color(fill == accent ? QPalette::HighlightedText : QPalette::Window)
                       : text);
    if (m_look == Look::Choice) {
        const QPointF tip(rest.right() - 2.5, height() / 2.0 + 2);
        painter.drawPolyline(QPolygonF{tip + QPointF(-3, -3), tip, tip + QPointF(3, -3)});
        rest.setRight(rest.right() - arrowRoom);
    }
    if (m_look != Look::Icon)
        painter.drawText(
            rest, Qt::AlignCenter | Qt::TextSingleLine,
            fontMetrics().elidedText(m_listening ? (width() > 70 ? tr("press it") : tr("press")) : m_caption,
                                     Qt::ElideRight, rest.width() + 1));
}

} // namespace carom
