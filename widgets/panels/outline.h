#pragma once

#include "widgets/panels/outlinemodel.h"

#include <QTreeView>

namespace carom {

/// The list of objects, with its selection and the editor's kept alike.
class Outline : public QTreeView {
    Q_OBJECT

public:
    Outline(Editor& editor, Player& player, QWidget* parent = nullptr);

    /// Has a name that is being typed into a row take effect.
    void commitName();

    using QTreeView::edit;

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void commitData(QWidget* field) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showSelection();
    void giveSelection();

    Editor& m_editor;
    OutlineModel m_model;
    QPersistentModelIndex m_renamedRow;
    QVariant m_oldName;
    bool m_syncing = false;
};

} // namespace carom
