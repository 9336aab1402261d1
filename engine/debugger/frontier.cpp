#include "debugger/frontier.h"

#include "simulation/conditions.h"

namespace carom {
namespace {

constexpr std::size_t mostTiers = 8;     // of a state
constexpr std::size_t mostMoments = 256; // in a tier
constexpr double cellsAcross = 24;       // the window
/// A tier is tried this many times less often than the next nearer one,
constexpr double handicapOfATier = 2;
/// and a state that leads to no wanted one, this many times less often than one that does.
constexpr double handicapWithoutAim = 16;
constexpr int leastTries = 32; // of a tier
/// Of this many moments drawn from a tier, the least worn is chosen.
constexpr int rivals = 8;

/// Where the objects that act are, and how they move, roughly: one number for each.
std::vector<std::uint64_t> sightsOf(const Program& program, const World& world)
{
    const Vec2 window = program.window.size;
    const double cell = std::max({window.x, window.y, 1.0}) / cellsAcross;
    std::vector<std::uint64_t> sights{0}; // so that even a menu is seen once
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const Body& body = world.bodies[id];
        const Object& object = program.objects[id];
        if (!body.isInPlay() || (object.controls == none && (!body.isMoving() || object.behaviour->rules.empty())))
            continue;
        Random hash(static_cast<std::uint64_t>(id));
        for (const Axis axis : axes) {
            const double speed = body.velocity.*axis;
            const double place = std::clamp(body.position.*axis, -cell, window.*axis);
            hash.mix(static_cast<std::uint64_t>(std::lround(place / cell)));
            hash.mix(static_cast<std::uint64_t>(std::lround(std::copysign(std::log2(1 + std::abs(speed)), speed))));
        }
        sights.push_back(hash.next());
    }
    return sights;
}

/// Less is better.
std::pair<int, int> wear(const Frontier::Checkpoint& moment)
{
    return {moment.tries, moment.world.frame};
}

/// For each state, the fewest pushes from it to a wanted one.
std::vector<double> distancesTo(const Landmarks& wanted, const Program& program)
{
    std::vector<double> distances(program.states.size(), infinity);
    std::vector<std::vector<int>> pushers(program.states.size());
    std::vector<int> queue;
    for (int state = 0; state < std::ssize(program.states); ++state) {
        for (const int next : program.pushedBy(program.states[state]))
            pushers[next].push_back(state);
        if (wanted.contains(program.states[state].source)) {
            distances[state] = 0;
            queue.push_back(state);
        }
    }
    for (std::size_t at = 0; at < queue.size(); ++at) {
        for (const int pusher : pushers[queue[at]]) {
            if (std::isinf(distances[pusher])) {
                distances[pusher] = distances[queue[at]] + 1;
                queue.push_back(pusher);
            }
        }
    }
    return distances;
}

} // namespace

Frontier::Frontier(const Program& program, const Landmarks& wanted)
    : m_program(program), m_aims(program.states.size()), m_tiers(program.states.size())
{
    const std::vector<double> distances = distancesTo(wanted, program);
    for (std::size_t state = 0; state < program.states.size(); ++state) {
        const auto isNearer = [&](int next) { return distances[next] == 0 || distances[next] < distances[state]; };
        for (const Condition& condition : program.states[state].conditions) {
            std::vector<int> subjects = subjectsOf(program, condition);
            if (!subjects.empty() && std::ranges::any_of(program.pushedBy(condition.commands), isNearer))
                m_aims[state].push_back({&condition, std::move(subjects)});
        }
    }
}

bool Frontier::Tier::hasSeenBy(std::uint64_t sight, int frame) const
{
    const auto seen = firstSeen.find(sight);
    return seen != firstSeen.end() && seen->second <= frame;
}

std::optional<Frontier::Checkpoint> Frontier::appraise(const World& world, const KeyLog& keys) const
{
    double gap = 0;
    for (const Aim& aim : m_aims[world.state()])
        gap += gapOf(*aim.condition, aim.subjects, world);
    const std::map<double, Tier>& tiers = m_tiers[world.state()];
    if (tiers.size() == mostTiers && gap > tiers.rbegin()->first)
        return std::nullopt;
    std::vector<std::uint64_t> sights = sightsOf(m_program, world);
    if (const auto tier = tiers.find(gap); tier != tiers.end())
        std::erase_if(sights, [&](std::uint64_t sight) { return tier->second.hasSeenBy(sight, world.frame); });
    return sights.empty() ? std::nullopt : std::optional(Checkpoint{world, keys, gap, std::move(sights)});
}

bool Frontier::offer(Checkpoint moment)
{
    std::map<double, Tier>& tiers = m_tiers[moment.world.state()];
    Tier& tier = tiers[moment.gap];
    const std::size_t seenBefore = tier.firstSeen.size();
    const int frame = moment.world.frame;
    std::erase_if(moment.sights, [&](std::uint64_t sight) { return tier.hasSeenBy(sight, frame); });
    if (moment.sights.empty())
        return false;
    for (const std::uint64_t sight : moment.sights)
        tier.firstSeen[sight] = frame;
    const bool isNews = tier.firstSeen.size() > seenBefore;
    (tier.moments.size() < mostMoments ? tier.moments.emplace_back()
                                       : *std::ranges::max_element(tier.moments, {}, wear)) = std::move(moment);
    if (tiers.size() > mostTiers)
        tiers.erase(std::prev(tiers.end()));
    return isNews;
}

const Frontier::Checkpoint& Frontier::choose(Random& random)
{
    Tier* chosen = nullptr;
    double least = infinity;
    for (std::size_t state = 0; state < m_tiers.size(); ++state) {
        double handicap = m_aims[state].empty() ? handicapWithoutAim : 1;
        for (auto& [gap, tier] : m_tiers[state]) {
            // The farthest goes first until each has had its share, so that a slow way there can still be bettered.
            const double cost = tier.tries < leastTries ? -gap : tier.tries * handicap;
            if (cost < least) {
                chosen = &tier;
                least = cost;
            }
            handicap *= handicapOfATier;
        }
    }
    ++chosen->tries;
    Checkpoint* moment = nullptr;
    for (int drawn = 0; drawn < rivals; ++drawn) {
        Checkpoint& rival = chosen->moments[random.below(chosen->moments.size())];
        moment = !moment || wear(rival) < wear(*moment) ? &rival : moment;
    }
    ++moment->tries;
    return *moment;
}

} // namespace carom
