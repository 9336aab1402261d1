#pragma once

#include "document/merging/part.h"

#include <set>

namespace carom::merging {

/// The names that one side may have passed from one object or state to another. If the other side has begun to use
/// one, it means the element that had it before.
class PassedNames {
public:
    PassedNames(const Part& baseRoot, const Part& sideRoot);

    bool areUsedDifferently(std::string_view base, std::string_view text) const
    {
        return !m_words.empty() && usedIn(base) != usedIn(text);
    }
    /// Whether `text` uses any of them more often than `base` does.
    bool areUsedAnew(std::string_view base, std::string_view text) const;

    /// The user has kept the other side's element of that name.
    void refuse(std::string_view name);
    /// Whether all that `text` changes is one refused name for another.
    bool onlyFollowsRefused(std::string_view base, std::string_view text) const;

private:
    std::vector<std::string_view> usedIn(std::string_view text) const;

    std::set<std::string_view> m_words; // the first word of each
    std::set<std::string_view> m_refused;
};

} // namespace carom::merging
