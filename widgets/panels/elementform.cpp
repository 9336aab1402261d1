#include "widgets/panels/elementform.h"

#include "compiler/spritebuilder.h"
#include "document/markup.h"
#include "editing/grouping.h"
#include "editing/mentions.h"
#include "editing/presets.h"

namespace carom {
namespace {

/// A longer list is left to the XML tab, since each entry is a row of widgets.
constexpr std::size_t mostListed = 60;

std::string newLine(Vec2 from, Vec2 to)
{
    return markup::tag("line", editing::xyTag("from", from) + editing::xyTag("to", to));
}

/// Swaps whatever fills the slot for a new element of that word, keeping its colour.
Edit swapped(Element parent, const Slot& slot, Word word)
{
    std::vector<Element> old;
    std::ranges::copy_if(parent.children(), std::back_inserter(old),
                         [&](Element each) { return std::ranges::count(slot.words, each.word()) > 0; });
    if (!old.empty() && old.front().word() == word)
        return {};
    if (word == Word::Grid || (!old.empty() && old.front().word() == Word::Grid && shapeIn(parent).word() == word))
        return editing::toggleGrid(parent);
    std::string xml = word == Word::Line ? newLine({0, 0}, {40, 20}) : markup::blank(word);
    if (old.empty())
        return markup::insert(parent, word, {xml});
    if (const Element color = old.front().child(Word::Color);
        color && entryOf(word).slotOf(Word::Color) < entryOf(word).children.size())
        xml.insert(xml.rfind('<'), markup::tag("color", markup::escaped(color.text())));
    Edit edit = markup::replace(old.front(), xml);
    for (const Element rest : std::span(old).subspan(1))
        edit += markup::remove(rest);
    return edit;
}

} // namespace

std::vector<Element> ElementForm::elementsAt(const Places& places) const
{
    std::vector<Element> elements;
    for (const editing::Place& place : places) {
        if (const Element element = place.in(m_editor.tree()))
            elements.push_back(element);
    }
    return elements;
}

void ElementForm::attributes(const Places& places, Word word)
{
    for (const Field& field : entryOf(word).attributes) {
        if (field.type == Type::Name && places.size() > 1)
            continue;
        m_form.fieldRow(word == Word::Window ? tr("title") : qt(field.name), qt(field.help));
        m_fields.control(
            places, word, field,
            {.whenMissing = word == Word::Member ? qt(declaredName(elementsAt(places).front())) : tr("none")});
    }
}

void ElementForm::children(const Places& places, Word word)
{
    std::vector<const Slot*> order;
    for (const Slot& slot : entryOf(word).children)
        order.push_back(&slot);
    // A long drawing would push everything else out of view.
    if ((places.front() / Word::Sprite).in(m_editor.tree()).childCount() > 3)
        std::ranges::rotate(order, order.begin() + 1);
    for (const Slot* each : order) {
        const Slot& slot = *each;
        if (slot.words.front() == Word::Collision && places.size() == 1)
            rules(places.front().in(m_editor.tree()));
        else if (slot.words.size() > 1 && !slot.repeats())
            choice(places, slot);
        else if (!slot.repeats())
            child(places, slot.words.front());
    }
}

void ElementForm::child(const Places& parents, Word word)
{
    const Entry& entry = entryOf(word);
    const Places places = parents / word;
    const Element only = parents.size() == 1 ? parents.front().in(m_editor.tree()) : Element();
    if (!m_fields.offers(entry.caromOnly) && word != Word::Physics)
        return;
    if (entry.text.type != Type::None) {
        leaf(places, word);
    } else if (entry.slotOf(Word::X) == 0) {
        pair(places, word);
    } else if (word == Word::Actions) {
        actions(only);
    } else if (word == Word::Variables || word == Word::Constants) {
        variables(only, word);
    } else if (const std::vector<Element> present = elementsAt(places); present.size() == places.size()) {
        m_form.heading(asSentence(qt(entry.name)));
        if (present.front().isOptional())
            m_fields.remover(present);
        attributes(places, word);
        children(places, word);
    } else if (only) {
        m_form.row();
        m_fields.adder(word, qt(entry.name), [&editor = m_editor, only, word] {
            editor.document().change(markup::insert(only, word, {markup::blank(word)}));
        });
    }
}

void ElementForm::leaf(const Places& places, Word word)
{
    const Entry& entry = entryOf(word);
    if (entry.text.type == Type::Boolean) {
        if (word != Word::Lockstep)
            m_form.fieldRow({});
        m_fields.control(places, word, entry.text, {});
        return;
    }
    static const std::map<Word, QString> defaults{{Word::Physics, tr("classic, for XMLGameEngine")},
                                                  {Word::Type, tr("box (default)")}};
    Caption& label = m_form.fieldRow(qt(entry.name), qt(entry.help));
    m_fields.control(places, word, entry.text,
                     {.whenMissing = defaults.contains(word) ? defaults.at(word) : QString(), .scrubbers = {&label}});
}

void ElementForm::pair(const Places& places, Word word)
{
    const Entry& entry = entryOf(word);
    const std::vector<Element> present = elementsAt(places);
    const Element shown = present.empty() ? Element() : present.front();
    const bool inherits
        = m_editor.tree().elementAt(places.front().anchor).word() == Word::Member && shown.childCount() < 2;
    const bool brief = !inherits && std::ranges::all_of(shown.children(), [](Element part) {
        return editing::valueText(part).size() <= 7 && !part.child(Word::Random);
    });
    for (const Word part : {Word::X, Word::Y}) {
        if (part == Word::X || !brief)
            m_form.fieldRow(part == Word::X ? qt(entry.name) : QString(), qt(entry.help));
        Caption& label = m_form.caption(qt(entryOf(part).name), Caption::Look::Quiet);
        m_fields.control(places / part, part, entryOf(part).text,
                         {.whenMissing = shown || word != Word::SharedPosition ? "0" : tr("each member's own"),
                          .scrubbers = {&label}});
    }
    if (shown && shown.isOptional() && word != Word::SharedPosition && word != Word::SharedVelocity)
        m_fields.remover(present);
}

void ElementForm::choice(const Places& parents, const Slot& slot)
{
    const std::vector<Element> holders = elementsAt(parents);
    const auto wordIn = [&](Element holder) {
        const auto found
            = std::ranges::find_if(slot.words, [&](Word word) { return static_cast<bool>(holder.child(word)); });
        return found == slot.words.end() ? Word::Unknown : *found;
    };
    const Word word = wordIn(holders.front());
    const bool alike
        = word != Word::Unknown && std::ranges::all_of(holders, [&](Element each) { return wordIn(each) == word; });
    const QString holder = qt(holders.front().name());
    m_form.fieldRow(holders.front().word() == Word::Grid
                        ? tr("each cell")
                        : (holders.front().word() == Word::Text ? tr("shows") : tr("kind")));
    m_form.picker(holder + " kind", Chip::Look::Choice, alike ? qt(entryOf(word).name) : tr("mixed"),
                  qt(entryOf(word).help), [&editor = m_editor, holders, &slot] {
                      Options options;
                      for (const Word each : slot.words) {
                          options.push_back({qt(entryOf(each).name),
                                             [&editor, holders, &slot, each] {
                                                 editor.apply(tr("Make it a %1").arg(qt(entryOf(each).name)), [&] {
                                                     Edit edit;
                                                     for (const Element parent : holders)
                                                         edit += swapped(parent, slot, each);
                                                     editor.document().change(edit);
                                                 });
                                             },
                                             qt(entryOf(each).help)});
                      }
                      return options;
                  });
    if (!alike || (word == Word::Line && holders.size() > 1))
        return;
    if (word == Word::Line)
        lines(holders.front());
    else if (entryOf(word).text.type != Type::None)
        leaf(parents / word, word);
    else
        children(parents / word, word);
}

void ElementForm::lines(Element sprite)
{
    const std::vector<Element> all = sprite.children(Word::Line);
    for (const Element line : std::span(all).first(std::min(all.size(), mostListed))) {
        const Places place = placesOf({line});
        m_form.row();
        for (const Word end : {Word::From, Word::To}) {
            m_form.caption(qt(entryOf(end).name), Caption::Look::Quiet);
            for (const Word part : {Word::X, Word::Y})
                m_fields.control(place / end / part, part, entryOf(part).text, {.snug = true});
        }
        m_fields.control(place / Word::Color, Word::Color, entryOf(Word::Color).text, {});
        m_form.caption(tr("thick"), Caption::Look::Quiet);
        m_fields.control(place / Word::Thickness, Word::Thickness, entryOf(Word::Thickness).text, {.snug = true});
        if (all.size() > 1)
            m_fields.remover({line});
    }
    if (all.size() > mostListed)
        m_form.note(tr("%1 more are in the XML tab.").arg(all.size() - mostListed));
    m_form.row();
    m_fields.adder(Word::Line, tr("line"), [&editor = m_editor, sprite, last = all.back().child(Word::To)] {
        const Vec2 from{editor.compiler().valueOf(last.child(Word::X)).value_or(0),
                        editor.compiler().valueOf(last.child(Word::Y)).value_or(0)};
        editor.document().change(markup::insert(sprite, Word::Line, {newLine(from, from + Vec2{30, 0})}));
    });
}

void ElementForm::rules(Element collisions)
{
    m_form.heading(tr("Rules"));
    const std::vector<Element> all = collisions.children(Word::Collision);
    for (const Element rule : std::span(all).first(std::min(all.size(), mostListed)))
        m_sentences.rule(rule);
    if (all.size() > mostListed)
        m_form.note(tr("%1 more are in the matrix of the Rules tab.").arg(all.size() - mostListed));
    m_form.row();
    m_sentences.ruleAdder(collisions.parent());
}

void ElementForm::actions(Element declaration)
{
    if (!declaration)
        return;
    m_form.heading(tr("Actions"));
    const Element list = declaration.child(Word::Actions);
    for (const Element action : list.children(Word::Action))
        m_sentences.action(action);
    m_form.row();
    m_fields.adder(Word::Action, tr("action"), [&editor = m_editor, declaration, list] {
        // The four directions come first, since that is what most actions are.
        const std::vector<std::string_view>& directions = entryOf(commandNamed("move")).attribute("direction")->choices;
        const auto free = std::ranges::find_if(
            directions, [&](std::string_view each) { return editing::freeName(list, std::string(each)) == each; });
        const std::string name = free == directions.end() ? editing::freeName(list, "action") : std::string(*free);
        editor.document().change(markup::insertInList(declaration, Word::Actions, Word::Action,
                                                      {markup::blank(Word::Action, {{"name", name}})}));
    });
}

void ElementForm::variables(Element holder, Word list)
{
    if (!holder)
        return;
    m_form.heading(list == Word::Constants ? tr("Named numbers") : tr("Variables"));
    const Entry& entry = entryOf(Word::Variable);
    const std::vector<Element> all = holder.child(list).children(Word::Variable);
    for (const Element variable : std::span(all).first(std::min(all.size(), mostListed))) {
        m_form.row();
        m_fields.control(placesOf({variable}), Word::Variable, entry.attributes.front(), {});
        Caption& equals = m_form.caption("=", Caption::Look::Quiet);
        m_fields.control(placesOf({variable}), Word::Variable, entry.text, {.scrubbers = {&equals}});
        m_fields.remover({variable});
    }
    if (all.size() > mostListed)
        m_form.note(tr("%1 more are in the XML tab.").arg(all.size() - mostListed));
    m_form.row();
    m_fields.adder(Word::Variable, list == Word::Constants ? tr("named number") : tr("variable"),
                   [&editor = m_editor, holder, list] {
                       const std::string name
                           = editing::freeName(holder.child(list), list == Word::Constants ? "size" : "score");
                       editor.document().change(markup::insertInList(
                           holder, list, Word::Variable, {markup::blank(Word::Variable, {{"name", name}})}));
                   });
}

} // namespace carom
