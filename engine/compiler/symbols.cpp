#include "compiler/symbols.h"

#include "compiler/compilertools.h"
#include "compiler/spritebuilder.h"
#include "document/limits.h"
#include "document/spelling.h"

#include <fmt/core.h>

namespace carom {
namespace {

std::array<std::pair<std::string_view, double>, 6> windowConstants(Vec2 size)
{
    return {{{"window.left", 0},
             {"window.top", 0},
             {"window.right", size.x},
             {"window.bottom", size.y},
             {"window.width.center", size.x / 2},
             {"window.height.center", size.y / 2}}};
}

} // namespace

Element Owner::sprite() const
{
    const Element own = element.child(Word::Sprite);
    return own ? own : declaration.child(Word::Sprite);
}

Element Owner::part(Word whole, Word axis) const
{
    if (element.word() == Word::Object)
        return element.child(whole).child(axis);
    const Word shared = whole == Word::Position ? Word::SharedPosition : Word::SharedVelocity;
    const Element own = element.child(shared).child(axis);
    return own ? own : declaration.child(shared).child(axis);
}

Owner ownerOf(Element element)
{
    return {element, element.word() == Word::Member ? element.parent() : element};
}

std::string declaredName(Element element)
{
    std::string name = element.attribute("name");
    if (!name.empty() || element.word() != Word::Member)
        return name;
    // Members come last in their group, so only the few children before the first need counting.
    const Element group = element.parent();
    return fmt::format("{}.{}", group.attribute("name"), element.index() - group.child(Word::Member).index() + 1);
}

std::vector<Owner> ownersIn(Element declaration, Names& names)
{
    std::string name = declaration.attribute("name");
    if (name.empty())
        name = "(unnamed)";
    if (declaration.word() == Word::Object)
        return {{declaration, declaration, names.intern(name)}};
    std::vector<Owner> owners;
    for (const Element member : declaration.children(Word::Member)) {
        const std::string own = member.attribute("name");
        owners.push_back(
            {member, declaration, names.intern(own.empty() ? fmt::format("{}.{}", name, owners.size() + 1) : own)});
    }
    return owners;
}

std::vector<Element> lastDefinitions(Element list)
{
    std::vector<Element> kept;
    std::unordered_map<std::string, std::size_t> places;
    for (const Element variable : list.children(Word::Variable)) {
        const auto [place, isNew] = places.try_emplace(variable.attribute("name"), kept.size());
        if (isNew)
            kept.push_back(variable);
        else
            kept[place->second] = variable;
    }
    return kept;
}

Symbols::Symbols(CompilerTools& tools, Element game, Vec2 window) : m_tools(tools), m_game(game)
{
    Names& names = tools.names;
    for (const auto& [name, value] : windowConstants(window))
        m_found[names.intern(name)] = {{.status = Symbol::Status::Known, .value = value}};
    std::vector<NameId> inOrder;
    for (const Element constant : lastDefinitions(game.child(Word::Constants))) {
        inOrder.push_back(names.foldedOf(names.intern(constant.attribute("name"))));
        m_constants.try_emplace(inOrder.back(), constant);
    }
    // In file order, a long chain of constants never nests.
    for (const NameId name : inOrder)
        find(name);
}

Symbols::Found Symbols::find(NameId name)
{
    // A name that is asked for while it is being worked out is part of a circle.
    if (const auto [known, isNew] = m_found.try_emplace(name, Found{{.status = Symbol::Status::Circular}}); !isNew)
        return known->second;
    ++m_depth;
    const Found found = m_depth > limits::nameChain ? Found{{.status = Symbol::Status::TooDeep}} : resolve(name);
    --m_depth;
    return m_found[name] = found;
}

Symbols::Found Symbols::resolve(NameId name)
{
    const auto constant = m_constants.find(name);
    if (constant == m_constants.end())
        return resolveOwned(m_tools.names[name]).value_or(Found{});
    Unit scratch;
    ValueReader reader(*this, scratch, constant->second);
    const double value = reader.number(constant->second, Phase::Constant);
    return {{.status = reader.status(), .source = Symbol::Source::Constant, .value = value}, constant->second.end()};
}

std::optional<Symbols::Found> Symbols::resolveOwned(std::string_view name)
{
    Unit scratch;
    for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
        const Owner* owner = ownerNamed(name.substr(0, dot));
        for (const Element variable : lastDefinitions(owner ? owner->declaration.child(Word::Variables) : Element())) {
            if (!owner || folded(variable.attribute("name")) != name.substr(dot + 1))
                continue;
            ValueReader reader(*this, scratch, owner->declaration);
            reader.setOwner(owner->name, firstCellName(reader, *owner));
            const double value = reader.number(variable, Phase::Build);
            return Found{{reader.status(), Symbol::Source::Variable, false, owner->name, value}, owner->element.end()};
        }
    }
    const bool width = name.ends_with(".width");
    const Owner* owner = width || name.ends_with(".height") ? ownerNamed(name.substr(0, name.rfind('.'))) : nullptr;
    if (!owner)
        return std::nullopt;
    ValueReader reader(*this, scratch, owner->declaration);
    reader.setOwner(owner->name, owner->name);
    const Extent extent = extentOf(reader, owner->sprite(), width ? &Vec2::x : &Vec2::y);
    return Found{{reader.status(), width ? Symbol::Source::Width : Symbol::Source::Height, extent.measured, owner->name,
                  extent.pixels}};
}

const Owner* Symbols::ownerNamed(std::string_view name)
{
    Names& names = m_tools.names;
    if (!m_owners) {
        m_owners.emplace();
        for (const Element declaration : m_game.child(Word::Objects).children()) {
            for (const Owner& owner : ownersIn(declaration, names))
                m_owners->try_emplace(names.foldedOf(owner.name), owner);
        }
    }
    const auto found = m_owners->find(names.find(name));
    return found == m_owners->end() ? nullptr : &found->second;
}

std::vector<std::string> Symbols::constants() const
{
    std::vector<std::string> names;
    for (const auto& constant : windowConstants({}))
        names.emplace_back(constant.first);
    for (const Element constant : lastDefinitions(m_game.child(Word::Constants)))
        names.push_back(constant.attribute("name"));
    return names;
}

std::vector<std::string> Symbols::all()
{
    std::vector<std::string> names = constants();
    for (const Element declaration : m_game.child(Word::Objects).children()) {
        const std::vector<Element> variables = lastDefinitions(declaration.child(Word::Variables));
        for (const Owner& owner : ownersIn(declaration, m_tools.names)) {
            const std::string prefix = std::string(m_tools.names[owner.name]) + '.';
            for (const Element variable : variables)
                names.push_back(prefix + variable.attribute("name"));
            names.push_back(prefix + "width");
            names.push_back(prefix + "height");
        }
    }
    return names;
}

std::string Symbols::suggestionFor(NameId name)
{
    constexpr std::size_t mostSuggestions = 20; // each reads every name in the game
    const std::string lower = folded(m_tools.names[name]);
    if (lower == "window.width" || lower == "window.height")
        return lower == "window.width" ? "window.right" : "window.bottom";
    if (!m_suggestions.contains(name) && m_suggestions.size() >= mostSuggestions)
        return {};
    const auto [known, isNew] = m_suggestions.try_emplace(name);
    if (isNew) {
        const std::vector<std::string> names = all();
        known->second = nearest(m_tools.names[name], std::vector<std::string_view>(names.begin(), names.end()));
    }
    return known->second;
}

} // namespace carom
