#pragma once

#include <QKeyEvent>

// Shortcuts of the window that Qt's text fields would keep for themselves.

namespace carom {

/// To Qt on Linux, it means the end of the line.
inline constexpr QKeyCombination exportKeys = Qt::CTRL | Qt::Key_E;

inline bool isUndoOrRedo(const QKeyEvent& key)
{
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)
        || key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

} // namespace carom
