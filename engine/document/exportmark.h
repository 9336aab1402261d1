#pragma once

#include "document/textfile.h"

/// An exported file ends in a comment with a checksum of all before it, which is how a later export knows that it may
/// replace the file. The comment suits XML and HTML alike, and goes wherever the file is moved or checked out.
namespace carom {

/// The text in that encoding, with a mark in place of any that it had.
[[nodiscard]] QByteArray withExportMark(std::string_view text, const Encoding& encoding = {});
[[nodiscard]] std::string_view withoutExportMark(std::string_view text);

/// What is in the place of a file that is about to be exported.
enum class Occupant : std::uint8_t {
    None,
    Same,          // a file that says the same already, with or without a mark, and can stay as it is
    EarlierExport, // unchanged since
    Other,         // to be replaced only if the user says so
};

/// `marked` comes from `withExportMark`.
[[nodiscard]] Occupant occupantOf(const QString& path, const QByteArray& marked);

} // namespace carom
