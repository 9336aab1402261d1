#include "compiler/rulebuilder.h"

#include "compiler/compilertools.h"
#include "document/spelling.h"
#include "simulation/commands.h"

#include <fmt/core.h>

#include <bit>

namespace carom {
namespace {

class ArgumentReader final : public CommandArguments {
public:
    ArgumentReader(ValueReader& reader, Element command, Context context, NameId self)
        : m_reader(reader), m_command(command), m_context(context), m_self(self)
    {
    }

    double value() override
    {
        const Field& field = m_command.entry().text;
        const double value = m_reader.number(m_command, m_context == InState ? Phase::State : Phase::Build,
                                             plainNumber(field.initial).value_or(0));
        if (field.below == 0 || (value >= 0 && value < field.below))
            return value;
        m_reader.report({Severity::Error, "bad-value", m_command.offsetOf({}),
                         std::isinf(field.below) ? fmt::format("the value of <{}> cannot be negative", m_command.name())
                                                 : fmt::format("the value of <{}> must be from 0 to under {}",
                                                               m_command.name(), field.below)});
        return 0;
    }

    Side direction() override
    {
        return sides[static_cast<std::size_t>(std::countr_zero(sidesOf(m_command.attribute("direction"))))
                     % sides.size()];
    }

    NameId name(std::string_view attribute) override
    {
        const Type type = m_command.entry().attribute(attribute)->type;
        Selector of;
        if (type == Type::ActionRef || type == Type::VariableRef)
            of.name = type == Type::ActionRef ? m_reader.intern(m_command.attribute("object")) : m_self;
        return m_reader.reference(m_command, attribute, of);
    }

