#pragma once

#include "debugger/explain.h"
#include "widgets/controls/form.h"

namespace carom {

class Editor;
class Player;

/// Says why two objects, or an object and an edge, did or did not collide in this frame, and offers the remedy.
class WhyPanel : public Form {
    Q_OBJECT

public:
    WhyPanel(Editor& editor, Player& player, QWidget* parent = nullptr);

    /// Of the program on show.
    void ask(Pair pair);

private:
    void describe();
    void followSelection();
    std::optional<Question> question() const;
    void offerRemedy(const Explanation& found);

    Editor& m_editor;
    Player& m_player;
    // By name, so that the question outlasts edits.
    std::string m_first;
    std::variant<std::string, Side> m_second;
};

} // namespace carom
