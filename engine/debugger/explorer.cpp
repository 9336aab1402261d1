#include "debugger/explorer.h"

#include "debugger/frontier.h"
#include "debugger/randomplayer.h"
#include "simulation/simulation.h"

#include <QtConcurrentMap>

namespace carom {
namespace {

constexpr int framesOfATrip = 300;
constexpr int framesBetweenOffers = 20;
constexpr int tripsInARound = 24;
/// A larger game gets less, in proportion.
constexpr double objectsAtFullEffort = 100;
/// It gives up after this many rounds in a row that show nothing new.
constexpr int patience = 6;

/// A stretch of random play from a moment of the frontier.
struct Trip {
    const Frontier::Checkpoint* from = nullptr;
    std::uint64_t seed = 0;
    std::vector<Frontier::Checkpoint> moments;
    Landmarks reached;
    Lead end;
};

void travel(Trip& trip, const Search& search, const Frontier& frontier, RandomPlayer player)
{
    Simulation simulation(search.program, trip.from->world);
    const World& world = simulation.world();
    KeyLog keys = trip.from->keys;
    Coverage coverage(search.program);
    player.takeOver(world, trip.seed);
    for (const int last = std::min(world.frame + framesOfATrip, search.lastFrame); world.frame < last && !world.halt;) {
        if (world.frame % framesBetweenOffers == 0) {
            if (auto moment = frontier.appraise(world, keys))
                trip.moments.push_back(std::move(*moment));
        }
        player.press(world, keys);
        simulation.step(keys.in(world.frame + 1), &coverage);
        coverage.noteStates(world);
    }
    trip.reached = std::move(coverage.reached);
    trip.end = {std::move(keys), world.frame};
}

} // namespace

std::vector<Lead> explore(Search search, QThreadPool& pool, const Cancelled& cancelled)
{
    const double effort
        = search.effort * std::min(1.0, objectsAtFullEffort / std::max(search.program.objectCount(), 1));
    const double rounds = effort * std::max(1, search.lastFrame / framesOfATrip) / tripsInARound;
    const RandomPlayer player(search.program);
    Random random(search.seed);
    Frontier frontier(search.program, search.wanted);
    frontier.offer(*frontier.appraise(search.start, {}));
    std::vector<Lead> leads;
    int lastNews = 0;
    for (int round = 1; round <= rounds && round <= lastNews + patience && !search.wanted.empty() && !cancelled();
         ++round) {
        std::vector<Trip> trips(tripsInARound);
        for (Trip& trip : trips)
            trip = {&frontier.choose(random), random.next()};
        QtConcurrent::blockingMap(&pool, trips, [&](Trip& trip) { travel(trip, search, frontier, player); });
        for (Trip& trip : trips) {
            if (std::erase_if(search.wanted, [&](std::size_t landmark) { return trip.reached.contains(landmark); }) > 0)
                leads.push_back(std::move(trip.end));
            for (Frontier::Checkpoint& moment : trip.moments)
                lastNews = frontier.offer(std::move(moment)) ? round : lastNews;
        }
    }
    return leads;
}

} // namespace carom
