#include "widgets/controls/form.h"

#include "widgets/controls/theme.h"
#include "widgets/core/conversions.h"

#include <QCheckBox>
#include <QHoverEvent>
#include <QPainter>
#include <QTimer>

namespace carom {
namespace {

constexpr int margin = 8;
constexpr int spacing = 4;
constexpr int indentStep = 18;
constexpr int cardPadding = 5;
constexpr int narrowestField = 56;

} // namespace

Form::Form(std::function<void(Form&)> describe, QWidget* parent)
    : QScrollArea(parent), m_describe(std::move(describe)), m_page(new QWidget)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    setWidget(m_page);
    m_page->setAttribute(Qt::WA_Hover);
    m_page->installEventFilter(this);
}

void Form::refresh()
{
    // Its choices were about the text as it was.
    if (m_picker)
        m_picker->close();
    m_stale = !isVisible();
    if (m_stale)
        return;
    const std::vector<Card> before = std::exchange(m_cards, {});
    m_items.clear();
    m_grips.clear();
    m_hovered.reset();
    m_next = {.startsRow = true};
    m_captions.used = m_chips.used = m_edits.used = m_toggles.used = 0;
    m_describe(*this);

    const auto hideSpare = [](auto& pool) {
        for (std::size_t at = pool.used; at < pool.all.size(); ++at)
            pool.all[at]->hide();
    };
    for (std::size_t at = m_edits.used; at < m_edits.all.size(); ++at)
        m_edits.all[at]->setUp({}, {}); // hiding would commit what it holds
    hideSpare(m_captions);
    hideSpare(m_chips);
    hideSpare(m_edits);
    hideSpare(m_toggles);
    QWidget* last = nullptr;
    for (const Item& item : m_items) {
        if (item.widget->focusPolicy() != Qt::NoFocus && last && last->nextInFocusChain() != item.widget)
            setTabOrder(last, item.widget);
        last = item.widget->focusPolicy() != Qt::NoFocus ? item.widget : last;
    }
    arrange();
    // A card that has just been added from here may lie below the fold.
    if (m_cards.size() == before.size() + 1 && (underMouse() || isAncestorOf(window()->focusWidget())))
        reveal(std::ranges::mismatch(m_cards, before, {}, &Card::key, &Card::key).in1->key);
}

template <class Control> Control& Form::take(Pool<Control>& pool, const QString& name, const QString& help)
{
    if (pool.used == pool.all.size())
        pool.all.push_back(new Control(m_page));
    Control* control = pool.all[pool.used++];
    control->setObjectName(name);
    control->setAccessibleName(QString(name).replace('@', ' ').replace('/', ' '));
    control->setToolTip(asTooltip(help));
    control->setVisible(true);
    m_next.widget = control;
    m_items.push_back(m_next);
    m_next = {.right = m_next.right};
    return *control;
}

void Form::row(int indent)
{
    m_next = {
        .startsRow = true, .indent = indent * indentStep + (m_inCard ? cardPadding : 0), .gapAbove = m_next.gapAbove};
}

void Form::heading(const QString& text)
{
    row();
    m_next.gapAbove += m_items.empty() ? 0 : 8;
    caption(text, Caption::Look::Heading);
}

Caption& Form::paragraph(const QString& text, Caption::Look look)
{
    m_next.stretches = true;
    Caption& made = take(m_captions, {}, {});
    made.setUp(text, look, true);
    return made;
}

void Form::note(const QString& text, int indent)
{
    row(indent);
    paragraph(text, Caption::Look::Quiet);
}

Caption& Form::caption(const QString& text, Caption::Look look)
{
    Caption& made = take(m_captions, {}, {});
    made.setUp(text, look);
    return made;
}

Caption& Form::fieldRow(const QString& text, const QString& help)
{
    row();
    m_next.width = fontMetrics().horizontalAdvance("acceleration x") + spacing;
    Caption& made = take(m_captions, {}, help);
    made.setUp(text, Caption::Look::Plain);
    return made;
}

Chip& Form::chip(const QString& name, Chip::Look look, const QString& text, const QString& help, const QIcon& picture)
{
    Chip& made = take(m_chips, name, help);
    made.setUp(look, text, picture);
    made.setAccessibleDescription(text);
    return made;
}

