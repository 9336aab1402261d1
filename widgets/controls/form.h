#pragma once

#include "widgets/controls/caption.h"
#include "widgets/controls/chip.h"
#include "widgets/controls/picker.h"
#include "widgets/controls/valueedit.h"

#include <QPointer>
#include <QScrollArea>

#include <span>

class QCheckBox;

namespace carom {

/// A page of controls that flow in rows and wrap like text. It is described afresh whenever what it shows changes,
/// and reuses its widgets in order, so that focus and typing survive. A hidden form waits until it is shown.
class Form : public QScrollArea {
    Q_OBJECT

public:
    explicit Form(std::function<void(Form&)> describe, QWidget* parent = nullptr);

    void refresh();
    /// Scrolls to the card with that key, and marks it for a moment.
    bool reveal(std::size_t key);

    /// Puts the cursor in the first, or the last, field whose name ends so.
    void focusField(const QString& name, bool last = false);

    // For describing. `name` identifies a control; `help` is its tooltip.
    void row(int indent = 0);
    void heading(const QString& text);
    /// Text that wraps, in the rest of this row.
    Caption& paragraph(const QString& text, Caption::Look look = Caption::Look::Plain);
    void note(const QString& text, int indent = 0);
    Caption& caption(const QString& text, Caption::Look look = Caption::Look::Plain);
    /// Starts a row with a caption of the width that lines fields up.
    Caption& fieldRow(const QString& text, const QString& help = {});
    Chip& chip(const QString& name, Chip::Look look, const QString& text, const QString& help,
               const QIcon& picture = {});
    /// A chip that opens a Picker.
    Chip& picker(const QString& name, Chip::Look look, const QString& text, const QString& help,
                 std::function<Options()> options, const Picker::FromText& fromText = {}, const QIcon& picture = {});
    /// It fills its row unless it is `snug`.
    ValueEdit& edit(const QString& name, const QString& identity, const QString& value, const QString& help,
                    bool snug = false);
    void toggle(const QString& name, const QString& text, Qt::CheckState state, const QString& help,
                std::function<void(bool)> set);
    /// What follows in this row goes to its right end.
    void alignRight() { m_next.right = true; }

    /// Draws a plate behind the rows until `endCard`. `hover` is told when the pointer comes and goes.
    void beginCard(std::size_t key, std::function<void(bool)> hover = {});
    void endCard();
    /// A handle that moves its row or card among the others of `list`, by dragging or from a menu.
    void grip(const QString& name, std::size_t list, std::function<void(int place)> move);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Item {
        QWidget* widget = nullptr;
        bool startsRow = false;
        int indent = 0;
        int gapAbove = 0;
        int width = 0; // if not its own
        bool stretches = false;
        bool right = false;
    };

    struct Card {
        std::size_t key = 0;
        std::function<void(bool)> hover;
        std::size_t first = 0;
        std::size_t end = 0;
        QRect area;
    };

    template <class Control> struct Pool {
        std::vector<Control*> all;
        std::size_t used = 0;
    };

    template <class Control> Control& take(Pool<Control>& pool, const QString& name, const QString& help);
    void arrange();
    int arrangeLine(std::span<const Item> line, int left, int right, int top) const;
    int widthOf(const Item& item) const;
    void paintCards();
    void hoverAt(QPoint point);

    std::function<void(Form&)> m_describe;
    QWidget* m_page;
    bool m_stale = true;
    std::vector<Item> m_items;
    Item m_next;
    std::vector<Card> m_cards;
    bool m_inCard = false;
    Pool<Caption> m_captions;
    Pool<Chip> m_chips;
    Pool<ValueEdit> m_edits;
    Pool<QCheckBox> m_toggles;
    std::map<QCheckBox*, std::function<void(bool)>> m_setters;
    std::map<std::size_t, std::vector<Chip*>> m_grips;
    QPointer<Picker> m_picker;
    std::optional<std::size_t> m_hovered;
    std::optional<std::size_t> m_marked;
    std::optional<int> m_dropLine;
};

} // namespace carom