    Counter counter() override
    {
        const std::string target = m_command.attribute("variable");
        const std::size_t dot = target.find('.');
        const NameId owner = m_reader.intern(target.substr(0, dot));
        m_reader.reference(m_command, "variable", {.name = owner});
        // A trailing dot names a variable that cannot exist, not a text.
        const std::string variable
            = dot == std::string::npos ? "" : (dot + 1 < target.size() ? target.substr(dot + 1) : ".");
        return {owner, m_reader.intern(variable)};
    }

private:
    ValueReader& m_reader;
    Element m_command;
    Context m_context;
    NameId m_self;
};

bool acts(Element command, Context context, bool exact)
{
    const Entry& entry = command.entry();
    return entry.isCommand() && entry.actsIn(context, exact)
        && std::ranges::none_of(entry.attributes, [&](const Field& field) {
               return field.acts != 0 && (field.acts & context) == 0 && !command.attribute(field.name).empty();
           });
}

Commands buildCommands(ValueReader& reader, Element list, NameId self, bool* solid = nullptr)
{
    const Context context = contextOf(list);
    Commands commands;
    for (const Element element : list.children()) {
        // Also a `stick` that classic physics leaves out: the hunt must know that the rule is meant to block.
        if (solid && element.entry().solid && acts(element, context, true))
            *solid = true;
        if (!acts(element, context, reader.tools().dialect.exact)) {
            if (element.entry().isCommand())
                reader.number(element, Phase::State); // it must still be a good expression
            continue;
        }
        ArgumentReader arguments(reader, element, context, self);
        commands.push_back({element.entry().make(arguments), reader.offsetOf(element), element.name()});
    }
    return commands;
}

Selector selectorOf(ValueReader& reader, Element element)
{
    return {reader.reference(element, "class"), reader.reference(element, "object")};
}

Rule buildRule(ValueReader& reader, Element collision, NameId self)
{
    Rule rule{.source = reader.offsetOf(collision)};
    rule.commands = buildCommands(reader, collision, self, &rule.solid);
    if (contextOf(collision) == EdgeRule)
        return rule;
    rule.other = selectorOf(reader, collision);
    rule.unless = reader.reference(collision, "unless");
    if (const std::string side = collision.attribute("side"); !side.empty())
        rule.sides = sidesOf(side);
    if (const Element slower = collision.child(Word::Slower))
        rule.slower = reader.number(slower, Phase::Build);
    if (const Element faster = collision.child(Word::Faster))
        rule.faster = reader.number(faster, Phase::Build);
    if (const Element watch = collision.child(Word::Watch))
        rule.watch = booleanOf(watch.text()).value_or(false);
    return rule;
}

void addEdgeRule(ValueReader& reader, Element collision, NameId self, Behaviour& behaviour)
{
    const SideSet edges = sidesOf(collision.attribute("edge"));
    for (const Side edge : sides) {
        if (!includes(edges, edge))
            continue;
        reader.setDraw(bitOf(edge));
        const Rule& rule = behaviour.edgeRules[indexOf(edge)].emplace_back(buildRule(reader, collision, self));
        behaviour.edges |= bitOf(edge);
        behaviour.solidEdges |= rule.solid ? bitOf(edge) : 0;
        behaviour.stickyEdges |= rule.holds<command::Stick>() ? bitOf(edge) : 0;
    }
    reader.setDraw(0);
}

std::optional<Condition> buildCondition(ValueReader& reader, Element element)
{
    Condition condition{.objects = selectorOf(reader, element), .source = reader.offsetOf(element)};
    condition.commands = buildCommands(reader, element, noName);
    for (const auto& [word, test] :
         {std::pair(Word::AtLeast, Condition::Test::AtLeast), std::pair(Word::AtMost, Condition::Test::AtMost),
          std::pair(Word::Remaining, Condition::Test::Remaining)}) {
        const Element limit = element.child(word);
        if (!limit)
            continue;
        condition.test = test;
        condition.limit = reader.number(limit, Phase::State);
        if (word == Word::Remaining)
            return condition;
        condition.variable = reader.reference(element, "variable", condition.objects);
        if (condition.variable == noName)
            reader.report({Severity::Error, "missing", element.begin(),
                           fmt::format("a condition with <{}> needs variable=\"...\"", limit.name())});
        return condition;
    }
    return std::nullopt;
}

} // namespace

void reportRepeats(ValueReader& reader, Element list, Word word, std::string_view attribute, std::string_view outcome)
{
    std::set<std::string> seen;
    for (const Element child : list.childCount() > 1 ? list.children(word) : std::vector<Element>()) {
        const std::string name = child.attribute(attribute);
        if (!seen.insert(word == Word::Input ? folded(name) : name).second && !name.empty())
            reader.report({Severity::Warning, "duplicate", child.offsetOf(attribute),
                           fmt::format("there is already {} {} for {}; {}",
                                       word == Word::Input || word == Word::Action ? "an" : "a", child.name(),
                                       inQuotes(name), outcome)});
    }
}

Behaviour buildBehaviour(ValueReader& reader, Element declaration)
{
    const NameId self = reader.intern(declaration.attribute("name"));
    Behaviour behaviour;
    for (const Element collision : declaration.child(Word::Collisions).children()) {
        if (collision.word() != Word::Collision)
            continue;
        if (contextOf(collision) == EdgeRule)
            addEdgeRule(reader, collision, self, behaviour);
        else
            behaviour.watches |= behaviour.rules.emplace_back(buildRule(reader, collision, self)).watch;
    }
    const Element actions = declaration.child(Word::Actions);
    for (const Element action : actions.children(Word::Action))
        behaviour.actions.push_back({reader.intern(action.attribute("name")), buildCommands(reader, action, self)});
    reportRepeats(reader, actions, Word::Action, "name", "only the last counts");
    return behaviour;
}

State buildState(ValueReader& reader, Element element)
{
    const std::string name = element.attribute("name");
    State state{.name = reader.intern(name.empty() ? "(unnamed)" : name)};
    for (const Element show : element.child(Word::Shows).children()) {
        if (const NameId shown = show.word() == Word::Show ? reader.reference(show, "object") : noName; shown != noName)
            state.shows.push_back(shown);
    }
    for (const Element input : element.child(Word::Inputs).children(Word::Input))
        state.inputs.push_back(
            {keyNamed(folded(input.attribute("button"))).value_or(unknownKey), buildCommands(reader, input, noName)});
    reportRepeats(reader, element.child(Word::Inputs), Word::Input, "button", "only the last counts");
    for (const Element condition : element.child(Word::Conditions).children(Word::Condition)) {
        if (auto built = buildCondition(reader, condition))
            state.conditions.push_back(std::move(*built));
    }
    return state;
}

} // namespace carom
