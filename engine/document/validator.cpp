#include "document/validator.h"

#include "document/fieldcheck.h"
#include "document/limits.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "document/tree.h"
#include "document/wellformed.h"

#include <QVarLengthArray>
#include <fmt/core.h>

namespace carom {
namespace {

constexpr std::size_t mostUnknownListed = 1'000; // in one element

std::string_view describe(Context context)
{
    switch (context) {
    case EdgeRule:
        return "a rule about an edge";
    case ObjectRule:
        return "a rule about an object";
    case InAction:
        return "an action";
    default:
        return "an input or a condition";
    }
}

class Validator {
public:
    Validator(Element element, Dialect dialect, Diagnostics& found)
        : m_element(element), m_entry(element.entry()), m_dialect(dialect), m_found(found)
    {
    }

    void check()
    {
        if (m_entry.caromOnly)
            checkAddedWord();
        checkAttributes();
        checkText();
        checkOwnContent(m_element, m_found);
        if (!m_entry.children.empty() || m_element.childCount() > 0)
            checkChildren();
    }

private:
    /// Something that XMLGameEngine refuses only when the file names its schema.
    void breaksSchema(std::size_t offset, const std::string& what, Fix fix = {})
    {
        if (m_dialect.namesSchema)
            warnOfSchema(offset, what, std::move(fix));
    }

    void warnOfSchema(std::size_t offset, const std::string& what, Fix fix)
    {
        if (m_dialect.exact)
            return;
        const Elsewhere elsewhere = fix.edit.isEmpty() ? Elsewhere::Fails : Elsewhere::NeedsFix;
        m_found.push_back({Severity::Warning, "schema", offset, what + ", which XMLGameEngine's schema refuses",
                           std::move(fix), elsewhere});
    }

    void checkAddedWord()
    {
        Diagnostic note = needsCarom(m_element.begin(), fmt::format("<{}>", m_entry.name));
        if (m_entry.word == Word::Physics && !m_dialect.exact) {
            note.message = "<physics>classic</physics> is the default, and is left out of a copy for XMLGameEngine";
            note.fix = {"Remove it", markup::remove(m_element)};
            note.elsewhere = Elsewhere::NeedsFix;
        } else if (m_entry.word == Word::Physics) {
            note.message = "exact physics needs Carom";
        }
        m_found.push_back(std::move(note));
    }

    void checkAttributes()
    {
        constexpr std::size_t mostChecked = 64;
        const Tree& tree = m_element.tree();
        for (std::size_t index = 0; index < std::min(m_element.attributeCount(), mostChecked); ++index) {
            const Element::Attribute attribute = m_element.attributeAt(index);
            const std::string_view raw = tree.slice(attribute.valueSpan);
            const Field* field = m_entry.attribute(attribute.name);
            checkCharacters(tree, attribute.valueSpan, m_found);
            if (index > 0
                && m_element.findAttribute(attribute.name).value_or(attribute).nameSpan != attribute.nameSpan) {
                m_found.push_back({Severity::Error, "xml", attribute.nameSpan.begin,
                                   fmt::format("the attribute {} is given twice", inQuotes(attribute.name))});
            } else if (!field) {
                checkUnknown(attribute);
            } else if (trimmed(raw).empty()) {
                if (field->type == Type::Choice)
                    breaksSchema(attribute.nameSpan.begin, fmt::format("{} is empty", field->name),
                                 {"Remove it", markup::setAttribute(m_element, field->name, {})});
            } else {
                checkField(m_element, *field, m_found);
                if (raw != trimmed(raw) && field->type != Type::Text && field->type != Type::Expression)
                    m_found.push_back({Severity::Warning,
                                       "spelling",
                                       attribute.valueSpan.begin,
                                       fmt::format("Carom ignores the space around {}, but XMLGameEngine does not",
                                                   inQuotes(trimmed(raw))),
                                       {"Remove the space", {attribute.valueSpan, std::string(trimmed(raw))}},
                                       Elsewhere::NeedsFix});
            }
        }
        if (m_element.attributeCount() > mostChecked)
            m_found.push_back({Severity::Warning,
                               "unknown-attribute",
                               m_element.attributeAt(mostChecked).nameSpan.begin,
                               fmt::format("attributes after the first {} are not checked", mostChecked),
                               {},
                               Elsewhere::Fails});
        for (const Field& field : m_entry.attributes) {
            const auto given = field.required ? m_element.findAttribute(field.name) : std::nullopt;
            if (field.required && (!given || trimmed(tree.slice(given->valueSpan)).empty()))
                m_found.push_back({Severity::Error, "missing", m_element.begin(),
                                   fmt::format("<{}> needs {}=\"...\"", m_entry.name, field.name)});
        }
    }

