#pragma once

#include "widgets/canvas/decorations.h"
#include "widgets/core/forecaster.h"
#include "widgets/render/viewport.h"

namespace carom {

inline constexpr auto pieceMimeType = "application/x-carom-piece";

/// The viewport as the editor uses it: it hands the mouse to a tool, and has the editor's marks drawn over the game.
class Canvas : public Viewport {
    Q_OBJECT

public:
    struct Shown {
        Layers layers = Layers().set();
        bool paths = true;
        bool ruleArrows = true;
    };

    Canvas(Editor& editor, Player& player, QWidget* parent = nullptr);

    ToolContext& context() { return m_context; }
    /// Call `redraw` after changing it.
    Shown& shown() { return m_shown; }
    const Forecaster& forecaster() const { return m_forecaster; }
    /// Null goes back to selecting.
    void setTool(std::unique_ptr<Tool> tool);
    /// The hit on show or, without one, the selection.
    void fitSubject();
    void redraw();

signals:
    void backToSelecting();
    void hintChanged(const QString& hint);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Overlay;

    Pointer pointerOf(const QMouseEvent& event) const;
    void paintOverlay(QPainter& painter);
    void cancelGesture();

    ToolContext m_context;
    Forecaster m_forecaster;
    Shown m_shown;
    QWidget* m_overlay;
    // Shared, because a tool or a gesture can end itself while it is running.
    std::shared_ptr<Tool> m_tool;
    std::shared_ptr<Gesture> m_gesture;
    QPointF m_pressedAt;
    bool m_dragging = false;
    std::optional<QPointF> m_panFrom;
    bool m_spaceDown = false;
};

} // namespace carom
