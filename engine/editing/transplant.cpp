#include "editing/transplant.h"

#include "compiler/compiler.h"
#include "compiler/expression.h"
#include "compiler/symbols.h"
#include "document/limits.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "editing/block.h"
#include "editing/clipboard.h"
#include "editing/imagepaths.h"
#include "editing/mentions.h"
#include "editing/refusal.h"
#include "editing/values.h"

#include <fmt/core.h>

namespace carom::editing {
namespace {

/// Decides what each name in the copied expressions is to be in the host.
class Translator {
public:
    Translator(const Tree& copied, const Origin& origin, Element host, Compiler& compiler)
        : m_origin(origin), m_compiler(compiler), m_own(copied, everyPiece(copied)),
          m_constants(constantsOf(copied.root())), m_hostConstants(constantsOf(host))
    {
        for (const Element constant : lastDefinitions(copied.root().child(Word::Constants)))
            translated(constant.attribute("name"));
    }

    /// The constants that the host must be given, each after those that it uses.
    const std::string& newConstants() const { return m_newConstants; }
    const std::vector<std::string>& changes() const { return m_changes; }

    Edit translate(Element root)
    {
        Edit edit;
        forEachReference(root, [&](Element element, const Field& field, const std::string& value) {
            // A text that shows one of the host's variables is meant to follow it.
            if (!isExpression(field.type) || (element.word() == Word::Number && followsHost(value)))
                return;
            if (const std::string changed = translatedExpression(value); changed != value)
                edit += markup::set(element, field, changed);
        });
        return edit;
    }

private:
    static std::vector<Element> everyPiece(const Tree& tree)
    {
        const Element::Children declarations = tree.root().child(Word::Objects).children();
        std::vector<Element> pieces;
        std::ranges::copy(declarations, std::back_inserter(pieces));
        return withMembers(pieces);
    }

    bool followsHost(const std::string& expression)
    {
        const std::string name = folded(expression);
        return !m_constants.contains(name) && !m_hostConstants.contains(name) && !name.starts_with("window.")
            && !name.ends_with(".width") && !name.ends_with(".height") && m_compiler.valueOfName(name);
    }

    std::string translatedExpression(const std::string& expression)
    {
        return withNames(expression, [this](std::string_view name) { return translated(name); });
    }

    /// Nothing if it stays as it is.
    std::optional<std::string> translated(std::string_view spelt)
    {
        const std::string name = folded(spelt);
        if (const auto [known, isNew] = m_translations.try_emplace(name); !isNew)
            return known->second;
        const auto constant = m_constants.find(name);
        const auto other = constant == m_constants.end() ? frozen(name) : renamed(constant->second);
        if (other)
            m_changes.push_back(fmt::format("{} became {}", inQuotes(spelt), *other));
        return m_translations[name] = other;
    }

    std::optional<std::string> frozen(const std::string& name)
    {
        const auto value = m_origin.values.find(name);
        if (value == m_origin.values.end() || (m_own.inExpression(name) && !m_hostConstants.contains(name))
            || m_compiler.valueOfName(name) == value->second)
            return std::nullopt;
        return asTerm(value->second);
    }

    std::optional<std::string> renamed(Element constant)
    {
        if (++m_depth > limits::nameChain)
            throw Refusal(fmt::format("These variables wait on a chain of more than {} names.", limits::nameChain));
        const std::string wanted = constant.attribute("name");
        const auto value = m_origin.values.find(folded(wanted));
        const bool known = value != m_origin.values.end();
        // What it uses is needed only if the host has no such constant.
        std::string name = wanted;
        if (!known || !m_hostConstants.contains(folded(name)) || m_compiler.valueOfName(name) != value->second) {
            const Edit definition = translate(constant);
            const std::string text = translatedExpression(valueText(constant));
            NameMaker maker({wanted});
            while (isTaken(name, wanted)
                   && !isDefinedAs(name, text, known ? std::optional(value->second) : std::nullopt))
                name = maker.make(wanted);
            if (!m_hostConstants.contains(folded(name))) {
                m_given.insert(folded(name));
                m_newConstants
                    += markup::lifted(constant, definition + markup::setAttribute(constant, "name", name)) + '\n';
            }
        }
        --m_depth;
        return name == wanted ? std::nullopt : std::optional(name);
    }

