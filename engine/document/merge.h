#pragma once

#include "document/difference.h"

#include <cstdint>

namespace carom {

/// Something that only the user can settle.
struct Conflict {
    enum class Kind : std::uint8_t {
        Changed,    // in two ways, or changed on one side and removed on the other
        Uncertain,  // both changed elements, and it cannot be told which is which
        PassedName, // one side began to use a name that the other gave to a different element
        Order,      // both moved children of the subject
        Unreadable  // a text is too far from XML to find its elements; the choice is between the whole texts
    };

    Kind kind = Kind::Changed;
    std::string subject; // such as: object 'ball' > position > x
    std::string ours;    // empty if it is removed
    std::string theirs;
    int line = 1; // in `ours`

    /// The same question, wherever other edits have pushed it.
    friend bool operator==(const Conflict& a, const Conflict& b)
    {
        return a.kind == b.kind && a.subject == b.subject && a.ours == b.ours && a.theirs == b.theirs;
    }
};

struct Merged {
    std::string text;
    std::vector<Conflict> conflicts; // the same whatever the answers
};

/// The text with both sides' changes to `base`, element by element: a change follows its element wherever the other
/// side has put it, or is a conflict. In each conflict ours is kept, unless `theirsWin` says so for it.
[[nodiscard]] Merged merge(std::string_view base, std::string_view ours, std::string_view theirs,
                           const std::vector<bool>& theirsWin = {});

} // namespace carom
