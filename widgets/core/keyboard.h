#pragma once

#include "simulation/keys.h"

#include <QKeyEvent>

#include <bitset>
#include <map>

namespace carom {

/// The keys that a player wants down, and the changes that take a game there.
class Keyboard {
public:
    /// Auto-repeat is ignored. While not `live`, keys are only watched, for when play goes on.
    void handle(const QKeyEvent& event, bool live);
    /// For when the window loses the keyboard, and so would miss the releases.
    void letGo(bool live);

    bool isHeld(Key key) const { return m_held[key]; }
    void hold(Key key, bool down);
    void holdOnly(const std::bitset<keyCount>& keys);
    void holdWhatIsPressed();
    bool hasChanges() const { return !m_changes.empty(); }

    /// The changes since the last call, in order, and any more that a game with those keys down needs to catch up.
    std::vector<KeyEvent> takeChanges(std::bitset<keyCount> downInGame);

private:
    struct Release {
        quint32 scanCode = 0;
        quint64 timestamp = 0;
        Key key = unknownKey;
    };

    Release m_released;
    std::map<quint32, Key> m_pressed; // by physical key, since Shift can change what it is called before its release
    std::bitset<keyCount> m_held;
    std::vector<KeyEvent> m_changes;
};

} // namespace carom
