#include "document/spelling.h"

#include <fmt/core.h>

#include <charconv>
#include <numeric>

namespace carom {
namespace {

// clang-format off
constexpr auto names = std::to_array<std::string_view>({
    "color.black", "color.white", "color.red", "color.green", "color.blue", "color.yellow", "color.magenta", "color.cyan",
    "color.grey", "color.darkgrey", "color.lightgrey", "color.brown", "color.orange", "color.purple", "color.darkblue",
    "color.darkgreen", "color.forestgreen"});
constexpr std::array<Rgba, names.size()> values{
    0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF,
    0x808080, 0x404040, 0xC0C0C0, 0x8B4513, 0xFFA500, 0x800080, 0x00008B,
    0x006400, 0x228B22};
// clang-format on

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t slipsBetween(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(older, last);
        std::swap(last, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string folded(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string inQuotes(std::string_view text)
{
    std::size_t kept = std::min<std::size_t>(text.size(), 80);
    while (kept > 0 && kept < text.size() && (static_cast<unsigned char>(text[kept]) & 0xC0U) == 0x80U)
        --kept;
    std::string line(text.substr(0, kept));
    std::ranges::replace_if(line, [](char c) { return c >= 0 && c < ' '; }, ' ');
    return fmt::format("'{}{}'", line, kept < text.size() ? "..." : "");
}

std::string listed(std::span<const std::string_view> words, std::string_view conjunction)
{
    std::string list;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (at > 0)
            list += at + 1 < words.size() ? ", " : fmt::format(" {} ", conjunction);
        list += words[at];
    }
    return list;
}

std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates)
{
    constexpr std::size_t longestWorthGuessing = 100;
    if (word.size() > longestWorthGuessing)
        return {};
    const std::string lower = folded(word);
    std::size_t allowed = std::clamp<std::size_t>(word.size() / 3, word.size() > 1 ? 1 : 0, 3);
    std::string_view best;
    for (const std::string_view candidate : candidates) {
        if (candidate == word || candidate.size() > word.size() + allowed || word.size() > candidate.size() + allowed)
            continue;
        if (const std::size_t slips = slipsBetween(lower, folded(candidate)); slips <= allowed) {
            best = candidate;
            if (slips == 0)
                break;
            allowed = slips - 1;
        }
    }
    return best;
}

std::string didYouMean(std::string_view suggestion)
{
    return suggestion.empty() ? std::string() : fmt::format("; did you mean {}?", inQuotes(suggestion));
}

std::optional<bool> booleanOf(std::string_view text)
{
    const std::string word = folded(text);
    if (word == "true" || word == "1")
        return true;
    if (word == "false" || word == "0")
        return false;
    return std::nullopt;
}

std::optional<Rgba> colorOf(std::string_view text)
{
    constexpr Rgba opaque = 0xFF000000;
    if (text.starts_with('#') && (text.size() == 7 || text.size() == 9)) {
        Rgba digits = 0;
        if (std::from_chars(text.begin() + 1, text.end(), digits, 16).ptr != text.end())
            return std::nullopt;
        return text.size() == 7 ? opaque | digits : digits << 24U | digits >> 8U;
    }
    const auto* found = std::ranges::find(names, folded(text));
    return found == names.end() ? std::nullopt : std::optional(opaque | values[found - names.begin()]);
}

SideSet sidesOf(std::string_view text)
{
    const std::string word = folded(text);
    SideSet set = 0;
    for (const Side side : sides) {
        if (word == "all" || word == nameOf(side) || word == (isHorizontal(side) ? "horizontal" : "vertical")
            || (word == "up" && side == Side::Top) || (word == "down" && side == Side::Bottom))
            set |= bitOf(side);
    }
    return set;
}

std::span<const std::string_view> colorNames()
{
    return names;
}

std::optional<double> plainNumber(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string spell(double number)
{
    std::string text = fmt::format("{:.6f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}

} // namespace carom
