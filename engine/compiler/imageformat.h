#pragma once

#include <QByteArray>
#include <QString>

#include <string>

namespace carom {

/// Why SFML, which loads XMLGameEngine's images, would refuse this file or show it differently; empty if it would not.
[[nodiscard]] std::string whyForeignImage(const QString& file);

/// The image as Carom shows it. Throws FileError.
[[nodiscard]] QByteArray convertedToPng(const QString& file);

} // namespace carom
