#pragma once

#include "widgets/render/scenerenderer.h"

#include <QOpenGLWidget>

namespace carom {

/// Shows a world through a camera. It knows nothing of editing.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    struct Scene {
        const Program& program;
        const World& world;
    };

    /// A `clipped` one shows only the game's window, as a player sees it.
    Viewport(std::function<Scene()> scene, bool clipped, QWidget* parent = nullptr);
    ~Viewport() override;

    const Camera& camera() const { return m_camera; }
    /// The whole of the game's window, and again whenever this widget or that window is resized.
    void fitGame();
    void fit(const Box& box, double mostZoom);
    void zoomAt(QPointF anchor, double factor);
    void pan(QPointF by);
    /// Call when the scene has changed.
    void refresh();
    int drawCalls() const { return m_drawCalls; }

signals:
    void cameraChanged();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void releaseRenderer();
    void moved(bool fitted);

    std::function<Scene()> m_scene;
    bool m_clipped;
    Camera m_camera;
    std::optional<Vec2> m_fittedTo;
    std::unique_ptr<SceneRenderer> m_renderer;
    QMetaObject::Connection m_contextLoss;
    int m_drawCalls = 0;
};

} // namespace carom
