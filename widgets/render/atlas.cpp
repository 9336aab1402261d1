#include "widgets/render/atlas.h"

#include <span>

namespace carom {
namespace {

/// Smoothing reads one pixel past an image. A repeat of its rim there keeps out the atlas's other images, and unlike a
/// clear border does not fade the rim, which would show as a seam between images that touch.
QImage withRimRepeated(const QImage& image)
{
    QImage grown = image.copy(image.rect().adjusted(-1, -1, 1, 1));
    const auto row = [&](int y) { return std::span(reinterpret_cast<quint32*>(grown.scanLine(y)), grown.width()); };
    for (int y = 1; y <= image.height(); ++y) {
        row(y).front() = row(y)[1];
        row(y).back() = row(y)[image.width()];
    }
    std::ranges::copy(row(1), row(0).begin());
    std::ranges::copy(row(image.height()), row(image.height() + 1).begin());
    return grown;
}

} // namespace

Atlas::Atlas()
{
    initializeOpenGLFunctions();
}
Atlas::~Atlas()
{
    clear();
}

void Atlas::clear()
{
    glDeleteTextures(static_cast<GLsizei>(m_pages.size()), m_pages.data());
    m_pages.clear();
    m_spots.clear();
    m_kept.clear();
}

void Atlas::tidy()
{
    // What one frame needs must fit, or every frame would start afresh.
    if (std::exchange(m_justCleared, false))
        m_pagesAllowed = m_pages.size() + 2;
    if (m_pages.size() > m_pagesAllowed) {
        clear();
        m_justCleared = true;
    }
}

Atlas::Spot Atlas::place(QSize size)
{
    if (m_next.x() + size.width() > pageSide) {
        m_next = {0, m_next.y() + m_shelfHeight};
        m_shelfHeight = 0;
    }
    if (m_pages.empty() || m_next.y() + size.height() > pageSide) {
        glGenTextures(1, &m_pages.emplace_back());
        glBindTexture(GL_TEXTURE_2D, m_pages.back());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, pageSide, pageSide, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
        m_next = {};
        m_shelfHeight = 0;
    }
    const Spot spot{m_pages.back(), {m_next, size}};
    m_next.rx() += size.width();
    m_shelfHeight = std::max(m_shelfHeight, size.height());
    return spot;
}

const Atlas::Spot& Atlas::find(const Key& key, const std::function<QImage()>& make,
                               const std::shared_ptr<const void>& keep)
{
    const auto [found, isNew] = m_spots.try_emplace(key);
    if (!isNew)
        return found->second;
    const QImage image = withRimRepeated(make().convertToFormat(QImage::Format_RGBA8888_Premultiplied));
    const Spot spot = place(image.size());
    glBindTexture(GL_TEXTURE_2D, spot.texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, spot.area.x(), spot.area.y(), image.width(), image.height(), GL_RGBA,
                    GL_UNSIGNED_BYTE, image.constBits());
    m_kept.push_back(keep);
    return found->second = {spot.texture, spot.area.adjusted(1, 1, -1, -1)};
}

} // namespace carom
