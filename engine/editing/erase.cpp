#include "editing/erase.h"

#include "compiler/compiler.h"
#include "compiler/expression.h"
#include "compiler/symbols.h"
#include "document/markup.h"
#include "document/remarks.h"
#include "document/spelling.h"
#include "document/validator.h"
#include "editing/mentions.h"
#include "editing/refusal.h"
#include "editing/rename.h"
#include "editing/values.h"

#include <fmt/core.h>

namespace carom::editing {
namespace {

class Eraser {
public:
    Eraser(const Tree& tree, Compiler& compiler, const std::vector<Element>& elements)
        : m_tree(tree), m_compiler(compiler)
    {
        for (const Element element : elements)
            m_doomed.try_emplace(element.begin(), element);
        // One above an object may be the heading of several, so the user is told.
        if (const auto commented
            = std::ranges::count_if(elements, [](Element each) { return remarks::around(each).begin < each.begin(); }))
            m_tally["comment"] = commented;
        takeEmptiedGroups();
        std::vector<Element> pieces;
        for (const auto& [offset, element] : m_doomed)
            noteNames(element, pieces);
        for (const Element other :
             m_classes.empty() && pieces.empty() ? Element().children() : tree.root().child(Word::Objects).children()) {
            if (!m_doomed.contains(other.begin())) {
                m_classes.erase(other.attribute("class"));
                m_survivors.insert(other.attribute("name"));
            }
        }
        // A name that another object has too still means something.
        std::erase_if(pieces, [this](Element piece) { return m_survivors.contains(piece.attribute("name")); });
        m_pieces.emplace(tree, pieces);
    }

    Edit edit()
    {
        const std::size_t asked = m_doomed.size();
        Edit edit;
        forEachReference(m_tree.root(), [&](Element element, const Field& field, const std::string& value) {
            // Of the names in expressions, all but constants have a dot.
            if ((isExpression(field.type) && m_constants.empty() && value.find('.') == std::string::npos)
                || isDoomed(element))
                return;
            if (isExpression(field.type))
                edit += freeze(element, field, value);
            else if (dangles(element, field, value))
                edit += cut(element, field);
        });
        if (m_doomed.size() > asked)
            takeEmptiedLists();
        std::vector<Element> going;
        for (const auto& [offset, element] : m_doomed) {
            if (going.empty() || offset >= going.back().end())
                going.push_back(element);
        }
        return markup::removeFromList(going) + std::move(edit) + redirect(m_tree, m_renumbered);
    }

    std::string summary() const
    {
        std::vector<std::string> parts;
        parts.reserve(m_tally.size());
        for (const auto& [what, count] : m_tally)
            parts.push_back(fmt::format("{} {}{}", count, what, count == 1 ? "" : "s"));
        return listed(std::vector<std::string_view>(parts.begin(), parts.end()), "and");
    }

private:
    /// A group cannot be without members, and the numbers of those that stay close up.
    void takeEmptiedGroups()
    {
        std::map<std::size_t, Element> groups;
        for (const auto& [offset, element] : m_doomed) {
            if (element.word() == Word::Member)
                groups.try_emplace(element.parent().begin(), element.parent());
        }
        for (const auto& [offset, group] : groups) {
            int kept = 0;
            int seen = 0;
            for (const Element member : group.children(Word::Member)) {
                ++seen;
                if (!m_doomed.contains(member.begin()) && ++kept != seen && member.attribute("name").empty())
                    m_renumbered.emplace_back(member, fmt::format("{}.{}", group.attribute("name"), kept));
            }
            if (kept == 0)
                m_doomed.try_emplace(offset, group);
        }
    }

    void noteNames(Element element, std::vector<Element>& pieces)
    {
        const std::string name = element.attribute("name");
        const auto isTwin
            = [&](Element other) { return other.attribute("name") == name && !m_doomed.contains(other.begin()); };
        const Word word = element.word();
        if (word == Word::Object || word == Word::Group || word == Word::Member) {
            pieces.push_back(element);
            std::ranges::copy(element.children(Word::Member), std::back_inserter(pieces));
            m_classes.insert(element.attribute("class"));
        } else if (name.empty() || std::ranges::any_of(element.parent().children(), isTwin)) {
            return;
        } else if (word == Word::State) {
            if (std::ranges::all_of(element.parent().children(),
                                    [this](Element each) { return m_doomed.contains(each.begin()); }))
                throw Refusal("A game needs at least one state.");
            m_states.insert(name);
        } else if (element.parent().word() == Word::Constants) {
            m_constants.insert(folded(name));
        } else {
            const Element declaration = element.parent().parent();
            std::vector<Element> owners = declaration.children(Word::Member);
            owners.push_back(declaration);
            m_owned.push_back({element, name, NameMatcher(m_tree, owners)});
        }
    }

    bool isDoomed(Element element) const
    {
        for (Element at = m_tree.root(); at; at = at == element ? Element() : at.childAround(element.begin())) {
            if (m_doomed.contains(at.begin()))
                return true;
        }
        return false;
    }

