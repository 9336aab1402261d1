#include "widgets/controls/picker.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace carom {
namespace {

constexpr std::size_t mostShown = 300;
constexpr int mostRows = 12;

/// Lower is better; nothing if some word of `text` is not in the label.
std::optional<int> rankOf(const QString& label, const QString& text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    if (!std::ranges::all_of(words, [&](const QString& word) { return label.contains(word, Qt::CaseInsensitive); }))
        return std::nullopt;
    if (label.compare(text, Qt::CaseInsensitive) == 0)
        return 0;
    return label.startsWith(text, Qt::CaseInsensitive) ? 1 : 2;
}

} // namespace

Picker::Picker(QWidget* parent, QPoint corner, Options options, const QString& current, FromText fromText)
    : QFrame(parent, Qt::Popup), m_options(std::move(options)), m_fromText(std::move(fromText)),
      m_filter(new QLineEdit), m_list(new QListWidget), m_help(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_filter->setPlaceholderText(tr("Type to narrow"));
    m_filter->setAccessibleName(tr("Search"));
    m_filter->installEventFilter(this);
    m_list->setAccessibleName(tr("Choices"));
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setMouseTracking(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setTextFormat(Qt::PlainText);
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFixedHeight(3 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_filter, m_list, m_help})
        layout->addWidget(part);
    m_help->setVisible(std::ranges::any_of(m_options, [](const Option& each) { return !each.help.isEmpty(); }));

    connect(m_filter, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_list, &QListWidget::itemEntered, m_list, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::itemClicked, this, &Picker::take);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_help->setText(row < 0 ? QString() : m_shown[row].help); });
    narrow({});
    if (const auto found = std::ranges::find(m_shown, current, &Option::label); found != m_shown.end())
        m_list->setCurrentRow(static_cast<int>(found - m_shown.begin()));

    m_list->setFixedHeight(
        std::clamp(m_list->count(), 2, mostRows) * std::max(m_list->sizeHintForRow(0), fontMetrics().height()) + 6);
    setFixedWidth(std::clamp(m_list->sizeHintForColumn(0) + 40, m_help->isHidden() ? 200 : 340, 520));
    adjustSize();
    const QRect room = parent->screen()->availableGeometry();
    move(std::max(room.left(), std::min(corner.x(), room.right() - width())),
         std::max(room.top(), std::min(corner.y(), room.bottom() - height())));
    show();
    m_filter->setFocus();
}

void Picker::narrow(const QString& text)
{
    m_list->clear();
    m_shown.clear();
    std::array<std::vector<const Option*>, 3> ranked;
    for (const Option& option : m_options) {
        if (const auto rank = rankOf(option.label, text))
            ranked[*rank].push_back(&option);
    }
    for (const auto& rank : ranked) {
        for (std::size_t at = 0; at < rank.size() && m_shown.size() < mostShown; ++at)
            m_shown.push_back(*rank[at]);
    }
    if (auto typed = m_fromText && ranked[0].empty() && !text.isEmpty() ? m_fromText(text.trimmed()) : std::nullopt)
        m_shown.push_back(std::move(*typed));
    for (const Option& option : m_shown) {
        auto* item = new QListWidgetItem(option.icon, option.label, m_list);
        if (!option.choose)
            item->setForeground(palette().color(QPalette::Disabled, QPalette::Text));
    }
    m_list->setCurrentRow(0);
}

void Picker::take()
{
    const int row = m_list->currentRow();
    if (const std::function<void()> choose = row < 0 ? nullptr : m_shown[row].choose) {
        close();
        choose();
    }
}

bool Picker::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        take();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        QApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

} // namespace carom
