#include "editing/grouping.h"

#include "compiler/expression.h"
#include "compiler/spritebuilder.h"
#include "document/layout.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "editing/arrange.h"
#include "editing/mentions.h"
#include "editing/refusal.h"
#include "editing/rename.h"
#include "editing/values.h"

#include <fmt/core.h>

namespace carom::editing {
namespace {

constexpr std::array behaviourWords{Word::Collisions, Word::Actions, Word::Variables};

/// What an element says, apart from spacing and comments.
std::string meaningOf(Element element)
{
    std::string meaning;
    walk(element, [&](Element each) {
        meaning += fmt::format("<{} {} {}", each.name(), each.childCount(), each.text());
        for (const Field& field : each.entry().attributes)
            meaning += '"' + each.attribute(field.name);
    });
    return meaning;
}

/// Builds an element line by line from children that keep their own layout.
class Block {
public:
    Block(const Tree& tree, std::string_view name, markup::Attributes attributes)
        : m_tree(tree), m_name(name), m_attributes(std::move(attributes))
    {
    }

    void add(std::string_view xml)
    {
        const std::string_view unit = layout::indentUnit(m_tree);
        m_inner += fmt::format("\n{}{}", unit, layout::fitted(m_tree, xml, unit));
    }

    void add(Element element)
    {
        const std::string_view unit = layout::indentUnit(m_tree);
        if (element)
            m_inner += fmt::format("\n{}{}", unit, layout::reindented(markup::detached(element), {}, unit, "\n"));
    }

    /// The comments that stand between the element's children.
    void addCommentsOf(Element element)
    {
        std::size_t from = element.content().begin;
        for (std::size_t at = 0; at <= element.childCount(); ++at) {
            const Element child = element.childAt(at);
            if (const std::string_view gap
                = trimmed(m_tree.slice({from, child ? child.begin() : element.content().end}));
                !gap.empty())
                add(gap);
            from = child ? child.end() : from;
        }
    }

