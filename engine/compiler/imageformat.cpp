#include "compiler/imageformat.h"

#include "compiler/pictures.h"
#include "document/textfile.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QtEndian>

namespace carom {
namespace {

/// Not run-length coded, and with no other format inside.
bool isPlainBmp(QFile& file)
{
    constexpr int headerSizeAt = 14;
    constexpr int compressionAt = 30;
    constexpr quint32 oldestHeader = 12; // has no compression
    constexpr quint32 bitFields = 3;
    const QByteArray head = file.read(compressionAt + 4).leftJustified(compressionAt + 4, 0);
    const auto compression = qFromLittleEndian<quint32>(head.constData() + compressionAt);
    return qFromLittleEndian<quint32>(head.constData() + headerSizeAt) == oldestHeader || compression == 0
        || compression == bitFields;
}

/// Baseline or progressive, and so not arithmetic or lossless.
bool isPlainJpeg(QFile& file)
{
    for (qint64 at = 2; file.seek(at);) {
        const QByteArray segment = file.read(4);
        if (segment.size() < 4 || segment[0] != '\xFF')
            return false;
        const auto marker = static_cast<unsigned char>(segment[1]);
        if (marker >= 0xC0 && marker <= 0xCF && marker != 0xC4) // the frame's header, which names its coding
            return marker <= 0xC2;
        at += 2 + qFromBigEndian<quint16>(segment.constData() + 2);
    }
    return false;
}

} // namespace

std::string whyForeignImage(const QString& file)
{
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    const QByteArray format = reader.format();
    QFile raw(file);
    if (format.isEmpty() || !raw.open(QIODevice::ReadOnly))
        return {};
    if (format != "png" && format != "jpeg" && format != "bmp" && format != "gif" && format != "tga")
        return "XMLGameEngine cannot read " + format.toUpper().toStdString() + " images";
    if ((format == "bmp" && !isPlainBmp(raw)) || (format == "jpeg" && !isPlainJpeg(raw)))
        return "XMLGameEngine cannot read this kind of " + format.toUpper().toStdString() + " compression";
    if (reader.transformation() != QImageIOHandler::TransformationNone)
        return "XMLGameEngine ignores this image's EXIF orientation";
    return {};
}

QByteArray convertedToPng(const QString& file)
{
    const auto [bitmap, error] = Pictures().image(file, false, false);
    if (!bitmap)
        throw FileError(QString("cannot read %1: %2").arg(file, QString::fromStdString(error)));
    const QImage image(reinterpret_cast<const uchar*>(bitmap->pixels.data()), bitmap->width, bitmap->height,
                       QImage::Format_ARGB32);
    QBuffer png;
    if (!image.save(&png, "PNG"))
        throw FileError(QString("cannot make a PNG of %1").arg(file));
    return png.data();
}

} // namespace carom
