#include "widgets/panels/sentences.h"

#include "compiler/crosscheck.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "editing/arrange.h"
#include "editing/rules.h"
#include "simulation/dispatch.h"
#include "widgets/controls/theme.h"
#include "widgets/core/player.h"

#include <QRegularExpression>

namespace carom {
namespace {

using editing::RuleSubject;

const Field& fieldOf(const Entry& entry, std::string_view name)
{
    return name.empty() ? entry.text : *entry.attribute(name);
}

/// The name in a template's first {field}.
std::string_view firstField(std::string_view pattern)
{
    const std::size_t open = pattern.find('{');
    return pattern.substr(open + 1, pattern.find('}') - open - 1);
}

/// Calls `visit(part, optional)` with each stretch of a template.
template <class Visit> void forEachPart(std::string_view pattern, Visit visit)
{
    while (!pattern.empty()) {
        const bool optional = pattern.starts_with('[');
        const std::size_t end = std::min(pattern.find(optional ? ']' : '['), pattern.size());
        visit(pattern.substr(optional ? 1 : 0, optional ? end - 1 : end), optional);
        pattern.remove_prefix(optional ? end + 1 : end);
    }
}

std::string_view patternOf(const Entry& entry, Context context)
{
    return (context & AnyRule) != 0 && !entry.ruleSentence.empty() ? entry.ruleSentence : entry.sentence;
}

/// With an element's values or, without one, with gaps.
QString plainly(const Entry& entry, std::string_view pattern, Element element = {})
{
    static const QRegularExpression placeholder(R"(\{(\w*)\})");
    QString text;
    forEachPart(pattern, [&](std::string_view part, bool optional) {
        if (optional && editing::read(element, fieldOf(entry, firstField(part))).empty())
            return;
        const QString source = qt(part);
        qsizetype done = 0;
        text += optional && !part.starts_with(',') ? " " : "";
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(source)) {
            const QString value = qt(editing::read(element, fieldOf(entry, match.captured(1).toStdString())));
            text += source.mid(done, match.capturedStart() - done)
                + (element ? (value.isEmpty() ? tr("the game") : value) : "…");
            done = match.capturedEnd();
        }
        text += source.mid(done);
    });
    return text;
}

QString describe(const RuleSubject& target)
{
    static const QHash<QString, QString> edges{{"all", tr("any edge")},
                                               {"horizontal", tr("the left or right edge")},
                                               {"vertical", tr("the top or bottom edge")}};
    if (target.attribute == "edge")
        return edges.value(qt(target.value), tr("the %1 edge").arg(qt(target.value)));
    if (target.attribute == "class")
        return tr("any %1").arg(qt(target.value));
    return target.attribute.empty() ? tr("anything") : qt(target.value);
}

RuleSubject targetOf(Element element)
{
    for (const char* attribute : {"edge", "object", "class"}) {
        if (std::string value = element.attribute(attribute); !value.empty())
            return {attribute, std::move(value)};
    }
    return {};
}

Options targetOptions(const Program& program, bool edges, const std::function<void(const RuleSubject&)>& choose)
{
    Options options;
    const auto offer = [&](const RuleSubject& target, const QString& picture) {
        options.push_back({describe(target), [=] { choose(target); }, {}, icon(picture)});
    };
    offer({}, "rule");
    for (const std::string& name : candidatesFor(program, Type::ClassRef))
        offer({"class", name}, "group");
    for (const std::string_view edge :
         edges ? entryOf(Word::Collision).attribute("edge")->choices : std::vector<std::string_view>())
        offer({"edge", std::string(edge)}, "fit");
    std::set<std::string_view> unable; // to be touched
    for (const Object& object : program.objects) {
        if (edges && !object.enabled && !object.projectile)
            unable.insert({program.names[object.owner], program.names[object.declaredName()]});
    }
    for (const std::string& name : candidatesFor(program, Type::ObjectRef)) {
        if (!unable.contains(name))
            offer({"object", name}, "rectangle");
    }
    return options;
}

/// What the engine's dispatch says that the rule is about.
Editor::Spotlight matchesOf(const Program& program, Element rule)
{
    Editor::Spotlight spotlight{{}, sidesOf(rule.attribute("edge"))};
    const auto [owner, end] = editing::objectsOf(program, rule.enclosing({Word::Object, Word::Group}));
    for (const Rule& compiled :
         owner < end ? std::span(program.objects[owner].behaviour->rules) : std::span<const Rule>()) {
        for (ObjectId id = 0; id < program.objectCount() && program.sourceOf(owner, compiled.source) == rule.begin();
             ++id) {
            const Object& other = program.objects[id];
            if ((id != owner || end - owner > 1) && (other.enabled || other.projectile)
                && accepts(compiled.other, other) && !inOneBlock(program, owner, id))
                spotlight.objects.push_back(id);
        }
    }
    return spotlight;
}

} // namespace

