#pragma once

#include "widgets/controls/form.h"

namespace carom {

class Editor;
class Player;

/// The selection's fields and rules or, with nothing selected, the game's.
class Inspector : public Form {
    Q_OBJECT

public:
    Inspector(Editor& editor, Player& player, QWidget* parent = nullptr);
};

} // namespace carom
