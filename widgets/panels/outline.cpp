#include "widgets/panels/outline.h"

#include "compiler/symbols.h"
#include "widgets/controls/theme.h"
#include "widgets/core/editor.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>

namespace carom {

Outline::Outline(Editor& editor, Player& player, QWidget* parent)
    : QTreeView(parent), m_editor(editor), m_model(editor, player)
{
    setAccessibleName(tr("Outline"));
    setModel(&m_model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(22);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 24);

    const auto repaint = [this] { viewport()->update(); };
    connect(&m_model, &OutlineModel::contentsChanged, this, repaint);
    connect(&editor, &Editor::decorationsChanged, this, repaint);
    connect(&editor, &Editor::compiled, this, &Outline::showSelection);
    connect(&editor.selection(), &Selection::changed, this, [this] {
        showSelection();
        if (const QItemSelection chosen = selectionModel()->selection(); !m_syncing && !chosen.isEmpty()) {
            selectionModel()->setCurrentIndex(chosen.front().topLeft(), QItemSelectionModel::NoUpdate);
            scrollTo(currentIndex());
        }
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::giveSelection);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (const Element piece = m_model.pieceAt(index); piece && index.column() == 1)
            m_editor.setLocked({piece}, !m_editor.isLocked(declaredName(piece)));
    });
}

bool Outline::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    const bool wasEditing = state() == EditingState;
    const bool handled = QTreeView::edit(index, trigger, event);
    if (!wasEditing && state() == EditingState) {
        m_renamedRow = index;
        m_oldName = index.data(Qt::EditRole);
    }
    return handled;
}

/// A change on disk may have put another object in the row since the typing began.
void Outline::commitData(QWidget* field)
{
    const QModelIndex row = m_renamedRow.data(Qt::EditRole) == m_oldName
        ? QModelIndex(m_renamedRow)
        : m_model.match(m_model.index(0, 0), Qt::EditRole, m_oldName, 1, Qt::MatchExactly | Qt::MatchRecursive)
              .value(0);
    m_model.setData(row, static_cast<QLineEdit*>(field)->text(), Qt::EditRole);
}

void Outline::commitName()
{
    if (QWidget* field = state() == EditingState ? indexWidget(m_renamedRow) : nullptr) {
        commitData(field);
        closeEditor(field, QAbstractItemDelegate::NoHint);
    }
}

void Outline::showSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    // Neighbours join into ranges, since a view slows down with their number.
    std::vector<std::pair<QModelIndex, QModelIndex>> runs;
    for (const Element piece : m_editor.selection().pieces()) {
        const QModelIndex index = m_model.indexOf(piece);
        if (!runs.empty() && runs.back().second.internalId() == index.internalId()
            && runs.back().second.row() + 1 == index.row())
            runs.back().second = index;
        else if (index.isValid())
            runs.emplace_back(index, index);
    }
    QItemSelection wanted;
    for (const auto& [first, last] : runs)
        wanted.append({first, last.siblingAtColumn(1)});
    if (wanted == selectionModel()->selection())
        return;
    // Told of a change, the view would measure every range; it only needs to repaint.
    const QSignalBlocker quiet(selectionModel());
    selectionModel()->clearSelection();
    selectionModel()->select(wanted, QItemSelectionModel::Select);
    viewport()->update();
}

void Outline::giveSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    std::vector<Element> pieces;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            pieces.push_back(m_model.pieceAt(m_model.index(row, 0, range.parent())));
    }
    m_editor.selection().set(std::move(pieces));
}

void Outline::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietText(palette()));
    painter.drawText(viewport()->rect().adjusted(10, 10, -10, -10), Qt::AlignCenter | Qt::TextWordWrap,
                     m_editor.isReadable() ? tr("No objects yet. Place one from the palette.")
                                           : Editor::whyUnreadable());
}

} // namespace carom
