#pragma once

#include "document/diagnostic.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <stdexcept>

namespace carom {

/// A file that could not be read or written. The message names it, the cause and, for writing, what to do.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// How a text was stored.
struct Encoding {
    QByteArray name = "UTF-8";
    bool marked = false; // began with a byte order mark

    friend bool operator==(const Encoding&, const Encoding&) = default;
};

struct TextFile {
    std::string text; // UTF-8, without a byte order mark
    Encoding encoding;
    std::optional<Diagnostic> problem;
};

[[nodiscard]] TextFile decode(const QByteArray& bytes);
/// Gives back the very bytes that were decoded. Text that the encoding cannot hold makes the file UTF-8.
[[nodiscard]] QByteArray encode(std::string_view text, const Encoding& encoding);

/// These throw FileError.
[[nodiscard]] QByteArray readFile(const QString& path);
/// All or nothing. Keeps the file's permissions, and writes through a symbolic link.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace carom
