#include "widgets/render/scenerenderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QPainter>
#include <QPainterPath>

namespace carom {
namespace {

constexpr double largestGlyph = 640;
constexpr std::size_t mostLayouts = 100'000;

/// Small text is drawn at its very size. Above that, sizes go in steps, so that zooming does not flood the atlas.
int rasterSize(double pixels)
{
    const double stepped = pixels <= 64 ? pixels : std::exp2(std::ceil(std::log2(pixels) * 8) / 8);
    return static_cast<int>(std::clamp(std::round(stepped), 2.0, largestGlyph));
}

QRect pixelsAround(const Box& ink, int size)
{
    return qt(Box{ink.min * size, ink.max * size}).toAlignedRect().adjusted(-1, -1, 1, 1);
}

} // namespace

SceneRenderer::SceneRenderer()
{
    initializeOpenGLFunctions();
}

int SceneRenderer::render(const Program& program, const World& world, const View& view)
{
    const double scale = view.camera.zoom * view.pixelRatio;
    const Box screen{{}, view.camera.size * view.pixelRatio};
    const auto onScreen = [&](Vec2 point) { return (point - view.camera.origin) * scale; };
    const Box window{onScreen({}), onScreen(program.window.size)};
    const QColor background = QColor::fromRgba(program.window.background);
    m_atlas.tidy();
    m_batch.begin(screen.max);
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const Body& body = world.bodies[id];
        const Box box{onScreen(body.position), onScreen(body.position + body.size)};
        if (!body.isShown() || !box.touches(screen) || !program.objects[id].drawn)
            continue;
        const Object& object = program.objects[id];
        const Sprite& sprite = *object.sprite;
        const double count = object.countSlot == none ? sprite.countable().value_or(0) : world.counts[object.countSlot];
        const auto size = [&] {
            return (object.countSlot == none ? sprite.size : sprite.sizeAt(count, program.numberGlyphs)) * scale;
        };
        switch (sprite.kind) {
        case Sprite::Kind::Rectangle:
            m_batch.addRectangle({box.min, box.min + size()}, sprite.color);
            break;
        case Sprite::Kind::Circle:
            m_batch.addCircle(box.min + size() / 2, size().x / 2, sprite.color);
            break;
        case Sprite::Kind::Text:
            addText(sprite, sprite.number ? numberText(count) : sprite.text, box.min, scale);
            break;
        case Sprite::Kind::Drawing:
        case Sprite::Kind::Image:
            addBitmap(sprite.bitmap, box.min, scale, screen);
            break;
        case Sprite::Kind::Placeholder:
            addPlaceholder(box);
            break;
        }
    }
    const Rgba veil = (view.surround.rgb() & 0xFFFFFFU) | (view.clipped ? 0xFF000000U : 0x99000000U);
    for (const Box& outside : {Box{screen.min, {screen.max.x, window.min.y}}, Box{{0, window.max.y}, screen.max},
                               Box{{0, window.min.y}, {window.min.x, window.max.y}},
                               Box{{window.max.x, window.min.y}, {screen.max.x, window.max.y}}})
        m_batch.addRectangle(outside, veil);

    glViewport(0, 0, qRound(screen.max.x), qRound(screen.max.y));
    clear(screen, view.surround, screen.max.y);
    const float opacity = background.alphaF();
    clear(window.shared(screen),
          QColor::fromRgbF(background.redF() * opacity, background.greenF() * opacity, background.blueF() * opacity),
          screen.max.y);
    return m_batch.draw();
}

void SceneRenderer::clear(const Box& area, QColor color, double height)
{
    const QRect pixels = qt(Box{area.min, greater(area.min, area.max)}).toRect();
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixels.x(), qRound(height) - pixels.y() - pixels.height(), pixels.width(), pixels.height());
    glClearColor(color.redF(), color.greenF(), color.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

void SceneRenderer::addText(const Sprite& sprite, const std::string& text, Vec2 corner, double scale)
{
    auto& layouts = m_layouts[sprite.number ? 0 : 1];
    if (layouts.size() > mostLayouts)
        layouts.clear();
    const auto [known, isNew] = layouts.try_emplace(text);
    if (isNew)
        known->second = m_typeface.layOut(text, !sprite.number);
    const Typeface::Layout& layout = known->second;
    const double pixels = sprite.fontSize * scale;
    const int size = rasterSize(pixels);
    for (const auto& [glyph, pen] : layout.glyphs) {
        const QRect area = pixelsAround(m_typeface.glyph(glyph).ink, size);
        const Atlas::Spot& spot = m_atlas.find({&m_typeface, static_cast<int>(glyph), size}, [&, index = glyph] {
            QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillPath(m_typeface.outline(index, size).translated(-area.topLeft()), Qt::white);
            return image;
        });
        const Vec2 start = corner + (pen - layout.ink.min) * pixels + vec(area.topLeft()) * (pixels / size);
        m_batch.addPicture({start, start + vec(QPointF(area.width(), area.height())) * (pixels / size)}, spot,
                           sprite.color, false);
    }
}

void SceneRenderer::addBitmap(const std::shared_ptr<const Bitmap>& bitmap, Vec2 corner, double scale, const Box& screen)
{
    const QImage whole(reinterpret_cast<const uchar*>(bitmap->pixels.data()), bitmap->width, bitmap->height,
                       QImage::Format_ARGB32);
    // Zoomed far out, thin lines survive only if the picture is first shrunk smoothly.
    const int shrink = scale >= 0.5 ? 0 : std::min(static_cast<int>(-std::log2(scale)), 8);
    const int side = Atlas::largestImage << shrink;
    for (int top = 0; top < bitmap->height; top += side) {
        for (int left = 0; left < bitmap->width; left += side) {
            const QRect tile = QRect(left, top, side, side) & whole.rect();
            const Box box{corner + vec(tile.topLeft()) * scale, corner + vec(QRectF(tile).bottomRight()) * scale};
            const auto make = [&] {
                return whole.copy(tile).scaled((tile.size() / (1 << shrink)).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                               Qt::SmoothTransformation);
            };
            if (box.touches(screen))
                m_batch.addPicture(box, m_atlas.find({bitmap.get(), left + shrink, top}, make, bitmap), 0xFFFFFFFF,
                                   scale >= 1);
        }
    }
}

void SceneRenderer::addPlaceholder(const Box& box)
{
    constexpr Rgba magenta = 0xFFE040C0;
    m_batch.addRectangle(box, 0xFF303030);
    m_batch.addRectangle({box.min, box.centre()}, magenta);
    m_batch.addRectangle({box.centre(), box.max}, magenta);
}

bool hasOpenGl()
{
    return QOpenGLContext().create();
}

QImage renderImage(const Program& program, const World& world, const Camera& camera)
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface))
        return {};
    QOpenGLFramebufferObject target(qRound(camera.size.x), qRound(camera.size.y));
    if (!target.isValid() || !target.bind())
        return {};
    SceneRenderer().render(program, world, {camera});
    return target.toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace carom
