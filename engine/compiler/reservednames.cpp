#include "compiler/reservednames.h"

#include "compiler/expression.h"
#include "document/markup.h"
#include "document/spelling.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace carom {
namespace {

struct Renaming {
    Element first;
    std::string name;
    Edit edit;
};

/// By the old name in lower case.
using Renamings = std::map<std::string, Renaming>;

void renameUses(Element element, const Field& field, Renamings& renamings)
{
    if (field.type != Type::Value && field.type != Type::Expression)
        return;
    const std::string text = element.value(field);
    std::set<std::string> used;
    for (const Span span : namesIn(text))
        used.insert(folded(std::string_view(text).substr(span.begin, span.size())));
    for (const std::string& old : used) {
        const auto renaming = renamings.find(old);
        if (renaming == renamings.end())
            continue;
        const std::string better = withNames(text, [&](std::string_view name) {
            return folded(name) == old ? std::optional(renaming->second.name) : std::nullopt;
        });
        renaming->second.edit += markup::set(element, field, better);
    }
}

} // namespace

bool isReservedElsewhere(std::string_view name)
{
    // clang-format off
    static const std::set<std::string, std::less<>> words{
        "abs", "acos", "acosh", "and", "asin", "asinh", "assert", "atan", "atan2", "atanh", "avg", "break", "case", "ceil",
        "clamp", "const", "continue", "cos", "cosh", "cot", "csc", "default", "deg2grad", "deg2rad", "else", "equal", "erf",
        "erfc", "exp", "expm1", "false", "floor", "for", "frac", "grad2deg", "hypot", "iclamp", "if", "ilike", "in",
        "inrange", "like", "log", "log10", "log1p", "log2", "logn", "mand", "max", "min", "mod", "mor", "mul", "nand",
        "ncdf", "nor", "not", "not_equal", "null", "or", "pow", "rad2deg", "repeat", "return", "root", "round", "roundn",
        "sec", "sgn", "shl", "shr", "sin", "sinc", "sinh", "sqrt", "sum", "swap", "switch", "tan", "tanh", "true",
        "trunc", "until", "var", "while", "xnor", "xor"};
    // clang-format on
    return words.contains(folded(name));
}

void checkReservedNames(Element game, Diagnostics& found)
{
    const std::vector<Element> constants = game.child(Word::Constants).children(Word::Variable);
    Renamings renamings;
    for (const Element constant : constants) {
        if (const std::string name = constant.attribute("name"); isReservedElsewhere(name))
            renamings.try_emplace(folded(name), Renaming{constant, name + "_"});
    }
    if (renamings.empty())
        return;

    std::set<std::string> taken;
    for (const Element constant : constants)
        taken.insert(folded(constant.attribute("name")));
    for (auto& [old, renaming] : renamings) {
        while (taken.contains(folded(renaming.name)))
            renaming.name += '_';
    }
    for (const Element constant : constants) {
        // Names that differ only in case go on doing so, since that decides which of them counts.
        const std::string name = constant.attribute("name");
        if (const auto renaming = renamings.find(folded(name)); renaming != renamings.end())
            renaming->second.edit
                += markup::setAttribute(constant, "name", name + renaming->second.name.substr(name.size()));
    }
    walk(game, [&](Element element) {
        renameUses(element, element.entry().text, renamings);
        for (const Field& field : element.entry().attributes)
            renameUses(element, field, renamings);
    });
    for (auto& [old, renaming] : renamings) {
        const std::string name = renaming.first.attribute("name");
        const bool usable = isUsableName(name);
        found.push_back({Severity::Warning,
                         usable ? "reserved-name" : "unusable-name",
                         renaming.first.offsetOf("name"),
                         fmt::format("{} is a keyword or a function in {}expressions, so none can use this variable{}",
                                     inQuotes(name), usable ? "XMLGameEngine's " : "", usable ? " there" : ""),
                         {fmt::format("Rename it to {}", inQuotes(renaming.name)), std::move(renaming.edit)},
                         Elsewhere::NeedsFix});
    }
}

} // namespace carom
