#include "document/encoding.h"

#include "document/spelling.h"

#include <QRegularExpression>
#include <QStringConverter>
#include <fmt/core.h>

namespace carom {
namespace {

constexpr auto keepMark = QStringConverter::Flag::ConvertInitialBom | QStringConverter::Flag::Stateless;
constexpr QChar byteOrderMark = QChar::ByteOrderMark;
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

struct Declared {
    std::optional<Span> name;
    std::optional<std::size_t> placeForName;
};

/// Also finds a declaration that white space or comments have pushed from the start.
Declared findDeclaration(std::string_view text)
{
    constexpr std::size_t reach = 4096;
    static const QRegularExpression pattern(
        R"(^(?:\s|<!--.*?-->)*+<\?xml(?=[\s?])(\s+version\s*=\s*["'][^"'>]*["'])?(?:[^>]*\sencoding\s*=\s*["']([^"'>]*))?)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    // In Latin-1, places count bytes.
    const auto match = pattern.match(QString::fromLatin1(QByteArrayView(text.substr(0, reach))));
    if (!match.hasMatch())
        return {};
    const auto end = static_cast<std::size_t>(match.capturedEnd());
    if (!match.hasCaptured(2))
        return {std::nullopt, end};
    return {Span{static_cast<std::size_t>(match.capturedStart(2)), end}, std::nullopt};
}

/// Qt takes many more names and spellings, but these are the ones that XML readers share.
bool isWidelyKnown(const QByteArray& name)
{
    static const QRegularExpression known(
        QRegularExpression::anchoredPattern("UTF-8|UTF-16([LB]E)?|(US-)?ASCII|latin1|ISO-8859-([1-9]|1[035])|"
                                            "windows-125[0-8]|KOI8-[RU]|Shift_JIS|EUC-(JP|KR)|GB(2312|K|18030)|Big5"),
        QRegularExpression::CaseInsensitiveOption);
    return known.match(QString::fromLatin1(name)).hasMatch();
}

bool isUtf16(const QByteArray& name)
{
    return name.toUpper().startsWith("UTF-16");
}

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

/// Whether a reader that goes by the declaration reads the text right.
bool isWellDeclared(std::string_view text, const Encoding& stored)
{
    const std::optional<std::string> declared = declaredEncoding(text);
    if (!declared)
        return stored.name == "UTF-8" || (isUtf16(stored.name) && stored.marked);
    const QByteArray name = QByteArray::fromStdString(*declared).toUpper();
    if (!isWidelyKnown(name))
        return false;
    if (name == stored.name.toUpper())
        return true;
    if (isUtf16(name) || isUtf16(stored.name))
        return name == "UTF-16" && isUtf16(stored.name);
    return stored == Encoding() && isAscii(text);
}

Edit redeclared(std::string_view text, std::string_view name)
{
    const Declared declared = findDeclaration(text);
    if (declared.name)
        return {*declared.name, std::string(name)};
    if (declared.placeForName)
        return {{*declared.placeForName, *declared.placeForName}, fmt::format(" encoding=\"{}\"", name)};
    if (name == "UTF-8")
        return {};
    const std::string_view lineEnd = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    return {{0, 0}, fmt::format(R"(<?xml version="1.0" encoding="{}"?>{})", name, lineEnd)};
}

std::string edited(std::string_view text, const Edit& edit)
{
    std::string result(text);
    edit.applyTo(result);
    return result;
}

/// Nothing if the encoding lacks one of the characters.
std::optional<QByteArray> encodeExactly(std::string_view text, const Encoding& encoding)
{
    QByteArray utf8 = QByteArrayView(encoding.marked ? utf8Mark : "").toByteArray().append(QByteArrayView(text));
    if (encoding.name == "UTF-8")
        return utf8;
    QStringEncoder encoder(encoding.name.constData());
    if (!encoder.isValid())
        return std::nullopt;
    const QString wide = QStringDecoder(QStringConverter::Utf8, keepMark)(utf8);
    QByteArray bytes = encoder(wide);
    if (QString(QStringDecoder(encoding.name.constData(), keepMark)(bytes)) != wide)
        return std::nullopt;
    return bytes;
}