    void checkUnknown(const Element::Attribute& attribute)
    {
        if (checkQualified(m_element, attribute, m_found))
            return;
        std::vector<std::string_view> known;
        std::ranges::transform(m_entry.attributes, std::back_inserter(known), &Field::name);
        const std::string_view guess = nearest(attribute.name, known);
        Fix fix{"Remove it", markup::setAttribute(m_element, attribute.name, {})};
        if (!guess.empty() && !m_element.findAttribute(guess))
            fix = {fmt::format("Write {}", inQuotes(guess)), {attribute.nameSpan, std::string(guess)}};
        m_found.push_back({Severity::Warning, "unknown-attribute", attribute.nameSpan.begin,
                           fmt::format("<{}> has no attribute {}, so it is ignored{}", m_entry.name,
                                       inQuotes(attribute.name), didYouMean(guess)),
                           std::move(fix), m_dialect.namesSchema ? Elsewhere::Fails : Elsewhere::Loads});
    }

    void checkText()
    {
        const Field& field = m_entry.text;
        const Tree& tree = m_element.tree();
        const bool random = field.type == Type::Value && m_element.child(Word::Random);
        if (!m_element.hasText()) {
            if (field.type != Type::None && field.required && !random)
                m_found.push_back(
                    {Severity::Error,
                     "empty",
                     m_element.begin(),
                     fmt::format("<{}> is empty; it needs a value", m_entry.name),
                     {fmt::format("Write {}", inQuotes(field.initial)), markup::setText(m_element, field.initial)}});
            else if (random && field.caromOnly)
                checkField(m_element, field, m_found);
            else if (!random && m_element.childCount() == 0
                     && (field.caromOnly || (field.type == Type::None && m_entry.children.empty())))
                checkSpace("holds white space");
            return;
        }
        if (field.type == Type::None) {
            m_found.push_back({Severity::Error, "stray-text", m_element.offsetOf({}),
                               fmt::format("<{}> holds no text of its own, but here is {}", m_entry.name,
                                           inQuotes(m_element.text()))});
            return;
        }
        if (random)
            m_found.push_back({Severity::Error, "bad-value", m_element.begin(),
                               fmt::format("<{}> holds an expression or a <random>, not both", m_entry.name)});
        if (tree.slice(m_element.content()).find('<') == std::string_view::npos) {
            checkCharacters(tree, m_element.content(), m_found);
        } else {
            for (const Span piece : m_element.textSpans()) {
                if (!tree.slice(piece).starts_with('<'))
                    checkCharacters(tree, piece, m_found);
            }
        }
        checkField(m_element, field, m_found);
        if (field.type == Type::Choice && m_element.childCount() == 0 && !m_entry.caromOnly)
            checkSpace("has space around its word");
    }

    /// For an element in which the schema allows none.
    void checkSpace(std::string_view fault)
    {
        if (!m_dialect.namesSchema || m_element.content().size() == 0)
            return;
        if (Edit edit = withoutSpace(m_element); !edit.isEmpty())
            breaksSchema(m_element.begin(), fmt::format("<{}> {}", m_entry.name, fault),
                         {"Remove the space", std::move(edit)});
    }

