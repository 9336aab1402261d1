#include "editing/values.h"

#include "document/markup.h"
#include "document/spelling.h"
#include "document/tree.h"

#include <QRegularExpression>
#include <fmt/core.h>

namespace carom::editing {
namespace {

constexpr std::string_view rangeWord = " to ";

/// Whether, outside brackets, it has an operator that binds more loosely than +.
bool bindsLoosely(std::string_view expression)
{
    int depth = 0;
    return std::ranges::any_of(expression, [&](char c) {
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
        return depth <= 0 && (depth < 0 || std::string_view("<>=?").find(c) != std::string_view::npos);
    });
}

std::optional<std::pair<std::string_view, std::string_view>> boundsOf(std::string_view text)
{
    const std::size_t word = text.find(rangeWord);
    if (word == std::string_view::npos)
        return std::nullopt;
    return std::pair(trimmed(text.substr(0, word)), trimmed(text.substr(word + rangeWord.size())));
}

Edit setValue(Element value, std::string_view text)
{
    const auto bounds = boundsOf(text);
    if (!bounds)
        return markup::setText(value, text);
    if (const Element random = value.child(Word::Random))
        return markup::setAttribute(random, "min", bounds->first) + markup::setAttribute(random, "max", bounds->second);
    return markup::setXml(value, valueXml(text));
}

/// Clearing a field is not deleting: what was remarked about it stays.
Edit removeEmptied(Element element)
{
    const Element holder = element.parent();
    const bool alone = holder.childCount() == 1 && holder.entry().text.type == Type::None && holder.isOptional();
    return markup::remove(alone ? holder : element);
}

} // namespace

std::string shifted(std::string_view expression, double by)
{
    if (spell(by) == "0")
        return std::string(expression);
    if (const auto number = plainNumber(expression); number || expression.empty())
        return spell(number.value_or(0) + by);
    if (bindsLoosely(expression))
        return fmt::format("({}) {} {}", expression, by < 0 ? '-' : '+', spell(std::abs(by)));

    // A last term that is a plain number. What precedes its sign must end a value, and not be the e of 1e-3.
    static const QRegularExpression lastTerm(R"(^(.*[\w.)])(?<!\b\de|\.\de|\d\de)(\s*)([+-])(\s*)(\d+\.?\d*|\.\d+)$)",
                                             QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = lastTerm.match(QString::fromUtf8(expression));
    if (!match.hasMatch())
        return fmt::format("{} {} {}", expression, by < 0 ? '-' : '+', spell(std::abs(by)));
    const auto part = [&](int group) { return match.captured(group).toStdString(); };
    const double term = match.captured(5).toDouble() * (part(3) == "-" ? -1 : 1) + by;
    std::string head = part(1);
    if (spell(term) != "0")
        return fmt::format("{}{}{}{}{}", head, part(2), term < 0 ? '-' : '+', part(4), spell(std::abs(term)));
    const std::string inner = head.starts_with('(') && head.ends_with(')') ? head.substr(1, head.size() - 2) : "";
    const bool wrappedByUs = bindsLoosely(inner) && !bindsLoosely(head) && inner.find(')') >= inner.find('(');
    return wrappedByUs ? inner : head;
}

Edit shift(Element value, double by)
{
    return value && by != 0 ? setValue(value, shiftedValueText(valueText(value), by)) : Edit();
}

std::string asTerm(double number)
{
    return number < 0 ? fmt::format("({})", spell(number)) : spell(number);
}

std::string valueText(Element value)
{
    const Element random = value.child(Word::Random);
    return random ? fmt::format("{}{}{}", random.attribute("min"), rangeWord, random.attribute("max")) : value.text();
}

std::string shiftedValueText(std::string_view text, double by)
{
    const auto bounds = boundsOf(text);
    return bounds ? fmt::format("{}{}{}", shifted(bounds->first, by), rangeWord, shifted(bounds->second, by))
                  : shifted(text, by);
}

std::string valueXml(std::string_view text)
{
    const auto bounds = boundsOf(text);
    return bounds
        ? markup::tag("random", {}, {{"min", std::string(bounds->first)}, {"max", std::string(bounds->second)}})
        : markup::escaped(text);
}

Place Place::operator/(Word word) const
{
    Place below = *this;
    below.path.push_back(word);
    return below;
}

Element Place::in(const Tree& tree) const
{
    Element element = tree.elementAt(anchor);
    for (const Word word : path)
        element = element.child(word);
    return element;
}

std::string read(Element element, const Field& field)
{
    return field.type == Type::Value ? valueText(element) : element.value(field);
}

Edit write(const Tree& tree, const Place& place, const Field& field, std::string_view text)
{
    const Element element = place.in(tree);
    if (!element) {
        const Element anchor = tree.elementAt(place.anchor);
        return text.empty() || !anchor
            ? Edit()
            : markup::makeAt(anchor, {place.path.begin(), place.path.end()},
                             field.type == Type::Value ? valueXml(text) : markup::escaped(text));
    }
    if (field.name.empty() && text.empty() && element.isOptional())
        return removeEmptied(element);
    if (text.empty() && field.required)
        return {};
    return field.type == Type::Value ? setValue(element, text) : markup::set(element, field, text);
}

} // namespace carom::editing
