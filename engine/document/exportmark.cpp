#include "document/exportmark.h"

#include "document/spelling.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <fmt/core.h>

namespace carom {
namespace {

constexpr std::string_view opening = "<!-- Exported by Carom, which may replace this file unless it is changed: ";
constexpr std::string_view closing = " -->";
constexpr std::size_t digits = 32;

} // namespace

QByteArray withExportMark(std::string_view text, const Encoding& encoding)
{
    std::string body(withoutExportMark(text));
    const std::string_view lineEnd = body.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    if (!body.ends_with('\n'))
        body += lineEnd;
    const QByteArray sum = QCryptographicHash::hash(encode(body, encoding), QCryptographicHash::Sha256).toHex();
    return encode(body + fmt::format("{}{}{}{}", opening, sum.left(digits).constData(), closing, lineEnd), encoding);
}

std::string_view withoutExportMark(std::string_view text)
{
    const std::size_t begin = text.rfind(opening);
    if (begin == std::string_view::npos)
        return text;
    const std::string_view mark = trimmed(text.substr(begin));
    return mark.size() == opening.size() + digits + closing.size() && mark.ends_with(closing) ? text.substr(0, begin)
                                                                                              : text;
}

Occupant occupantOf(const QString& path, const QByteArray& marked)
{
    const QFileInfo place(path);
    if (!place.exists() && !place.isSymLink())
        return Occupant::None;
    if (!place.isFile())
        return Occupant::Other;
    try {
        const QByteArray bytes = readFile(path);
        const TextFile file = decode(bytes);
        const QByteArray again = withExportMark(file.text, file.encoding);
        if (again == marked)
            return Occupant::Same;
        return again == bytes ? Occupant::EarlierExport : Occupant::Other;
    } catch (const FileError&) {
        return Occupant::Other;
    }
}

} // namespace carom
