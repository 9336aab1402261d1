#include "debugger/breakpoints.h"

#include "simulation/commands.h"
#include "simulation/dispatch.h"
#include "simulation/liveworld.h"

#include <fmt/core.h>

#include <utility>

namespace carom {
namespace {

std::optional<SourceOffset> sourceOfRule(const Behaviour& behaviour, int index)
{
    const std::vector<SourceOffset> sources = behaviour.ruleSources();
    return index < std::ssize(sources) ? std::optional(sources[index]) : std::nullopt;
}

std::vector<Moment> stepWatching(Timeline& timeline, BreakpointWatch& watch)
{
    return watch.watch(timeline, [&] { timeline.step(&watch); });
}

} // namespace

std::string Breakpoint::describe() const
{
    switch (on) {
    case On::AnyHit:
        return "any hit";
    case On::Rule:
        return fmt::format("rule {} of {} runs", index + 1, first);
    case On::Pair:
        return fmt::format("{} touches {}", first, second.empty() ? "anything" : second);
    case On::Edge:
        return fmt::format("{} reaches the {} edge", first, nameOf(sides[index]));
    case On::Variable:
        return fmt::format("{}.{} changes", first, second);
    default:
        return fmt::format("the state {} begins", first);
    }
}

void BreakpointWatch::bind(const Program& program)
{
    if (std::exchange(m_program, &program) == &program)
        return;

    m_bound.clear();
    for (const Breakpoint& each : m_breakpoints) {
        Bound& bound = m_bound.emplace_back(Bound{program.idOf(each.first), program.idOf(each.second)});
        const ObjectId owner = each.on == Breakpoint::On::AnyHit ? noObject : program.objectNamed(each.first);
        if (each.on == Breakpoint::On::Variable)
            bound.slot = program.slotOf(owner, bound.second);
        if (each.on == Breakpoint::On::Rule && owner != noObject)
            bound.rule = sourceOfRule(*program.objects[owner].behaviour, each.index);
    }
}

std::vector<double> BreakpointWatch::watchedValues(const World& world) const
{
    std::vector<double> values;
    for (const Bound& bound : m_bound) {
        if (bound.slot != none)
            values.push_back(world.variables[bound.slot]);
    }
    return values;
}

std::vector<Moment> BreakpointWatch::watch(const Timeline& timeline, const std::function<void()>& step)
{
    const auto stateOf
        = [&] { return timeline.program()->names[timeline.program()->states[timeline.world().state()].name]; };
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the step may swap the program
    const std::shared_ptr<const Program> before = timeline.program();
    bind(*before);
    m_values = watchedValues(timeline.world());
    m_met.clear();
    m_now = {timeline.frame() + 1, none};
    const std::string_view state = stateOf();
    step();

    // Keys, fuel and conditions change things outside any hit.
    m_keepAlive = timeline.program();
    bind(*m_keepAlive);
    const auto begins = [&](const Breakpoint& each) {
        return each.on == Breakpoint::On::State && each.first == stateOf() && each.first != state;
    };
    if (std::ranges::any_of(m_breakpoints, begins)
        || (m_keepAlive == before && m_values != watchedValues(timeline.world())))
        meet(none);
    return m_met;
}

void BreakpointWatch::meet(int hit)
{
    if (const Moment moment{m_now.frame, hit}; m_met.empty() || m_met.back() != moment)
        m_met.push_back(moment);
}

void BreakpointWatch::onHit(const Hit& hit, const LiveWorld& live)
{
    bind(live.program());
    ++m_now.hit;
    const Pair pair = hit.pair;
    for (std::size_t at = 0; at < m_breakpoints.size(); ++at) {
        const Breakpoint& each = m_breakpoints[at];
        const auto are = [&](ObjectId first, ObjectId second) {
            return answersTo(live.object(first), m_bound[at].first)
                && (each.second.empty() || answersTo(live.object(second), m_bound[at].second));
        };
        if (each.on == Breakpoint::On::AnyHit
            || (each.on == Breakpoint::On::Pair && !pair.isEdge() && (are(pair.a, pair.b) || are(pair.b, pair.a)))
            || (each.on == Breakpoint::On::Edge && pair.isEdge() && pair.edge() == sides[each.index]
                && are(pair.a, pair.a)))
            meet(m_now.hit);
    }
}

void BreakpointWatch::onRule(ObjectId owner, const Rule& rule, Ruling ruling)
{
    const auto isThisRule = [&](const Bound& bound) {
        return bound.rule == rule.source && answersTo(m_program->objects[owner], bound.first);
    };
    if (ruling.ran() && std::ranges::any_of(m_bound, isThisRule))
        meet(m_now.hit);
}

void BreakpointWatch::afterCommand(ObjectId /*owner*/, const Command& command, const LiveWorld& live)
{
    if (!command.as<command::Add>())
        return;
    if (std::vector<double> values = watchedValues(live.world()); values != m_values) {
        m_values = std::move(values);
        meet(m_now.hit);
    }
}

std::optional<Moment> findBreak(Timeline& timeline, const std::vector<Breakpoint>& breakpoints, Moment from,
                                bool forwards, int beyond, const Cancelled& cancelled)
{
    BreakpointWatch watch(breakpoints);
    if (forwards) {
        const int last = std::max(timeline.length(), from.frame) + beyond;
        for (timeline.seek(from.hit == none ? from.frame : from.frame - 1);
             timeline.frame() < last && !timeline.world().halt && !cancelled();) {
            for (const Moment met : stepWatching(timeline, watch)) {
                if (met > from)
                    return met;
            }
        }
        return std::nullopt;
    }
    // Time only runs forwards, so search the stretches between keyframes, latest first.
    for (int end = from.frame; end > 0 && !cancelled();) {
        const int begin = timeline.keyframeBefore(end - 1);
        std::optional<Moment> latest;
        for (timeline.seek(begin); timeline.frame() < end && !timeline.world().halt;) {
            for (const Moment met : stepWatching(timeline, watch))
                latest = met < from ? met : latest;
        }
        if (latest)
            return latest;
        end = begin;
    }
    return std::nullopt;
}

} // namespace carom
