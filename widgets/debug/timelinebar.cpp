#include "widgets/debug/timelinebar.h"

#include "widgets/controls/theme.h"
#include "widgets/core/player.h"
#include "widgets/render/marker.h"

#include <QMouseEvent>

#include <set>

namespace carom {
namespace {

constexpr double inset = 8;

} // namespace

TimelineBar::TimelineBar(Player& player, QWidget* parent) : QWidget(parent), m_player(player)
{
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to travel through the run; Home and End go to its ends.\nTicks are hits, flags changes of "
                  "state, diamonds edits during play; ≠ is the first frame that an edit changed."));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(26);
    setMinimumWidth(120);
    connect(&player, &Player::moved, this, qOverload<>(&QWidget::update));
}

int TimelineBar::span() const
{
    return std::max(m_player.timeline().length(), 120);
}

double TimelineBar::xOf(int frame) const
{
    return inset + (width() - 2 * inset) * frame / span();
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    const Timeline& timeline = m_player.timeline();
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const QColor text = palette().color(QPalette::WindowText);
    const QRectF track(inset, 9, width() - 2 * inset, 12);
    QPainter painter(this);
    painter.fillRect(track, blend(palette().color(QPalette::Window), text, 0.1F));
    painter.fillRect(QRectF(track.topLeft(), QPointF(xOf(timeline.length()), track.bottom())),
                     blend(palette().color(QPalette::Base), accent, 0.25F));
    int painted = -1;
    std::set<int> flags;
    for (int frame = 1; frame <= timeline.length(); ++frame) {
        const Timeline::Mark& mark = timeline.mark(frame);
        const int x = mark.hits > 0 || mark.stateChanged ? static_cast<int>(xOf(frame)) : painted;
        if (mark.capped)
            painter.fillRect(QRectF(x - 1, track.top() - 3, 3, track.height() + 6), ink::second);
        if (mark.hits > 0 && std::exchange(painted, x) != x)
            painter.fillRect(QRectF(x, track.top() + 2, 1, track.height() - 4), ink::edge);
        if (mark.stateChanged)
            flags.insert(x);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(text);
    for (const double x : flags)
        painter.drawPolygon(QPolygonF{{x, track.bottom()}, {x, 1}, {x + 7, 4.5}, {x + 1, 8}, {x + 1, track.bottom()}});
    painter.setBrush(ink::second);
    for (const int frame : timeline.editedFrames())
        painter.drawPolygon(QPolygonF{{0, -4}, {4, 0}, {0, 4}, {-4, 0}}.translated(xOf(frame), track.bottom()));
    if (const auto differs = m_player.firstDifference()) {
        const QRectF badge(xOf(*differs) - 7, 0, 14, 14);
        painter.setBrush(ink::solved);
        painter.drawRect(QRectF(xOf(*differs) - 1, 7, 2, track.bottom() - 7));
        painter.drawEllipse(badge);
        painter.setPen(Qt::black);
        painter.drawText(badge, Qt::AlignCenter, "≠");
    }
    painter.setPen(QPen(hasFocus() ? text : palette().color(QPalette::Base), 1));
    painter.setBrush(accent);
    painter.drawRoundedRect(QRectF(xOf(timeline.frame()) - 3, 5, 6, 20), 2, 2);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    m_player.seek({qRound((event->position().x() - inset) / (width() - 2 * inset) * span())});
}

void TimelineBar::keyPressEvent(QKeyEvent* event)
{
    const int frame = m_player.moment().frame;
    const QHash<int, int> targets{{Qt::Key_Home, 0},
                                  {Qt::Key_End, m_player.timeline().length()},
                                  {Qt::Key_Left, frame - 1},
                                  {Qt::Key_Right, frame + 1},
                                  {Qt::Key_PageUp, frame - 60},
                                  {Qt::Key_PageDown, frame + 60}};
    if (targets.contains(event->key()))
        m_player.seek({targets[event->key()]});
    else
        QWidget::keyPressEvent(event);
}

} // namespace carom
