#include "editing/clipboard.h"

#include "compiler/expression.h"
#include "compiler/symbols.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "editing/arrange.h"
#include "editing/mentions.h"
#include "editing/refusal.h"
#include "editing/rename.h"
#include "simulation/keys.h"

#include <fmt/core.h>

namespace carom::editing {
namespace {

void change(Tree& tree, const Edit& edit)
{
    tree.apply(edit.tidied(tree.text()));
}

std::set<std::string> namesUsedIn(Element element)
{
    std::set<std::string> names;
    forEachReference(element, [&](Element, const Field& field, const std::string& value) {
        for (const Span name : isExpression(field.type) ? namesIn(value) : std::vector<Span>())
            names.insert(folded(std::string_view(value).substr(name.begin, name.size())));
    });
    return names;
}

Edit keepingOnly(Element group, const std::set<std::size_t>& members)
{
    std::vector<Element> others = group.children(Word::Member);
    std::erase_if(others, [&](Element member) { return members.contains(member.begin()); });
    return markup::removeFromList(others);
}

/// The keys that run the pieces' actions, and do nothing else. Where states differ about a key, the first decides.
std::string keysFor(const std::vector<Element>& pieces)
{
    const Tree& tree = pieces.front().tree();
    const NameMatcher matcher(tree, withMembers(pieces));
    const auto runsTheirAction = [&](Element command) {
        return command.entry().needs() == Needs::Action
            && matcher.inReference(Type::ObjectRef, command.attribute("object"));
    };
    std::set<std::string> buttons;
    std::string keys;
    for (const Element state : tree.root().child(Word::States).children()) {
        for (const Element input : state.child(Word::Inputs).children()) {
            std::vector<Element> others;
            std::ranges::remove_copy_if(input.children(), std::back_inserter(others), runsTheirAction);
            if (others.size() < input.childCount() && buttons.insert(folded(input.attribute("button"))).second)
                keys += markup::detached(input, markup::removeFromList(others)) + '\n';
        }
    }
    return keys;
}

std::string showOf(const std::string& name)
{
    return markup::blank(Word::Show, {{"object", name}});
}

std::vector<std::string> sourcesOf(Element list)
{
    std::vector<std::string> sources;
    for (const Element child : list.children())
        sources.push_back(markup::lifted(child));
    return sources;
}

/// Gives the loose objects names that `host` does not have, and shifts them.
std::vector<std::string> fitInto(const Tree& host, Tree& loose, Vec2 shift)
{
    NameMaker maker(pieceNames(host));
    Renames renames;
    std::vector<Move> moves;
    std::vector<std::string> names;
    Edit edit;
    const auto claim = [&](Element piece) {
        const std::string old = piece.attribute("name");
        std::string name = old.empty() ? old : maker.make(old);
        if (name != old) {
            renames.emplace_back(piece, name);
            edit += markup::setAttribute(piece, "name", name);
        }
        return name;
    };
    for (const Element declaration : loose.root().child(Word::Objects).children()) {
        names.push_back(claim(declaration));
        std::ranges::for_each(declaration.children(Word::Member), claim);
    }
    change(loose, std::move(edit) + redirect(loose, renames));
    for (const Element declaration : loose.root().child(Word::Objects).children())
        moves.push_back({declaration, shift});
    change(loose, shiftMotion(moves, Word::Position));
    return names;
}

} // namespace

Element stateAt(const Tree& tree, int state)
{
    const std::vector<Element> states = tree.root().child(Word::States).children(Word::State);
    return state >= 0 && state < std::ssize(states) ? states[state] : Element();
}

std::set<std::string> keysOf(Element state)
{
    std::set<std::string> keys;
    for (const Element input : state.child(Word::Inputs).children())
        keys.insert(folded(input.attribute("button")));
    return keys;
}

std::string freeKey(const std::set<std::string>& taken, const std::string& wanted)
{
    static const std::map<std::string, std::string> seconds{
        {"left", "a"}, {"right", "d"}, {"up", "w"}, {"down", "s"}, {"space", "enter"}};
    const auto second = seconds.find(wanted);
    for (const std::string& key : {wanted, second == seconds.end() ? wanted : second->second}) {
        if (!taken.contains(key))
            return key;
    }
    const auto* free = std::find_if(keyNames.begin() + 1, keyNames.end(),
                                    [&](std::string_view key) { return !taken.contains(std::string(key)); });
    return std::string(free == keyNames.end() ? keyNames.front() : *free);
}

std::set<std::string> namesUsedBy(const std::vector<Element>& pieces)
{
    std::set<std::string> used;
    if (pieces.empty())
        return used;
    for (const Element declaration : declarationsOf(pieces))
        used.merge(namesUsedIn(declaration));
    const std::map<std::string, Element> constants = constantsOf(pieces.front().tree().root());
    for (std::vector<std::string> waiting(used.begin(), used.end()); !waiting.empty();) {
        const auto constant = constants.find(waiting.back());
        waiting.pop_back();
        if (constant == constants.end())
            continue;
        for (const std::string& name : namesUsedIn(constant->second)) {
            if (used.insert(name).second)
                waiting.push_back(name);
        }
    }
    return used;
}

std::string copy(const std::vector<Element>& pieces)
{
    if (pieces.empty())
        return {};
    std::string xml;
    const std::set<std::string> used = namesUsedBy(pieces);
    for (const Element constant : lastDefinitions(pieces.front().tree().root().child(Word::Constants))) {
        if (used.contains(folded(constant.attribute("name"))))
            xml += markup::lifted(constant) + '\n';
    }
    std::set<std::size_t> chosen;
    for (const Element piece : pieces)
        chosen.insert(piece.begin());
    for (const Element declaration : declarationsOf(pieces)) {
        xml += markup::lifted(declaration,
                              chosen.contains(declaration.begin()) ? Edit() : keepingOnly(declaration, chosen));
        xml += '\n';
    }
    return xml + keysFor(pieces);
}

std::string asGame(std::string_view xml, Element host)
{
    const Tree loose(fmt::format("<loose>\n{}\n</loose>", xml));
    std::map<std::string_view, std::string> kinds;
    std::set<std::string> constants;
    for (const Element constant : host.child(Word::Constants).children()) {
        constants.insert(folded(constant.attribute("name")));
        kinds["variable"] += markup::detached(constant) + '\n';
    }
    for (const Element each : loose.root().children()) {
        if (each.name() != "variable" || constants.insert(folded(each.attribute("name"))).second)
            kinds[each.name() == "group" ? "object" : each.name()] += markup::lifted(each) + '\n';
    }
    if (kinds["object"].empty())
        throw Refusal("There is nothing to paste: copy objects, or the XML of <object> and <group> elements.");
    return fmt::format("<game>\n{}\n<variables>\n{}</variables>\n<objects>\n{}</objects>\n<states><state "
                       "name=\"all\"><shows /><inputs>\n{}</inputs>"
                       "<conditions>\n{}</conditions></state></states></game>",
                       host.child(Word::Window).source(), kinds["variable"], kinds["object"], kinds["input"],
                       kinds["condition"]);
}

std::vector<std::string> paste(Document& document, std::string_view xml, int state, Vec2 shift)
{
    const Element game = document.root();
    Tree loose(asGame(xml, game));
    std::vector<std::string> names = fitInto(document.tree(), loose, shift);

    std::vector<std::string> constants = sourcesOf(loose.root().child(Word::Constants));
    constants.erase(constants.begin(),
                    constants.begin() + static_cast<std::ptrdiff_t>(game.child(Word::Constants).childCount()));
    Edit edit = markup::insertInList(game, Word::Constants, Word::Variable, constants)
        + markup::insertInList(game, Word::Objects, Word::Object, sourcesOf(loose.root().child(Word::Objects)));
    if (const Element host = stateAt(document.tree(), state)) {
        std::set<std::string> keys = keysOf(host);
        Edit rebind;
        for (const Element input : stateAt(loose, 0).child(Word::Inputs).children())
            rebind
                += markup::setAttribute(input, "button", *keys.insert(freeKey(keys, input.attribute("button"))).first);
        change(loose, rebind);
        std::vector<std::string> shows;
        std::ranges::transform(names, std::back_inserter(shows), showOf);
        edit += markup::insertInList(host, Word::Shows, Word::Show, shows);
        edit += markup::insertInList(host, Word::Inputs, Word::Input, sourcesOf(stateAt(loose, 0).child(Word::Inputs)));
        edit += markup::insertInList(host, Word::Conditions, Word::Condition,
                                     sourcesOf(stateAt(loose, 0).child(Word::Conditions)));
    }
    document.change(edit);
    return names;
}

std::vector<std::string> duplicate(Document& document, const std::vector<Element>& pieces, Vec2 shift)
{
    std::vector<Element> wholes;
    std::vector<Element> members;
    for (const Element piece : pieces)
        (piece.word() == Word::Member ? members : wholes).push_back(piece);

    std::vector<std::string> names;
    Edit edit;
    if (!wholes.empty()) {
        wholes = declarationsOf(wholes);
        std::string xml;
        for (const Element whole : wholes)
            xml += markup::detached(whole) + '\n';
        Tree loose(asGame(xml, document.root()));
        names = fitInto(document.tree(), loose, shift);
        edit += markup::insertAt(wholes.back().parent(), wholes.back().index() + 1,
                                 sourcesOf(loose.root().child(Word::Objects)));
        std::map<std::string, std::string> copies;
        for (std::size_t at = 0; at < wholes.size(); ++at)
            copies[wholes[at].attribute("name")] = names[at];
        for (const Element state : document.root().child(Word::States).children()) {
            std::vector<std::string> shows;
            for (const Element show : state.child(Word::Shows).children()) {
                if (const auto copied = copies.find(show.attribute("object")); copied != copies.end())
                    shows.push_back(showOf(copied->second));
            }
            edit += markup::insertInList(state, Word::Shows, Word::Show, shows);
        }
    }

    // At the group's end, so that no member's number changes.
    std::set<std::size_t> chosen;
    for (const Element member : members)
        chosen.insert(member.begin());
    for (const Element group : declarationsOf(members)) {
        Tree loose(asGame(markup::detached(group, keepingOnly(group, chosen)), document.root()));
        const auto copied = [&] { return loose.root().child(Word::Objects).childAt(0).children(Word::Member); };
        Edit shifts;
        for (const Element member : copied())
            shifts += markup::setAttribute(member, "name", {}) + shiftMember(member, Word::Position, shift);
        change(loose, shifts);
        std::vector<std::string> sources;
        const std::size_t before = group.children(Word::Member).size();
        for (const Element member : copied()) {
            sources.push_back(markup::detached(member));
            names.push_back(fmt::format("{}.{}", group.attribute("name"), before + sources.size()));
        }
        edit += markup::insert(group, Word::Member, sources);
    }
    document.change(edit);
    return names;
}

} // namespace carom::editing