QString plainCommands(Element list)
{
    QStringList parts;
    for (const Element command : list.children()) {
        if (command.entry().isCommand())
            parts << plainly(command.entry(), patternOf(command.entry(), contextOf(list)), command);
    }
    return parts.isEmpty() ? tr("nothing") : parts.join(", ");
}

QString plainRule(Element rule)
{
    QString filters = plainly(rule.entry(), rule.entry().sentence, rule);
    for (const Element child : rule.children()) {
        if (!child.entry().isCommand() && child.word() != Word::Unknown)
            filters += ", " + plainly(child.entry(), child.entry().sentence, child);
    }
    return tr("When %1 touches %2%3: %4")
        .arg(qt(rule.enclosing({Word::Object, Word::Group}).attribute("name")), describe(targetOf(rule)), filters,
             plainCommands(rule));
}

void Sentences::words(Element element, std::string_view pattern)
{
    Caption* last = nullptr;
    while (!pattern.empty()) {
        const std::size_t open = std::min(pattern.find('{'), pattern.size());
        if (const std::string_view plain
            = trimmed(pattern.substr(pattern.starts_with(',') ? 1 : 0, open - (pattern.starts_with(',') ? 1 : 0)));
            !plain.empty())
            last = &m_form.caption(qt(plain));
        if (open == pattern.size())
            return;
        const Field& field = fieldOf(element.entry(), firstField(pattern));
        Fields::Manner manner{
            .snug = true, .whenMissing = field.type == Type::ObjectRef ? tr("the whole game") : tr("(leave this out)")};
        if (last)
            manner.scrubbers = {last};
        m_fields.control(placesOf({element}), element.word(), field, manner);
        pattern.remove_prefix(pattern.find('}') + 1);
    }
}

Options Sentences::phrase(Element element, std::string_view pattern)
{
    Options extras;
    forEachPart(pattern, [&](std::string_view part, bool optional) {
        const Field* field = optional ? &fieldOf(element.entry(), firstField(part)) : nullptr;
        if (!field || !editing::read(element, *field).empty()) {
            words(element, part);
            return;
        }
        if (!m_fields.offers(field->caromOnly))
            return;
        const QString label = plainly(element.entry(), part.substr(part.starts_with(", ") ? 2 : 0));
        extras.push_back(
            {label,
             [fields = m_fields, element, field] {
                 std::vector<std::string> choices = field->type == Type::Value ? std::vector<std::string>{"0.8"}
                                                                               : fields.choicesFor(element, *field);
                 if (choices.size() > 1) // "unless" is hardly about the very class that the rule is
                     std::erase(choices, element.attribute("class"));
                 if (choices.empty())
                     emit fields.editor().noticed(
                         {tr("There is nothing to choose yet: %1").arg(qt(field->help)), Notice::Tone::Warning});
                 else
                     fields.editor().apply(tr("Change %1").arg(qt(element.name())),
                                           markup::set(element, *field, choices.front()));
             },
             qt(field->help)});
    });
    return extras;
}

