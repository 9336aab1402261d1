#include "document/merging/passednames.h"

#include "document/merging/matching.h"

#include <algorithm>

namespace carom::merging {
namespace {

std::string_view firstWord(std::string_view text)
{
    return text.substr(0, text.find_first_of(" \t\r\n\"'<>=.,+-*/^()"));
}

std::vector<Part> listIn(const Part& root, Word list)
{
    return insideOf({root.element.child(list), root.document}).parts;
}

} // namespace

PassedNames::PassedNames(const Part& baseRoot, const Part& sideRoot)
{
    for (const Word list : {Word::Objects, Word::States}) {
        const std::vector<Part> base = listIn(baseRoot, list);
        const std::vector<Part> side = listIn(sideRoot, list);
        std::set<std::string_view> oldNames;
        for (const Part& part : base)
            oldNames.insert(part.name);
        for (const Matching::Doubt doubt : match(base, side).doubts) {
            if (const std::string_view name = side[doubt.side].name;
                name != base[doubt.base].name && oldNames.contains(name))
                m_words.insert(firstWord(name));
        }
    }
    m_words.erase("");
}

bool PassedNames::areUsedAnew(std::string_view base, std::string_view text) const
{
    if (m_words.empty())
        return false;
    std::vector before = usedIn(base);
    std::vector after = usedIn(text);
    std::ranges::sort(before);
    std::ranges::sort(after);
    return !std::ranges::includes(before, after);
}

void PassedNames::refuse(std::string_view name)
{
    if (m_words.contains(firstWord(name)))
        m_refused.insert(firstWord(name));
}

bool PassedNames::onlyFollowsRefused(std::string_view base, std::string_view text) const
{
    const auto blanked = [&](std::string_view rest) {
        std::string out;
        while (!rest.empty()) {
            const std::string_view word = firstWord(rest);
            out.append(m_refused.contains(word) ? "<>" : word).append(rest.substr(word.size(), 1));
            rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        }
        return out;
    };
    return !m_refused.empty() && blanked(base) == blanked(text);
}

std::vector<std::string_view> PassedNames::usedIn(std::string_view text) const
{
    std::vector<std::string_view> used;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view word = firstWord(text.substr(at));
        if (m_words.contains(word))
            used.push_back(word);
        at += word.size() + 1;
    }
    return used;
}

} // namespace carom::merging
