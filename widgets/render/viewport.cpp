#include "widgets/render/viewport.h"

#include <QOpenGLContext>

namespace carom {

Viewport::Viewport(std::function<Scene()> scene, bool clipped, QWidget* parent)
    : QOpenGLWidget(parent), m_scene(std::move(scene)), m_clipped(clipped)
{
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    m_fittedTo = Vec2();
}

Viewport::~Viewport()
{
    releaseRenderer();
}

void Viewport::initializeGL()
{
    // Moving to another window, as undocking does, replaces the context and calls this again.
    m_contextLoss = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    m_renderer = std::make_unique<SceneRenderer>();
}

void Viewport::releaseRenderer()
{
    disconnect(m_contextLoss);
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void Viewport::paintGL()
{
    const QColor panel = palette().color(QPalette::Window);
    const QColor surround = panel.lightness() < 128 ? panel.lighter(135) : panel.darker(135);
    const Scene scene = m_scene();
    m_drawCalls = m_renderer->render(scene.program, scene.world,
                                     {m_camera, devicePixelRatioF(), m_clipped ? Qt::black : surround, m_clipped});
}

void Viewport::resizeEvent(QResizeEvent* event)
{
    const Vec2 centre = m_camera.visible().centre();
    m_camera.size = vec(QPointF(width(), height()));
    m_camera.origin = centre - m_camera.size / (2 * m_camera.zoom);
    m_fittedTo ? fitGame() : moved(false);
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::refresh()
{
    if (m_fittedTo && *m_fittedTo != m_scene().program.window.size)
        fitGame();
    update();
}

void Viewport::fitGame()
{
    constexpr double margin = 16;
    m_camera.fit({{}, m_scene().program.window.size}, m_clipped ? 0 : margin);
    moved(true);
}

void Viewport::fit(const Box& box, double mostZoom)
{
    m_camera.fit(box, std::min(m_camera.size.x, m_camera.size.y) / 6, mostZoom);
    moved(false);
}

void Viewport::zoomAt(QPointF anchor, double factor)
{
    m_camera.zoomAt(anchor, m_camera.zoom * factor);
    moved(false);
}

void Viewport::pan(QPointF by)
{
    m_camera.origin -= vec(by) / m_camera.zoom;
    moved(false);
}

void Viewport::moved(bool fitted)
{
    m_fittedTo = fitted ? std::optional(m_scene().program.window.size) : std::nullopt;
    update();
    emit cameraChanged();
}

} // namespace carom