void Sentences::grip(Element element)
{
    const Element list = element.parent();
    const std::size_t slot = list.entry().slotOf(element.word());
    const auto first
        = std::ranges::find_if(list.children(), [&](Element each) { return list.entry().slotOf(each.word()) == slot; });
    m_form.grip("move " + qt(element.name()), list.begin(),
                [&editor = m_editor, element, base = first.index](int place) {
                    editor.apply(tr("Reorder"), markup::moveTo(element, base + static_cast<std::size_t>(place)));
                });
}

void Sentences::commands(Element list)
{
    const Context context = contextOf(list);
    for (const Element command : list.children()) {
        if (!command.entry().isCommand())
            continue;
        m_form.row(1);
        grip(command);
        if (Options extras = phrase(command, patternOf(command.entry(), context)); !extras.empty())
            m_form.picker("extend " + qt(command.name()), Chip::Look::Add, "…", tr("More that this command can say."),
                          [extras = std::move(extras)] { return extras; });
        m_fields.remover({command});
    }
    m_form.row(2);
    m_form.picker("add command", Chip::Look::Add, tr("+ do"), tr("Add a command."), [fields = m_fields, list, context] {
        Editor& editor = fields.editor();
        Options options;
        for (const Entry& entry : vocabulary()) {
            if (!entry.isCommand() || !entry.actsIn(context, editor.program()->physics.solids)
                || !fields.offers(entry.caromOnly))
                continue;
            const std::string obstacle = editing::obstacleTo(*editor.program(), list, entry.word);
            const QString sentence = plainly(entry, patternOf(entry, context));
            Option& option = options.emplace_back(
                Option{sentence.startsWith(qt(entry.name)) ? sentence : qt(entry.name) + ": " + sentence,
                       {},
                       qt(obstacle.empty() ? entry.help : obstacle)});
            if (obstacle.empty())
                option.choose = [&editor, list, &entry] {
                    editor.apply(tr("Add %1").arg(qt(entry.name)),
                                 [&] { editing::addCommand(editor.document(), *editor.program(), list, entry.word); });
                };
        }
        return options;
    });
}

Options Sentences::filtersFor(Element rule) const
{
    Options options;
    for (const Slot& slot : rule.entry().children) {
        const Entry& entry = entryOf(slot.words.front());
        if (!slot.repeats() && !rule.child(entry.word) && m_fields.offers(entry.caromOnly))
            options.push_back(
                {plainly(entry, entry.sentence).remove(entry.text.type == Type::Boolean ? " …" : "\n"),
                 [&editor = m_editor, rule, &entry] {
                     const std::string xml = entry.text.type == Type::Boolean ? markup::tag(entry.name, "true")
                                                                              : markup::blank(entry.word);
                     editor.apply(tr("Add %1").arg(qt(entry.name)), markup::insert(rule, entry.word, {xml}));
                 },
                 qt(entry.help)});
    }
    return options;
}

void Sentences::breakpoint(Element rule)
{
    const Breakpoint onRule{Breakpoint::On::Rule,
                            rule.enclosing({Word::Object, Word::Group}).attribute("name"),
                            {},
                            static_cast<int>(rule.index() - rule.parent().child(Word::Collision).index())};
    const bool set = std::ranges::count(m_player.breakpoints(), onRule) > 0;
    m_form.alignRight();
    m_form
        .chip("breakpoint", Chip::Look::Icon, {}, tr("Pause whenever this rule runs."),
              icon(set ? "breakpoint" : "no-breakpoint"))
        .onClick = [&player = m_player, onRule] { player.toggleBreakpoint(onRule); };
}

