#include "document/fieldcheck.h"

#include "document/markup.h"
#include "document/spelling.h"
#include "document/tree.h"
#include "document/wellformed.h"
#include "simulation/keys.h"

#include <fmt/core.h>

#include <charconv>

namespace carom {
namespace {

struct FieldCheck {
    Element element;
    const Field& field;
    std::string value;
    Diagnostics& found;

    void report(Severity severity, std::string_view code, std::string message, std::string_view better = {},
                Elsewhere elsewhere = Elsewhere::Loads) const
    {
        Fix fix;
        if (!better.empty())
            fix = {fmt::format("Write {}", inQuotes(better)), markup::set(element, field, better)};
        found.push_back({severity, code, element.offsetOf(field.name), std::move(message), std::move(fix), elsewhere});
    }

    void forgive(std::string_view clean) const
    {
        report(Severity::Warning, "spelling",
               fmt::format("Carom reads {} as {}, but XMLGameEngine does not", inQuotes(value), inQuotes(clean)), clean,
               Elsewhere::NeedsFix);
    }

    /// True if the value is one of `words`, letter case aside.
    bool isAmong(std::span<const std::string_view> words) const
    {
        if (std::ranges::find(words, value) != words.end())
            return true;
        const auto same = std::ranges::find(words, folded(value));
        if (same != words.end())
            forgive(*same);
        return same != words.end();
    }

    void checkWord(std::span<const std::string_view> words) const
    {
        if (isAmong(words))
            return;
        const std::string_view guess = nearest(value, words);
        report(Severity::Error, "bad-word",
               fmt::format("{} must be {}, not {}{}", field.name.empty() ? element.name() : field.name, listed(words),
                           inQuotes(value), didYouMean(guess)),
               guess);
    }

    void checkInteger() const
    {
        const auto number = plainNumber(value.starts_with('+') ? std::string_view(value).substr(1) : value);
        if (!number || *number != std::trunc(*number) || *number < 0 || *number > field.most)
            report(Severity::Error, "bad-number",
                   fmt::format("<{}> must be a plain whole number from 0 to {}, not {}", element.name(), field.most,
                               inQuotes(value)));
        else if (value.find_first_not_of("0123456789") != std::string::npos)
            forgive(spell(*number));
    }

    void checkColor() const
    {
        if (value.starts_with('#') && colorOf(value)) {
            found.push_back(needsCarom(element.offsetOf(field.name), "a hex colour"));
        } else if (!isAmong(colorNames())) {
            const std::string_view guess
                = nearest(value.find('.') == std::string::npos ? "color." + value : value, colorNames());
            const std::string exact = "color." + folded(value);
            const std::string_view best = colorOf(exact) ? std::string_view(exact) : guess;
            report(Severity::Warning, "unknown-color",
                   fmt::format("there is no colour {}, so this is invisible{}", inQuotes(value), didYouMean(best)),
                   best);
        }
    }

    void checkKey() const
    {
        if (isAmong(keyNames))
            return;
        const std::string digit = "num" + value;
        const std::string_view guess = keyNamed(digit) ? std::string_view(digit) : nearest(value, keyNames);
        report(Severity::Warning, "unknown-key",
               fmt::format("there is no key {}{}", inQuotes(value), didYouMean(guess)), guess);
    }
};

bool isKnownEntity(std::string_view name)
{
    if (!name.starts_with('#'))
        return name == "amp" || name == "lt" || name == "gt" || name == "quot" || name == "apos";
    const bool hex = name.starts_with("#x");
    name.remove_prefix(hex ? 2 : 1);
    std::uint32_t code = 0;
    if (std::from_chars(name.begin(), name.end(), code, hex ? 16 : 10).ptr != name.end())
        return false;
    return code == '\t' || code == '\n' || code == '\r' || (code >= ' ' && code < 0xD800)
        || (code >= 0xE000 && code < 0xFFFE) || (code >= 0x10000 && code < 0x110000);
}

} // namespace

Diagnostic needsCarom(std::size_t offset, std::string_view what)
{
    return {Severity::Note, "needs-carom", offset, fmt::format("{} needs Carom", what), {}, Elsewhere::Fails};
}

void checkField(Element element, const Field& field, Diagnostics& found)
{
    static constexpr std::array<std::string_view, 4> booleans{"true", "false", "1", "0"};
    if (field.caromOnly)
        found.push_back(needsCarom(element.offsetOf(field.name),
                                   field.name.empty() ? fmt::format("a value in <{}>", element.name())
                                                      : fmt::format("{}=", field.name)));
    const auto check = [&] { return FieldCheck{element, field, element.value(field), found}; };
    switch (field.type) {
    case Type::Integer:
        check().checkInteger();
        break;
    case Type::Boolean:
        check().checkWord(booleans);
        break;
    case Type::Choice:
        check().checkWord(field.choices);
        break;
    case Type::Color:
        check().checkColor();
        break;
    case Type::Button:
        check().checkKey();
        break;
    default:
        break;
    }
}

void checkCharacters(const Tree& tree, Span raw, Diagnostics& found)
{
    constexpr std::size_t longestEntity = 64;
    const std::string_view text = tree.slice(raw);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c != '&' && c != '<' && (c < 0 || c >= ' ' || whiteSpace.find(c) != std::string_view::npos))
            continue;
        const Span here{raw.begin + at, raw.begin + at + 1};
        if (c != '&' && c != '<') {
            found.push_back({Severity::Error,
                             "xml",
                             here.begin,
                             fmt::format("XML does not allow the control character {:#04x}", static_cast<int>(c)),
                             {"Remove it", {here, {}}}});
            return;
        }
        const std::string_view rest = text.substr(at + 1, longestEntity);
        const std::size_t end = rest.find_first_of("; &");
        const bool entity = c == '&' && end != std::string_view::npos && rest[end] == ';';
        if (entity && isKnownEntity(rest.substr(0, end)))
            continue;
        if (auto declared = entity ? declaredEntity(tree, {here.begin, here.begin + end + 2}) : std::nullopt) {
            found.push_back(std::move(*declared));
            return;
        }
        const std::string written = markup::escaped({&c, 1});
        found.push_back({Severity::Error,
                         "xml",
                         here.begin,
                         entity ? fmt::format("XML has no entity {}; write the character itself",
                                              inQuotes(text.substr(at, end + 2)))
                                : fmt::format("in XML, '{}' is written '{}'", c, written),
                         {fmt::format("Write '{}'", written), {here, written}}});
        return;
    }
}

} // namespace carom
