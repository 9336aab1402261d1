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

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showSelection();
    void giveSelection();

    Editor& m_editor;
    OutlineModel m_model;
    bool m_syncing = false;
};

} // namespace carom
