#include "editing/rename.h"

#include "compiler/expression.h"
#include "compiler/symbols.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "document/tree.h"
#include "editing/mentions.h"
#include "editing/refusal.h"

#include <fmt/core.h>

namespace carom::editing {
namespace {

using Change = std::function<std::optional<std::string>(Element, const Field&, std::string_view name)>;

/// `change` is asked about each reference, and each name in an expression.
Edit changeNames(const Tree& tree, const Change& change)
{
    Edit edit;
    forEachReference(tree.root(), [&](Element element, const Field& field, const std::string& value) {
        const auto inExpression = [&](std::string_view name) {
            auto other = change(element, field, name);
            if (other && !isUsableName(*other))
                throw Refusal(fmt::format("An expression uses {}, and could not use {}: keep to letters, digits and _, "
                                          "starting with a letter.",
                                          inQuotes(name), inQuotes(*other)));
            return other;
        };
        const std::string changed
            = isExpression(field.type) ? withNames(value, inExpression) : change(element, field, value).value_or(value);
        if (changed != value)
            edit += markup::set(element, field, changed);
    });
    return edit;
}

std::vector<Element> piecesIn(Element declaration)
{
    std::vector<Element> pieces = declaration.children(Word::Member);
    pieces.push_back(declaration);
    return pieces;
}

/// Whether an element that picks by `class` and `object` is about that declaration, and about no other that could be.
bool picks(Element element, Element declaration, const NameMatcher& matcher, const std::string& variable)
{
    if (const std::string object = element.attribute("object"); !object.empty())
        return matcher.inReference(Type::ObjectRef, object).has_value();
    const std::string wanted = element.attribute("class");
    const auto isPicked = [&](Element each) {
        const auto isIt = [&](Element other) { return other.attribute("name") == variable; };
        return (wanted.empty() || each.attribute("class") == wanted)
            && std::ranges::any_of(each.child(Word::Variables).children(), isIt);
    };
    return isPicked(declaration) && std::ranges::count_if(declaration.parent().children(), isPicked) == 1;
}

Edit renameOwned(Element element, const std::string& old, const std::string& name)
{
    const Element declaration = element.parent().parent();
    const NameMatcher matcher(element.tree(), piecesIn(declaration));
    const bool variable = element.word() == Word::Variable;
    return changeNames(
        element.tree(), [&](Element at, const Field& field, std::string_view used) -> std::optional<std::string> {
            if (!variable)
                return field.type == Type::ActionRef && used == old
                        && matcher.inReference(Type::ObjectRef, at.attribute("object"))
                    ? std::optional(name)
                    : std::nullopt;
            if (field.type == Type::VariableRef && used == old) {
                const bool own = at.word() == Word::Condition
                    ? picks(at, declaration, matcher, old)
                    : at.enclosing({Word::Object, Word::Group}) == declaration;
                return own ? std::optional(name) : std::nullopt;
            }
            const bool counter = field.type == Type::CounterRef;
            const auto match = isExpression(field.type)
                ? matcher.inExpression(used)
                : (counter ? matcher.inReference(field.type, std::string(used)) : std::nullopt);
            if (!match || !(counter ? match->rest == '.' + old : folded(match->rest).ends_with(folded('.' + old))))
                return std::nullopt;
            return std::string(used.substr(0, used.size() - old.size())) + name;
        });
}

} // namespace

Edit redirect(const Tree& tree, const Renames& renames)
{
    std::vector<Element> pieces;
    std::map<std::string, std::string> names;
    for (const auto& [piece, name] : renames) {
        pieces.push_back(piece);
        names.try_emplace(declaredName(piece), name);
    }
    if (pieces.empty())
        return {};
    const NameMatcher matcher(tree, pieces);
    return changeNames(tree, [&](Element, const Field& field, std::string_view used) -> std::optional<std::string> {
        const auto match = isExpression(field.type) ? matcher.inExpression(used)
                                                    : matcher.inReference(field.type, std::string(used));
        if (!match)
            return std::nullopt;
        const std::string& name = names[match->owner];
        if (field.type == Type::CounterRef && name.find('.') != std::string::npos)
            throw Refusal(
                fmt::format("A rule counts {}, and could not if its owner's name had a dot.", inQuotes(used)));
        return name + match->rest;
    });
}

Edit rename(Element element, const std::string& name)
{
    const Tree& tree = element.tree();
    const Word word = element.word();
    const bool piece = word == Word::Object || word == Word::Group || word == Word::Member;
    const std::string old = declaredName(element);
    if (name == old)
        return {};
    if (name.empty() && word == Word::Member) {
        const Element group = element.parent();
        const std::string numbered
            = fmt::format("{}.{}", group.attribute("name"), element.index() - group.child(Word::Member).index() + 1);
        return markup::setAttribute(element, "name", {}) + redirect(tree, {{element, numbered}});
    }
    if (name.empty())
        throw Refusal("A name cannot be empty.");

    const auto hasIt
        = [&](Element other) { return other != element && folded(other.attribute("name")) == folded(name); };
    const auto holdsIt = [&](Element other) {
        return hasIt(other) || (other.word() == Word::Group && std::ranges::any_of(other.children(), hasIt));
    };
    if (std::ranges::any_of((piece ? tree.root().child(Word::Objects) : element.parent()).children(), holdsIt))
        throw Refusal(fmt::format("The name {} is taken.", inQuotes(name)));

    Edit own = markup::setAttribute(element, "name", name);
    // If two share the old name, what refers to it goes on referring to the other.
    const auto sharesOld = [&](Element other) { return other != element && other.attribute("name") == old; };
    if (std::ranges::any_of(element.parent().children(), sharesOld))
        return own;
    if (piece)
        return own + redirect(tree, {{element, name}});
    if (word != Word::State && element.parent().word() != Word::Constants)
        return own + renameOwned(element, old, name);
    return own + changeNames(tree, [&](Element, const Field& field, std::string_view used) {
               const bool refers = word == Word::State ? field.type == Type::StateRef && used == old
                                                       : isExpression(field.type) && folded(used) == folded(old);
               return refers ? std::optional(name) : std::nullopt;
           });
}

Edit reclass(const std::vector<Element>& declarations, const std::string& name)
{
    Edit edit;
    std::map<std::string, std::ptrdiff_t> remaining;
    for (const Element declaration : declarations) {
        edit += markup::setAttribute(declaration, "class", name);
        --remaining[declaration.attribute("class")];
    }
    if (name.empty() || declarations.empty())
        return edit;
    for (const Element other : declarations.front().parent().children()) {
        if (const auto known = remaining.find(other.attribute("class")); known != remaining.end())
            ++known->second;
    }
    return edit + changeNames(declarations.front().tree(), [&](Element, const Field& field, std::string_view used) {
               const auto known = field.type == Type::ClassRef ? remaining.find(std::string(used)) : remaining.end();
               return known != remaining.end() && known->second == 0 ? std::optional(name) : std::nullopt;
           });
}

} // namespace carom::editing
