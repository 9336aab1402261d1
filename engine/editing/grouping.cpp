#include "editing/grouping.h"

#include "compiler/expression.h"
#include "compiler/spritebuilder.h"
#include "document/markup.h"
#include "document/remarks.h"
#include "document/spelling.h"
#include "editing/arrange.h"
#include "editing/block.h"
#include "editing/mentions.h"
#include "editing/refusal.h"
#include "editing/rename.h"
#include "editing/values.h"

#include <fmt/core.h>

namespace carom::editing {
namespace {

std::string xyOf(std::string_view name, const std::string& x, const std::string& y)
{
    return markup::tag(name, markup::tag("x", valueXml(x)) + markup::tag("y", valueXml(y)));
}

/// The child of `parent` that is called as `word` is, such as a group's own kind of position.
Element counterpart(Element parent, Word word)
{
    const Word there = wordIn(parent.word(), entryOf(word).name);
    return there == Word::Unknown ? Element() : parent.child(there);
}

/// Whether a member can give some of it, and take the rest from its group.
bool comesInParts(Word word)
{
    const std::vector<Slot>& parts = entryOf(wordIn(Word::Member, entryOf(word).name)).children;
    return !parts.empty() && std::ranges::all_of(parts, [](const Slot& slot) { return slot.occurs == Slot::Optional; });
}

void refuseWhatGroupsLack(Element object)
{
    for (const Element child : object.children()) {
        if (child.word() != Word::Unknown && wordIn(Word::Group, child.name()) == Word::Unknown)
            throw Refusal(fmt::format("{} has <{}>, which the members of a group cannot have.",
                                      inQuotes(object.attribute("name")), child.name()));
    }
}

/// Makes the edit, and returns the element as it then is.
Element changeAround(Document& document, Element element, const Edit& edit)
{
    const std::size_t index = element.index();
    document.change(edit);
    return document.root().child(Word::Objects).childAt(index);
}

std::vector<Element> declarationsFrom(const Document& document, std::size_t first, std::size_t count)
{
    std::vector<Element> found;
    for (std::size_t at = first; at < first + count; ++at)
        found.push_back(document.root().child(Word::Objects).childAt(at));
    return found;
}

bool isLockstep(Element declaration)
{
    return booleanOf(declaration.child(Word::Collisions).child(Word::Lockstep).text()).value_or(false);
}

/// A state that shows all of the objects shows their group instead.
Edit gatherShows(const std::vector<Element>& objects, const std::string& group)
{
    std::set<std::string> names;
    for (const Element object : objects)
        names.insert(object.attribute("name"));
    Edit edit;
    for (const Element state : objects.front().tree().root().child(Word::States).children()) {
        std::map<std::string, Element> shows;
        for (const Element show : state.child(Word::Shows).children()) {
            if (names.contains(show.attribute("object")))
                shows.try_emplace(show.attribute("object"), show);
        }
        for (const auto& [name, show] : shows) {
            if (shows.size() == names.size())
                edit += name == objects.front().attribute("name") ? markup::setAttribute(show, "object", group)
                                                                  : markup::remove(show);
        }
    }
    return edit;
}

/// Makes what picks the whole group by name pick all of its members.
Edit spreadReferences(Element group, const std::vector<std::string>& members, const std::string& ownClass)
{
    const std::string name = group.attribute("name");
    Edit edit;
    forEachReference(group.tree().root(), [&](Element element, const Field& field, const std::string& value) {
        if (field.type == Type::CounterRef && value.starts_with(name + '.'))
            edit += markup::set(element, field, members.front() + value.substr(name.size()));
        if (field.type != Type::ObjectRef || value != name)
            return;
        if (element.word() == Word::Collision || element.word() == Word::Condition) {
            if (ownClass.empty())
                throw Refusal(fmt::format(
                    "A {} picks {} by name, and its class cannot stand in for that, because others have it too.",
                    element.word() == Word::Collision ? "rule" : "condition", inQuotes(name)));
            const auto written = element.findAttribute("object");
            if (element.findAttribute("class") && element.attribute("class") != group.attribute("class")) {
                edit += markup::set(element, field, members.front()); // it picked nothing, and still does
                return;
            }
            edit += element.findAttribute("class") || !written
                ? markup::setAttribute(element, "object", {})
                : Edit(written->nameSpan, "class") + markup::setAttribute(element, "object", ownClass);
            return;
        }
        edit += markup::set(element, field, members.front());
        std::vector<std::string> more;
        for (std::size_t at = 1; at < members.size() && (element.word() == Word::Show || !field.required); ++at)
            more.push_back(markup::blank(element.word(), {{"object", members[at]}}));
        edit += markup::insertAt(element.parent(), element.index() + 1, more);
    });
    return edit;
}

Element firstBetween(const std::vector<Element>& objects)
{
    for (std::size_t at = 1; at < objects.size(); ++at) {
        if (const Element next = objects[at - 1].parent().childAt(objects[at - 1].index() + 1); next != objects[at])
            return next;
    }
    return {};
}

/// Where a part of an object is: one of its children, or one axis of that.
struct Part {
    Word whole = Word::Unknown;
    Word axis = Word::Unknown;

