#include "widgets/panels/outlinemodel.h"

#include "compiler/spritebuilder.h"
#include "editing/arrange.h"
#include "editing/clipboard.h"
#include "editing/rename.h"
#include "editing/rules.h"
#include "widgets/controls/theme.h"
#include "widgets/core/editor.h"
#include "widgets/core/player.h"

#include <QApplication>

namespace carom {
namespace {

/// Members come last in a group, so rows beneath one count from its first.
std::size_t firstMemberOf(Element group)
{
    return group.child(Word::Member).index();
}

QString pictureOf(Element piece)
{
    const Element sprite = ownerOf(piece).sprite();
    if (piece.word() == Word::Group || sprite.child(Word::Grid))
        return piece.word() == Word::Group ? "group" : "grid";
    return shapeIn(sprite) ? qt(shapeIn(sprite).name()) : "warning";
}

} // namespace

OutlineModel::OutlineModel(Editor& editor, Player& player, QObject* parent)
    : QAbstractItemModel(parent), m_editor(editor), m_player(player)
{
    connect(&editor, &Editor::compiled, this, &OutlineModel::refresh);
    connect(&player, &Player::moved, this, [this] {
        if (m_player.state() != m_state)
            refresh();
    });
}

void OutlineModel::refresh()
{
    m_state = m_player.state();
    m_listed.clear();
    std::vector<int> members;
    for (const Element each : m_editor.game().child(Word::Objects).children())
        members.push_back(each.child(Word::Member) ? static_cast<int>(each.childCount() - firstMemberOf(each)) : 0);
    if (members == m_members) {
        emit contentsChanged();
        return;
    }
    beginResetModel();
    m_members = std::move(members);
    endResetModel();
}

Element OutlineModel::pieceAt(const QModelIndex& index) const
{
    const Element objects = m_editor.game().child(Word::Objects);
    const auto row = static_cast<std::size_t>(index.row());
    if (index.internalId() == 0)
        return index.isValid() ? objects.childAt(row) : Element();
    const Element group = objects.childAt(index.internalId() - 1);
    return group.childAt(firstMemberOf(group) + row);
}

QModelIndex OutlineModel::indexOf(Element piece) const
{
    if (piece.word() != Word::Member)
        return index(static_cast<int>(piece.index()), 0);
    return index(static_cast<int>(piece.index() - firstMemberOf(piece.parent())), 0, indexOf(piece.parent()));
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
        ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0)
        : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex()
                                   : createIndex(static_cast<int>(child.internalId()) - 1, 0, quintptr{0});
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_members.size());
    return parent.internalId() == 0 && parent.column() == 0 ? m_members[parent.row()] : 0;
}

Qt::CheckState OutlineModel::shownState(Element piece) const
{
    const Program& program = *m_editor.program();
    if (m_listed.size() != program.objects.size())
        m_listed = program.listedIn(m_player.state());
    const auto [first, end] = editing::objectsOf(program, piece);
    const auto shown = std::count(m_listed.begin() + first, m_listed.begin() + end, true);
    if (shown == 0)
        return Qt::Unchecked;
    return shown == end - first ? Qt::Checked : Qt::PartiallyChecked;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const Element piece = pieceAt(index);
    if (!piece)
        return {};
    const std::string name
        = piece.word() == Word::Unknown ? '<' + std::string(piece.name()) + '>' : declaredName(piece);
    if (index.column() == 1) {
        if (role == Qt::DecorationRole)
            return icon(m_editor.isLocked(name) ? "lock" : "unlocked");
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole
            ? tr("Lock, so that the canvas does not pick it (Ctrl+L)")
            : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole: {
        const auto [first, end] = editing::objectsOf(*m_editor.program(), piece);
        return end - first > 1 ? QString("%1  (%2)").arg(qt(name), QString::number(end - first)) : qt(name);
    }
    case Qt::EditRole:
        return qt(name);
    case Qt::DecorationRole:
        return icon(pictureOf(piece));
    case Qt::CheckStateRole:
        return shownState(piece);
    case Qt::ForegroundRole:
        return shownState(piece) == Qt::Unchecked ? QBrush(quietText(QApplication::palette())) : QVariant();
    case Qt::ToolTipRole:
        return asTooltip(tr("%1\nThe tick shows it in the state being edited. F2 renames it.").arg(qt(name)));
    default:
        return {};
    }
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const Element piece = pieceAt(index);
    const Element state = editing::stateAt(m_editor.tree(), m_player.state());
    if (piece && role == Qt::EditRole)
        return m_editor.apply(tr("Rename"), [&] {
            m_editor.document().change(editing::rename(piece, value.toString().trimmed().toStdString()));
        });
    if (!piece || !state || role != Qt::CheckStateRole)
        return false;
    const bool shown = value.toInt() != Qt::Unchecked;
    const std::vector<Element> pieces = m_editor.selection().contains(piece) && piece.word() != Word::Member
        ? m_editor.selection().pieces()
        : std::vector{piece};
    return m_editor.apply(shown ? tr("Show in this state") : tr("Hide in this state"),
                          [&] { editing::setShown(m_editor.document(), state, pieces, shown); });
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags plain = QAbstractItemModel::flags(index);
    return index.column() == 0 ? plain | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : plain;
}

} // namespace carom
