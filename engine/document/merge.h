#pragma once

#include "document/edit.h"

namespace carom {

/// A tidy edit that turns one text into the other, touching only the lines that differ.
[[nodiscard]] Edit difference(std::string_view from, std::string_view to);

/// Lines that the two changed in different ways.
struct Conflict {
    int line = 0; // the first, in `base`
    std::string ours;
    std::string theirs;

    friend bool operator==(const Conflict&, const Conflict&) = default;
};

struct Merged {
    std::string text;
    std::vector<Conflict> conflicts;
};

/// The text with both sides' changes to `base`. In each conflict ours is kept, unless `theirsWin` says so for it.
[[nodiscard]] Merged merge(std::string_view base, std::string_view ours, std::string_view theirs,
                           const std::vector<bool>& theirsWin = {});

} // namespace carom
