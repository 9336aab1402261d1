#include "compiler/pictures.h"

#include "document/limits.h"

#include <QDir>
#include <QImageReader>
#include <fmt/core.h>

#include <bit>

namespace carom {

QStringList imagePlaces(const QString& gameFolder, const QString& path)
{
    const QString portable = QString(path).replace('\\', '/');
    return {QDir(gameFolder).absoluteFilePath(portable), QDir(gameFolder + "/..").absoluteFilePath(portable)};
}

QString findImage(const QString& gameFolder, const QString& path)
{
    for (const QString& place : imagePlaces(gameFolder, path)) {
        if (const QFileInfo file(place); file.isFile())
            return file.canonicalFilePath();
    }
    return {};
}

std::string Pictures::refusal(int width, int height) const
{
    if (width > limits::pictureSide || height > limits::pictureSide)
        return fmt::format("it is {} x {} pixels, and the limit is {} a side", width, height, limits::pictureSide);
    if (*m_pixelsInUse + static_cast<std::size_t>(width) * static_cast<std::size_t>(height) > limits::picturePixels)
        return fmt::format("a game's drawings and images are limited to {} pixels in all", limits::picturePixels);
    return {};
}

std::shared_ptr<const Bitmap> Pictures::keep(Bitmap bitmap)
{
    *m_pixelsInUse += bitmap.pixels.size();
    return {new Bitmap(std::move(bitmap)), [inUse = m_pixelsInUse](const Bitmap* done) {
                *inUse -= done->pixels.size();
                delete done;
            }};
}

Pictures::Result Pictures::image(const QString& file, bool flipX, bool flipY)
{
    const auto [found, isNew] = m_images.try_emplace({file, flipX, flipY});
    Result& result = found->second;
    if (!isNew)
        return result;
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    result.error = refusal(std::max(reader.size().width(), 0), std::max(reader.size().height(), 0));
    if (!result.error.empty())
        return result;
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32).mirrored(flipX, flipY);
    if (image.isNull())
        return result = {nullptr, reader.errorString().toLower().toStdString()};
    const auto* pixels = reinterpret_cast<const Rgba*>(image.constBits());
    constexpr Rgba halfOpaque = 128;
    result.bitmap = keep({image.width(), image.height(), {pixels, pixels + image.sizeInBytes() / 4}, halfOpaque});
    return result;
}

Pictures::Result Pictures::drawing(const std::vector<Stroke>& strokes)
{
    if (auto known = m_drawings[strokes].lock())
        return {std::move(known), {}};
    int width = 0;
    int height = 0;
    for (const Stroke& stroke : strokes) {
        width = std::max(width, stroke.right());
        height = std::max(height, stroke.bottom());
    }
    if (std::string why = refusal(width, height); !why.empty())
        return {nullptr, std::move(why)};
    if (std::has_single_bit(m_drawings.size()))
        std::erase_if(m_drawings, [](const auto& each) { return each.second.expired(); });
    auto bitmap = keep(drawStrokes(strokes));
    m_drawings[strokes] = bitmap;
    return {std::move(bitmap), {}};
}

} // namespace carom
