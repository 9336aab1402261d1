#pragma once

#include "document/tree.h"

namespace carom::merging {

/// The length of the comment, CDATA section or processing instruction that `text` starts with; 0 if it starts with
/// none, or with one that never ends.
[[nodiscard]] std::size_t asideLength(std::string_view text);

/// One of the three texts of a merge. If it is half typed, its broken and unpaired tags count as plain text, so that
/// the elements that are whole can still be found.
class Version {
public:
    explicit Version(std::string_view text) { read(std::string(text)); }

    /// Elements' spans are to be read in this, not in their tree.
    std::string_view text() const { return m_halfTyped.empty() ? m_tree.text() : m_halfTyped; }
    /// Null if not even the outermost element is whole.
    Element root() const { return m_tree.root(); }

    /// Where a side has changed the line ends or the step of indentation, gives the other two texts the same, so that
    /// the change is not in the way and reaches what the other side added.
    static void spaceAlike(Version& base, Version& ours, Version& theirs);

private:
    void read(std::string text);

    Tree m_tree;
    std::string m_halfTyped;
};

} // namespace carom::merging
