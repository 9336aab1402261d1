#include "debugger/hunt.h"

#include "compiler/compiler.h"
#include "debugger/explorer.h"
#include "debugger/observers.h"
#include "debugger/randomplayer.h"
#include "document/tree.h"
#include "simulation/simulation.h"

#include <QtConcurrentMap>
#include <fmt/core.h>

namespace carom {
namespace {

/// Replays spent on cutting down one recording.
constexpr int mostAttempts = 120;
/// Past this many faults, recordings are only cut off at their frame.
constexpr std::size_t mostShortened = 32;
/// The searches together may play this many times as many frames as the runs.
constexpr double searchEffort = 8;

struct Outcome {
    const Program* program = nullptr;
    Script script;
    std::vector<Fault> faults;
    Landmarks reached;
};

/// Follows the lead, and goes on from there with random keys.
Outcome playRun(const HuntPlan::Run& run, const Lead& lead, int frames, const Cancelled& cancelled)
{
    const Program& program = *run.program;
    Script script{run.script.seed, run.script.state, lead.keys};
    Simulation simulation(program, script.start(program));
    const World& world = simulation.world();
    RandomPlayer player(program);
    FaultWatch watch(program);
    Coverage coverage(program);
    Observers both{&watch, &coverage};
    coverage.noteStates(world);
    for (int frame = 1; frame <= frames && !world.halt && !cancelled(); ++frame) {
        if (world.frame == lead.frame)
            player.takeOver(world, run.playerSeed);
        if (frame > lead.frame)
            player.press(world, script.keys);
        simulation.step(script.keys.in(frame), &both);
        coverage.noteStates(world);
    }
    return {&program, std::move(script), std::move(watch.faults), std::move(coverage.reached)};
}

void strikeOff(Landmarks& missed, const Outcome& outcome)
{
    for (const std::size_t landmark : outcome.reached)
        missed.erase(landmark);
}

/// Searches for what the runs have missed, and plays each way found to it as one more run. Returns what is still
/// missed.
Landmarks searchOn(const HuntPlan& plan, std::vector<Outcome>& outcomes, QThreadPool& pool, std::atomic<int>& done,
                   const Cancelled& cancelled)
{
    Landmarks missed = landmarksOf(*plan.runs.front().program);
    for (const Outcome& outcome : outcomes)
        strikeOff(missed, outcome);
    const double effort = searchEffort * static_cast<double>(plan.runs.size()) / plan.searches();
    for (const HuntPlan::Run& run : std::span(plan.runs).first(plan.searches())) {
        const std::vector<Lead> leads = missed.empty()
            ? std::vector<Lead>()
            : explore({*run.program, run.script.start(*run.program), missed, plan.frames, effort, run.playerSeed}, pool,
                      cancelled);
        const auto follow = [&](const Lead& lead) { return playRun(run, lead, plan.frames, cancelled); };
        for (Outcome& outcome : QtConcurrent::blockingMapped<std::vector<Outcome>>(&pool, leads, follow))
            strikeOff(missed, outcomes.emplace_back(std::move(outcome)));
        ++done;
    }
    return missed;
}

struct Sighting {
    const Program* program = nullptr;
    Script script;
    Fault fault;
};

/// The fault as it happens with those keys, if it does so no later than before.
std::optional<Fault> reproduce(const Sighting& sighting, const KeyLog& keys)
{
    Simulation simulation(*sighting.program, sighting.script.start(*sighting.program));
    FaultWatch watch(*sighting.program);
    const auto isIt
        = [&](const Fault& each) { return each.kind == sighting.fault.kind && each.pair == sighting.fault.pair; };
    for (int frame = 1; frame <= sighting.fault.frame; ++frame) {
        watch.faults.clear();
        simulation.step(keys.in(frame), &watch);
        if (const auto found = std::ranges::find_if(watch.faults, isIt); found != watch.faults.end())
            return *found;
    }
    return std::nullopt;
}

/// The log without presses `first` up to `last`, counted from 0, and their releases.
KeyLog withoutPresses(const KeyLog& keys, std::size_t first, std::size_t last)
{
    KeyLog kept;
    std::bitset<keyCount> dropped;
    std::size_t presses = 0;
    for (std::size_t at = 0; at < keys.size(); ++at) {
        const KeyEvent event = keys.eventAt(at);
        if (event.down) {
            dropped[event.key] = presses >= first && presses < last;
            ++presses;
        }
        if (!dropped[event.key])
            kept.add(keys.frameAt(at), event);
    }
    return kept;
}

/// Leaves out ever smaller batches of presses, for as long as the fault still happens.
void shorten(Sighting& sighting, const Cancelled& cancelled)
{
    KeyLog& keys = sighting.script.keys;
    keys.forgetAfter(sighting.fault.frame);
    int attempts = 0;
    for (std::size_t batch = keys.size(); batch > 0; batch /= 2) {
        for (std::size_t first = 0; attempts < mostAttempts && !cancelled(); ++attempts) {
            KeyLog fewer = withoutPresses(keys, first, first + batch);
            if (fewer.size() == keys.size())
                break;
            if (const auto fault = reproduce(sighting, fewer)) {
                sighting.fault = *fault;
                keys = std::move(fewer);
                keys.forgetAfter(fault->frame);
            } else {
                first += batch;
            }
        }
    }
}

std::vector<Sighting> earliestSightings(const std::vector<Outcome>& outcomes)
{
    std::map<std::tuple<Fault::Kind, int, int>, std::pair<const Outcome*, Fault>> earliest;
    for (const Outcome& outcome : outcomes) {
        const auto declarationOf = [&](ObjectId id) { return id < 0 ? id : outcome.program->objects[id].declaration; };
        for (const Fault& fault : outcome.faults) {
            const auto [known, isNew] = earliest.try_emplace(
                {fault.kind, declarationOf(fault.pair.a), declarationOf(fault.pair.b)}, &outcome, fault);
            if (fault.frame < known->second.second.frame)
                known->second = {&outcome, fault};
        }
    }
    std::vector<Sighting> sightings;
    sightings.reserve(earliest.size());
    for (const auto& [key, seen] : earliest)
        sightings.push_back({seen.first->program, seen.first->script, seen.second});
    return sightings;
}

void addNotes(const Program& program, const Landmarks& missed, std::vector<Finding>& findings)
{
    for (const Declaration& declaration : program.declarations) {
        if (declaration.first == declaration.end)
            continue;
        const Object& object = program.objects[declaration.first];
        const std::string name(program.names[object.declaredName()]);
        int number = 0;
        for (const SourceOffset rule : object.behaviour->ruleSources()) {
            ++number;
            if (missed.contains(declaration.source + rule))
                findings.push_back({"rule-never-ran",
                                    {name},
                                    fmt::format("rule {} of {} never ran", number, name),
                                    declaration.source + rule});
        }
    }
    for (const State& state : program.states) {
        if (missed.contains(state.source))
            findings.push_back({"state-never-reached",
                                {},
                                fmt::format("the state {} was never reached", program.names[state.name]),
                                state.source});
    }
}

} // namespace

Finding findingOf(const Program& program, const Script& script, const Fault& fault)
{
    return {nameOf(fault.kind),
            fault.objects(program),
            fault.describe(program),
            program.sourceOf(fault.subject),
            fault,
            recordFault(program, script, fault)};
}

HuntPlan planHunt(const Tree& tree, const QString& gamePath, const Script& start, int runs, int frames)
{
    HuntPlan plan{{}, frames};
    Compiler compiler(tree, gamePath, start.seed);
    const bool hasRandom = tree.root().contains(Word::Random);
    for (int run = 0; run < runs; ++run) {
        const std::uint64_t seed = start.seed + static_cast<std::uint64_t>(run);
        if (run > 0 && hasRandom) {
            compiler.setSeed(seed);
            // Another seed can draw a value that is an error, such as a negative size.
            if (const Compilation drawn = compiler.compile(); !hasErrors(drawn.diagnostics)) {
                plan.runs.push_back({drawn.program, {seed, start.state, {}}, seed});
                continue;
            }
        }
        plan.runs.push_back(
            {run == 0 ? compiler.compile().program : plan.runs.front().program, {start.seed, start.state, {}}, seed});
    }
    return plan;
}

std::vector<Finding> hunt(const HuntPlan& plan, std::atomic<int>& done, const Cancelled& cancelled)
{
    if (plan.runs.empty())
        return {};
    QThreadPool pool; // its own, so that the caller may itself be a task in the global one
    auto outcomes = QtConcurrent::blockingMapped<std::vector<Outcome>>(&pool, plan.runs, [&](const HuntPlan::Run& run) {
        Outcome outcome = playRun(run, {}, plan.frames, cancelled);
        ++done;
        return outcome;
    });
    const Landmarks missed = searchOn(plan, outcomes, pool, done, cancelled);
    const auto byFrame = [](const Sighting& each) { return each.fault.frame; };
    std::vector<Sighting> sightings = earliestSightings(outcomes);
    std::ranges::stable_sort(sightings, {}, byFrame);
    QtConcurrent::blockingMap(&pool, sightings.begin(),
                              sightings.begin()
                                  + static_cast<std::ptrdiff_t>(std::min(sightings.size(), mostShortened)),
                              [&](Sighting& each) { shorten(each, cancelled); });
    std::ranges::stable_sort(sightings, {}, byFrame);

    std::vector<Finding> findings;
    findings.reserve(sightings.size());
    for (const auto& [program, script, fault] : sightings)
        findings.push_back(findingOf(*program, script, fault));
    if (!cancelled())
        addNotes(*plan.runs.front().program, missed, findings);
    return findings;
}

} // namespace carom
