#include "tests/support/reference.h"

#include "document/vocabulary.h"

#include <fmt/format.h>

namespace carom::testing {
namespace {

constexpr std::string_view opening = R"(# The language

A game is one XML file in XMLGameEngine's language, edition 2026-09-30. Words marked *Carom only* are Carom's
additions, and a game that uses one does not export for XMLGameEngine. `./dev pictures` makes this page from the table
that the editor, `carom check` and `carom schema` read.

Distances are pixels, with y downward, and speeds are pixels a frame. A **value** is a number, an expression such as
`window.width.center - paddle.width / 2`, or `<random min="1" max="3" />`. An expression can name:

- the game's variables, and an object's as `owner.variable`;
- `window.left`, `window.right`, `window.top`, `window.bottom`, `window.width.center` and `window.height.center`;
- an object's size, as `name.width` and `name.height`.

A grid's cells are named `name.column.row`, and a group's members `name.number`, counting from 1.
[How collisions work](collisions.md) says when rules run.
)";

std::string kindOf(const Field& field)
{
    switch (field.type) {
    case Type::Value:
        return "a value";
    case Type::Expression:
        return "an expression";
    case Type::Integer:
        return fmt::format("a whole number up to {}", field.most);
    case Type::Boolean:
        return "`true` or `false`";
    case Type::Choice:
        return fmt::format("one of `{}`", fmt::join(field.choices, "`, `"));
    case Type::Color:
        return "a colour";
    case Type::Button:
        return "a key's name";
    case Type::Text:
    case Type::Path:
        return "text";
    default:
        return "a name";
    }
}

std::string describe(const Field& field)
{
    return kindOf(field) + (field.required ? "" : ", optional") + (field.caromOnly ? ", *Carom only*" : "");
}

std::string describe(const Slot& slot)
{
    if (entryOf(slot.words.front()).isCommand())
        return "commands";
    std::vector<std::string_view> names;
    names.reserve(slot.words.size());
    for (const Word word : slot.words)
        names.push_back(entryOf(word).name);
    const char* times = slot.occurs == Slot::Optional ? " (optional)" : "";
    return fmt::format("`{}`{}", fmt::join(names, "` or `"), slot.repeats() ? " (repeats)" : times);
}

std::string placesOf(const Entry& entry)
{
    std::vector<std::string> places;
    for (const auto& [context, place] : {std::pair(EdgeRule, "edge rules"), std::pair(ObjectRule, "object rules"),
                                         std::pair(InAction, "actions"), std::pair(InState, "keys and conditions")}) {
        if (entry.isCommand() && entry.actsIn(context, true))
            places.push_back(std::string(place) + (entry.actsIn(context, false) ? "" : " (exact physics)"));
    }
    for (const Entry& parent : vocabulary()) {
        const std::string place = parent.text.type == Type::Value ? "any value" : fmt::format("`{}`", parent.name);
        if (!entry.isCommand() && parent.slotOf(entry.word) < parent.children.size()
            && std::ranges::count(places, place) == 0)
            places.push_back(place);
    }
    return fmt::format("{}", fmt::join(places, ", "));
}

std::string section(const Entry& entry)
{
    std::string text
        = fmt::format("\n### `<{}>`\n\n{}{}\n\n", entry.name, entry.caromOnly ? "*Carom only.* " : "", entry.help);
    if (const std::string places = placesOf(entry); !places.empty())
        text += fmt::format("- {}: {}\n", entry.isCommand() ? "Acts in" : "In", places);
    if (entry.text.type != Type::None)
        text += fmt::format("- Holds {}.{}\n", describe(entry.text),
                            entry.text.help == entry.help ? "" : ' ' + std::string(entry.text.help));
    for (const Field& field : entry.attributes)
        text += fmt::format("- `{}`: {}. {}\n", field.name, describe(field), field.help);
    std::vector<std::string> parts;
    parts.reserve(entry.children.size());
    for (const Slot& slot : entry.children)
        parts.push_back(describe(slot));
    if (entry.text.type == Type::None && !parts.empty())
        text += fmt::format("- Holds, in order: {}\n", fmt::join(parts, "; "));
    return text;
}

} // namespace

std::string languageReference()
{
    std::string commands = "\n## Commands\n";
    std::string structure = "\n## Structure\n";
    for (const Entry& entry : vocabulary().subspan(static_cast<std::size_t>(Word::Game)))
        (entry.isCommand() ? commands : structure) += section(entry);
    return std::string(opening) + commands + structure;
}

} // namespace carom::testing