void Sentences::rule(Element rule, const QString& lead)
{
    Editor& editor = m_editor;
    m_form.beginCard(rule.begin(), [&editor, rule](bool over) {
        editor.setSpotlight(over ? matchesOf(*editor.program(), rule) : Editor::Spotlight());
    });
    m_form.row();
    if (lead.isEmpty())
        grip(rule);
    m_form.caption(lead.isEmpty() ? tr("When") : tr("%1 When").arg(lead));
    m_form.caption(qt(rule.enclosing({Word::Object, Word::Group}).attribute("name")), Caption::Look::Strong);
    m_form.caption(tr("touches"));
    const RuleSubject target = targetOf(rule);
    m_form.picker("collision@target", Chip::Look::Choice, describe(target), tr("What the rule is about."),
                  [&editor, rule] {
                      return targetOptions(*editor.program(), true, [&editor, rule](const RuleSubject& chosen) {
                          editor.apply(tr("Change rule"), editing::retarget(rule, chosen));
                      });
                  });
    if (target.attribute == "object" && !rule.attribute("class").empty())
        words(rule, "of the class {class}");
    Options filters;
    if (contextOf(rule) == ObjectRule) {
        filters = phrase(rule, rule.entry().sentence);
        std::ranges::move(filtersFor(rule), std::back_inserter(filters));
    }
    breakpoint(rule);
    m_fields.remover({rule});
    for (const Element filter : rule.children()) {
        if (filter.entry().isCommand() || filter.word() == Word::Unknown)
            continue;
        m_form.row(1);
        m_form.caption(tr("and is"));
        words(filter, filter.entry().sentence);
        m_fields.remover({filter});
    }
    commands(rule);
    if (!filters.empty())
        m_form.picker("add filter", Chip::Look::Add, tr("+ only if"), tr("Narrow when the rule runs."),
                      [filters] { return filters; });
    m_fields.problemsIn(rule.span());
    m_form.endCard();
}

void Sentences::ruleAdder(Element declaration)
{
    m_form.picker("add collision", Chip::Look::Add, tr("+ rule"),
                  tr("Add a rule. You can also drag to what it is about with the right button."),
                  [&editor = m_editor, declaration] {
                      return targetOptions(*editor.program(), true, [&editor, declaration](const RuleSubject& chosen) {
                          editor.apply(tr("Add rule"),
                                       [&] { editor.document().change(editing::addRule(declaration, chosen)); });
                      });
                  });
}

void Sentences::action(Element action)
{
    m_form.beginCard(action.begin());
    m_form.row();
    grip(action);
    m_form.caption(tr("To do"));
    m_fields.control(placesOf({action}), Word::Action, *action.entry().attribute("name"), {});
    m_fields.remover({action});
    commands(action);
    m_fields.problemsIn(action.span());
    m_form.endCard();
}

void Sentences::input(Element input)
{
    m_form.beginCard(input.begin());
    m_form.row();
    grip(input);
    words(input, input.entry().sentence);
    m_fields.remover({input});
    commands(input);
    m_fields.problemsIn(input.span());
    m_form.endCard();
}

void Sentences::condition(Element condition)
{
    Editor& editor = m_editor;
    const std::vector<Word>& tests = condition.entry().children.front().words;
    const Element test = *std::ranges::find_if(
        condition.children(), [&](Element each) { return std::ranges::count(tests, each.word()) > 0; });
    m_form.beginCard(condition.begin());
    m_form.row();
    grip(condition);
    words(condition, test.word() == Word::Remaining ? "When the number of" : "When {variable} of");
    m_form.picker("condition@target", Chip::Look::Choice, describe(targetOf(condition)),
                  tr("Which objects the condition looks at."), [&editor, condition] {
                      return targetOptions(*editor.program(), false, [&editor, condition](const RuleSubject& chosen) {
                          editor.apply(tr("Change condition"), editing::retarget(condition, chosen));
                      });
                  });
    if (!condition.attribute("object").empty() && !condition.attribute("class").empty())
        words(condition, "of the class {class}");
    m_form.picker("condition test", Chip::Look::Choice, qt(test.entry().sentence), qt(test.entry().help),
                  [&editor, &tests, condition] {
                      Options options;
                      for (const Word word : tests) {
                          options.push_back({qt(entryOf(word).sentence),
                                             [&editor, condition, word] {
                                                 editor.apply(tr("Change condition"), [&] {
                                                     editor.document().change(
                                                         editing::setTest(*editor.program(), condition, word));
                                                 });
                                             },
                                             qt(entryOf(word).help)});
                      }
                      return options;
                  });
    if (test)
        words(test, "{}");
    m_fields.remover({condition});
    commands(condition);
    m_fields.problemsIn(condition.span());
    m_form.endCard();
}

} // namespace carom
