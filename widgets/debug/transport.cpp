#include "widgets/debug/transport.h"

#include "widgets/controls/chip.h"
#include "widgets/core/conversions.h"
#include "widgets/core/player.h"
#include "widgets/debug/timelinebar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace carom {
namespace {

constexpr int timeSteps = 1000;

} // namespace

Transport::Transport(Player& player, QWidget* parent)
    : QWidget(parent), m_player(player), m_position(new QLabel), m_time(new QSlider(Qt::Horizontal)),
      m_keysLabel(new QLabel), m_keyRow(new QHBoxLayout)
{
    m_position->setObjectName("position");
    m_position->setTextFormat(Qt::PlainText);
    m_position->setFixedWidth(fontMetrics().horizontalAdvance("frame 99999, hit 99 of 99, t = 0.999"));
    m_time->setObjectName("time");
    m_time->setAccessibleName(tr("Time within the frame"));
    m_time->setToolTip(tr("Scrub t, the time within this frame"));
    m_time->setRange(0, timeSteps);
    m_time->setSingleStep(timeSteps / 100);
    m_time->setPageStep(timeSteps / 10);
    m_time->setFixedWidth(120);

    // In a widget of their own, many keys are cut off instead of widening the window.
    auto* keys = new QWidget;
    keys->setLayout(m_keyRow);
    keys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keys->setFixedHeight(fontMetrics().height() + 7);
    m_keyRow->setContentsMargins({});
    m_keyRow->setSpacing(3);
    m_keyRow->addWidget(m_keysLabel);
    m_keyRow->addStretch();
    auto* details = new QHBoxLayout;
    details->setContentsMargins(8, 0, 8, 0);
    details->addWidget(m_position);
    details->addWidget(new QLabel("t"));
    details->addSpacing(6);
    details->addWidget(m_time);
    details->addSpacing(10);
    details->addWidget(keys, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 2, 0, 2);
    rows->setSpacing(0);
    rows->addWidget(new TimelineBar(player));
    rows->addLayout(details);

    connect(&player, &Player::moved, this, &Transport::refresh);
    connect(&player, &Player::keysChanged, this, &Transport::refreshKeys);
    connect(m_time, &QSlider::valueChanged, this,
            [this](int value) { m_player.scrub(static_cast<double>(value) / timeSteps); });
}

void Transport::refresh()
{
    const Moment moment = m_player.moment();
    const FrameLog* log = m_player.log();
    QString where = tr("frame %1").arg(moment.frame);
    if (log && moment.hit != none)
        where += tr(", hit %1 of %2").arg(moment.hit + 1).arg(log->hits.size());
    else if (log && !log->hits.empty())
        where += ", " + counted(std::ssize(log->hits), "hit");
    if (m_player.time() < 1)
        where += ", t = " + qt(rounded(m_player.time()));
    m_position->setText(where);
    const QSignalBlocker quiet(m_time);
    m_time->setEnabled(log != nullptr);
    m_time->setValue(qRound(m_player.time() * timeSteps));
    refreshKeys();
}

void Transport::refreshKeys()
{
    const bool playing = m_player.isPlaying();
    std::vector<Key> keys;
    for (const Input& input :
         playing ? std::span<const Input>() : std::span(m_player.program().states[m_player.world().state()].inputs)) {
        if (std::ranges::count(keys, input.key) == 0)
            keys.push_back(input.key);
    }
    if (playing)
        m_keysLabel->setText(m_player.isInThePast() ? tr("Replaying your keys. Press one to take over.")
                                                    : tr("The game has the keyboard. F5 pauses."));
    else
        m_keysLabel->setText(keys.empty() ? QString() : tr("Hold:"));
    while (m_keys.size() < keys.size()) {
        m_keyRow->insertWidget(m_keyRow->count() - 1, m_keys.emplace_back(new Chip));
        m_keys.back()->setCheckable(true);
        m_keys.back()->setToolTip(tr("Hold this key down for the next steps"));
    }
    for (std::size_t at = 0; at < m_keys.size(); ++at) {
        Chip& chip = *m_keys[at];
        chip.setVisible(at < keys.size());
        if (at >= keys.size())
            continue;
        const Key key = keys[at];
        chip.setUp(Chip::Look::Action, qt(keyNames[key]));
        chip.setObjectName("hold " + chip.caption());
        chip.setAccessibleName(chip.objectName());
        chip.setChecked(m_player.keyboard().isHeld(key));
        chip.setFixedSize(chip.sizeHint());
        chip.onClick = [this, key] { m_player.hold(key, !m_player.keyboard().isHeld(key)); };
    }
}

} // namespace carom
