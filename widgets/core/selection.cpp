#include "widgets/core/selection.h"

#include "compiler/symbols.h"
#include "document/document.h"
#include "editing/arrange.h"

#include <unordered_set>

namespace carom {
namespace {

bool isPiece(Element element)
{
    return element.word() == Word::Object || element.word() == Word::Group || element.word() == Word::Member;
}

} // namespace

std::vector<Element> piecesNamed(const Tree& tree, const std::vector<std::string>& names)
{
    std::unordered_set<std::string> wanted(names.begin(), names.end());
    std::vector<Element> found;
    for (const Element declaration : tree.root().child(Word::Objects).children()) {
        if (wanted.empty())
            break;
        if (isPiece(declaration) && wanted.erase(declaration.attribute("name")) > 0)
            found.push_back(declaration);
        for (const Element member :
             declaration.child(Word::Member) ? declaration.children(Word::Member) : std::vector<Element>()) {
            if (wanted.erase(declaredName(member)) > 0)
                found.push_back(member);
        }
    }
    return found;
}

Selection::Selection(const Document& document) : m_document(document)
{
    connect(&document, &Document::edited, this, &Selection::follow);
}

std::vector<Element> Selection::pieces() const
{
    std::vector<Element> found;
    found.reserve(m_anchors.size());
    for (const Anchor& anchor : m_anchors) {
        if (const Element piece = anchor.offset ? m_document.tree().elementAt(*anchor.offset) : Element();
            isPiece(piece))
            found.push_back(piece);
    }
    return found;
}

std::vector<ObjectId> Selection::objects(const Program& program) const
{
    std::vector<ObjectId> ids;
    for (const Element piece : pieces()) {
        for (auto [id, end] = editing::objectsOf(program, piece); id < end; ++id)
            ids.push_back(id);
    }
    return ids;
}

bool Selection::contains(Element piece) const
{
    const auto has = [this](Element each) {
        return std::ranges::binary_search(m_anchors, std::optional(each.begin()), {}, &Anchor::offset);
    };
    return piece && (has(piece) || (piece.word() == Word::Member && has(piece.parent())));
}

void Selection::set(std::vector<Element> pieces, std::string cell)
{
    const std::vector<Element> before = this->pieces();
    assign(std::move(pieces));
    std::swap(m_cell, cell);
    if (cell != m_cell || this->pieces() != before)
        emit changed();
}

void Selection::setByName(const std::vector<std::string>& names)
{
    set(piecesNamed(m_document.tree(), names));
}

void Selection::toggle(Element piece)
{
    std::vector<Element> chosen = pieces();
    if (piece.word() == Word::Member && std::erase(chosen, piece.parent()) > 0)
        std::ranges::copy(piece.parent().children(Word::Member), std::back_inserter(chosen));
    if (std::erase(chosen, piece) == 0)
        chosen.push_back(piece);
    set(std::move(chosen));
}

void Selection::assign(std::vector<Element> pieces)
{
    std::erase_if(pieces, [](Element each) { return !isPiece(each); });
    std::ranges::sort(pieces, {}, &Element::begin);
    m_anchors.clear();
    std::size_t covered = 0;
    for (const Element piece : pieces) {
        if (piece.begin() < covered)
            continue;
        covered = piece.end();
        m_anchors.push_back({piece.begin(), declaredName(piece)});
    }
}

void Selection::follow(const Edit& edit)
{
    std::vector<std::size_t> offsets;
    for (const Anchor& anchor : m_anchors) {
        if (anchor.offset)
            offsets.push_back(*anchor.offset);
    }
    const auto places = edit.follow(offsets);
    auto place = places.begin();
    for (Anchor& anchor : m_anchors) {
        if (anchor.offset)
            anchor.offset = *place++;
    }
}

void Selection::settle()
{
    const Tree& tree = m_document.tree();
    if (tree.error())
        return;
    std::vector<Element> found;
    std::vector<Anchor> doubtful;
    for (Anchor& anchor : m_anchors) {
        const Element piece = anchor.offset ? tree.elementAt(*anchor.offset) : Element();
        if (isPiece(piece) && declaredName(piece) == anchor.name)
            found.push_back(piece);
        else
            doubtful.push_back(std::move(anchor));
    }
    std::vector<std::string> names;
    std::ranges::transform(doubtful, std::back_inserter(names), &Anchor::name);
    std::unordered_set<std::string> moved;
    for (const Element piece : piecesNamed(tree, names)) {
        found.push_back(piece);
        moved.insert(declaredName(piece));
    }
    for (const Anchor& renamed : doubtful) {
        if (renamed.offset && !moved.contains(renamed.name))
            found.push_back(tree.elementAt(*renamed.offset));
    }
    assign(std::move(found));
}

} // namespace carom
