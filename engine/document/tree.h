#pragma once

#include "document/diagnostic.h"
#include "document/element.h"

namespace carom {

/// A game's text, which is the truth, and the tree of source ranges over it.
class Tree {
public:
    explicit Tree(std::string text = {});
    Tree(const Tree&) = delete; // elements point into it
    Tree& operator=(const Tree&) = delete;

    const std::string& text() const { return m_text; }
    std::string_view slice(Span span) const { return {m_text.data() + span.begin, span.size()}; }

    /// Why the text is not well-formed XML. While it is not, there is no root.
    const std::optional<Diagnostic>& error() const { return m_error; }
    Element root() const { return m_error ? Element() : Element(this, &m_root, m_root.offset); }
    /// The innermost element that holds `offset`.
    Element elementAround(std::size_t offset) const;
    /// The element that starts exactly there.
    Element elementAt(std::size_t offset) const;

    void reset(std::string text);
    /// Makes a tidy edit, parses again only the elements that it touches, and returns its inverse.
    Edit apply(const Edit& edit);

private:
    enum class Outcome : std::uint8_t { Updated, ParseWhole, Malformed };

    void parseAll();
    Outcome update(Node& node, std::size_t oldBegin, std::size_t newBegin, std::span<const Replacement> changes,
                   int depth);

    std::string m_text;
    Node m_root;
    std::optional<Diagnostic> m_error;
    Stamp m_stamp = 0;
};

} // namespace carom
