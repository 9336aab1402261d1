#include "compiler/pictures.h"

#include "document/limits.h"

#include <QDir>
#include <QImageReader>
#include <fmt/core.h>

#include <bit>

namespace carom {
namespace {

class Reader : public QImageReader {
public:
    explicit Reader(const QString& file) : QImageReader(file)
    {
        setDecideFormatFromContent(true);
        setAutoTransform(true); // as cameras and phones ask for in EXIF
    }

    QSize uprightSize() const
    {
        return transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size().transposed() : size();
    }
};

} // namespace

QStringList imagePlaces(const QString& gamePath, const QString& path)
{
    const QFileInfo game(gamePath.isEmpty() ? "untitled" : gamePath);
    const QString portable = QString(path).replace('\\', '/');
    QStringList places;
    // Links on the way give the game two folders: the one that it is opened in, and the one that it is really in.
    for (const QString& folder : {game.absolutePath(), game.exists() ? game.canonicalPath() : game.absolutePath()})
        places << QDir(folder).absoluteFilePath(portable) << QDir(folder + "/..").absoluteFilePath(portable);
    places.removeDuplicates();
    return places;
}

QString findImage(const QString& gamePath, const QString& path)
{
    for (const QString& place : imagePlaces(gamePath, path)) {
        if (const QFileInfo file(place); file.isFile())
            return file.canonicalFilePath();
    }
    return {};
}

QSize imageSize(const QString& file)
{
    return Reader(file).uprightSize();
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
    // Qt has a limit of its own, in MiB. It must pass all that ours does, at up to four floats a pixel.
    [[maybe_unused]] static const bool raised = [] {
        QImageReader::setAllocationLimit(static_cast<int>(limits::picturePixels * 16 >> 20U) + 1);
        return true;
    }();
    Reader reader(file);
    const QSize stated = reader.uprightSize().expandedTo({0, 0});
    result.error = refusal(stated.width(), stated.height());
    if (!result.error.empty())
        return result;
    QImage image = reader.read();
    if (image.isNull())
        return result = {nullptr, reader.errorString().toLower().toStdString()};
    result.error = refusal(image.width(), image.height()); // not every format states its size
    if (!result.error.empty())
        return result;
    image.convertTo(QImage::Format_ARGB32);
    image.mirror(flipX, flipY);
    if (image.isNull())
        return result = {nullptr, "there is not enough memory for it"};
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