    bool isTaken(const std::string& name, const std::string& wanted)
    {
        const std::string lower = folded(name);
        return m_hostConstants.contains(lower) || m_given.contains(lower) || m_compiler.valueOfName(name)
            || (name != wanted && m_constants.contains(lower));
    }

    bool isDefinedAs(const std::string& name, const std::string& text, std::optional<double> value)
    {
        const auto there = m_hostConstants.find(folded(name));
        return there != m_hostConstants.end() && valueText(there->second) == text
            && (!value || there->second.child(Word::Random) || m_compiler.valueOfName(name) == value);
    }

    const Origin& m_origin;
    Compiler& m_compiler;
    NameMatcher m_own;
    std::map<std::string, Element> m_constants;
    std::map<std::string, Element> m_hostConstants;
    std::map<std::string, std::optional<std::string>> m_translations;
    std::set<std::string> m_given;
    std::string m_newConstants;
    std::vector<std::string> m_changes;
    int m_depth = 0;
};

/// A copy made within one game leaves the keys to its original.
std::string keysToBring(Element copiedState, Element hostState, std::vector<std::string>& changes)
{
    std::set<std::string> bound;
    for (const Element state : hostState.parent().children()) {
        for (const Element input : state.child(Word::Inputs).children()) {
            for (const Element command : input.children())
                bound.insert(folded(input.attribute("button")) + meaningOf(command));
        }
    }
    const std::set<std::string> hostKeys = keysOf(hostState);
    std::set<std::string> taken = keysOf(copiedState);
    taken.insert(hostKeys.begin(), hostKeys.end());
    std::string inputs;
    for (const Element input : copiedState.child(Word::Inputs).children()) {
        const std::string button = folded(input.attribute("button"));
        if (std::ranges::all_of(input.children(),
                                [&](Element each) { return bound.contains(button + meaningOf(each)); }))
            continue;
        const std::string key = hostKeys.contains(button) ? *taken.insert(freeKey(taken, button)).first : button;
        if (key != button)
            changes.push_back(fmt::format("the key {} became {}", button, key));
        inputs += markup::lifted(input, markup::setAttribute(input, "button", key)) + '\n';
    }
    return inputs;
}

} // namespace

Origin originOf(const std::vector<Element>& pieces, Compiler& compiler, const QString& gamePath)
{
    Origin origin{gamePath, {}};
    for (const std::string& name : namesUsedBy(pieces)) {
        if (const auto value = compiler.valueOfName(name))
            origin.values.emplace(name, *value);
    }
    return origin;
}

Transplant transplant(std::string_view xml, const Origin& origin, Element hostState, Compiler& compiler,
                      const QString& gamePath)
{
    if (!hostState)
        throw Refusal("The game has no state to paste into; mend it from the list of problems first.");
    // Within one game there is mostly nothing to do, and thousands of objects need not be parsed to learn that.
    const auto isSameHere = [&](const auto& named) { return compiler.valueOfName(named.first) == named.second; };
    if (origin.gamePath == gamePath && !origin.values.empty() && std::ranges::all_of(origin.values, isSameHere)
        && xml.find("<input") == std::string_view::npos)
        return {std::string(xml), {}};
    Tree copied(asGame(xml, {}));
    Translator translator(copied, origin, hostState.tree().root(), compiler);
    Edit edit = translator.translate(copied.root().child(Word::Objects))
        + translator.translate(copied.root().child(Word::States));
    if (!origin.gamePath.isEmpty())
        edit += repointImages(copied.root(), origin.gamePath, gamePath);
    Transplant made{translator.newConstants(), translator.changes()};
    copied.apply(edit.tidied(copied.text()));

    const Element state = stateAt(copied, 0);
    made.xml += copied.slice(copied.root().child(Word::Objects).content());
    made.xml += keysToBring(state, hostState, made.changes);
    made.xml += copied.slice(state.child(Word::Conditions).content());
    return made;
}

} // namespace carom::editing