Chip& Form::picker(const QString& name, Chip::Look look, const QString& text, const QString& help,
                   std::function<Options()> options, const Picker::FromText& fromText, const QIcon& picture)
{
    Chip& made = chip(name, look, text, help, picture);
    made.onClick = [this, &made, options = std::move(options), fromText, text] {
        m_picker = new Picker(this, made.mapToGlobal(made.rect().bottomLeft()), options(), text, fromText);
    };
    return made;
}

ValueEdit& Form::edit(const QString& name, const QString& identity, const QString& value, const QString& help,
                      bool snug)
{
    m_next.stretches = !snug;
    m_next.width = snug ? std::clamp(fontMetrics().horizontalAdvance(value) + 18, 40, 220) : narrowestField;
    ValueEdit& made = take(m_edits, name, help);
    made.setUp(name + identity, value);
    return made;
}

void Form::toggle(const QString& name, const QString& text, Qt::CheckState state, const QString& help,
                  std::function<void(bool)> set)
{
    QCheckBox& made = take(m_toggles, name, help);
    made.setText(asCaption(text));
    made.setCheckState(state);
    if (state != Qt::PartiallyChecked)
        made.setTristate(false);
    if (m_setters.insert_or_assign(&made, std::move(set)).second)
        connect(&made, &QCheckBox::clicked, this, [this, &made](bool on) {
            const auto setter = m_setters[&made]; // a copy, because it is replaced as it runs
            setter(on);
        });
}

void Form::beginCard(std::size_t key, std::function<void(bool)> hover)
{
    m_cards.push_back({key, std::move(hover), m_items.size()});
    m_inCard = true;
    m_next.gapAbove += cardPadding;
}

void Form::endCard()
{
    m_cards.back().end = m_items.size();
    m_inCard = false;
    m_next.gapAbove = cardPadding;
}

void Form::grip(const QString& name, std::size_t list, std::function<void(int)> move)
{
    const int place = static_cast<int>(m_grips[list].size());
    Chip& made = picker(
        name, Chip::Look::Icon, {}, tr("Drag to reorder, or click for a menu."),
        [=, this] {
            const auto by = [&](int step) {
                return place + step < 0 || place + step >= std::ssize(m_grips[list]) ? std::function<void()>()
                                                                                     : [=] { move(place + step); };
            };
            return Options{{tr("Move up"), by(-1)}, {tr("Move down"), by(1)}};
        },
        {}, icon("grip"));
    m_grips[list].push_back(&made);
    made.onDrag = [=, this](QPoint point, bool dropped) {
        const std::vector<Chip*>& others = m_grips[list];
        const auto nearest = std::ranges::min_element(
            others, {}, [&](const Chip* each) { return std::abs(each->geometry().center().y() - point.y()); });
        const int target = static_cast<int>(nearest - others.begin());
        m_dropLine = dropped
            ? std::nullopt
            : std::optional(target > place ? (*nearest)->geometry().bottom() + 2 : (*nearest)->y() - 2);
        m_page->update();
        if (dropped && target != place)
            move(target);
    };
}

int Form::widthOf(const Item& item) const
{
    if (item.width > 0)
        return item.width;
    return item.stretches ? narrowestField : item.widget->sizeHint().width();
}

/// Returns the line's height.
int Form::arrangeLine(std::span<const Item> line, int left, int right, int top) const
{
    int spare = right - left + spacing;
    for (const Item& item : line)
        spare -= widthOf(item) + spacing;
    const auto stretching = static_cast<int>(std::ranges::count_if(line, &Item::stretches));
    std::vector<QSize> sizes;
    int height = 0;
    for (const Item& item : line) {
        const int width = std::min(widthOf(item) + (item.stretches ? spare / stretching : 0), right - left);
        sizes.emplace_back(width,
                           item.stretches && item.widget->hasHeightForWidth() ? item.widget->heightForWidth(width)
                                                                              : item.widget->sizeHint().height());
        height = std::max(height, sizes.back().height());
    }
    for (std::size_t at = 0; at < line.size(); ++at) {
        left += line[at].right && stretching == 0 ? std::max(std::exchange(spare, 0), 0) : 0;
        line[at].widget->setGeometry({{left, top + (height - sizes[at].height()) / 2}, sizes[at]});
        left += sizes[at].width() + spacing;
    }
    return height;
}

