#include "editing/rules.h"

#include "compiler/crosscheck.h"
#include "compiler/symbols.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "editing/clipboard.h"
#include "editing/mentions.h"
#include "editing/refusal.h"

#include <utility>

namespace carom::editing {
namespace {

template <class Wanted> const Object* firstObject(const Program& program, Wanted wanted)
{
    const auto found = std::ranges::find_if(program.objects, wanted);
    return found == program.objects.end() ? nullptr : &*found;
}

const Object* likelyObject(const Program& program, Needs needs)
{
    return firstObject(program, [needs](const Object& each) {
        return needs != Needs::Projectile || (!each.enabled && each.projectile);
    });
}

/// Prefers an action that is called after the key, and then one that no key of the state runs yet.
std::optional<markup::Attributes> likelyTrigger(const Program& program, Element state, const std::string& key = {})
{
    std::set<std::pair<std::string, std::string>> used;
    walk(state, [&](Element each) { used.emplace(each.attribute("object"), each.attribute("action")); });
    std::optional<markup::Attributes> best;
    int bestScore = -1;
    for (const Object& object : program.objects) {
        for (const Action& action : object.behaviour->actions) {
            const std::pair<std::string, std::string> names(program.names[object.owner],
                                                            action.name == noName ? "" : program.names[action.name]);
            if (const int score = (names.second == key ? 2 : 0) + (used.contains(names) ? 0 : 1); score > bestScore) {
                bestScore = score;
                best = {{"object", names.first}, {"action", names.second}};
            }
        }
    }
    return best;
}

/// Whether the state shows any of what that owner makes, by its own name or by its grid's or group's.
bool isShownIn(const Program& program, Element state, std::string_view owner)
{
    std::set<std::string, std::less<>> shown;
    for (const Element show : state.child(Word::Shows).children())
        shown.insert(show.attribute("object"));
    return firstObject(program, [&](const Object& each) {
        return program.names[each.owner] == owner
            && std::ranges::any_of(std::array{each.name, each.owner, each.group},
                                   [&](NameId name) { return name != noName && shown.contains(program.names[name]); });
    });
}

std::string otherState(Element state)
{
    const Element list = state.parent();
    return list.childCount() > 1 ? list.childAt((state.index() + 1) % list.childCount()).attribute("name") : "";
}

/// With one key, which runs `leaving`.
std::string newState(const std::string& name, std::string_view key, std::string_view leaving)
{
    const std::string input = markup::tag("input", markup::tag(leaving), {{"button", std::string(key)}});
    return markup::tag("state", markup::tag("shows") + markup::tag("inputs", input), {{"name", name}});
}

/// Most added states are endings or titles.
std::string newEnding(const std::string& name)
{
    return newState(name, "space", "reset");
}

/// Its owner's variable if it has one, else anyone's, else a new one.
std::string likelyCounter(const Program& program, Element list, bool up, Edit& also)
{
    const Element owner = list.enclosing({Word::Object, Word::Group});
    const std::string prefix = owner.attribute("name") + '.';
    const std::vector<std::string> known = candidatesFor(program, Type::CounterRef);
    if (const Element own = owner.child(Word::Variables).childAt(0))
        return prefix + own.attribute("name");
    if (!known.empty())
        return known.front();
    const std::string name = up ? "score" : "lives";
    also += markup::insertInList(owner, Word::Variables, Word::Variable,
                                 {markup::tag("variable", up ? "0" : "3", {{"name", name}})});
    return prefix + name;
}

std::string likelyCommand(const Program& program, Element list, Word command, Edit& also)
{
    const Entry& entry = entryOf(command);
    const Element state = list.enclosing({Word::State});
    if (entry.needs() == Needs::Action)
        return markup::blank(command, likelyTrigger(program, state).value_or(markup::Attributes()));
    markup::Attributes given;
    for (const Field& field : entry.attributes) {
        if (!field.required)
            continue;
        if (field.type == Type::CounterRef) {
            given.emplace_back(field.name, likelyCounter(program, list, entry.name != "dec", also));
        } else if (const Object* named = field.type == Type::ObjectRef ? likelyObject(program, field.needs) : nullptr) {
            given.emplace_back(field.name, program.names[named->owner]);
        } else if (field.type == Type::StateRef && otherState(state).empty()) {
            given.emplace_back(field.name, freeName(state.parent(), "state2"));
            const std::string& name = given.back().second;
            also += markup::insert(state.parent(), Word::State,
                                   {list.word() == Word::Input ? newState(name, "escape", "pop") : newEnding(name)});
        } else if (field.type == Type::StateRef) {
            given.emplace_back(field.name, otherState(state));
        } else if (const std::string name = list.attribute("name"); std::ranges::count(field.choices, name) > 0) {
            given.emplace_back(field.name, name); // an action called "left" most likely goes left
        }
    }
    return markup::blank(command, given);
}

/// What a new key or condition does until it is told otherwise.
std::string likelyLeaving(Element state)
{
    const std::string next = otherState(state);
    return next.empty() || state.index() + 1 == state.parent().childCount()
        ? markup::tag("reset")
        : markup::tag("push", {}, {{"state", next}});
}

bool restartsGame(Element command)
{
    return command.name() == "reset" && command.attribute("object").empty();
}

const Object* firstWithVariable(const Program& program)
{
    return firstObject(program, [](const Object& each) { return !each.variables.empty(); });
}

} // namespace

RuleSubject targetFor(const Program& program, ObjectId other)
{
    const Object& object = program.objects[other];
    const bool classed = object.objectClass != noName && !object.projectile;
    return {classed ? "class" : "object",
            std::string(program.names[classed ? object.objectClass : object.declaredName()])};
}

Edit retarget(Element rule, const RuleSubject& target)
{
    Edit edit;
    bool placed = target.attribute.empty() || rule.findAttribute(target.attribute);
    constexpr std::array<std::string_view, 3> subjects{"edge", "class", "object"};
    for (const std::string_view name : subjects) {
        const auto old = rule.findAttribute(name);
        if (name == target.attribute && old) {
            edit += markup::setAttribute(rule, name, target.value);
        } else if (old && !std::exchange(placed, true)) {
            edit += Edit(old->nameSpan, target.attribute) + markup::setAttribute(rule, name, target.value);
        } else if (old) {
            edit += markup::setAttribute(rule, name, {});
        }
    }
    if (!placed)
        edit += markup::setAttribute(rule, target.attribute, target.value);
    if (target.attribute != "edge")
        return edit;
    // Filters have no meaning at an edge.
    for (const Field& field : rule.entry().attributes) {
        if (field.acts != 0 && (field.acts & EdgeRule) == 0 && std::ranges::count(subjects, field.name) == 0)
            edit += markup::setAttribute(rule, field.name, {});
    }
    for (const Element child : rule.children()) {
        if (child.word() != Word::Unknown && !child.entry().isCommand())
            edit += markup::remove(child);
    }
    return edit;
}

Edit addRule(Element declaration, const RuleSubject& target)
{
    const Element collisions = declaration.child(Word::Collisions);
    if (!collisions)
        throw Refusal("This object has no <collisions>; mend it from the list of problems first.");
    const Owner owner = ownerOf(declaration.word() == Word::Group ? declaration.child(Word::Member) : declaration);
    const auto isStill = [&](Word axis) { return plainNumber(owner.part(Word::Velocity, axis).text()) == 0.0; };
    const bool moves = !isStill(Word::X) || !isStill(Word::Y) || declaration.child(Word::Acceleration);
    const bool projectile = declaration.attribute("class") == "projectile";
    std::string_view command = moves && !projectile ? "bounce" : "die";
    if (!moves && declaration.child(Word::Actions))
        command = target.attribute == "edge" ? "stick" : "reset";
    Edit edit = markup::insert(
        collisions, Word::Collision,
        {markup::tag("collision", markup::tag(command),
                     target.attribute.empty() ? markup::Attributes()
                                              : markup::Attributes{{target.attribute, target.value}})});
    if (!projectile && booleanOf(collisions.child(Word::Enabled).text()) == false)
        edit += markup::setText(collisions.child(Word::Enabled), "true");
    return edit;
}

std::string obstacleTo(const Program& program, Element list, Word command)
{
    const Entry& entry = entryOf(command);
    const Element state = list.enclosing({Word::State});
    if (entry.needs() == Needs::Action)
        return likelyTrigger(program, state) ? "" : "No object has an action yet.";
    if (entry.needs() == Needs::Projectile && !likelyObject(program, Needs::Projectile))
        return "First give an object the class projectile, with its collisions off.";
    if (entry.name == "pop" && state.index() == 0)
        return "The first state has none before it.";
    return {};
}

void addCommand(Document& document, const Program& program, Element list, Word command)
{
    Edit also;
    const std::string xml = likelyCommand(program, list, command, also);
    document.change(markup::insert(list, command, {xml}) + std::move(also));
}

Edit addInput(const Program& program, Element state, const std::string& key)
{
    const auto trigger = likelyTrigger(program, state, key);
    const bool steers = trigger && isShownIn(program, state, trigger->front().second);
    const std::string command = steers ? markup::blank(commandNamed("trigger"), *trigger) : likelyLeaving(state);
    const Element bound = *std::ranges::find(state.child(Word::Inputs).children(), key,
                                             [](Element input) { return folded(input.attribute("button")); });
    if (!bound)
        return markup::insertInList(state, Word::Inputs, Word::Input,
                                    {markup::tag("input", command, {{"button", key}})});
    const auto isSame = [&](Element each) {
        return each.attribute("object") == trigger->front().second
            && each.attribute("action") == trigger->back().second;
    };
    if (!steers || std::ranges::any_of(bound.children(), isSame))
        throw Refusal("This state has that key already. Click its + do to make it do more.");
    return markup::insertAt(bound, bound.childCount(), {command});
}

void addCondition(Document& document, const Program& program, Element state)
{
    markup::Attributes attributes;
    std::string test = markup::blank(Word::Remaining);
    if (const Object* owner = firstWithVariable(program)) {
        attributes = {{"object", std::string(program.names[owner->declaredName()])},
                      {"variable", std::string(program.names[owner->variables[0].name])}};
        test = markup::blank(owner->variables[0].value > 0 ? Word::AtMost : Word::AtLeast);
    } else if (const Object* mortal
               = firstObject(program, [](const Object& each) { return each.name != each.declaredName(); })) {
        attributes = {{"object", std::string(program.names[mortal->declaredName()])}};
    }
    document.change(markup::insertInList(state, Word::Conditions, Word::Condition,
                                         {markup::tag("condition", test + likelyLeaving(state), attributes)}));
}

Edit setTest(const Program& program, Element condition, Word test)
{
    const Element old = condition.childAt(0);
    Edit edit = old && !old.entry().isCommand() ? markup::rename(old, entryOf(test).name)
                                                : markup::insert(condition, test, {markup::blank(test)});
    if (test == Word::Remaining)
        return edit + markup::setAttribute(condition, "variable", {});
    if (!condition.attribute("variable").empty())
        return edit;
    const Object* owner = firstWithVariable(program);
    if (!owner)
        throw Refusal("No object has a variable yet. Add one in the inspector.");
    return edit + markup::setAttribute(condition, "class", {})
        + markup::setAttribute(condition, "object", program.names[owner->declaredName()])
        + markup::setAttribute(condition, "variable", program.names[owner->variables[0].name]);
}

std::string addState(Document& document, const std::string& wanted)
{
    std::string name = freeName(document.root().child(Word::States), wanted);
    document.change(markup::insertInList(document.root(), Word::States, Word::State, {newEnding(name)}));
    return name;
}

void makeFirst(Document& document, Element state)
{
    const std::size_t offset = state.begin();
    const std::string push = markup::tag("push", {}, {{"state", state.parent().child(Word::State).attribute("name")}});
    Edit edit;
    for (const Element input : state.child(Word::Inputs).children(Word::Input)) {
        const Element command = input.childAt(0);
        if (input.childCount() == 1 && (command.name() == "pop" || restartsGame(command)))
            edit += markup::replace(command, push);
    }
    document.change(edit);
    document.change(markup::moveTo(document.tree().elementAt(offset), 0));
}

Edit linkStates(Element from, Element to)
{
    const std::string key = freeKey(keysOf(from), "space");
    const std::string name = to.attribute("name");
    const std::string command = to.index() == 0 ? markup::tag("reset") : markup::tag("push", {}, {{"state", name}});
    Edit edit
        = markup::insertInList(from, Word::Inputs, Word::Input, {markup::tag("input", command, {{"button", key}})});
    // A new state that only a key leads to is a pause or a menu rather than an ending, so that key leads back.
    bool ledTo = to.index() == 0;
    walk(to.parent(), [&](Element each) { ledTo = ledTo || each.attribute("state") == name; });
    const Element inputs = to.child(Word::Inputs);
    if (const Element only = inputs.childAt(0);
        !ledTo && inputs.childCount() == 1 && only.childCount() == 1 && restartsGame(only.childAt(0)))
        edit += markup::setAttribute(only, "button", key) + markup::rename(only.childAt(0), "pop");
    return edit;
}

void setShown(Document& document, Element state, const std::vector<Element>& pieces, bool shown)
{
    std::set<std::string> listed;
    for (const Element show : state.child(Word::Shows).children())
        listed.insert(show.attribute("object"));
    std::set<std::string> names;
    std::vector<std::string> added;
    const auto add = [&](const std::string& name) {
        if (listed.insert(name).second)
            added.push_back(markup::blank(Word::Show, {{"object", name}}));
    };
    for (const Element piece : pieces) {
        names.insert(declaredName(piece));
        for (const Element member : piece.children(Word::Member))
            names.insert(declaredName(member));
    }
    for (const Element piece : pieces) {
        const Element group = piece.word() == Word::Member ? piece.parent() : Element();
        const bool throughGroup = group && listed.contains(group.attribute("name"));
        if (shown && !throughGroup)
            add(declaredName(piece));
        // To hide one member, the rest are listed in place of their group.
        if (shown || !throughGroup || !names.insert(group.attribute("name")).second)
            continue;
        for (const Element member : group.children(Word::Member)) {
            if (!names.contains(declaredName(member)))
                add(declaredName(member));
        }
    }
    const std::size_t offset = state.begin();
    Edit removal;
    for (const Element show : state.child(Word::Shows).children())
        removal += !shown && names.contains(show.attribute("object")) ? markup::remove(show) : Edit();
    document.change(removal);
    document.change(markup::insertInList(document.tree().elementAt(offset), Word::Shows, Word::Show, added));
}

Edit setExactPhysics(Element game, bool exact)
{
    const Element physics = game.child(Word::Physics);
    if (exact)
        return markup::setAt(game, {Word::Physics}, "exact");
    return physics ? markup::remove(physics) : Edit();
}

} // namespace carom::editing
