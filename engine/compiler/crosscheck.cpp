#include "compiler/crosscheck.h"

#include "document/limits.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "document/tree.h"
#include "simulation/dispatch.h"

#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

namespace carom {
namespace {

/// Each guess reads every name in the game.
constexpr std::size_t mostGuesses = 30;

class NameChecker {
public:
    NameChecker(Program& program, const Tree& tree, Names& names, Diagnostics& found)
        : m_program(program), m_tree(tree), m_names(names), m_found(found), m_isClass(program.names.size())
    {
        for (const Declaration& declaration : program.declarations) {
            if (declaration.first < declaration.end && program.objects[declaration.first].objectClass != noName)
                m_isClass[program.objects[declaration.first].objectClass] = true;
        }
    }

    void check(const Reference& reference, std::size_t unitBegin)
    {
        if (exists(reference) || m_found.size() > limits::problems)
            return;
        const Element element = m_tree.elementAt(unitBegin + reference.element);
        if (!m_reported.emplace(element.begin(), reference.attribute).second)
            return;
        const std::string_view name = m_names[reference.name];
        const std::string guess = guessFor(reference);
        Diagnostic problem{Severity::Warning, "unknown-name", element.offsetOf(reference.attribute),
                           describe(reference) + didYouMean(guess)};
        if (!guess.empty())
            problem.fix
                = {fmt::format("Write {}", inQuotes(guess)), markup::setAttribute(element, reference.attribute, guess)};
        else if (element.word() == Word::Show || element.entry().isCommand())
            problem.fix = {"Remove it", markup::remove(element)};

        if (element.word() == Word::Show && folded(guess) == folded(name)) {
            problem.code = "spelling";
            problem.message
                = fmt::format("Carom shows {} for {}, but XMLGameEngine does not", inQuotes(guess), inQuotes(name));
            problem.elsewhere = Elsewhere::NeedsFix;
            for (State& state : m_program.states)
                std::ranges::replace(state.shows, reference.name, m_names.find(guess));
        } else if (crashes(reference, element)) {
            problem.elsewhere = Elsewhere::Fails;
        }
        m_found.push_back(std::move(problem));
    }

    void checkDuplicates()
    {
        std::vector<std::size_t> declaredAt(m_program.names.size());
        const auto declare = [&](NameId name, std::size_t offset, std::string_view what, std::string_view outcome) {
            if (const std::size_t first = std::exchange(declaredAt[name], offset); first != 0 && first != offset)
                m_found.push_back(
                    {Severity::Warning, "duplicate", m_tree.elementAt(offset).offsetOf("name"),
                     fmt::format("there is already {} called {}; {}", what, inQuotes(m_names[name]), outcome)});
        };
        for (const Declaration& declaration : m_program.declarations) {
            for (ObjectId id = declaration.first; id < declaration.end; ++id) {
                const Object& object = m_program.objects[id];
                constexpr std::string_view outcome = "rules and states take both, and commands only the first";
                if (id == declaration.first && object.group != noName)
                    declare(object.group, declaration.source, "an object", outcome);
                declare(object.owner, declaration.source + object.source, "an object", outcome);
            }
        }
        std::ranges::fill(declaredAt, 0);
        for (const State& state : m_program.states) {
            if (state.source != 0)
                declare(state.name, state.source, "a state", "a push finds only the first");
        }
    }

private:
    bool exists(const Reference& reference)
    {
        const ObjectId owner = m_program.pick(reference.of.name);
        switch (reference.type) {
        case Type::ObjectRef:
            return m_program.pick(reference.name) != noObject;
        case Type::ClassRef:
            return m_isClass[reference.name];
        case Type::StateRef:
            return m_program.stateNamed(reference.name) != none;
        case Type::ActionRef: // a missing object is reported by itself
            return owner == noObject || m_program.actionOf(owner, reference.name) != nullptr;
        case Type::VariableRef:
            return hasVariable(reference, owner);
        default:
            return counterExists(reference, owner);
        }
    }

    bool hasVariable(const Reference& reference, ObjectId owner) const
    {
        if (reference.of.name != noName && (owner == noObject || m_program.slotOf(owner, reference.name) != none))
            return true;
        return std::ranges::any_of(m_program.objects, [&](const Object& object) {
            return accepts(reference.of, object)
                && std::ranges::find(object.variables, reference.name, &Variable::name) != object.variables.end();
        });
    }

    bool counterExists(const Reference& reference, ObjectId owner) const
    {
        const std::string_view target = m_names[reference.name];
        const std::size_t dot = target.find('.');
        if (dot == std::string_view::npos)
            return owner != noObject && m_program.objects[owner].sprite->number;
        return m_program.slotOf(owner, m_names.find(target.substr(dot + 1))) != none;
    }

