#include "compiler/advice.h"

#include "compiler/stateflow.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "document/tree.h"
#include "simulation/commands.h"
#include "simulation/conditions.h"
#include "simulation/dispatch.h"

#include <fmt/core.h>

#include <set>

namespace carom {
namespace {

/// A set of states. Past 64 they share bits, which can hide a warning but not raise a false one.
using States = std::uint64_t;

template <class Wanted, class Visit> void forEach(std::span<const Command> commands, Visit visit)
{
    for (const Command& command : commands) {
        if (const auto* what = command.as<Wanted>())
            visit(*what, command.source);
    }
}

template <class Wanted, class Visit> void forEachIn(const State& state, Visit visit)
{
    for (const Input& input : state.inputs)
        forEach<Wanted>(input.commands, visit);
    for (const Condition& condition : state.conditions)
        forEach<Wanted>(condition.commands, visit);
}

bool canDie(const Behaviour& behaviour)
{
    const auto kills
        = [](const std::vector<Rule>& rules) { return std::ranges::any_of(rules, &Rule::holds<command::Die>); };
    return kills(behaviour.rules) || std::ranges::any_of(behaviour.edgeRules, kills);
}

class Adviser {
public:
    Adviser(const Program& program, const Tree& tree, Diagnostics& found)
        : m_program(program), m_tree(tree), m_found(found), m_fired(program.objects.size())
    {
    }

    void run()
    {
        const std::vector<Arrival> arrivals = findArrivals();
        checkStates(arrivals);
        checkDeadEnds(arrivals);
        checkFiring();
        checkRules();
    }

private:
    /// The objects that answer to one class or name.
    struct Crowd {
        States shown = 0;  // where any is shown
        States inPlay = 0; // where one that can collide is
        int block = none;  // the one object or lockstep block that those all are
        bool several = false;
        bool exists = false;

        void add(States states, bool collides, int of)
        {
            exists = true;
            shown |= states;
            if (!collides)
                return;
            inPlay |= states;
            several = several || (block != none && block != of);
            block = of;
        }
    };

    void warn(std::string_view code, std::size_t offset, std::string message, Fix fix = {},
              Elsewhere elsewhere = Elsewhere::Loads)
    {
        if (m_warned.insert(offset).second)
            m_found.push_back({Severity::Warning, code, offset, std::move(message), std::move(fix), elsewhere});
    }

    std::string nameOf(NameId name) const { return inQuotes(m_program.names[name]); }
    Fix removal(std::size_t offset) const { return {"Remove it", markup::removeFromList({m_tree.elementAt(offset)})}; }
    Element declarationOf(ObjectId id) const { return m_tree.elementAt(m_program.sourceOf(id, 0)); }

    Fix switching(ObjectId id, bool enabled) const
    {
        return {fmt::format("Turn {} collisions for {}", enabled ? "on" : "off",
                            inQuotes(declarationOf(id).attribute("name"))),
                markup::setAt(declarationOf(id), {Word::Collisions, Word::Enabled}, enabled ? "true" : "false")};
    }

    /// How the game gets to a state.
    struct Arrival {
        bool byCondition = false; // so only after play has changed things
        bool otherwise = false;   // than by a condition that does nothing else
    };

    std::vector<Arrival> findArrivals() const
    {
        std::vector<Arrival> arrivals(m_program.states.size());
        for (const State& state : m_program.states) {
            for (const Input& input : state.inputs) {
                for (const int next : m_program.pushedBy(input.commands))
                    arrivals[next].otherwise = true;
            }
            for (const Condition& condition : state.conditions) {
                for (const int next : m_program.pushedBy(condition.commands)) {
                    arrivals[next].byCondition = true;
                    arrivals[next].otherwise |= condition.commands.size() > 1;
                }
            }
        }
        return arrivals;
    }

