#pragma once

#include "document/diagnostic.h"

#include <QByteArray>

#include <optional>

namespace carom {

/// How a text was stored.
struct Encoding {
    QByteArray name = "UTF-8";
    bool marked = false; // began with a byte order mark

    friend bool operator==(const Encoding&, const Encoding&) = default;
};

struct TextFile {
    std::string text; // UTF-8, without a byte order mark
    Encoding encoding;
    std::optional<Diagnostic> problem; // why another XML reader would refuse the bytes, or read another text
};

[[nodiscard]] TextFile decode(const QByteArray& bytes);
/// Gives back the very bytes that were decoded. Text that the encoding cannot hold makes the file UTF-8.
[[nodiscard]] QByteArray encode(std::string_view text, const Encoding& encoding);

/// What the XML declaration calls the encoding; nothing if it is silent.
[[nodiscard]] std::optional<std::string> declaredEncoding(std::string_view text);
/// Has the text declare `stored` or, if not every reader knows that, UTF-8.
[[nodiscard]] Fix declaring(std::string_view text, const Encoding& stored);

/// A way to store a text so that every XML reader reads that same text.
struct Storage {
    Edit edit; // of the declaration, to be made first; tidy
    Encoding encoding;
};

/// Follows the text's declaration where it can, and otherwise has that say UTF-8.
/// `misdeclared` says that the declaration was wrong when it was read, so that it is `stored` that counts.
[[nodiscard]] Storage storageFor(std::string_view text, const Encoding& stored, bool misdeclared);

} // namespace carom
