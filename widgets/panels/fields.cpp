#include "widgets/panels/fields.h"

#include "compiler/crosscheck.h"
#include "compiler/expression.h"
#include "compiler/loadedgame.h"
#include "compiler/pictures.h"
#include "compiler/symbols.h"
#include "debugger/framelog.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "editing/mentions.h"
#include "editing/rename.h"
#include "widgets/controls/theme.h"
#include "widgets/core/keylayout.h"

#include <QColorDialog>
#include <QDir>
#include <QFileDialog>

namespace carom {
namespace {

QStringList toList(const std::vector<std::string>& names)
{
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), [](const std::string& name) { return qt(name); });
    return list;
}

/// Tells an element from the others, and stays the same when text elsewhere grows or shrinks.
QString identityOf(Element element)
{
    QString identity;
    for (Element at = element; at; at = at.parent()) {
        const std::string name = at.attribute("name");
        identity += ' ' + (name.empty() ? QString::number(at.index()) : qt(name));
    }
    return identity;
}

QString hexOf(QColor color)
{
    return color.alpha() == 255 ? color.name() : color.name() + color.name(QColor::HexArgb).mid(1, 2);
}

} // namespace

Places placesOf(const std::vector<Element>& elements)
{
    Places places;
    places.reserve(elements.size());
    for (const Element element : elements)
        places.push_back({element.begin(), {}});
    return places;
}

Places operator/(const Places& places, Word word)
{
    Places below;
    below.reserve(places.size());
    for (const editing::Place& place : places)
        below.push_back(place / word);
    return below;
}

QString controlName(Word word, const Field& field)
{
    return qt(entryOf(word).name) + (field.name.empty() ? QString() : '@' + qt(field.name));
}

/// A field in some places, with what it now holds.
struct Fields::Binding {
    Editor* editor = nullptr;
    Places places;
    Word word = Word::Unknown;
    const Field* field = nullptr;
    Element first;
    std::string value; // empty if mixed
    bool mixed = false;
    bool optional = false;
    QString name;

    QString label() const { return tr("Change %1").arg(qt(field->name.empty() ? entryOf(word).name : field->name)); }

    /// A member's own value, else its group's.
    std::string effective(const editing::Place& place) const
    {
        const Tree& tree = editor->tree();
        const Element anchor = tree.elementAt(place.anchor);
        const Element own = place.in(tree);
        return editing::read(
            own || anchor.word() != Word::Member ? own : editing::Place{anchor.parent().begin(), place.path}.in(tree),
            *field);
    }

    Edit editFor(const std::string& text) const
    {
        const Tree& tree = editor->tree();
        std::vector<Element> elements;
        std::ranges::transform(places, std::back_inserter(elements),
                               [&](const editing::Place& place) { return place.in(tree); });
        if (field->type == Type::Name)
            return editing::rename(elements.front(), text);
        if (field->type == Type::Class)
            return editing::reclass(elements, text);
        Edit edit;
        for (const editing::Place& place : places)
            edit += editing::write(tree, place, *field, text);
        return edit;
    }

    void set(const QString& text) const
    {
        editor->apply(field->type == Type::Name ? tr("Rename") : label(), [&] {
            Document& document = editor->document();
            document.change(editFor(text.toStdString()));
            if (field->needs == Needs::Action)
                keepActionValid(places.front().in(document.tree()));
        });
    }

    /// A trigger that is pointed at another object takes one of that object's actions.
    void keepActionValid(Element trigger) const
    {
        const Program& program = *editor->program();
        const ObjectId owner = program.objectNamed(trigger.attribute("object"));
        const auto actions = owner == noObject
            ? std::vector<std::string>()
            : candidatesFor(program, Type::ActionRef, {.name = program.objects[owner].name});
        if (!actions.empty() && std::ranges::count(actions, trigger.attribute("action")) == 0)
            editor->document().change(markup::setAttribute(trigger, "action", actions.front()));
    }

    void shift(double by) const
    {
        Edit edit;
        for (const editing::Place& place : by == 0 ? Places() : places) {
            const std::string now = effective(place);
            const bool isSize = word == Word::Width || word == Word::Height || word == Word::Radius
                || word == Word::Size || word == Word::Thickness;
            const double step = isSize ? std::max(by, -plainNumber(now).value_or(infinity)) : by;
            edit += editing::write(editor->tree(), place, *field,
                                   editing::shiftedValueText(now.empty() ? field->initial : now, step));
        }
        editor->document().change(edit);
    }
};

