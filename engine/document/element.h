#pragma once

#include "document/edit.h"
#include "document/vocabulary.h"

#include <optional>
#include <ranges>

namespace carom {

class Tree;
using Stamp = std::uint64_t;

/// Where an element lies in the text. Places are relative, so that an edit elsewhere leaves it untouched.
struct Node {
    struct Attribute {
        std::uint32_t name = 0; // from the element's start, like the others
        std::uint32_t nameEnd = 0;
        std::uint32_t value = 0; // inside the quotes
        std::uint32_t valueEnd = 0;
    };

    std::uint32_t offset = 0; // from the parent's start
    std::uint32_t length = 0;
    std::uint32_t contentBegin = 0; // both equal `length` in an element like <die />
    std::uint32_t contentEnd = 0;
    Stamp stamp = 0;              // its alone; renewed, and greater than all before, when anything inside changes
    std::uint64_t childWords = 0; // lossy: saves looking through a huge group for a child that it lacks
    Word word = Word::Unknown;
    bool hasText = false;   // other than white space
    bool hasMarkup = false; // may hold comments, CDATA or processing instructions
    std::vector<Attribute> attributes;
    std::vector<Node> children;

    static std::uint64_t bitOf(Word of) { return std::uint64_t{1} << (static_cast<unsigned>(of) % 64); }
};

/// A light handle on an element, valid until the next edit. A null one has no children, attributes or text.
class Element {
public:
    struct Attribute {
        std::string_view name;
        Span nameSpan;
        Span valueSpan;
    };

    Element() = default;
    Element(const Tree* tree, const Node* node, std::size_t begin) : m_tree(tree), m_node(node), m_begin(begin) {}

    explicit operator bool() const { return m_node != nullptr; }
    friend bool operator==(const Element& a, const Element& b) { return a.m_node == b.m_node; }

    const Tree& tree() const { return *m_tree; }
    Word word() const { return m_node ? m_node->word : Word::Unknown; }
    const Entry& entry() const { return entryOf(word()); }
    std::string_view name() const;
    Stamp stamp() const { return m_node->stamp; }

    std::size_t begin() const { return m_begin; }
    std::size_t end() const { return m_begin + m_node->length; }
    Span span() const { return {begin(), end()}; }
    Span content() const { return {m_begin + m_node->contentBegin, m_begin + m_node->contentEnd}; }
    bool isSelfClosed() const { return m_node->contentBegin == m_node->length; }
    std::string_view source() const;

    std::size_t childCount() const { return m_node ? m_node->children.size() : 0; }
    Element childAt(std::size_t index) const;
    /// The first of that word.
    Element child(Word word) const;
    /// The child that holds `offset`.
    Element childAround(std::size_t offset) const;
    class Children;
    Children children() const;
    std::vector<Element> children(Word word) const;
    Element parent() const;
    /// This element or its nearest ancestor that is one of `words`.
    Element enclosing(std::initializer_list<Word> words) const;
    /// Its place among its parent's children.
    std::size_t index() const;
    bool contains(Word word) const;
    /// Whether its parent takes at most one such, and can do without.
    bool isOptional() const;

    bool hasText() const { return m_node && m_node->hasText; }
    /// Decoded and trimmed, without comments.
    std::string text() const;
    /// The stretches of source that make up `text()`; a CDATA section counts with its brackets.
    std::vector<Span> textSpans() const;

    std::size_t attributeCount() const { return m_node ? m_node->attributes.size() : 0; }
    Attribute attributeAt(std::size_t index) const;
    std::optional<Attribute> findAttribute(std::string_view name) const;
    /// Decoded and trimmed; empty if it is missing.
    std::string attribute(std::string_view name) const;
    /// An attribute or, for a field without a name, the text.
    std::string value(const Field& field) const { return field.name.empty() ? text() : attribute(field.name); }
    /// Where a problem with that attribute, or with the text, is best pointed at.
    std::size_t offsetOf(std::string_view attributeName) const;

private:
    const Tree* m_tree = nullptr;
    const Node* m_node = nullptr;
    std::size_t m_begin = 0;
};

class Element::Children {
public:
    struct Iterator {
        using difference_type = std::ptrdiff_t;
        using value_type = Element;

        Element parent;
        std::size_t index = 0;

        Element operator*() const { return parent.childAt(index); }
        Iterator& operator++()
        {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {parent, index++}; }
        friend bool operator==(const Iterator&, const Iterator&) = default;
    };

    explicit Children(Element parent) : m_parent(parent) {}
    Iterator begin() const { return {m_parent, 0}; }
    Iterator end() const { return {m_parent, m_parent.childCount()}; }

private:
    Element m_parent;
};

inline Element::Children Element::children() const
{
    return Children(*this);
}

inline Element Element::childAt(std::size_t index) const
{
    if (index >= childCount())
        return {};
    const Node& node = m_node->children[index];
    return {m_tree, &node, m_begin + node.offset};
}

/// Calls `visit` with the element and all inside it, in file order.
template <class Visit> void walk(Element element, const Visit& visit)
{
    visit(element);
    for (const Element child : element.children())
        walk(child, visit);
}

/// Where the commands inside a collision, an action, an input or a condition stand.
[[nodiscard]] Context contextOf(Element list);

} // namespace carom

// The iterators need nothing of the range to stay alive.
template <> inline constexpr bool std::ranges::enable_borrowed_range<carom::Element::Children> = true;
