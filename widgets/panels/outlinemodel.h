#pragma once

#include "document/element.h"

#include <QAbstractItemModel>

namespace carom {

class Editor;
class Player;

/// The game's objects and groups in drawing order, with members beneath their groups. A tick says that the state
/// being edited shows one; the second column is its lock.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    OutlineModel(Editor& editor, Player& player, QObject* parent = nullptr);

    Element pieceAt(const QModelIndex& index) const;
    QModelIndex indexOf(Element piece) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// The rows are the same, but any may read differently. Cheaper for a view than a change to them all.
    void contentsChanged();

private:
    void refresh();
    Qt::CheckState shownState(Element piece) const;

    Editor& m_editor;
    Player& m_player;
    std::vector<int> m_members; // how many each row has
    int m_state = 0;
    mutable std::vector<bool> m_listed;
};

} // namespace carom
