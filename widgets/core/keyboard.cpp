#include "widgets/core/keyboard.h"

#include "widgets/core/keylayout.h"

#include <utility>

namespace carom {

void Keyboard::handle(const QKeyEvent& event, bool live)
{
    if (event.isAutoRepeat())
        return;
    const quint32 physical = event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
    if (event.type() == QEvent::KeyRelease) {
        if (const auto released = m_pressed.extract(physical); released && live) {
            hold(released.mapped(), false);
            m_released = {event.nativeScanCode(), event.timestamp(), released.mapped()};
        }
        return;
    }
    // A repeat that has lost its flag carries the timestamp of the release before it, which is then no release.
    const Release last = std::exchange(m_released, {});
    const bool repeat = last.scanCode == physical && last.timestamp == event.timestamp() && last.timestamp != 0;
    const Key key = m_pressed.try_emplace(physical, repeat ? last.key : gameKeyOf(event)).first->second;
    if (repeat && !m_changes.empty() && m_changes.back() == KeyEvent{key, false}) {
        m_changes.pop_back();
        m_held[key] = true;
    } else if (live) {
        hold(key, true);
    }
}

void Keyboard::letGo(bool live)
{
    m_pressed.clear();
    if (live)
        m_held.reset();
}

void Keyboard::hold(Key key, bool down)
{
    if (m_held[key] != down)
        m_changes.push_back({key, down});
    m_held[key] = down;
}

void Keyboard::holdOnly(const std::bitset<keyCount>& keys)
{
    m_held = keys;
    m_changes.clear();
}

void Keyboard::holdWhatIsPressed()
{
    holdOnly({});
    for (const auto& [physical, key] : m_pressed)
        m_held[key] = true;
}

std::vector<KeyEvent> Keyboard::takeChanges(std::bitset<keyCount> downInGame)
{
    std::vector<KeyEvent> changes;
    for (const KeyEvent change : std::exchange(m_changes, {})) {
        if (downInGame[change.key] != change.down)
            changes.push_back(change);
        downInGame[change.key] = change.down;
    }
    for (Key key = 0; key < keyCount && downInGame != m_held; ++key) {
        if (downInGame[key] != m_held[key])
            changes.push_back({key, m_held[key]});
    }
    return changes;
}

} // namespace carom