void Form::arrange()
{
    const int width = viewport()->width();
    int top = margin;
    for (auto rowBegin = m_items.begin(); rowBegin != m_items.end();) {
        const auto rowEnd = std::find_if(rowBegin + 1, m_items.end(), [](const Item& item) { return item.startsRow; });
        const int right = width - margin - rowBegin->indent % indentStep;
        // What goes to the right stays on the first line, and the rest wraps beside it.
        const auto rightBegin = std::find_if(rowBegin, rowEnd, [](const Item& item) { return item.right; });
        int reserved = 0;
        for (auto item = rightBegin; item != rowEnd; ++item)
            reserved += widthOf(*item) + spacing;
        top += rowBegin->gapAbove;
        for (auto next = rowBegin; next != rightBegin;) {
            const bool first = next == rowBegin;
            const int left = margin + rowBegin->indent + (first ? 0 : indentStep + spacing);
            std::vector<Item> line;
            for (int used = left;
                 next != rightBegin && (line.empty() || used + widthOf(*next) <= right - (first ? reserved : 0));
                 ++next) {
                line.push_back(*next);
                used += widthOf(*next) + spacing;
            }
            if (first)
                line.insert(line.end(), rightBegin, rowEnd);
            top += arrangeLine(line, left, right, top) + spacing - 1;
        }
        rowBegin = rowEnd;
    }
    for (Card& card : m_cards) {
        QRect area;
        for (std::size_t at = card.first; at < card.end; ++at)
            area |= m_items[at].widget->geometry();
        card.area = QRect(QPoint(margin, area.top() - cardPadding + 1),
                          QPoint(width - margin, area.bottom() + cardPadding - 1));
    }
    m_page->resize(width, std::max(top + margin + cardPadding, viewport()->height()));
    m_page->update();
}

void Form::focusField(const QString& name, bool last)
{
    ValueEdit* found = nullptr;
    for (ValueEdit* edit : m_edits.all) {
        if (edit->isVisible() && edit->objectName().endsWith(name) && (last || !found))
            found = edit;
    }
    if (!found)
        return;
    found->activateWindow(); // its panel may be floating
    found->setFocus();
    found->selectAll();
    ensureWidgetVisible(found);
}

bool Form::reveal(std::size_t key)
{
    const auto card = std::ranges::find(m_cards, key, &Card::key);
    if (card == m_cards.end())
        return false;
    ensureVisible(0, card->area.center().y(), 0, card->area.height() / 2 + margin);
    m_marked = key;
    m_page->update();
    QTimer::singleShot(std::chrono::seconds(2), this, [this] {
        m_marked.reset();
        m_page->update();
    });
    return true;
}

void Form::paintCards()
{
    QPainter painter(m_page);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setBrush(palette().color(QPalette::Base));
    for (const Card& card : m_cards) {
        const QColor border = blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText),
                                    card.key == m_hovered ? 0.4F : 0.14F);
        painter.setPen(card.key == m_marked ? QPen(accent, 2) : QPen(border, 1));
        painter.drawRoundedRect(QRectF(card.area).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    if (m_dropLine)
        painter.fillRect(margin, *m_dropLine - 1, m_page->width() - 2 * margin, 2, accent);
}

void Form::hoverAt(QPoint point)
{
    const auto under = std::ranges::find_if(m_cards, [&](const Card& card) { return card.area.contains(point); });
    const std::optional<std::size_t> key = under == m_cards.end() ? std::nullopt : std::optional(under->key);
    const std::optional<std::size_t> before = std::exchange(m_hovered, key);
    if (before == key)
        return;
    for (const auto& [which, on] : {std::pair(before, false), std::pair(key, true)}) {
        if (const auto card = std::ranges::find(m_cards, which, &Card::key); card != m_cards.end() && card->hover)
            card->hover(on);
    }
    m_page->update();
}

bool Form::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_page && event->type() == QEvent::Paint)
        paintCards();
    else if (watched == m_page && (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave))
        hoverAt(static_cast<QHoverEvent*>(event)->position().toPoint());
    return QScrollArea::eventFilter(watched, event);
}

void Form::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    if (m_stale)
        refresh();
}

void Form::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

} // namespace carom
