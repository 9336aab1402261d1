#include "simulation/program.h"

#include "simulation/commands.h"

namespace carom {
namespace {

void pickByName(Program& program)
{
    program.picks.assign(program.names.size(), noObject);
    // Backwards, so that the first wins; own names last, so that they win over grids and groups.
    for (ObjectId id = program.objectCount() - 1; id >= 0; --id) {
        const Object& object = program.objects[id];
        program.picks[object.owner] = id;
        if (object.group != noName)
            program.picks[object.group] = id;
    }
    for (ObjectId id = program.objectCount() - 1; id >= 0; --id)
        program.picks[program.objects[id].name] = id;
}

} // namespace

std::vector<SourceOffset> Behaviour::ruleSources() const
{
    std::vector<SourceOffset> sources;
    std::ranges::transform(rules, std::back_inserter(sources), &Rule::source);
    for (const auto& ofEdge : edgeRules)
        std::ranges::transform(ofEdge, std::back_inserter(sources), &Rule::source);
    std::ranges::sort(sources);
    sources.erase(std::ranges::unique(sources).begin(), sources.end());
    return sources;
}

const Input* State::inputFor(Key key) const
{
    const auto found = std::ranges::find(inputs.rbegin(), inputs.rend(), key, &Input::key); // the last one counts
    return found == inputs.rend() ? nullptr : &*found;
}

std::span<const Links::value_type> linksFrom(const Links& links, int key)
{
    const auto [first, last] = std::ranges::equal_range(links, key, {}, &Links::value_type::first);
    return {first, last};
}

void Program::link()
{
    pickByName(*this);
    std::vector<ObjectId> bound;
    for (ObjectId id = 0; id < objectCount(); ++id) {
        Object& object = objects[id];
        object.firstVariable = variableCount;
        variableCount += static_cast<int>(object.variables.size());
        if (!object.behaviour->actions.empty())
            object.controls = controlsCount++;
        if (object.sprite->boundOwner != noName)
            bound.push_back(id);
        if (object.placement) {
            object.start = startCount++;
            for (const NameId source : object.placement->sources)
                placedObjects.emplace_back(pick(source), id);
        }
    }
    for (const ObjectId id : bound) {
        const Sprite& text = *objects[id].sprite;
        if (const int slot = slotOf(pick(text.boundOwner), text.boundVariable); slot != none)
            boundTexts.emplace_back(slot, id);
    }
    std::ranges::sort(boundTexts);
    std::ranges::sort(placedObjects);
}

NameId Program::idOf(std::string_view name) const
{
    return static_cast<NameId>(std::ranges::find(names, name) - names.begin());
}

ObjectId Program::objectNamed(std::string_view name) const
{
    const NameId id = idOf(name);
    return id < std::ssize(names) ? pick(id) : noObject;
}

int Program::stateNamed(std::string_view name) const
{
    return stateNamed(idOf(name));
}

int Program::stateNamed(NameId name) const
{
    const auto found = std::ranges::find(states, name, &State::name);
    return found == states.end() ? none : static_cast<int>(found - states.begin());
}

std::vector<int> Program::pushedBy(const Commands& commands) const
{
    std::vector<int> pushed;
    for (const Command& command : commands) {
        const auto* push = command.as<command::Push>();
        if (const int state = push ? stateNamed(push->state) : none; state != none)
            pushed.push_back(state);
    }
    return pushed;
}

std::vector<int> Program::pushedBy(const State& state) const
{
    std::vector<int> pushed;
    const auto add
        = [&](const Commands& commands) { std::ranges::copy(pushedBy(commands), std::back_inserter(pushed)); };
    std::ranges::for_each(state.inputs, add, &Input::commands);
    std::ranges::for_each(state.conditions, add, &Condition::commands);
    return pushed;
}

int Program::slotOf(ObjectId object, NameId variable) const
{
    if (object == noObject)
        return none;
    const auto variables = objects[object].variables;
    const auto found = std::ranges::find(variables, variable, &Variable::name);
    return found == variables.end() ? none
                                    : objects[object].firstVariable + static_cast<int>(found - variables.begin());
}

const Action* Program::actionOf(ObjectId object, NameId action) const
{
    if (object == noObject)
        return nullptr;
    const auto& actions = objects[object].behaviour->actions;
    const auto found
        = std::ranges::find(actions.rbegin(), actions.rend(), action, &Action::name); // the last one counts
    return found == actions.rend() ? nullptr : &*found;
}

std::span<const Command> Program::commandsOf(ObjectId object, NameId action) const
{
    const Action* found = actionOf(object, action);
    return found ? found->commands : std::span<const Command>();
}

std::vector<bool> Program::listedIn(int state) const
{
    std::vector<bool> named(names.size());
    for (const NameId name : states[state].shows)
        named[name] = true;
    std::vector<bool> listed(objects.size());
    for (ObjectId id = 0; id < objectCount(); ++id) {
        const Object& object = objects[id];
        listed[id] = named[object.name] || named[object.owner] || (object.group != noName && named[object.group]);
    }
    return listed;
}

std::size_t Program::sourceOf(ObjectId object, SourceOffset offset) const
{
    return declarations[objects[object].declaration].source + offset;
}

} // namespace carom
