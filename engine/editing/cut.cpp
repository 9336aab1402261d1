#include "editing/cut.h"

#include "document/difference.h"
#include "document/merge.h"
#include "editing/imagepaths.h"
#include "editing/mentions.h"
#include "editing/rename.h"

namespace carom::editing {
namespace {

/// The words and names that lead down to an element, which find it in another version of the game.
using Address = std::vector<std::pair<Word, std::string>>;

struct Renaming {
    Address address;
    std::string name;
};

bool hasOwnName(Element element)
{
    const Field* name = element.entry().attribute("name");
    return name && name->type == Type::Name && element.findAttribute("name");
}

Address addressOf(Element element)
{
    Address address;
    for (; element.parent(); element = element.parent())
        address.emplace(address.begin(), element.word(), element.attribute("name"));
    return address;
}

Element find(const Tree& tree, const Address& address)
{
    Element element = tree.root();
    for (const auto& step : address) {
        element = *std::ranges::find_if(element.children(), [&step](Element each) {
            return each.word() == step.first && each.attribute("name") == step.second;
        });
    }
    return element;
}

/// Inner elements first, so that each address still holds when its turn comes.
std::vector<Renaming> renamingsBetween(const Tree& earlier, const Tree& later)
{
    std::vector<std::size_t> offsets;
    walk(earlier.root(), [&](Element each) {
        if (hasOwnName(each))
            offsets.push_back(each.begin());
    });
    const std::vector<std::optional<std::size_t>> followed = difference(earlier.text(), later.text()).follow(offsets);
    std::vector<Renaming> renamings;
    for (std::size_t at = offsets.size(); at-- > 0;) {
        const Element was = earlier.elementAt(offsets[at]);
        const Element now = followed[at] ? later.elementAt(*followed[at]) : Element();
        const std::string name = now.attribute("name");
        if (now.word() != was.word() || name.empty() || name == was.attribute("name"))
            continue;
        // One that has only been moved, or whose place another has taken, has not been renamed.
        Address address = addressOf(was);
        Address asNamedNow = address;
        asNamedNow.back().second = name;
        if (!find(earlier, asNamedNow) && !find(later, address))
            renamings.push_back({std::move(address), name});
    }
    return renamings;
}

void change(Tree& tree, const Edit& edit)
{
    tree.apply(edit.tidied(tree.text()));
}

void follow(Tree& tree, const std::vector<Renaming>& renamings)
{
    for (const Renaming& each : renamings) {
        if (const Element element = find(tree, each.address))
            change(tree, rename(element, each.name));
    }
}

std::set<std::string> namesOnlyIn(const Tree& tree, const Tree& other)
{
    std::set<std::string> names = pieceNames(tree);
    for (const std::string& name : pieceNames(other))
        names.erase(name);
    return names;
}

/// A cut object whose name another has been given since takes a new one.
void makeWay(Tree& before, const Tree& now, const std::vector<Renaming>& renamings, std::vector<std::string>& names)
{
    std::set<std::string> taken = pieceNames(before);
    taken.merge(pieceNames(now));
    NameMaker maker(taken);
    for (const Renaming& each : renamings) {
        const auto name = std::ranges::find(names, each.name);
        for (const Word word : {Word::Object, Word::Group}) {
            const Element cut = find(before, {{Word::Objects, ""}, {word, each.name}});
            if (cut && name != names.end() && each.address.front().first == Word::Objects)
                change(before, rename(cut, *name = maker.make(each.name)));
        }
    }
}

} // namespace

std::optional<TakenBack> takeBack(Document& document, const Cut& cut)
{
    const Tree& now = document.tree();
    if (now.text() == cut.after && cut.gamePath == document.path()) {
        document.change(difference(now.text(), cut.before));
        return TakenBack{cut.names};
    }
    if (!cut.pending || now.text() == cut.before)
        return std::nullopt;

    Tree before(cut.before);
    Tree after(cut.after);
    TakenBack taken{cut.names};
    const std::vector<Renaming> renamings = renamingsBetween(after, now);
    makeWay(before, now, renamings, taken.names);
    for (Tree* tree : {&before, &after}) {
        follow(*tree, renamings);
        change(*tree, repointImages(tree->root(), cut.gamePath, document.path()));
    }
    const std::set<std::string> gone = namesOnlyIn(before, after);
    const auto countIn = [&gone](const Tree& tree) {
        return std::ranges::count_if(pieceNames(tree), [&](const std::string& name) { return gone.contains(name); });
    };
    if (countIn(now) > 0)
        return std::nullopt;
    const Merged merged = merge(after.text(), now.text(), before.text());
    const Tree result(merged.text);
    if (result.error() || merged.text == now.text() || countIn(result) != std::ssize(gone))
        return std::nullopt;
    taken.clashes = merged.conflicts.size();
    document.change(difference(now.text(), merged.text));
    return taken;
}

} // namespace carom::editing
