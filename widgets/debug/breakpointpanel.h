#pragma once

#include "widgets/controls/form.h"

namespace carom {

class Editor;
class Player;

/// Lists the breakpoints, and adds them on pairs, edges, variables and states. Those on rules are set beside the rule.
class BreakpointPanel : public Form {
    Q_OBJECT

public:
    BreakpointPanel(Editor& editor, Player& player, QWidget* parent = nullptr);

    /// On the pair of the hit on show or, without one, on the one or two selected pieces.
    void toggleHere();

private:
    void describe();
    Options candidates() const;

    Editor& m_editor;
    Player& m_player;
};

} // namespace carom