Diagnostic misdeclaration(const TextFile& file)
{
    const std::optional<Span> place = findDeclaration(file.text).name;
    const std::string declared = declaredEncoding(file.text).value_or("");
    const std::string stored = file.encoding.name.toStdString();
    std::string message = fmt::format("this file is stored as {} but declares {}", stored, inQuotes(declared));
    if (!place)
        message = fmt::format("this file is stored as {} and does not say so", stored);
    else if (!isWidelyKnown(QByteArray::fromStdString(declared)))
        message = fmt::format("{} is not a name of an encoding that all XML readers know", inQuotes(declared));
    return {Severity::Warning,
            "encoding",
            place.value_or(Span()).begin,
            message + "; XMLGameEngine may refuse or misread it",
            declaring(file.text, file.encoding),
            Elsewhere::NeedsFix};
}

} // namespace

TextFile decode(const QByteArray& bytes)
{
    TextFile file;
    const std::string_view raw(bytes.constData(), bytes.size());
    const bool isUtf8 = bytes.isValidUtf8();
    if (const auto marked = QStringConverter::encodingForData(bytes, u'<'))
        file.encoding.name = QStringConverter::nameForEncoding(*marked);
    else if (!isUtf8) // valid UTF-8 is taken as that, whatever an editor left in the declaration
        file.encoding.name = QByteArray::fromStdString(declaredEncoding(raw).value_or("UTF-8"));

    if (file.encoding.name == "UTF-8" && isUtf8) {
        file.encoding.marked = raw.starts_with(utf8Mark);
        file.text = raw.substr(file.encoding.marked ? utf8Mark.size() : 0);
    } else {
        QStringDecoder decoder(file.encoding.name.isEmpty() ? "UTF-8" : file.encoding.name.constData(), keepMark);
        const QString text = decoder.isValid() ? decoder(bytes) : QString();
        file.encoding.marked = text.startsWith(byteOrderMark);
        file.text = text.mid(file.encoding.marked ? 1 : 0).toStdString();
        // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
        const bool garbled = findDeclaration(raw).name && !findDeclaration(file.text).name;
        if (!decoder.isValid() || decoder.hasError() || garbled) {
            // Latin-1 gives every byte a character, so that saving loses none.
            file = {QString::fromLatin1(bytes).toStdString(), {"ISO-8859-1"}};
            const qsizetype bad = QString::fromUtf8(bytes).indexOf(QChar::ReplacementCharacter);
            file.problem = {Severity::Warning,
                            "encoding",
                            static_cast<std::size_t>(QString::fromUtf8(bytes).left(bad).toUtf8().size()),
                            "this is not UTF-8, and the file names no encoding that fits; Carom reads it as Latin-1, "
                            "and XMLGameEngine refuses it",
                            declaring(file.text, file.encoding),
                            Elsewhere::NeedsFix};
        }
    }
    if (!file.problem && !isWellDeclared(file.text, file.encoding))
        file.problem = misdeclaration(file);
    return file;
}

QByteArray encode(std::string_view text, const Encoding& encoding)
{
    if (auto bytes = encodeExactly(text, encoding))
        return *std::move(bytes);
    return QByteArray::fromStdString(edited(text, redeclared(text, "UTF-8")));
}

std::optional<std::string> declaredEncoding(std::string_view text)
{
    const std::optional<Span> name = findDeclaration(text).name;
    return name ? std::optional(std::string(text.substr(name->begin, name->size()))) : std::nullopt;
}

Fix declaring(std::string_view text, const Encoding& stored)
{
    std::string name = isWidelyKnown(stored.name) ? stored.name.toStdString() : "UTF-8";
    if (isUtf16(stored.name))
        name = "UTF-16";
    return {"Declare " + name, redeclared(text, name)};
}

Storage storageFor(std::string_view text, const Encoding& stored, bool misdeclared)
{
    const Edit edit = misdeclared ? declaring(text, stored).edit.tidied(text) : Edit();
    const std::string mended = edited(text, edit);
    if (stored.name == "UTF-8" && isWellDeclared(mended, stored))
        return {edit, stored};

    const QByteArray declared = QByteArray::fromStdString(declaredEncoding(mended).value_or("UTF-8"));
    const Encoding named = declared.toUpper() == "UTF-16" ? Encoding{"UTF-16LE", true} : Encoding{declared};
    for (const Encoding& candidate : {stored, named}) {
        const auto bytes = isWellDeclared(mended, candidate) ? encodeExactly(mended, candidate) : std::nullopt;
        // Carom itself must read it back too, and takes bytes that happen to be valid UTF-8 as that.
        if (bytes && decode(*bytes).text == mended)
            return {edit, candidate};
    }
    return {redeclared(text, "UTF-8").tidied(text), stored.name == "UTF-8" ? stored : Encoding()};
}

} // namespace carom