    void checkChildren()
    {
        QVarLengthArray<Word> slotWords(std::ssize(m_entry.children), Word::Unknown);
        const std::span filled(slotWords);
        std::size_t furthest = 0;
        bool ordered = true;
        std::size_t unknown = 0;
        for (const Element child : m_element.children()) {
            if (m_found.size() > limits::problems)
                return;
            const std::size_t slot = m_entry.slotOf(child.word());
            if (child.word() == Word::Unknown) {
                if (++unknown <= mostUnknownListed)
                    reportUnknown(child);
                continue;
            }
            if (filled[slot] != Word::Unknown && !m_entry.children[slot].repeats()
                && !(child.entry().repeats && filled[slot] == child.word()))
                m_found.push_back(
                    {Severity::Error,
                     "repeated",
                     child.begin(),
                     fmt::format("<{}> already has <{}>, and takes only one", m_entry.name, entryOf(filled[slot]).name),
                     {"Remove this one", markup::remove(child)}});
            filled[slot] = child.word();
            ordered = ordered && slot >= furthest;
            furthest = std::max(furthest, slot);
            if (child.entry().acts != 0)
                checkContext(child);
        }
        if (unknown > mostUnknownListed)
            m_found.push_back({Severity::Error, "unsupported", m_element.begin(),
                               fmt::format("<{}> holds {} elements that are not supported; the first {} are listed",
                                           m_entry.name, unknown, mostUnknownListed)});
        if (!ordered)
            reportOrder();
        // A misspelt child has been reported already; it is probably the missing one.
        for (std::size_t slot = 0; slot < m_entry.children.size() && unknown == 0; ++slot) {
            if (filled[slot] == Word::Unknown)
                reportMissing(m_entry.children[slot]);
        }
        if (m_entry.word == Word::Collision)
            checkFieldsAct(m_element, contextOf(m_element));
    }

    void reportUnknown(Element child)
    {
        std::vector<std::string_view> known;
        for (const Slot& slot : m_entry.children) {
            for (const Word word : slot.words) {
                if (slot.repeats() || entryOf(word).repeats || !m_element.child(word))
                    known.push_back(entryOf(word).name);
            }
        }
        const std::string_view guess = nearest(child.name(), known);
        const bool inLanguage = std::ranges::find(vocabulary(), child.name(), &Entry::name) != vocabulary().end();
        std::string message = inLanguage ? fmt::format("<{}> is not supported inside <{}>", child.name(), m_entry.name)
                                         : fmt::format("<{}> is not supported", child.name());
        message += guess.empty() ? "; it may be from a later edition of the language" : didYouMean(guess);
        m_found.push_back(
            {Severity::Error, "unsupported", child.begin(), std::move(message),
             guess.empty() ? Fix{} : Fix{fmt::format("Write <{}>", guess), markup::rename(child, guess)}});
    }

    void reportMissing(const Slot& slot)
    {
        if (slot.mayBeEmpty(false))
            return;
        const Word word = slot.words.front();
        std::vector<std::string> tags;
        tags.reserve(slot.words.size());
        for (const Word each : slot.words)
            tags.push_back(fmt::format("<{}>", entryOf(each).name));
        const std::string wanted = listed(std::vector<std::string_view>(tags.begin(), tags.end()));
        if (slot.mayBeEmpty(true)) {
            const std::string what = fmt::format("<{}> has no {}", m_entry.name, wanted);
            if (word == Word::Variable)
                warnOfSchema(m_element.begin(), what, mendEmptyList(word));
            else
                breaksSchema(m_element.begin(), what, mendEmptyList(word));
            return;
        }
        Fix fix;
        if (slot.occurs == Slot::One)
            fix = {fmt::format("Add <{}>", entryOf(word).name), markup::insert(m_element, word, {markup::blank(word)})};
        m_found.push_back({Severity::Error, "missing", m_element.begin(),
                           fmt::format("<{}> needs {}", m_entry.name, wanted), std::move(fix)});
    }

