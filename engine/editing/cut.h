#pragma once

#include "document/document.h"

namespace carom::editing {

/// A deletion that a paste into the same game takes back whole: with the objects' places in the file, their keys, the
/// states that showed them and the rules about them.
struct Cut {
    std::string before; // the game's text
    std::string after;
    QString gamePath;
    std::vector<std::string> names; // of the pieces
    bool pending = true;            // not pasted yet, and its game is still the open one
};

struct TakenBack {
    std::vector<std::string> names;
    std::size_t clashes = 0; // places that have been changed since, and were left as they are
};

/// Takes it back, keeping any edits made since, and following what they have renamed. Nothing if these are to be pasted
/// as copies instead. Call it inside Document::Steps. May throw Refusal.
std::optional<TakenBack> takeBack(Document& document, const Cut& cut);

} // namespace carom::editing
