#pragma once

#include "widgets/controls/form.h"
#include "widgets/panels/matrixmodel.h"

#include <QSplitter>

class QTableView;

namespace carom {

/// The matrix, and beneath it the chosen cell's rules or, with none chosen, all of the game's.
class RulesPage : public QSplitter {
    Q_OBJECT

public:
    RulesPage(Editor& editor, Player& player, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void describe(Form& form);
    void describeCell(Form& form, int row, int column);

    Editor& m_editor;
    Player& m_player;
    MatrixModel m_model;
    QTableView* m_table;
    Form* m_form;
};

} // namespace carom
