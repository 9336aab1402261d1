#include "editing/mentions.h"

#include "compiler/expression.h"
#include "compiler/symbols.h"
#include "document/spelling.h"
#include "document/tree.h"

namespace carom::editing {
namespace {

/// Takes one ".12" off the end, if there is one.
bool dropNumber(std::string& name)
{
    const std::size_t dot = name.find_last_not_of("0123456789");
    if (dot == std::string::npos || dot + 1 == name.size() || name[dot] != '.')
        return false;
    name.resize(dot);
    return true;
}

} // namespace

void forEachReference(Element root, const std::function<void(Element, const Field&, const std::string&)>& visit)
{
    walk(root, [&](Element element) {
        const Entry& entry = element.entry();
        for (const Field& field : entry.attributes) {
            if (!isReference(field.type) && !isExpression(field.type))
                continue;
            if (const std::string value = element.attribute(field.name); !value.empty())
                visit(element, field, value);
        }
        if (entry.text.type == Type::Value && element.hasText()) {
            if (const std::string text = element.text(); !plainNumber(text))
                visit(element, entry.text, text);
        }
    });
}

NameMatcher::NameMatcher(const Tree& tree, const std::vector<Element>& pieces)
{
    for (const Element piece : pieces) {
        const std::string name = declaredName(piece);
        m_names.insert(name);
        Known known{name, {"width", "height"}};
        for (const Element variable : ownerOf(piece).declaration.child(Word::Variables).children())
            known.fields.insert(folded(variable.attribute("name")));
        m_folded.try_emplace(folded(name), std::move(known));
    }
    for (const Element constant : tree.root().child(Word::Constants).children())
        m_constants.insert(folded(constant.attribute("name")));
    for (const std::string& name : pieceNames(tree)) {
        if (name.find('.') != std::string::npos)
            m_declared.insert(name);
    }
}

std::optional<NameMatcher::Match> NameMatcher::inReference(Type type, const std::string& name) const
{
    if (type != Type::ObjectRef && type != Type::CounterRef)
        return std::nullopt;
    std::string owner = type == Type::CounterRef ? name.substr(0, name.find('.')) : name;
    while (!m_names.contains(owner)) {
        if (m_declared.contains(owner) || !dropNumber(owner))
            return std::nullopt;
    }
    return Match{owner, name.substr(owner.size())};
}

std::optional<NameMatcher::Match> NameMatcher::inExpression(std::string_view name) const
{
    if (name.find('.') == std::string_view::npos)
        return std::nullopt;
    const std::string lower = folded(name);
    if (m_constants.contains(lower))
        return std::nullopt;
    for (std::size_t dot = lower.find('.'); dot != std::string::npos; dot = lower.find('.', dot + 1)) {
        std::string owner = lower.substr(0, dot);
        auto known = m_folded.find(owner);
        if (known == m_folded.end() && !m_declared.contains(std::string(name.substr(0, dot))) && dropNumber(owner))
            known = m_folded.find(owner);
        if (known != m_folded.end() && known->second.fields.contains(lower.substr(dot + 1)))
            return Match{known->second.name, std::string(name.substr(owner.size()))};
    }
    return std::nullopt;
}

std::vector<Element> withMembers(const std::vector<Element>& pieces)
{
    std::vector<Element> all;
    for (const Element piece : pieces) {
        all.push_back(piece);
        std::ranges::copy(piece.children(Word::Member), std::back_inserter(all));
    }
    return all;
}

std::map<std::string, Element> constantsOf(Element game)
{
    std::map<std::string, Element> constants;
    for (const Element constant : lastDefinitions(game.child(Word::Constants)))
        constants.try_emplace(folded(constant.attribute("name")), constant);
    return constants;
}

std::set<std::string> pieceNames(const Tree& tree)
{
    std::set<std::string> names;
    for (const Element declaration : tree.root().child(Word::Objects).children()) {
        names.insert(declaration.attribute("name"));
        for (const Element member :
             declaration.word() == Word::Group ? declaration.children(Word::Member) : std::vector<Element>())
            names.insert(member.attribute("name"));
    }
    names.erase("");
    return names;
}

NameMaker::NameMaker(const std::set<std::string>& taken)
{
    for (const std::string& name : taken)
        m_taken.insert(folded(name));
}

std::string NameMaker::make(const std::string& wanted)
{
    std::string name = wanted;
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    // A copy of row9 is row10 or later, not row2.
    const double own = std::min(plainNumber(wanted.substr(stem.size())).value_or(1), 1e9);
    int& next = m_next[stem];
    next = std::max(next, static_cast<int>(own) + 1);
    while (!m_taken.insert(folded(name)).second)
        name = stem + std::to_string(next++);
    return name;
}

std::string freeName(Element list, const std::string& wanted)
{
    std::set<std::string> taken;
    for (const Element child : list.children())
        taken.insert(child.attribute("name"));
    return NameMaker(taken).make(wanted);
}

} // namespace carom::editing
