#include "widgets/controls/noticebar.h"

#include "widgets/controls/chip.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QTimer>

namespace carom {

NoticeBar::NoticeBar(QWidget* over) : QWidget(over)
{
    auto* stack = new QVBoxLayout(this);
    stack->setContentsMargins({});
    stack->setSpacing(4);
    over->installEventFilter(this);
    hide();
}

void NoticeBar::post(const Notice& notice)
{
    dismiss(notice.topic);
    if (notice.text.isEmpty())
        return;
    auto* plate = new QFrame;
    plate->setFrameShape(QFrame::StyledPanel);
    plate->setAutoFillBackground(true);
    QPalette colors = palette();
    const bool passing = notice.tone == Notice::Tone::Passing;
    colors.setColor(
        QPalette::Window,
        blend(colors.color(QPalette::Base), passing ? QColor(0x3D, 0x8E, 0xE0) : QColor(0xF5, 0xA6, 0x23), 0.25F));
    plate->setPalette(colors);
    auto* line = new QHBoxLayout(plate);
    line->setContentsMargins(8, 1, 3, 1);
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(notice.text);
    label->setWordWrap(true);
    line->addWidget(label, 1);

    const auto addChip = [&](Chip::Look look, const Notice::Choice& choice, const QIcon& picture) {
        auto* chip = new Chip;
        chip->setUp(look, choice.label, picture);
        chip->setObjectName(choice.label);
        chip->setAccessibleName(choice.label);
        chip->setToolTip(choice.label);
        chip->onClick = [this, topic = notice.topic, act = choice.act] {
            dismiss(topic);
            if (act)
                act();
        };
        line->addWidget(chip);
    };
    for (const Notice::Choice& choice : notice.choices)
        addChip(Chip::Look::Action, choice, {});
    addChip(Chip::Look::Icon, {tr("Dismiss"), {}}, icon("remove"));
    const bool lasts = !passing && !notice.topic.isEmpty();
    plate->setProperty("lasts", lasts);
    if (!lasts && m_expiring)
        QTimer::singleShot(std::chrono::seconds(passing ? 7 : 15), plate, [this, plate, topic = notice.topic] {
            if (const auto shown = m_shown.find(topic); shown != m_shown.end() && shown->second == plate)
                dismiss(topic);
        });
    m_shown[notice.topic] = plate;
    static_cast<QBoxLayout*>(layout())->insertWidget(lasts ? 0 : -1, plate);
    plate->show();
    place();
}

QString NoticeBar::text() const
{
    QStringList lines;
    for (const auto& [topic, plate] : m_shown)
        lines << plate->findChild<QLabel*>()->text();
    return lines.join('\n');
}

void NoticeBar::dismiss(const QString& topic)
{
    if (const auto shown = m_shown.extract(topic)) {
        shown.mapped()->hide();
        shown.mapped()->deleteLater();
        place();
    }
}

void NoticeBar::place()
{
    // Beside the tabs, where there is least to cover.
    const int width = std::clamp(parentWidget()->width() - fontMetrics().averageCharWidth() * 38, 320, 900);
    setVisible(!m_shown.empty());
    layout()->invalidate();
    setGeometry(parentWidget()->width() - width, 0, width, layout()->totalHeightForWidth(width));
    raise();
    // What passes may cover the work for a moment; what stays pushes it down.
    int staying = 0;
    for (const auto& [topic, plate] : m_shown)
        staying += plate->property("lasts").toBool() ? plate->heightForWidth(width) + layout()->spacing() : 0;
    const int besideTabs = 2 * fontMetrics().height();
    parentWidget()->layout()->setContentsMargins(0, std::max(staying - besideTabs, 0), 0, 0);
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace carom