    Element of(Element object) const
    {
        return axis == Word::Unknown ? object.child(whole) : object.child(whole).child(axis);
    }
};

/// What all the objects say alike, in the order of the language. Throws Refusal if they differ where members cannot.
std::vector<Part> sharedParts(const std::vector<Element>& objects)
{
    const auto allShare = [&](Part part) {
        const std::string meaning = meaningOf(part.of(objects.front()));
        return std::ranges::all_of(objects, [&](Element each) { return meaningOf(part.of(each)) == meaning; });
    };
    std::vector<Part> shared;
    for (const Slot& slot : entryOf(Word::Object).children) {
        const Word word = slot.words.front();
        // Where it stands is what a member is for. Still, a row shares its y, and a column its x.
        if (word == Word::Position) {
            if (objects.size() > 1 && (allShare({word, Word::Y}) || allShare({word, Word::X})))
                shared.push_back({word, allShare({word, Word::Y}) ? Word::Y : Word::X});
        } else if (allShare({word})) {
            shared.push_back({word});
        } else if (wordIn(Word::Member, entryOf(word).name) == Word::Unknown) {
            throw Refusal(
                fmt::format("The members of a group share their <{}>, and these objects' differ.", entryOf(word).name));
        }
    }
    std::erase_if(shared, [&](Part part) { return !part.of(objects.front()); });
    return shared;
}

/// The member as an object that says all for itself, below the comments that were the member's.
std::string standingAlone(Element member, Element group, const markup::Attributes& attributes)
{
    Block block(member.tree(), "object", attributes);
    for (const Slot& slot : entryOf(Word::Object).children) {
        const Element own = counterpart(member, slot.words.front());
        const Element shared = counterpart(group, slot.words.front());
        if (own.childCount() == 0) {
            block.add(shared ? shared : own);
            continue;
        }
        Edit inherited;
        for (const Element part : comesInParts(own.word()) ? shared.children() : Element().children()) {
            if (part.word() != Word::Unknown && !own.child(part.word()))
                inherited += markup::insert(own, part.word(), {markup::detached(part)});
        }
        block.add(own, inherited);
    }
    block.addUnknownOf(member);
    block.addUnknownOf(group);
    const std::string xml = block.xml();
    std::string above;
    for (const std::string& remark : remarks::Said(xml).lacks(markup::lifted(member)))
        above += remark + '\n';
    return above + xml;
}

/// A group has no size or variables of its own for expressions, so they take its first cell's.
Edit referToFirstCell(Element grid)
{
    const NameMatcher matcher(grid.tree(), {grid});
    const std::string cell = grid.attribute("name") + ".1.1";
    Edit references;
    forEachReference(grid.tree().root(), [&](Element element, const Field& field, const std::string& value) {
        const auto toFirstCell = [&](std::string_view used) -> std::optional<std::string> {
            const auto match = matcher.inExpression(used);
            if (match && element.word() == Word::Number && used == value && !used.ends_with(".width")
                && !used.ends_with(".height"))
                throw Refusal(
                    fmt::format("A text follows {}, which it could not do for a member of a group.", inQuotes(used)));
            return match ? std::optional(cell + match->rest) : std::nullopt;
        };
        if (const std::string changed = isExpression(field.type) ? withNames(value, toFirstCell) : value;
            changed != value)
            references += markup::set(element, field, changed);
    });
    return references;
}

} // namespace

std::string group(Document& document, const std::vector<Element>& objects, Reordering reordering)
{
    if (objects.empty() || std::ranges::any_of(objects, [](Element each) { return each.word() != Word::Object; }))
        throw Refusal("Select the objects to group; a group cannot hold another group or its members.");
    const Element first = objects.front();
    std::ranges::for_each(objects, refuseWhatGroupsLack);
    const std::vector<Part> shared = sharedParts(objects);
    if (std::ranges::any_of(objects, [&](Element each) { return each.attribute("class") != first.attribute("class"); }))
        throw Refusal("The members of a group share their class, and these objects' differ.");
    if (objects.size() > 1 && isLockstep(first))
        throw Refusal("Each of these is a lockstep block of its own, and a group would join them into one.");
    if (const Element between = firstBetween(objects); between && reordering == Reordering::Refused)
        throw WouldReorder(fmt::format("{} lies between these in the file. Grouping them changes that order, which "
                                       "decides what is drawn on top and which of two hits at once comes first.",
                                       inQuotes(between.attribute("name"))));

    const Tree& tree = document.tree();
    std::string name = NameMaker(pieceNames(tree)).make("group1");
    Block block(tree, "group", {{"name", name}, {"class", first.attribute("class")}});
    for (const Part part : shared) {
        if (part.axis == Word::Unknown)
            block.add(part.of(first));
        else
            block.add(markup::tag(entryOf(part.whole).name, part.of(first).source()));
    }
    const remarks::Said saidByGroup(block.xml());
    for (const Element object : objects) {
        Edit toMember = markup::rename(object, "member") + markup::setAttribute(object, "class", {});
        for (const Part part : shared)
            toMember += markup::dissolve(part.of(object), saidByGroup);
        // What is above the first stays above the group, since it is often about them all.
        block.add(object == first ? markup::detached(object, toMember) : markup::lifted(object, toMember));
    }
    const std::string xml = block.xml();
    const remarks::Said carried(xml);
    Edit edit = markup::replace(first, xml) + gatherShows(objects, name);
    for (const Element object : std::span(objects).subspan(1))
        edit += markup::dissolve(object, carried);
    const Unknowns unknowns(objects);
    unknowns.requireIn({changeAround(document, first, edit)});
    return name;
}

std::vector<std::string> ungroup(Document& document, Element group)
{
    if (group.word() != Word::Group || !group.child(Word::Member))
        throw Refusal("Select a group, or one of its members, to ungroup.");
    if (isLockstep(group))
        throw Refusal("This group moves in lockstep, which separate objects cannot. Turn lockstep off first.");
    const Tree& tree = document.tree();
    const std::string groupName = group.attribute("name");
    NameMaker maker(pieceNames(tree));
    std::vector<std::string> names;
    Renames renames;
    for (const Element member : group.children(Word::Member)) {
        names.push_back(member.attribute("name"));
        if (names.back().empty())
            renames.emplace_back(member, names.back() = maker.make(fmt::format("{}_{}", groupName, names.size())));
    }
    // A class of its own can stand in for the group's name; without any class, the name becomes one.
    std::string className = group.attribute("class");
    const std::string wanted = className.empty() ? groupName : className;
    const bool exclusive = (wanted == className || wanted != "projectile")
        && std::ranges::none_of(group.parent().children(),
                                [&](Element other) { return other != group && other.attribute("class") == wanted; });
    if (exclusive)
        className = wanted;

    group = changeAround(document, group,
                         spreadReferences(group, names, exclusive ? className : "") + redirect(tree, renames));
    std::string objects;
    auto name = names.begin();
    for (const Element member : group.children(Word::Member))
        objects += standingAlone(member, group, {{"name", *name++}, {"class", className}}) + '\n';
    objects.pop_back();
    const Unknowns unknowns({group});
    const std::size_t index = group.index();
    document.change(markup::replace(group, objects));
    unknowns.requireIn(declarationsFrom(document, index, names.size()));
    return names;
}

void splitGrid(Document& document, const Program& program, Element object)
{
    const auto [first, end] = objectsOf(program, object);
    if (object.word() != Word::Object || !object.child(Word::Sprite).child(Word::Grid) || end - first < 2)
        throw Refusal("Only an object that is a grid can be split. Ungroup a group's grid first.");
    if (object.child(Word::Sprite).contains(Word::Random))
        throw Refusal("This grid's sprite has a random value, drawn once for all its cells, which separate members "
                      "could not share. Give it a number first.");
    refuseWhatGroupsLack(object);
    object = changeAround(document, object, referToFirstCell(object));

    const Element position = object.child(Word::Position);
    std::vector<std::string> members;
    for (ObjectId id = first; id < end; ++id) {
        const Vec2 offset = program.objects[id].cellOffset;
        const std::string xy = xyOf("position", shiftedValueText(valueText(position.child(Word::X)), offset.x),
                                    shiftedValueText(valueText(position.child(Word::Y)), offset.y));
        members.push_back(markup::tag("member", xy, {{"name", std::string(program.nameOf(id))}}));
    }
    const Unknowns unknowns({object});
    const Element sprite = object.child(Word::Sprite);
    object = changeAround(document, object,
                          markup::replace(sprite.child(Word::Grid), markup::detached(shapeIn(sprite)))
                              + (position ? markup::remove(position) : Edit()) + markup::rename(object, "group"));
    unknowns.requireIn({changeAround(document, object, markup::insertAt(object, object.childCount(), members))});
}

Edit toggleGrid(Element sprite)
{
    const Element shape = shapeIn(sprite);
    if (!shape || shape.word() == Word::Line)
        throw Refusal("A drawing cannot be made a grid.");
    if (const Element grid = sprite.child(Word::Grid))
        return markup::replace(grid, markup::detached(shape));
    Block grid(sprite.tree(), "grid");
    grid.add(markup::blank(Word::Columns));
    grid.add(markup::blank(Word::Rows));
    grid.add(xyOf("padding", "4", "4"));
    grid.add(markup::detached(shape));
    return markup::replace(shape, grid.xml());
}

} // namespace carom::editing
