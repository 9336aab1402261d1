#include "debugger/randomplayer.h"

#include "simulation/commands.h"

namespace carom {
namespace {

constexpr int framesInAMenu = 5;
constexpr int framesBeforeLeavingPlay = 1500;
constexpr int longestHoldInSeconds = 8;

} // namespace

RandomPlayer::RandomPlayer(const Program& program, std::uint64_t seed)
    : m_program(program), m_random(seed), m_patience(4 << m_random.below(5))
{
    for (std::size_t state = 0; state < program.states.size(); ++state) {
        Choices& choices = m_choices.emplace_back();
        for (const Input& input : program.states[state].inputs) {
            const bool steers
                = std::ranges::all_of(input.commands, [](const Command& each) { return each.as<command::Trigger>(); });
            (steers ? choices.steering : choices.leaving).push_back(input.key);
        }
        const std::vector<bool> listed = program.listedIn(static_cast<int>(state));
        choices.lively = !choices.steering.empty();
        for (ObjectId id = 0; id < program.objectCount() && !choices.lively; ++id) {
            const Object& object = program.objects[id];
            choices.lively = listed[id] && object.enabled && !(isZero(object.velocity) && isZero(object.acceleration));
        }
    }
}

std::vector<KeyEvent> RandomPlayer::next(const World& world)
{
    std::vector<KeyEvent> events;
    std::erase_if(m_releases, [&](const std::pair<Key, int>& release) {
        if (release.second <= world.frame)
            events.push_back({release.first, false});
        return release.second <= world.frame;
    });
    const auto press = [&](const std::vector<Key>& keys, int every, int longest) {
        if (keys.empty() || m_random.below(every) != 0)
            return;
        const Key key = keys[m_random.below(keys.size())];
        if (world.keysDown[key] || std::ranges::find(events, key, &KeyEvent::key) != events.end())
            return;
        events.push_back({key, true});
        m_releases.emplace_back(key, world.frame + 1 + m_random.below(longest));
    };
    const Choices& choices = m_choices[world.state()];
    // Mostly taps and short holds, but now and then long enough to cross the window.
    press(choices.steering, m_patience,
          m_random.below(8) == 0 ? longestHoldInSeconds * m_program.window.framesPerSecond() : 2 * m_patience);
    press(choices.leaving, choices.lively ? framesBeforeLeavingPlay : framesInAMenu, 1);
    return events;
}

} // namespace carom
