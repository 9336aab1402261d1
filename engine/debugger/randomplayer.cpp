#include "debugger/randomplayer.h"

#include "simulation/commands.h"

namespace carom {
namespace {

constexpr int framesInAMenu = 5;
constexpr int framesBeforeLeavingPlay = 1500;
constexpr int longestHoldInSeconds = 8;

} // namespace

RandomPlayer::RandomPlayer(const Program& program) : m_program(program)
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

void RandomPlayer::takeOver(const World& world, std::uint64_t seed)
{
    m_random = Random(seed);
    m_patience = 4 << m_random.below(5);
    m_releases.clear();
    for (Key key = 0; key < keyCount; ++key) {
        if (world.keysDown[key])
            m_releases.emplace_back(key, world.frame + 2 * m_random.below(m_patience));
    }
}

void RandomPlayer::press(const World& world, KeyLog& log)
{
    const int frame = world.frame + 1;
    std::erase_if(m_releases, [&](const std::pair<Key, int>& release) {
        if (release.second <= world.frame)
            log.add(frame, {release.first, false});
        return release.second <= world.frame;
    });
    const auto maybePress = [&](const std::vector<Key>& keys, int every, int longest) {
        if (keys.empty() || m_random.below(every) != 0)
            return;
        const Key key = keys[m_random.below(keys.size())];
        if (world.keysDown[key] || std::ranges::count(log.in(frame), key, &KeyEvent::key) > 0)
            return;
        log.add(frame, {key, true});
        m_releases.emplace_back(key, frame + m_random.below(longest));
    };
    const Choices& choices = m_choices[world.state()];
    // Mostly taps and short holds, but now and then long enough to cross the window.
    maybePress(choices.steering, m_patience,
               m_random.below(8) == 0 ? longestHoldInSeconds * m_program.window.framesPerSecond() : 2 * m_patience);
    maybePress(choices.leaving, choices.lively ? framesBeforeLeavingPlay : framesInAMenu, 1);
}

} // namespace carom
