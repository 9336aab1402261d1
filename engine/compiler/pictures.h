#pragma once

#include "geometry/bitmap.h"

#include <QSize>
#include <QStringList>

#include <atomic>
#include <map>
#include <memory>

namespace carom {

/// The places that an image's path may lead: beside the game, else in the folder above.
[[nodiscard]] QStringList imagePlaces(const QString& gamePath, const QString& path);
/// The first of those that is a file; empty if none is.
[[nodiscard]] QString findImage(const QString& gamePath, const QString& path);

/// The size that an image has in a game, from its header alone. Invalid if it is not a picture that Carom reads.
[[nodiscard]] QSize imageSize(const QString& file);
/// For a file dialog.
inline constexpr const char* imagePatterns = "*.png *.jpg *.jpeg *.webp *.bmp *.gif";

/// Loads each image once, and holds all pictures together to the limit on pixels.
class Pictures {
public:
    struct Result {
        std::shared_ptr<const Bitmap> bitmap;
        std::string error;
    };

    Result image(const QString& file, bool flipX, bool flipY);
    Result drawing(const std::vector<Stroke>& strokes);
    /// Images will be read from their files again.
    void forgetImages() { m_images.clear(); }

private:
    std::string refusal(int width, int height) const;
    std::shared_ptr<const Bitmap> keep(Bitmap bitmap);

    std::map<std::tuple<QString, bool, bool>, Result> m_images;
    std::map<std::vector<Stroke>, std::weak_ptr<const Bitmap>> m_drawings;
    std::shared_ptr<std::atomic<std::size_t>> m_pixelsInUse = std::make_shared<std::atomic<std::size_t>>(0);
};

} // namespace carom
