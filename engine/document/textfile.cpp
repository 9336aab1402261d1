#include "document/textfile.h"

#include "document/limits.h"

#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringConverter>

namespace carom {
namespace {

constexpr auto keepMark = QStringConverter::Flag::ConvertInitialBom | QStringConverter::Flag::Stateless;
constexpr QChar byteOrderMark = QChar::ByteOrderMark;

QRegularExpressionMatch declaredEncoding(const QString& start)
{
    static const QRegularExpression declaration(R"(^\x{FEFF}?<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+))");
    return declaration.match(start);
}

} // namespace

TextFile decode(const QByteArray& bytes)
{
    TextFile file;
    const bool isUtf8 = bytes.isValidUtf8();
    if (const auto marked = QStringConverter::encodingForData(bytes, u'<'))
        file.encoding.name = QStringConverter::nameForEncoding(*marked);
    else if (!isUtf8) // valid UTF-8 is taken as that, whatever an editor left in the declaration
        file.encoding.name = declaredEncoding(QString::fromLatin1(bytes.left(200))).captured(1).toLatin1();

    if (file.encoding.name == "UTF-8" && isUtf8) {
        file.encoding.marked = bytes.startsWith("\xEF\xBB\xBF");
        file.text = std::string_view(bytes.constData(), bytes.size()).substr(file.encoding.marked ? 3 : 0);
        return file;
    }
    QStringDecoder decoder(file.encoding.name.isEmpty() ? "UTF-8" : file.encoding.name.constData(), keepMark);
    QString text = decoder.isValid() ? decoder(bytes) : QString();
    if (!decoder.isValid() || decoder.hasError()) {
        // Latin-1 gives every byte a character, so that saving loses none.
        const qsizetype bad = QString::fromUtf8(bytes).indexOf(QChar::ReplacementCharacter);
        file.problem = {Severity::Warning, "encoding",
                        static_cast<std::size_t>(QString::fromUtf8(bytes).left(bad).toUtf8().size()),
                        "this is not UTF-8, and the file names no encoding that fits; Carom reads it as Latin-1, and "
                        "XMLGameEngine refuses it"};
        file.encoding.name = "ISO-8859-1";
        text = QString::fromLatin1(bytes);
    }
    file.encoding.marked = text.startsWith(byteOrderMark);
    file.text = text.mid(file.encoding.marked ? 1 : 0).toStdString();
    return file;
}

QByteArray encode(std::string_view text, const Encoding& encoding)
{
    QByteArray utf8 = QByteArray(encoding.marked ? "\xEF\xBB\xBF" : "").append(QByteArrayView(text));
    if (encoding.name == "UTF-8")
        return utf8;
    QString wide = QStringDecoder(QStringConverter::Utf8, keepMark)(utf8);
    QByteArray bytes = QStringEncoder(encoding.name.constData())(wide);
    if (QString(QStringDecoder(encoding.name.constData(), keepMark)(bytes)) == wide)
        return bytes;
    if (const auto declared = declaredEncoding(wide); declared.hasMatch())
        wide.replace(declared.capturedStart(1), declared.capturedLength(1), "UTF-8");
    return wide.toUtf8();
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    const auto tooLarge = [&] {
        return FileError(QString("cannot read %1: it is larger than the limit of %2 MB")
                             .arg(path, QString::number(limits::fileBytes >> 20U)));
    };
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(QString("cannot read %1: %2").arg(path, file.errorString()));
    if (file.size() > static_cast<qint64>(limits::fileBytes))
        throw tooLarge();
    // A pipe has no size to go by.
    QByteArray bytes = file.read(file.size() > 0 ? file.size() : static_cast<qint64>(limits::fileBytes) + 1);
    if (file.error() != QFile::NoError)
        throw FileError(QString("cannot read %1: %2").arg(path, file.errorString()));
    if (bytes.size() > static_cast<qsizetype>(limits::fileBytes))
        throw tooLarge();
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice that its own flush failed, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw FileError(
            QString(
                "cannot write %1: %2. Any old file is unchanged; make room, allow writing, or choose another folder")
                .arg(path, file.errorString()));
}

} // namespace carom
