#pragma once

#include "document/edit.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace carom {

/// A note is nothing wrong: it marks a word that only Carom knows.
enum class Severity : std::uint8_t { Error, Warning, Note };

/// What a problem means for a copy that is to run in XMLGameEngine.
enum class Elsewhere : std::uint8_t { Loads, NeedsFix, Fails };

struct Fix {
    std::string label;
    Edit edit;

    friend bool operator==(const Fix&, const Fix&) = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string_view code;
    std::size_t offset = 0;
    std::string message;
    Fix fix; // its edit is empty if there is none
    Elsewhere elsewhere = Elsewhere::Loads;

    friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
    /// The same problem in a text that has `by` more bytes before it.
    [[nodiscard]] Diagnostic shifted(std::ptrdiff_t by) const;
};

using Diagnostics = std::vector<Diagnostic>;

[[nodiscard]] bool hasErrors(const Diagnostics& diagnostics);
[[nodiscard]] std::string_view nameOf(Severity severity);

/// Both from 1. Columns count characters.
struct Location {
    int line = 1;
    int column = 1;

    friend bool operator==(Location, Location) = default;
};

/// Turns offsets into lines and columns. Asking in rising order reads the text once.
class Locator {
public:
    explicit Locator(std::string_view text) : m_text(text) {}
    Location at(std::size_t offset);

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
    Location m_location;
};

/// `file:line:column: severity: message`, a line for each.
[[nodiscard]] std::string describe(const Diagnostics& diagnostics, std::string_view file, std::string_view text);

} // namespace carom