    bool crashes(const Reference& reference, Element element) const
    {
        if (reference.type == Type::CounterRef) {
            const ObjectId target = m_program.pick(reference.name);
            return target != noObject && !m_program.objects[target].sprite->countable();
        }
        return reference.type == Type::StateRef
            || (reference.type == Type::ObjectRef && element.entry().isCommand()
                && element.entry().attribute("object")->required);
    }

    std::string describe(const Reference& reference) const
    {
        const std::string name = inQuotes(m_names[reference.name]);
        const std::string owner = inQuotes(m_names[reference.of.name]);
        switch (reference.type) {
        case Type::ObjectRef:
            return "there is no object " + name;
        case Type::ClassRef:
            return "no object has the class " + name;
        case Type::StateRef:
            return "there is no state " + name;
        case Type::ActionRef:
            return fmt::format("{} has no action {}", owner, name);
        case Type::VariableRef:
            return reference.of.name == noName ? "no such object has a variable " + name
                                               : fmt::format("{} has no variable {}", owner, name);
        default:
            return describeCounter(reference);
        }
    }

    std::string describeCounter(const Reference& reference) const
    {
        const std::string_view target = m_names[reference.name];
        const std::size_t dot = target.find('.');
        const ObjectId owner = m_program.pick(reference.of.name);
        if (owner == noObject)
            return fmt::format("there is no object {} to own {}", inQuotes(target.substr(0, dot)), inQuotes(target));
        if (dot != std::string_view::npos)
            return fmt::format("{} has no variable {}", inQuotes(target.substr(0, dot)),
                               inQuotes(target.substr(dot + 1)));
        return fmt::format("{} is not a numeric text, so this {}; a variable is written owner.variable",
                           inQuotes(target),
                           m_program.objects[owner].sprite->countable() ? "changes its size" : "does nothing");
    }

    std::string guessFor(const Reference& reference)
    {
        const auto key = std::tuple(reference.type, reference.name, reference.of.name, reference.of.objectClass);
        if (!m_guesses.contains(key) && m_guesses.size() >= mostGuesses)
            return {};
        const auto [guess, isNew] = m_guesses.try_emplace(key);
        if (!isNew)
            return guess->second;
        const std::string_view name = m_names[reference.name];
        const std::vector<std::string> known = candidatesFor(m_program, reference.type, reference.of);
        guess->second = nearest(name, std::vector<std::string_view>(known.begin(), known.end()));
        const auto owned = std::ranges::find_if(
            known, [&](const std::string& each) { return each.ends_with(fmt::format(".{}", name)); });
        if (reference.type == Type::CounterRef && owned != known.end())
            guess->second = *owned;
        return guess->second;
    }

    Program& m_program;
    const Tree& m_tree;
    Names& m_names;
    Diagnostics& m_found;
    std::vector<bool> m_isClass;
    std::set<std::pair<std::size_t, std::string_view>> m_reported;
    std::map<std::tuple<Type, NameId, NameId, NameId>, std::string> m_guesses;
};

} // namespace

void checkNames(Program& program, const Tree& tree, Names& names, std::span<const PlacedUnit> units, Diagnostics& found)
{
    NameChecker checker(program, tree, names, found);
    for (const PlacedUnit& placed : units) {
        for (const Reference& reference : placed.unit->references)
            checker.check(reference, placed.begin);
    }
    checker.checkDuplicates();
}

std::vector<std::string> candidatesFor(const Program& program, Type type, Selector of)
{
    std::vector<std::string> candidates;
    std::vector<bool> seen(program.names.size());
    const auto isNew = [&](NameId name) { return name != noName && !seen[name] && (seen[name] = true); };
    const auto offer = [&](NameId name) {
        if (isNew(name))
            candidates.emplace_back(program.names[name]);
    };
    if (type == Type::StateRef) {
        for (const State& state : program.states)
            offer(state.name);
        return candidates;
    }
    for (const Object& object : program.objects) {
        if (type == Type::ObjectRef) {
            offer(object.group);
            offer(object.owner);
        } else if (type == Type::ClassRef || type == Type::Class) {
            offer(object.objectClass);
        } else if (type == Type::ActionRef && accepts(of, object)) {
            std::ranges::for_each(object.behaviour->actions, offer, &Action::name);
        } else if (type == Type::VariableRef && accepts(of, object)) {
            std::ranges::for_each(object.variables, offer, &Variable::name);
        } else if (const std::string_view owner = program.names[object.owner];
                   type == Type::CounterRef && owner.find('.') == std::string_view::npos && isNew(object.owner)) {
            for (const Variable& variable : object.variables)
                candidates.push_back(fmt::format("{}.{}", owner, program.names[variable.name]));
            if (object.sprite->number && object.sprite->boundOwner == noName)
                candidates.emplace_back(owner);
        }
    }
    return candidates;
}

} // namespace carom