void Fields::control(const Places& places, Word word, const Field& field, const Manner& manner)
{
    const Tree& tree = m_editor.tree();
    Binding binding{&m_editor, places, word, &field, places.front().in(tree)};
    binding.value = editing::read(binding.first, field);
    binding.mixed = std::ranges::any_of(
        places, [&](const editing::Place& place) { return editing::read(place.in(tree), field) != binding.value; });
    binding.optional = !field.required || (field.name.empty() && (!binding.first || binding.first.isOptional()));
    binding.name = controlName(word, field);
    if (const auto& path = places.front().path; (word == Word::X || word == Word::Y) && path.size() > 1)
        binding.name.prepend(qt(entryOf(path[path.size() - 2]).name) + '/');
    if (binding.mixed)
        binding.value.clear();

    if (field.type == Type::Boolean) {
        const bool initial = booleanOf(field.initial).value_or(false);
        const bool on = booleanOf(binding.value).value_or(initial);
        const Qt::CheckState state = on ? Qt::Checked : Qt::Unchecked;
        m_form.toggle(binding.name, manner.snug ? QString() : binding.name,
                      binding.mixed ? Qt::PartiallyChecked : state, qt(field.help), [=](bool checked) {
                          const QString text = checked ? "true" : "false";
                          binding.set(binding.optional && checked == initial && !manner.snug ? QString() : text);
                      });
    } else if (field.type == Type::Button) {
        keyControl(binding);
    } else if (field.type == Type::Choice || field.type == Type::Color || isReference(field.type)) {
        choiceControl(binding, manner);
    } else {
        textControl(binding, manner);
    }
}

void Fields::textControl(const Binding& binding, const Manner& manner)
{
    const Field& field = *binding.field;
    const QString identity
        = QString::number(binding.places.size()) + identityOf(m_editor.tree().elementAt(binding.places.front().anchor));
    const QString help = qt(field.help)
        + (field.type == Type::Value
               ? tr("\nA number, an expression, or \"1 to 3\" for a random one. Up and Down step it.")
               : QString());
    ValueEdit& edit = m_form.edit(binding.name, identity, qt(binding.value), help, manner.snug);
    edit.onCommit = [binding](const QString& text) { binding.set(text); };
    const std::string inherited = binding.first ? "" : binding.effective(binding.places.front());
    if (binding.mixed)
        edit.setPlaceholderText(tr("mixed"));
    else if (!inherited.empty())
        edit.setPlaceholderText(tr("%1 (the group's)").arg(qt(inherited)));
    else
        edit.setPlaceholderText(manner.whenMissing.isEmpty() ? qt(field.initial) : manner.whenMissing);

    Editor& editor = m_editor;
    if (field.type == Type::Value || field.type == Type::Integer) {
        makeNumeric(edit, binding, manner);
    } else if (field.type == Type::Class) {
        edit.completions = [&editor] { return toList(candidatesFor(*editor.program(), Type::Class)) << "projectile"; };
    } else if (field.type == Type::Path) {
        m_form.chip("browse", Chip::Look::Icon, {}, tr("Choose an image file."), icon("open")).onClick
            = [&editor, binding, parent = &m_form] {
                  const QDir folder(folderOf(editor.document().path()));
                  const std::shared_ptr<const Program> before = editor.program();
                  const QString file = QFileDialog::getOpenFileName(parent, tr("Choose an image"), folder.path(),
                                                                    tr("Images (%1)").arg(imagePatterns));
                  if (!file.isEmpty() && editor.program() == before)
                      binding.set(editor.document().path().isEmpty() ? file : folder.relativeFilePath(file));
              };
    }
}

void Fields::makeNumeric(ValueEdit& edit, const Binding& binding, const Manner& manner)
{
    Editor& editor = m_editor;
    edit.onStep = [&editor, binding](double by) { editor.apply(binding.label(), [&] { binding.shift(by); }); };
    for (Caption* scrubber : manner.scrubbers) {
        scrubber->setScrub({[&editor, binding](double total) { editor.preview([&] { binding.shift(total); }); },
                            [&editor, label = binding.label()] { editor.document().commit(label); },
                            [&editor] { editor.document().cancel(); }});
    }
    if (binding.field->type != Type::Value)
        return;
    edit.completions = [&editor] {
        QStringList names = toList(editor.compiler().expressionNames(*editor.program()));
        for (const std::string_view function : functionNames())
            names << qt(function) + '(';
        return names;
    };
    if (binding.value.empty() || plainNumber(binding.value))
        return;
    const auto result
        = editor.compiler().valueOf(binding.first, declaredName(binding.first.enclosing({Word::Object, Word::Member})));
    if (!manner.snug || !result)
        edit.setResult(result ? "= " + qt(rounded(*result)) : "?", !result);
    else
        m_form.caption("= " + qt(rounded(*result)), Caption::Look::Quiet);
}

