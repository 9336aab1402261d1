#pragma once

#include "widgets/controls/form.h"

#include <QSplitter>

namespace carom {

class Editor;
class Player;
class StateGraph;

/// The graph of states, and beside it what the one being edited shows, its keys and its conditions.
class StatesPage : public QSplitter {
    Q_OBJECT

public:
    StatesPage(Editor& editor, Player& player, QWidget* parent = nullptr);

    Form& form() { return *m_form; }

private:
    void describe(Form& form);

    Editor& m_editor;
    Player& m_player;
    StateGraph* m_graph;
    Form* m_form;
};

} // namespace carom
