#pragma once

#include "document/encoding.h"

#include <QStringList>

#include <stdexcept>

namespace carom {

/// A file that could not be read or written. The message names it, the cause and, for writing, what to do.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// These throw FileError.
[[nodiscard]] QByteArray readFile(const QString& path);
/// All or nothing. Keeps the file's permissions, and writes through a symbolic link. Refuses a pipe or a device.
void writeFile(const QString& path, const QByteArray& bytes);
/// The same for a result that can be made again, which may also go into a device, or a pipe that is being read.
void writeOutput(const QString& path, const QByteArray& bytes);
/// Unless `output` is none of `inputs`, under any name or link.
void refuseToOverwrite(const QString& output, const QStringList& inputs);

[[nodiscard]] bool isSameFile(const QString& one, const QString& other);

} // namespace carom
