#pragma once

#include "widgets/controls/rowlist.h"

namespace carom {

class Editor;
class Player;

/// This frame's hits; under each, the rules that matched; under each of those, its commands with before and after.
/// The hit's pushes and shoves follow its rules.
class HitList : public RowList {
    Q_OBJECT

public:
    HitList(Editor& editor, Player& player, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Place {
        int hit = 0;
        int rule = -1;
        int command = -1;
        int effect = -1;
    };

    void refresh();
    Row rowFor(Place place) const;
    void go(Place place);

    Editor& m_editor;
    Player& m_player;
    std::vector<Place> m_places;
};

} // namespace carom
