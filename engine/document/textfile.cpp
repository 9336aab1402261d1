#include "document/textfile.h"

#include "document/limits.h"

#include <QFile>
#include <QSaveFile>

#include <fcntl.h>
#include <filesystem>

namespace carom {
namespace {

std::filesystem::path native(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

bool isPipeOrDevice(const QString& path)
{
    std::error_code missing;
    return std::filesystem::is_other(native(path), missing);
}

} // namespace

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
    if (isPipeOrDevice(path)) // it would be replaced by a plain file
        throw FileError(QString("cannot write %1: it is a pipe or a device, not a file").arg(path));
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice that its own flush failed, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw FileError(
            QString(
                "cannot write %1: %2. Any old file is unchanged; make room, allow writing, or choose another folder")
                .arg(path, file.errorString()));
}

void writeOutput(const QString& path, const QByteArray& bytes)
{
    if (!isPipeOrDevice(path)) {
        writeFile(path, bytes);
        return;
    }
    // QFile would wait for ever for a pipe that nothing reads.
    const int handle = ::open(native(path).c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (handle < 0)
        throw FileError(
            QString("cannot write %1: %2").arg(path, errno == ENXIO ? "nothing is reading it" : qt_error_string()));
    ::fcntl(handle, F_SETFL, 0);
    QFile file;
    if (!file.open(handle, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle)
        || file.write(bytes) != bytes.size())
        throw FileError(QString("cannot write %1: %2").arg(path, file.errorString()));
}

void refuseToOverwrite(const QString& output, const QStringList& inputs)
{
    for (const QString& input : inputs) {
        if (isSameFile(output, input))
            throw FileError(
                QString("cannot write %1: that would destroy the input %2; choose another place").arg(output, input));
    }
}

bool isSameFile(const QString& one, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(native(one), native(other), missing);
}

} // namespace carom
