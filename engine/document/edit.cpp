#include "document/edit.h"

#include <algorithm>

namespace carom {
namespace {

/// Whether a cut before `at` would split a character or a CRLF.
bool splitsAt(std::string_view text, std::size_t at)
{
    return at > 0 && at < text.size()
        && ((static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U || (text[at - 1] == '\r' && text[at] == '\n'));
}

Replacement narrowed(const Replacement& whole, std::string_view text)
{
    const std::string_view before = text.substr(whole.span.begin, whole.span.size());
    const std::string_view after = whole.text;
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (splitsAt(before, head) || splitsAt(after, head))
        --head;
    const std::size_t most = std::min(before.size(), after.size()) - head;
    std::size_t tail = 0;
    while (tail < most && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    while (tail > 0 && (splitsAt(before, before.size() - tail) || splitsAt(after, after.size() - tail)))
        --tail;
    return {{whole.span.begin + head, whole.span.end - tail},
            std::string(after.substr(head, after.size() - head - tail))};
}

} // namespace

Edit& Edit::operator+=(Edit other)
{
    std::ranges::move(other.m_replacements, std::back_inserter(m_replacements));
    return *this;
}

Edit Edit::tidied(std::string_view text) const
{
    std::vector<Replacement> sorted = m_replacements;
    std::ranges::stable_sort(sorted, {},
                             [](const Replacement& each) { return std::pair(each.span.begin, each.span.size() > 0); });
    Edit tidy;
    std::size_t free = 0;
    for (const Replacement& each : sorted) {
        if (each.span.begin < free)
            continue;
        free = each.span.end;
        if (Replacement least = narrowed(each, text); least.span.size() > 0 || !least.text.empty())
            tidy.m_replacements.push_back(std::move(least));
    }
    return tidy;
}

Edit Edit::applyTo(std::string& text) const
{
    Edit inverse;
    std::size_t grown = 0; // wraps round when the text shrinks, which adds up all the same
    for (const Replacement& each : m_replacements) {
        const std::size_t begin = each.span.begin + grown;
        inverse.m_replacements.push_back(
            {{begin, begin + each.text.size()}, text.substr(each.span.begin, each.span.size())});
        grown += each.text.size() - each.span.size();
    }
    constexpr std::size_t fewEnoughToShift = 4;
    if (m_replacements.size() <= fewEnoughToShift) {
        for (auto each = m_replacements.rbegin(); each != m_replacements.rend(); ++each)
            text.replace(each->span.begin, each->span.size(), each->text);
        return inverse;
    }
    std::string result;
    result.reserve(text.size() + grown);
    std::size_t copied = 0;
    for (const Replacement& each : m_replacements) {
        result.append(text, copied, each.span.begin - copied).append(each.text);
        copied = each.span.end;
    }
    text = std::move(result.append(text, copied));
    return inverse;
}

std::vector<std::optional<std::size_t>> Edit::follow(const std::vector<std::size_t>& offsets) const
{
    std::vector<std::optional<std::size_t>> places;
    places.reserve(offsets.size());
    auto next = m_replacements.begin();
    std::size_t grown = 0;
    for (const std::size_t offset : offsets) {
        for (; next != m_replacements.end() && next->span.end <= offset; ++next)
            grown += next->text.size() - next->span.size();
        const bool replaced = next != m_replacements.end() && next->span.begin <= offset;
        places.push_back(replaced ? std::nullopt : std::optional(offset + grown));
    }
    return places;
}

Edit Edit::shifted(std::ptrdiff_t by) const
{
    Edit moved = *this;
    for (Replacement& each : moved.m_replacements)
        each.span = {each.span.begin + by, each.span.end + by};
    return moved;
}

} // namespace carom