    std::string xml() const { return markup::tag(m_name, m_inner.empty() ? "" : m_inner + '\n', m_attributes); }

private:
    const Tree& m_tree;
    std::string_view m_name;
    markup::Attributes m_attributes;
    std::string m_inner;
};

std::string xyOf(std::string_view name, const std::string& x, const std::string& y)
{
    return markup::tag(name, markup::tag("x", valueXml(x)) + markup::tag("y", valueXml(y)));
}

void refuseAcceleration(Element object)
{
    if (object.child(Word::Acceleration))
        throw Refusal(fmt::format("{} has an acceleration, which the members of a group cannot have.",
                                  inQuotes(object.attribute("name"))));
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

} // namespace

std::string group(Document& document, const std::vector<Element>& objects)
{
    if (objects.empty() || std::ranges::any_of(objects, [](Element each) { return each.word() != Word::Object; }))
        throw Refusal("Select the objects to group; a group cannot hold another group or its members.");
    const Element first = objects.front();
    const auto allShare = [&](Word word) {
        const std::string meaning = meaningOf(first.child(word));
        return std::ranges::all_of(objects, [&](Element each) { return meaningOf(each.child(word)) == meaning; });
    };
    std::ranges::for_each(objects, refuseAcceleration);
    for (const Word word : {Word::Collisions, Word::Actions, Word::Variables, Word::Visible}) {
        if (!allShare(word))
            throw Refusal(
                fmt::format("The members of a group share their <{}>, and these objects' differ.", entryOf(word).name));
    }
    if (std::ranges::any_of(objects, [&](Element each) { return each.attribute("class") != first.attribute("class"); }))
        throw Refusal("The members of a group share their class, and these objects' differ.");
    if (objects.size() > 1 && isLockstep(first))
        throw Refusal("Each of these is a lockstep block of its own, and a group would join them into one.");

    const Tree& tree = document.tree();
    std::string name = NameMaker(pieceNames(tree)).make("group1");
    const bool oneSprite = allShare(Word::Sprite);
    const bool oneVelocity = allShare(Word::Velocity);
    Block block(tree, "group", {{"name", name}, {"class", first.attribute("class")}});
    block.add(oneSprite ? first.child(Word::Sprite) : Element());
    block.add(first.child(Word::Visible));
    // A row shares its y, and a column its x.
    const auto isCommon = [&](Word axis) {
        const std::string value = valueText(first.child(Word::Position).child(axis));
        return objects.size() > 1 && std::ranges::all_of(objects, [&](Element each) {
                   return valueText(each.child(Word::Position).child(axis)) == value;
               });
    };
    const Word common = isCommon(Word::Y) ? Word::Y : (isCommon(Word::X) ? Word::X : Word::Unknown);
    const auto positionWith = [](Element object, Word axis) {
        return markup::tag("position", object.child(Word::Position).child(axis).source());
    };
    if (common != Word::Unknown)
        block.add(positionWith(first, common));
    block.add(oneVelocity ? first.child(Word::Velocity) : Element());
    for (const Word word : behaviourWords)
        block.add(first.child(word));
    Edit edit;
    for (const Element object : objects) {
        Block member(tree, "member", {{"name", object.attribute("name")}});
        member.addCommentsOf(object);
        member.add(oneSprite ? Element() : object.child(Word::Sprite));
        if (common == Word::Unknown)
            member.add(object.child(Word::Position));
        else
            member.add(positionWith(object, common == Word::X ? Word::Y : Word::X));
        member.add(oneVelocity ? Element() : object.child(Word::Velocity));
        block.add(member.xml());
        edit += object == first ? Edit() : markup::remove(object);
    }
    document.change(std::move(edit) + markup::replace(first, block.xml()) + gatherShows(objects, name));
    return name;
}

std::vector<std::string> ungroup(Document& document, Element group)
{
    if (group.word() != Word::Group || !group.child(Word::Member))
        throw Refusal("Select a group, or one of its members, to ungroup.");
    if (isLockstep(group))
        throw Refusal("This group moves in lockstep, which separate objects cannot. Turn lockstep off first.");
    const Tree& tree = document.tree();
    const std::size_t offset = group.begin();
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
    const bool exclusive = std::ranges::none_of(
        group.parent().children(), [&](Element other) { return other != group && other.attribute("class") == wanted; });
    if (exclusive)
        className = wanted;

    const Edit references = spreadReferences(group, names, exclusive ? className : "") + redirect(tree, renames);
    const std::size_t moved = references.tidied(tree.text()).follow({offset}).front().value_or(offset);
    document.change(references);
    group = tree.elementAt(moved);
    std::vector<std::string> objects;
    for (const Element member : group.children(Word::Member)) {
        const Owner owner = ownerOf(member);
        Block block(tree, "object", {{"name", names[objects.size()]}, {"class", className}});
        if (objects.empty())
            block.addCommentsOf(group);
        block.addCommentsOf(member);
        block.add(owner.sprite());
        block.add(group.child(Word::Visible));
        for (const Word whole : {Word::Position, Word::Velocity})
            block.add(xyOf(entryOf(whole).name, valueText(owner.part(whole, Word::X)),
                           valueText(owner.part(whole, Word::Y))));
        for (const Word word : behaviourWords)
            block.add(group.child(word));
        objects.push_back(block.xml());
    }
    document.change(markup::replace(group, objects.front())
                    + markup::insertAt(group.parent(), group.index() + 1, {objects.begin() + 1, objects.end()}));
    return names;
}

void splitGrid(Document& document, const Program& program, Element object)
{
    const Element sprite = object.child(Word::Sprite);
    const auto [first, end] = objectsOf(program, object);
    if (object.word() != Word::Object || !sprite.child(Word::Grid) || end - first < 2)
        throw Refusal("Only an object that is a grid can be split. Ungroup a group's grid first.");
    refuseAcceleration(object);
    const Tree& tree = document.tree();
    const std::string name = object.attribute("name");

    // A group has no size or variables of its own for expressions, so they take its first cell's.
    const NameMatcher matcher(tree, {object});
    Edit references;
    forEachReference(tree.root(), [&](Element element, const Field& field, const std::string& value) {
        const auto toFirstCell = [&](std::string_view used) -> std::optional<std::string> {
            const auto match = matcher.inExpression(used);
            if (match && element.word() == Word::Number && used == value && !used.ends_with(".width")
                && !used.ends_with(".height"))
                throw Refusal(
                    fmt::format("A text follows {}, which it could not do for a member of a group.", inQuotes(used)));
            return match ? std::optional(name + ".1.1" + match->rest) : std::nullopt;
        };
        if (isExpression(field))
            references += markup::set(element, field, withNames(value, toFirstCell));
    });
    const std::size_t moved = references.tidied(tree.text()).follow({object.begin()}).front().value_or(object.begin());
    document.change(references);
    object = tree.elementAt(moved);

    Block block(tree, "group", {{"name", name}, {"class", object.attribute("class")}});
    Block shape(tree, "sprite", {});
    shape.add(shapeIn(object.child(Word::Sprite)));
    block.addCommentsOf(object);
    block.add(shape.xml());
    for (const Word word : {Word::Visible, Word::Velocity, Word::Collisions, Word::Actions, Word::Variables})
        block.add(object.child(word));
    const Element position = object.child(Word::Position);
    for (ObjectId id = first; id < end; ++id) {
        const Vec2 offset = program.objects[id].cellOffset;
        const std::string xy = xyOf("position", shiftedValueText(valueText(position.child(Word::X)), offset.x),
                                    shiftedValueText(valueText(position.child(Word::Y)), offset.y));
        block.add(markup::tag("member", xy, {{"name", std::string(program.nameOf(id))}}));
    }
    document.change(markup::replace(object, block.xml()));
}

Edit toggleGrid(Element sprite)
{
    const Element shape = shapeIn(sprite);
    if (!shape || shape.word() == Word::Line)
        throw Refusal("A drawing cannot be made a grid.");
    if (const Element grid = sprite.child(Word::Grid))
        return markup::replace(grid, markup::detached(shape));
    Block grid(sprite.tree(), "grid", {});
    grid.add(markup::blank(Word::Columns));
    grid.add(markup::blank(Word::Rows));
    grid.add(xyOf("padding", "4", "4"));
    grid.add(shape);
    return markup::replace(shape, grid.xml());
}

} // namespace carom::editing