    void checkStates(const std::vector<Arrival>& arrivals)
    {
        const std::vector<State>& states = m_program.states;
        std::vector<int> reached{0};
        std::vector<bool> isReached(states.size());
        isReached[0] = true;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const int state : m_program.pushedBy(states[reached[next]])) {
                if (!isReached[state]) {
                    isReached[state] = true;
                    reached.push_back(state);
                }
            }
        }
        std::optional<World> start;
        for (std::size_t at = 0; at < states.size(); ++at) {
            const State& state = states[at];
            if (!isReached[at] && m_program.stateNamed(state.name) == static_cast<int>(at))
                warn("unreachable-state", state.source,
                     fmt::format("no key or condition leads to the state {}", nameOf(state.name)));
            for (const Condition& condition : state.conditions) {
                if (!start)
                    start = startingWorld(m_program);
                checkCondition(condition, state, *start, at == 0 || !arrivals[at].byCondition);
                if (isReached[at] && condition.test == Condition::Test::Remaining)
                    checkRemaining(condition, static_cast<int>(at));
            }
        }
        const auto checkPops = [&](const Commands& commands) {
            int depth = 1;
            for (const Command& command : commands) {
                depth += command.as<command::Push>() ? 1 : 0;
                if (const std::size_t offset = states[0].source + command.source;
                    command.as<command::Pop>() && --depth < 1)
                    warn("pop-first-state", offset,
                         "the first state has none before it, so <pop> does nothing here, and crashes XMLGameEngine",
                         removal(offset), Elsewhere::Fails);
            }
        };
        std::ranges::for_each(states[0].inputs, checkPops, &Input::commands);
        std::ranges::for_each(states[0].conditions, checkPops, &Condition::commands);
    }

    /// Finds keys that only go back to a state whose condition then sends the game straight here again.
    void checkDeadEnds(const std::vector<Arrival>& arrivals)
    {
        const std::vector<State>& states = m_program.states;
        for (std::size_t at = 1; at < states.size(); ++at) {
            if (!arrivals[at].byCondition || arrivals[at].otherwise)
                continue;
            for (const Input& input : states[at].inputs) {
                if (input.commands.size() != 1 || !input.commands[0].as<command::Pop>()
                    || mayChangeThings(static_cast<int>(at)))
                    continue;
                const std::size_t offset = states[at].source + input.commands[0].source;
                warn("dead-end", offset,
                     fmt::format(
                         "going back changes nothing: the condition that led to {} still holds, and leads here again",
                         nameOf(states[at].name)),
                     {"Restart the game instead", markup::rename(m_tree.elementAt(offset), "reset")});
            }
        }
    }

    /// Whether anything in the state might alter what a condition reads.
    bool mayChangeThings(int index) const
    {
        const State& state = m_program.states[index];
        bool resetsOne = false;
        forEachIn<command::Reset>(
            state, [&](const command::Reset& reset, SourceOffset) { resetsOne |= reset.objects != noName; });
        if (resetsOne || !m_program.pushedBy(state).empty())
            return true;
        const std::vector<bool> listed = m_program.listedIn(index);
        for (ObjectId id = 0; id < m_program.objectCount(); ++id) {
            const Behaviour& behaviour = *m_program.objects[id].behaviour;
            if (listed[id] && (!behaviour.rules.empty() || behaviour.edges != 0 || !behaviour.actions.empty()))
                return true;
        }
        return false;
    }

    void checkCondition(const Condition& condition, const State& state, const World& start, bool metAtStart)
    {
        const std::vector<int> subjects = subjectsOf(m_program, condition);
        if (metAtStart && !subjects.empty() && holds(condition, subjects, start))
            warn("true-at-start", state.source + condition.source, "this condition already holds when the game starts");
        const auto leaves = [](const Command& command) {
            const auto* reset = command.as<command::Reset>();
            return command.as<command::Pop>() || (reset && reset->objects == noName);
        };
        const auto leaving = std::ranges::find_if(condition.commands, leaves);
        if (!m_program.physics.solids && condition.commands.end() - leaving > 1)
            warn("after-leaving", state.source + leaving[1].source,
                 "Carom runs this, but in XMLGameEngine a condition's commands after <pop> or <reset> may crash", {},
                 Elsewhere::Fails);
    }

