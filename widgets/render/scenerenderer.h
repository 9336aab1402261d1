#pragma once

#include "compiler/typeface.h"
#include "simulation/world.h"
#include "widgets/render/camera.h"
#include "widgets/render/quadbatch.h"

namespace carom {

/// Draws a game's world. It is made, used and destroyed with one OpenGL context current.
class SceneRenderer : protected QOpenGLFunctions {
public:
    struct View {
        Camera camera;
        double pixelRatio = 1;
        QColor surround = Qt::black;
        bool clipped = true; // otherwise what is outside the game's window shows too, dimmed
    };

    SceneRenderer();
    /// Returns the number of draw calls.
    int render(const Program& program, const World& world, const View& view);

private:
    void addText(const Sprite& sprite, const std::string& text, Vec2 corner, double scale);
    void addBitmap(const std::shared_ptr<const Bitmap>& bitmap, Vec2 corner, double scale, const Box& screen);
    void addPlaceholder(const Box& box);
    void clear(const Box& area, QColor color, double height);

    Atlas m_atlas;
    QuadBatch m_batch;
    Typeface m_typeface;
    std::array<std::unordered_map<std::string, Typeface::Layout>, 2> m_layouts; // of numbers, and of words
};

/// Whether this machine's display can give Carom an OpenGL context.
[[nodiscard]] bool hasOpenGl();
/// The world as the game's own window would show it, at its size. A null image if OpenGL cannot make one so large.
[[nodiscard]] QImage renderImage(const Program& program, const World& world, const Camera& camera);

} // namespace carom