    /// Takes the list out or, if it must be there, gives it an item that does nothing, if there is such a thing.
    Fix mendEmptyList(Word item) const
    {
        if (m_element.isOptional())
            return {"Remove it", markup::remove(m_element)};
        if (item != Word::Variable && item != Word::Input)
            return {};
        return {fmt::format("Add an unused <{}>", entryOf(item).name),
                markup::insert(m_element, item, {markup::blank(item, {{"name", "unused"}})})};
    }

    void reportOrder()
    {
        std::vector<Element> sorted(m_element.childCount());
        std::ranges::copy(m_element.children(), sorted.begin());
        std::ranges::stable_sort(sorted, {}, [this](Element child) { return m_entry.slotOf(child.word()); });
        Fix fix{"Put them in order", markup::reorder(sorted)};
        if (m_entry.word == Word::Collision || m_entry.word == Word::Condition)
            m_found.push_back(
                {Severity::Warning, "order", m_element.begin(),
                 fmt::format("XMLGameEngine needs the tests in <{}> to come in order, before its commands",
                             m_entry.name),
                 std::move(fix), Elsewhere::NeedsFix});
        else
            breaksSchema(m_element.begin(), fmt::format("the children of <{}> are out of order", m_entry.name),
                         std::move(fix));
    }

    void checkContext(Element child)
    {
        const Entry& entry = child.entry();
        const Context context = contextOf(m_element);
        if (entry.actsIn(context, m_dialect.exact)) {
            checkFieldsAct(child, context);
            return;
        }
        const std::string_view hint = entry.actsIn(context, true) ? " with classic physics" : "";
        m_found.push_back({entry.isCommand() ? Severity::Warning : Severity::Error,
                           "does-nothing",
                           child.begin(),
                           fmt::format("<{}> {} in {}{}", entry.name,
                                       entry.isCommand() ? "does nothing" : "cannot be used", describe(context), hint),
                           {"Remove it", markup::remove(child)}});
    }

    void checkFieldsAct(Element element, Context context)
    {
        for (const Field& field : element.entry().attributes) {
            if (field.acts != 0 && (field.acts & context) == 0 && !element.attribute(field.name).empty())
                m_found.push_back(
                    {Severity::Warning,
                     "does-nothing",
                     element.offsetOf(field.name),
                     element.entry().isCommand() ? fmt::format("<{}> with {}= does nothing in {}", element.name(),
                                                               field.name, describe(context))
                                                 : fmt::format("{}= is ignored in {}", field.name, describe(context)),
                     {fmt::format("Remove {}=", field.name), markup::setAttribute(element, field.name, {})}});
        }
    }

    Element m_element;
    const Entry& m_entry;
    Dialect m_dialect;
    Diagnostics& m_found;
};

} // namespace

Dialect Dialect::of(Element game)
{
    return {folded(game.child(Word::Physics).text()) == "exact", !game.attribute(schemaAttribute).empty()};
}

std::optional<Diagnostic> foreignFile(Element root)
{
    if (root.word() != Word::Game)
        return Diagnostic{Severity::Error, "not-a-game", root.begin(),
                          fmt::format("this is not a game: its root is <{}>, not <game>", root.name())};
    const Element window = root.child(Word::Window);
    if (window.findAttribute("width") && window.childCount() == 0)
        return Diagnostic{
            Severity::Error, "older-dialect", window.begin(),
            "this game is in XMLGameEngine's older dialect, which keeps values in attributes (width=\"1280\"); "
            "Carom reads the edition of 2026-09-30, which keeps them in elements (<width>1280</width>)"};
    return std::nullopt;
}

void validate(Element element, Dialect dialect, bool deep, Diagnostics& found)
{
    if (element.word() == Word::Unknown || found.size() > limits::problems)
        return;
    if (element.word() == Word::Game)
        checkOutsideRoot(element, found);
    Validator(element, dialect, found).check();
    for (std::size_t index = 0; deep && index < element.childCount(); ++index)
        validate(element.childAt(index), dialect, true, found);
}

} // namespace carom
