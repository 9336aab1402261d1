#pragma once

#include "document/markup.h"

#include <set>

/// What operations that rebuild an element need, to carry over all that was in it.
namespace carom::editing {

/// Builds an element line by line from children that keep their own layout.
class Block {
public:
    Block(const Tree& tree, std::string_view name, const markup::Attributes& attributes = {});

    void add(std::string_view xml);
    /// With its comments. A null element adds nothing.
    void add(Element element, const Edit& edit = {});
    /// The attributes and children that the language does not have. Of two attributes of one name, the first stays.
    void addUnknownOf(Element element);
    std::string xml() const;

private:
    const Tree& m_tree;
    std::string_view m_name;
    std::string m_start; // the start tag, without its last bracket
    std::set<std::string_view> m_unknownAttributes;
    std::string m_inner;
};

/// What an element says, apart from spacing and comments.
[[nodiscard]] std::string meaningOf(Element element);

/// The elements, attributes and text that the language does not have, in some elements that are about to be rebuilt.
class Unknowns {
public:
    explicit Unknowns(const std::vector<Element>& elements);
    /// Throws Refusal, naming one that `rebuilt` lacks.
    void requireIn(const std::vector<Element>& rebuilt) const;

private:
    std::set<std::pair<std::string, std::string>> m_found; // how a message names it, and what it says
};

} // namespace carom::editing
