#pragma once

#include "document/element.h"

#include <set>

/// Comments and processing instructions, which the tree does not hold, and which element each belongs to.
namespace carom::remarks {

/// Those in a stretch of well-formed XML, in order.
[[nodiscard]] std::vector<Span> in(std::string_view xml);
/// The element with its own remarks: those straight above it, with no blank line between, and one that follows it on
/// its line. XML that is commented out belongs to no element.
[[nodiscard]] Span around(Element element);

/// What some XML remarks, whatever the spacing.
class Said {
public:
    explicit Said(std::string_view xml = {});
    /// The remarks in `xml` that are not among these, as they are written there.
    std::vector<std::string> lacks(std::string_view xml) const;

private:
    std::set<std::string> m_words;
};

} // namespace carom::remarks