std::vector<std::string> Fields::choicesFor(Element element, const Field& field) const
{
    if (field.type == Type::Choice)
        return {field.choices.begin(), field.choices.end()};
    if (field.type == Type::Color || field.type == Type::Button) {
        const std::span<const std::string_view> names = field.type == Type::Color ? colorNames() : std::span(keyNames);
        return {names.begin(), names.end()};
    }
    const Program& program = *m_editor.program();
    const auto idOf = [&](const std::string& name) { return name.empty() ? noName : program.idOf(name); };
    const std::string owner = element.word() == Word::Condition || field.type == Type::ActionRef
        ? element.attribute("object")
        : element.enclosing({Word::Object, Word::Group}).attribute("name");
    std::vector<std::string> names
        = candidatesFor(program, field.type, {idOf(element.attribute("class")), idOf(owner)});
    if (field.needs != Needs::Nothing) {
        // Only what the command could do something with.
        std::set<std::string_view> able;
        for (const Object& object : program.objects) {
            if (field.needs == Needs::Action ? !object.behaviour->actions.empty() : !object.enabled)
                able.insert(program.names[object.owner]);
        }
        std::erase_if(names, [&](const std::string& name) { return !able.contains(name); });
    }
    return names;
}

void Fields::choiceControl(const Binding& binding, const Manner& manner)
{
    const Field& field = *binding.field;
    const bool color = field.type == Type::Color;
    const bool hex = color && offers(true);
    const auto captionOf = [color](const std::string& value) { return color ? qt(value).remove("color.") : qt(value); };
    const auto pictureOf = [color](std::string_view value) {
        return color ? swatch(QColor::fromRgba(colorOf(value).value_or(0))) : QIcon();
    };
    const std::string shown = binding.value.empty() && color ? std::string(field.initial) : binding.value;
    const QString missing = manner.whenMissing.isEmpty() ? tr("none") : manner.whenMissing;
    const auto options = [=, *this] {
        Options all;
        if (binding.optional)
            all.push_back({color ? tr("default") : missing, [=] { binding.set({}); }});
        for (const std::string& choice : choicesFor(binding.first, field))
            all.push_back({captionOf(choice), [=] { binding.set(qt(choice)); }, {}, pictureOf(choice)});
        if (hex)
            all.push_back({tr("Other…"), [=, *this] {
                               const std::shared_ptr<const Program> before = m_editor.program();
                               const QColor chosen
                                   = QColorDialog::getColor(QColor::fromRgba(colorOf(shown).value_or(~0U)), &m_form, {},
                                                            QColorDialog::ShowAlphaChannel);
                               if (chosen.isValid() && m_editor.program() == before)
                                   binding.set(hexOf(chosen));
                           }});
        return all;
    };
    const auto fromText = [=](const QString& text) {
        return hex && colorOf(text.toStdString())
            ? std::optional<Option>({text, [=] { binding.set(text); }, {}, pictureOf(text.toStdString())})
            : std::nullopt;
    };
    const QString caption = shown.empty() ? missing : captionOf(shown);
    m_form.picker(binding.name, Chip::Look::Choice, binding.mixed ? tr("mixed") : caption, qt(field.help), options,
                  fromText, binding.mixed ? QIcon() : pictureOf(shown));
}

void Fields::keyControl(const Binding& binding)
{
    Chip& chip = m_form.chip(binding.name, Chip::Look::Choice, qt(binding.value), tr("Click, and then press the key."));
    chip.onKey = [binding](const QKeyEvent& event) { binding.set(qt(keyNames[gameKeyOf(event)])); };
}

void Fields::remover(const std::vector<Element>& elements)
{
    const QString name = qt(elements.front().name());
    m_form.alignRight();
    m_form.chip("remove " + name, Chip::Look::Icon, {}, tr("Remove this %1.").arg(name), icon("remove")).onClick
        = [&editor = m_editor, elements, name] { editor.erase(tr("Remove %1").arg(name), elements); };
}

void Fields::adder(Word word, const QString& text, const Document::Steps& steps)
{
    const QString name = qt(entryOf(word).name);
    m_form.chip("add " + name, Chip::Look::Add, "+ " + text, qt(entryOf(word).help)).onClick
        = [&editor = m_editor, &form = m_form, name, steps] {
              if (editor.apply(tr("Add %1").arg(name), steps))
                  form.focusField(name + "@name", true);
          };
}

void Fields::problemsIn(Span span)
{
    constexpr int mostShown = 4;
    const Diagnostics& all = m_editor.diagnostics();
    int shown = 0;
    for (auto each = std::ranges::lower_bound(all, span.begin, {}, &Diagnostic::offset);
         each != all.end() && each->offset < span.end && shown < mostShown; ++each) {
        if (each->severity == Severity::Note)
            continue;
        ++shown;
        m_form.row();
        m_form.chip("problem", Chip::Look::Icon, {}, tr("Show it in the XML."), icon(qt(nameOf(each->severity))))
            .onClick = [&editor = m_editor, offset = each->offset] { emit editor.revealRequested(offset, true); };
        m_form.paragraph(asSentence(qt(each->message)));
        if (const Fix& fix = each->fix; !fix.edit.isEmpty()) {
            m_form.row(1);
            m_form.chip("fix", Chip::Look::Action, qt(fix.label), tr("Mend this problem.")).onClick
                = [&editor = m_editor, fix] { editor.apply(qt(fix.label), fix.edit); };
        }
    }
}

} // namespace carom
