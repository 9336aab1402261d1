#pragma once

#include "document/element.h"

#include <QVarLengthArray>

/// Changing values without losing the way that they were written.
namespace carom::editing {

/// `a - b` shifted by -12 is `a - b - 12`; shifted back, it is `a - b` again.
[[nodiscard]] std::string shifted(std::string_view expression, double by);
/// Shifts a value element; a <random> keeps its spread.
[[nodiscard]] Edit shift(Element value, double by);

/// A number as it can stand for a name in any expression.
[[nodiscard]] std::string asTerm(double number);

/// A value in one line, as it is shown and typed: an expression, or "1 to 3" for a <random>.
[[nodiscard]] std::string valueText(Element value);
[[nodiscard]] std::string shiftedValueText(std::string_view text, double by);
/// The XML that goes inside a value element for such a line.
[[nodiscard]] std::string valueXml(std::string_view text);

/// A field that may not be there yet: the element that starts at `anchor`, and the words that lead down from it.
struct Place {
    std::size_t anchor = 0;
    QVarLengthArray<Word, 8> path; // a form has a place for each field of each selected object

    friend bool operator==(const Place&, const Place&) = default;
    Place operator/(Word word) const;
    Element in(const Tree& tree) const;
};

/// The text of a field as a form shows it.
[[nodiscard]] std::string read(Element element, const Field& field);
/// Sets it, making the elements on the way. An empty text removes an element that may be left out.
[[nodiscard]] Edit write(const Tree& tree, const Place& place, const Field& field, std::string_view text);

} // namespace carom::editing