    bool dangles(Element element, const Field& field, const std::string& value) const
    {
        if (field.type == Type::ClassRef || field.type == Type::StateRef)
            return (field.type == Type::ClassRef ? m_classes : m_states).contains(value);
        return m_pieces->inReference(field.type, value) || std::ranges::any_of(m_owned, [&](const Owned& owned) {
                   if (field.type == Type::CounterRef) {
                       const auto match = owned.owners.inReference(field.type, value);
                       return owned.element.word() == Word::Variable && match && match->rest == '.' + owned.name;
                   }
                   const Type wanted = owned.element.word() == Word::Action ? Type::ActionRef : Type::VariableRef;
                   return field.type == wanted && value == owned.name
                       && (owned.owners.inReference(Type::ObjectRef, element.attribute("object"))
                           || element.enclosing({Word::Object, Word::Group}) == owned.element.parent().parent());
               });
    }

    Edit cut(Element element, const Field& field)
    {
        if (field.clause) {
            ++m_tally[fmt::format("'{}' clause", field.name)];
            return markup::setAttribute(element, field.name, {});
        }
        doom(element);
        return {};
    }

    void doom(Element element)
    {
        static const std::map<Word, std::string> nouns{
            {Word::Collision, "rule"}, {Word::Input, "key"}, {Word::Condition, "condition"}};
        const auto noun = nouns.find(element.word());
        if (m_doomed.try_emplace(element.begin(), element).second && element.word() != Word::Show)
            ++m_tally[noun == nouns.end() ? "command" : noun->second];
    }

    /// A key, a rule or a condition that has lost all its commands goes too.
    void takeEmptiedLists()
    {
        std::vector<Element> lists;
        for (const auto& [offset, element] : m_doomed) {
            if (element.entry().isCommand() && element.parent().word() != Word::Action)
                lists.push_back(element.parent());
        }
        for (const Element list : lists) {
            const auto stays
                = [this](Element child) { return child.entry().isCommand() && !m_doomed.contains(child.begin()); };
            if (m_doomed.contains(list.begin()) || std::ranges::any_of(list.children(), stays))
                continue;
            doom(list);
            m_tally["command"]
                -= std::ranges::count_if(list.children(), [](Element child) { return child.entry().isCommand(); });
            if (m_tally["command"] <= 0)
                m_tally.erase("command");
        }
    }

    Edit freeze(Element element, const Field& field, const std::string& expression)
    {
        const std::string frozen = withNames(expression, [&](std::string_view name) -> std::optional<std::string> {
            const auto isOwned = [&](const Owned& owned) {
                const auto match
                    = owned.element.word() == Word::Variable ? owned.owners.inExpression(name) : std::nullopt;
                return match && folded(match->rest).ends_with(folded('.' + owned.name));
            };
            if (!m_pieces->inExpression(name) && (m_constants.empty() || !m_constants.contains(folded(name)))
                && std::ranges::none_of(m_owned, isOwned))
                return std::nullopt;
            return asTerm(m_compiler.valueOfName(name).value_or(0));
        });
        if (frozen == expression)
            return {};
        ++m_tally["expression"];
        return markup::set(element, field, frozen);
    }

    /// A doomed action or variable.
    struct Owned {
        Element element;
        std::string name;
        NameMatcher owners;
    };

    const Tree& m_tree;
    Compiler& m_compiler;
    std::map<std::size_t, Element> m_doomed;
    std::optional<NameMatcher> m_pieces;
    std::vector<Owned> m_owned;
    std::set<std::string> m_survivors;
    std::set<std::string> m_classes;
    std::set<std::string> m_states;
    std::set<std::string> m_constants;
    Renames m_renumbered;
    std::map<std::string, std::ptrdiff_t> m_tally;
};

std::vector<Element> listsThatTheSchemaNeedsFilled(Element game)
{
    std::vector<Element> lists;
    if (const Dialect dialect = Dialect::of(game); dialect.namesSchema && !dialect.exact) {
        lists.push_back(game.child(Word::Constants));
        for (const Element state : game.child(Word::States).children())
            lists.push_back(state.child(Word::Inputs));
    }
    std::erase_if(lists, [](Element list) { return !list || list.childCount() > 0; });
    return lists;
}

} // namespace

std::string erase(Document& document, Compiler& compiler, const std::vector<Element>& elements)
{
    Eraser eraser(document.tree(), compiler, elements);
    const std::size_t emptyBefore = listsThatTheSchemaNeedsFilled(document.root()).size();
    document.change(eraser.edit());

    const std::vector<Element> empty = listsThatTheSchemaNeedsFilled(document.root());
    Edit refill;
    for (const Element list : empty.size() > emptyBefore ? empty : std::vector<Element>()) {
        refill += list.word() == Word::Inputs
            ? markup::insertAt(list, 0, {markup::blank(Word::Input, {{"button", "pause"}})})
            : markup::insertAt(list, 0, {markup::blank(Word::Variable, {{"name", "spare"}})});
    }
    document.change(refill);
    return eraser.summary();
}

} // namespace carom::editing
