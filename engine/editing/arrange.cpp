#include "editing/arrange.h"

#include "compiler/spritebuilder.h"
#include "document/markup.h"
#include "document/tree.h"
#include "editing/values.h"

namespace carom::editing {
namespace {

constexpr std::array<std::pair<Word, Axis>, 2> parts{{{Word::X, &Vec2::x}, {Word::Y, &Vec2::y}}};

Word sharedForm(Word whole)
{
    return whole == Word::Position ? Word::SharedPosition : Word::SharedVelocity;
}

Edit shiftWritten(Element xy, Vec2 by)
{
    return shift(xy.child(Word::X), by.x) + shift(xy.child(Word::Y), by.y);
}

Edit shiftGroup(Element group, Word whole, Vec2 by)
{
    Edit edit = shiftWritten(group.child(sharedForm(whole)), by);
    for (const Element member : group.children(Word::Member))
        edit += shiftWritten(member.child(sharedForm(whole)), by);
    return edit;
}

struct Boxed {
    Element piece;
    Box box;
};

std::vector<Boxed> withBoxes(const Program& program, const std::vector<Element>& pieces)
{
    std::vector<Boxed> boxed;
    for (const Element piece : pieces) {
        if (const auto box = startBox(program, piece))
            boxed.push_back({piece, *box});
    }
    return boxed;
}

Vec2 along(Axis axis, double distance)
{
    Vec2 by;
    by.*axis = distance;
    return by;
}

} // namespace

Edit shiftMember(Element member, Word whole, Vec2 by)
{
    const Word word = sharedForm(whole);
    const Element own = member.child(word);
    Edit edit = shiftWritten(own, by);
    std::string inner;
    for (const auto& [part, axis] : parts) {
        if (by.*axis == 0 || own.child(part))
            continue;
        const std::string xml
            = markup::tag(entryOf(part).name,
                          valueXml(shiftedValueText(valueText(member.parent().child(word).child(part)), by.*axis)));
        if (own.childCount() > 0)
            edit += markup::insert(own, part, {xml});
        else
            inner += xml;
    }
    if (inner.empty())
        return edit;
    const std::string xml = markup::tag(entryOf(word).name, inner);
    return own ? markup::replace(own, xml) : markup::insert(member, word, {xml});
}

Edit shiftMotion(const std::vector<Move>& moves, Word whole)
{
    Edit edit;
    for (std::size_t at = 0; at < moves.size();) {
        const auto& [piece, by] = moves[at];
        if (piece.word() != Word::Member) {
            edit += piece.word() == Word::Group ? shiftGroup(piece, whole, by) : shiftWritten(piece.child(whole), by);
            ++at;
            continue;
        }
        // If all of a group's members move alike, what they share moves too, and stays shared.
        const Element group = piece.parent();
        std::size_t end = at;
        while (end < moves.size() && moves[end].piece.begin() > group.begin() && moves[end].piece.begin() < group.end()
               && moves[end].by == by)
            ++end;
        const bool all = end - at == group.childCount() - group.child(Word::Member).index();
        if (all)
            edit += shiftGroup(group, whole, by);
        for (; at < end; ++at)
            edit += all ? Edit() : shiftMember(moves[at].piece, whole, moves[at].by);
    }
    return edit;
}

Edit resize(Element sprite, Vec2 by)
{
    const Element shape = shapeIn(sprite);
    switch (shape.word()) {
    case Word::Rectangle:
        return shift(shape.child(Word::Width), by.x) + shift(shape.child(Word::Height), by.y);
    case Word::Circle:
        return shift(shape.child(Word::Radius), by.x / 2);
    case Word::Text:
        return shift(shape.child(Word::Size), std::round(by.y));
    default:
        return {};
    }
}

Edit giveOwnSprite(Element member)
{
    const Element shared = member.word() == Word::Member && !member.child(Word::Sprite)
        ? member.parent().child(Word::Sprite)
        : Element();
    return shared ? markup::insert(member, Word::Sprite, {markup::detached(shared)}) : Edit();
}

std::pair<ObjectId, ObjectId> objectsOf(const Program& program, Element piece)
{
    const auto after = std::ranges::upper_bound(program.declarations, piece.begin(), {}, &Declaration::source);
    if (!piece || after == program.declarations.begin())
        return {};
    const Declaration& declaration = *std::prev(after);
    if (piece.word() != Word::Member)
        return declaration.source == piece.begin() ? std::pair(declaration.first, declaration.end) : std::pair(0, 0);
    const auto [first, last] = std::ranges::equal_range(program.objects.begin() + declaration.first,
                                                        program.objects.begin() + declaration.end,
                                                        piece.begin() - declaration.source, {}, &Object::source);
    return {static_cast<ObjectId>(first - program.objects.begin()),
            static_cast<ObjectId>(last - program.objects.begin())};
}

std::optional<Box> startBox(const Program& program, Element piece)
{
    std::optional<Box> all;
    const auto [first, end] = objectsOf(program, piece);
    for (ObjectId id = first; id < end; ++id) {
        const Box box = program.objects[id].startBox();
        all = all ? all->united(box) : box;
    }
    return all;
}

std::vector<Move> align(const Program& program, const std::vector<Element>& pieces, Alignment alignment)
{
    const std::vector<Boxed> boxed = withBoxes(program, pieces);
    Box frame = boxed.size() > 1 ? boxed.front().box : Box{{}, program.window.size};
    for (std::size_t at = 1; at < boxed.size(); ++at)
        frame = frame.united(boxed[at].box);
    const Axis axis = alignment <= Alignment::Right ? &Vec2::x : &Vec2::y;
    const double share = static_cast<double>(static_cast<int>(alignment) % 3) / 2;
    const auto lineOf = [&](const Box& box) { return box.min.*axis + share * box.size().*axis; };
    std::vector<Move> moves;
    moves.reserve(boxed.size());
    for (const auto& [piece, box] : boxed)
        moves.push_back({piece, along(axis, lineOf(frame) - lineOf(box))});
    return moves;
}

std::vector<Move> distribute(const Program& program, const std::vector<Element>& pieces, Axis axis)
{
    std::vector<Boxed> boxed = withBoxes(program, pieces);
    if (boxed.size() < 3)
        return {};
    std::ranges::stable_sort(boxed, {}, [axis](const Boxed& each) { return each.box.centre().*axis; });
    double gaps = boxed.back().box.max.*axis - boxed.front().box.min.*axis;
    for (const Boxed& each : boxed)
        gaps -= each.box.size().*axis;
    std::vector<Move> moves;
    double next = boxed.front().box.min.*axis;
    for (const auto& [piece, box] : boxed) {
        moves.push_back({piece, along(axis, std::round((next - box.min.*axis) * 100) / 100)});
        next += box.size().*axis + gaps / static_cast<double>(boxed.size() - 1);
    }
    return moves;
}

Edit restack(const std::vector<Element>& pieces, Stacking stacking)
{
    const std::vector<Element> chosen = declarationsOf(pieces);
    if (chosen.empty())
        return {};
    const Element list = chosen.front().parent();
    std::vector<std::size_t> staying;
    for (std::size_t at = 0, next = 0; at < list.childCount(); ++at) {
        if (next < chosen.size() && list.childAt(at) == chosen[next])
            ++next;
        else
            staying.push_back(at);
    }
    // Each goes just past one that stays, so those that move keep their order.
    Edit edit;
    for (const Element each : chosen) {
        const auto above = std::ranges::upper_bound(staying, each.index());
        if (stacking >= Stacking::Raise && above != staying.end())
            edit += markup::moveTo(each, stacking == Stacking::Front ? staying.back() : *above);
        else if (stacking <= Stacking::Lower && above != staying.begin())
            edit += markup::moveTo(each, stacking == Stacking::Back ? staying.front() : *std::prev(above));
    }
    return edit;
}

std::vector<Element> declarationsOf(const std::vector<Element>& pieces)
{
    std::vector<Element> found;
    found.reserve(pieces.size());
    for (const Element piece : pieces)
        found.push_back(ownerOf(piece).declaration);
    std::ranges::sort(found, {}, &Element::begin);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace carom::editing
