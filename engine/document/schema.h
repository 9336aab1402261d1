#pragma once

#include <cstdint>
#include <string>

namespace carom {

/// The program that a schema or an exported game is for.
enum class ExportTarget : std::uint8_t { Carom, XmlGameEngine };

/// An XSD made from the vocabulary.
[[nodiscard]] std::string makeSchema(ExportTarget target);

} // namespace carom
