#pragma once

#include <QImage>
#include <QOpenGLFunctions>

#include <functional>
#include <map>

namespace carom {

/// Packs glyphs and pictures into a few large textures. Its OpenGL context must be current whenever it is used.
class Atlas : protected QOpenGLFunctions {
public:
    static constexpr int pageSide = 2048;
    /// Anything larger is added in tiles.
    static constexpr int largestImage = 1022;

    struct Key {
        const void* owner = nullptr;
        int a = 0;
        int b = 0;

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    struct Spot {
        GLuint texture = 0;
        QRect area;
    };

    Atlas();
    ~Atlas();
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    /// Calls `make` only the first time. `keep` stays alive for as long as the key is in use.
    const Spot& find(const Key& key, const std::function<QImage()>& make, const std::shared_ptr<const void>& keep = {});
    /// Starts afresh if zooming or editing has filled it with what is no longer drawn.
    void tidy();

private:
    void clear();
    Spot place(QSize size);

    std::map<Key, Spot> m_spots;
    std::vector<std::shared_ptr<const void>> m_kept;
    std::vector<GLuint> m_pages;
    QPoint m_next;
    int m_shelfHeight = 0;
    std::size_t m_pagesAllowed = 2;
    bool m_justCleared = false;
};

} // namespace carom