    /// `remaining` counts the living of every state, and an object can die only where it is shown.
    void checkRemaining(const Condition& condition, int state)
    {
        const std::vector<int> subjects = subjectsOf(m_program, condition);
        const std::vector<bool> here = m_program.listedIn(state);
        if (std::ranges::all_of(subjects, [&](ObjectId id) { return here[id]; }))
            return;
        const std::vector<bool> played = shownOnTheWayTo(m_program, state, condition);
        int survivors = 0;
        ObjectId stranger = noObject;
        std::set<NameId> own;
        for (const ObjectId id : subjects) {
            const Object& object = m_program.objects[id];
            if (here[id])
                own.insert(object.declaredName());
            if (object.projectile || (played[id] && canDie(*object.behaviour)))
                continue;
            ++survivors;
            stranger = stranger == noObject && !here[id] ? id : stranger;
        }
        if (stranger == noObject || survivors <= condition.limit)
            return;
        const std::size_t offset = m_program.states[state].source + condition.source;
        const NameId declared = m_program.objects[stranger].declaredName();
        const bool partlyShown = own.contains(declared);
        Fix fix;
        if (own.size() == 1 && !partlyShown)
            fix = {fmt::format("Count only {}", nameOf(*own.begin())),
                   markup::setAttribute(m_tree.elementAt(offset), "object", m_program.names[*own.begin()])};
        warn("never-holds", offset,
             fmt::format("this condition can never hold: it counts {}, which the state {} does not show and which "
                         "cannot have died by then",
                         nameOf(partlyShown ? m_program.objects[stranger].name : declared),
                         nameOf(m_program.states[state].name)),
             std::move(fix));
    }

    void checkFiring()
    {
        std::set<std::pair<ObjectId, NameId>> triggered;
        for (const State& state : m_program.states) {
            forEachIn<command::Trigger>(state, [&](const command::Trigger& trigger, SourceOffset) {
                triggered.emplace(m_program.pick(trigger.object), trigger.action);
            });
        }
        std::vector<bool> aimedAt(m_program.declarations.size());
        for (const auto& [shooter, name] : triggered) {
            forEach<command::Fire>(m_program.commandsOf(shooter, name), [&](const command::Fire& fire, SourceOffset) {
                if (const ObjectId shot = m_program.pick(fire.object); shot != noObject) {
                    m_fired[shot] = true;
                    aimedAt[m_program.objects[shot].declaration] = true;
                }
            });
        }
        for (const Declaration& declaration : m_program.declarations) {
            const Object* object
                = declaration.first < declaration.end ? &m_program.objects[declaration.first] : nullptr;
            if (!object || !object->projectile)
                continue;
            const std::string name = nameOf(object->declaredName());
            if (object->enabled)
                warn("never-fired", declaration.source,
                     fmt::format("the projectile {} can never be fired, because its collisions start on", name),
                     switching(declaration.first, false));
            else if (!aimedAt[object->declaration])
                warn("never-fired", declaration.source,
                     fmt::format("the projectile {} stays hidden: no key or condition runs an action that fires it",
                                 name));
        }
    }

