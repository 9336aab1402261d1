#pragma once

#include <optional>
#include <string>
#include <vector>

namespace carom {

/// A range of bytes in the document's UTF-8 text.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    friend bool operator==(Span, Span) = default;
    std::size_t size() const { return end - begin; }
};

struct Replacement {
    Span span;
    std::string text;

    friend bool operator==(const Replacement&, const Replacement&) = default;
};

/// The one kind of change to a document: replacements made all at once, each measured in the text before any.
class Edit {
public:
    Edit() = default;
    Edit(Span span, std::string text) : m_replacements{{span, std::move(text)}} {}

    friend bool operator==(const Edit&, const Edit&) = default;
    Edit& operator+=(Edit other);
    bool isEmpty() const { return m_replacements.empty(); }
    const std::vector<Replacement>& replacements() const { return m_replacements; }

    /// Sorts the replacements, cuts each down to what really differs from `text`, and drops any that overlaps an
    /// earlier one. Insertions at one place keep their order.
    [[nodiscard]] Edit tidied(std::string_view text) const;
    /// Changes `text` and returns the edit that changes it back. This one must be tidy.
    Edit applyTo(std::string& text) const;
    /// Where a place ends up after this tidy edit; nothing if the byte there is replaced.
    /// `offsets` must be in rising order.
    [[nodiscard]] std::vector<std::optional<std::size_t>> follow(const std::vector<std::size_t>& offsets) const;
    /// The same edit for a text that has `by` more bytes before it.
    [[nodiscard]] Edit shifted(std::ptrdiff_t by) const;

private:
    std::vector<Replacement> m_replacements;
};

[[nodiscard]] inline Edit operator+(Edit one, Edit other)
{
    return one += std::move(other);
}

} // namespace carom
