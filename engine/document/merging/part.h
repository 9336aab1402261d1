#pragma once

#include "document/element.h"

namespace carom::merging {

/// A hash of what some XML says. Spacing, the kind of quotes and the order of attributes do not count.
using Digest = std::uint64_t;

/// An element with the comments that travel with it, and what it can be known by among its siblings.
struct Part {
    enum class Known : std::uint8_t {
        BySlot,       // its parent takes only one such
        ByName,       // an object, a state, a variable
        ByAttributes, // a rule, a command, an input, a show
        ByContent     // a member without a name, a line
    };

    Element element;
    std::string_view document;
    std::string_view above;  // from the end of the line before: spacing, comments and any stray text
    std::string_view beside; // the rest of its last line

    Known known = Known::BySlot;
    std::size_t slot = 0;   // in its parent's row of the vocabulary
    std::size_t number = 0; // among the siblings with its tag, from 1
    std::string_view name;
    Digest key = 0;     // what it is known by
    Digest body = 0;    // all else
    Digest content = 0; // key and body
    Digest whole = 0;   // with `above` and `beside`

    explicit operator bool() const { return static_cast<bool>(element); }
    std::string_view slice(Span span) const { return document.substr(span.begin, span.size()); }
    std::string_view source() const { return element ? slice(element.span()) : std::string_view(); }
    std::string_view inner() const { return element ? slice(element.content()) : std::string_view(); }
    std::string withComments() const { return std::string(above).append(source()).append(beside); }
    /// For a message, such as: object 'ball'.
    std::string title() const;
    /// Its attributes and innermost values, each with its path; sorted. Parts that share many are alike.
    std::vector<Digest> features() const;
};

/// All that is between an element's tags.
struct Inside {
    std::string_view head; // the rest of the start tag's line
    std::vector<Part> parts;
    std::string_view tail;
};

[[nodiscard]] Inside insideOf(const Part& parent);
/// With each run of white space as one space, and none at the ends.
[[nodiscard]] std::string squeezed(std::string_view text);

} // namespace carom::merging