    void checkRules()
    {
        std::vector<States> shownIn(m_program.names.size());
        for (std::size_t at = 0; at < m_program.states.size(); ++at) {
            for (const NameId name : m_program.states[at].shows)
                shownIn[name] |= States{1} << (at % 64);
        }
        m_byName.resize(m_program.names.size());
        m_byClass.resize(m_program.names.size());
        std::vector<Crowd> declared(m_program.declarations.size());
        for (ObjectId id = 0; id < m_program.objectCount(); ++id) {
            const Object& object = m_program.objects[id];
            const Declaration& declaration = m_program.declarations[object.declaration];
            const States states
                = shownIn[object.name] | shownIn[object.owner] | (object.group == noName ? 0 : shownIn[object.group]);
            for (Crowd* crowd : {&declared[object.declaration], &m_byName[object.name], &m_byName[object.owner],
                                 object.group == noName ? nullptr : &m_byName[object.group],
                                 object.objectClass == noName ? nullptr : &m_byClass[object.objectClass]}) {
                if (crowd)
                    crowd->add(states, object.enabled || m_fired[id], declaration.lockstep ? declaration.first : id);
            }
        }
        for (std::size_t at = 0; at < declared.size(); ++at) {
            if (declared[at].exists)
                checkRulesOf(m_program.declarations[at].first, declared[at]);
        }
    }

    void checkRulesOf(ObjectId id, const Crowd& own)
    {
        const Object& object = m_program.objects[id];
        const Behaviour& behaviour = *object.behaviour;
        if (behaviour.rules.empty() && behaviour.edges == 0)
            return;
        const auto name = [&] { return nameOf(object.declaredName()); };
        if (own.shown == 0 || own.block == none) {
            const std::size_t collisions = declarationOf(id).child(Word::Collisions).begin();
            if (own.shown == 0)
                warn("never-meets", collisions, fmt::format("the rules of {} never run: no state shows it", name()));
            else if (!object.projectile)
                warn("never-meets", collisions,
                     fmt::format("the rules of {} never run: its collisions are off", name()), switching(id, true));
            return;
        }
        for (const Rule& rule : behaviour.rules)
            checkRule(id, rule, own);
    }

    void checkRule(ObjectId id, const Rule& rule, const Crowd& own)
    {
        const std::size_t offset = m_program.sourceOf(id, rule.source);
        const auto never = [&](std::string_view why, Fix fix = {}) {
            warn("never-meets", offset, fmt::format("this rule never runs: {}", why), std::move(fix));
        };
        if (rule.slower && *rule.slower <= rule.faster.value_or(0))
            never("no speed passes its limits");
        const NameId target = rule.other.name != noName ? rule.other.name : rule.other.objectClass;
        if (target == noName) // a rule about anything is a fair start for an object that is still alone
            return;
        const Crowd& other = rule.other.name != noName ? m_byName[target] : m_byClass[target];
        if (!other.exists)
            return;
        const auto firstOther = [&] {
            return static_cast<ObjectId>(
                std::ranges::find_if(m_program.objects, [&](const Object& each) { return accepts(rule.other, each); })
                - m_program.objects.begin());
        };
        if (rule.other.name != noName && rule.other.objectClass != noName && m_byClass[rule.other.objectClass].exists
            && firstOther() == m_program.objectCount())
            never(fmt::format("{} does not have the class {}", nameOf(target), nameOf(rule.other.objectClass)));
        else if (other.block == none && firstOther() < m_program.objectCount()
                 && !m_program.objects[firstOther()].projectile)
            never(fmt::format("collisions are off for {}", nameOf(target)), switching(firstOther(), true));
        else if ((own.inPlay & other.shown) == 0)
            never(fmt::format("no state shows both this object and {}", nameOf(target)));
        else if (!own.several && !other.several && own.block == other.block)
            never(fmt::format("{} is only this object or its own lockstep block", nameOf(target)), removal(offset));
    }

    const Program& m_program;
    const Tree& m_tree;
    Diagnostics& m_found;
    std::vector<bool> m_fired;
    std::vector<Crowd> m_byName;
    std::vector<Crowd> m_byClass;
    std::set<std::size_t> m_warned;
};

} // namespace

void advise(const Program& program, const Tree& tree, Diagnostics& found)
{
    Adviser(program, tree, found).run();
}

} // namespace carom
