#include "widgets/canvas/canvas.h"

#include "widgets/canvas/drawtools.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/ruletool.h"
#include "widgets/canvas/selecttool.h"

#include <QMimeData>
#include <QMouseEvent>

namespace carom {

/// A plain widget on top, so that marks are smooth without multisampling, and can change without the game's redrawing.
class Canvas::Overlay final : public QWidget {
public:
    explicit Overlay(Canvas* canvas) : QWidget(canvas), m_canvas(canvas)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_canvas->paintOverlay(painter);
    }

private:
    Canvas* m_canvas;
};

Canvas::Canvas(Editor& editor, Player& player, QWidget* parent)
    : Viewport([&player] { return Scene{player.program(), player.world()}; }, false, parent),
      m_context{editor, player, {}, [this] { setTool(nullptr); }}, m_forecaster(editor, player),
      m_overlay(new Overlay(this)), m_tool(std::make_shared<SelectTool>(m_context))
{
    setAccessibleName(tr("Level"));
    setMouseTracking(true);
    setAcceptDrops(true);
    const auto redrawMarks = [this] { m_overlay->update(); };
    connect(&player, &Player::moved, this, &Canvas::redraw);
    connect(&editor, &Editor::compiled, this, redrawMarks);
    connect(&editor, &Editor::decorationsChanged, this, redrawMarks);
    connect(&editor.selection(), &Selection::changed, this, redrawMarks);
    connect(&m_forecaster, &Forecaster::changed, this, redrawMarks);
    connect(this, &Viewport::cameraChanged, this, redrawMarks);
    connect(&editor.document(), &Document::gestureCancelled, this, &Canvas::cancelGesture);
    // A gesture's places are stale once anything else has changed the text.
    connect(&editor.document().undoStack(), &QUndoStack::indexChanged, this, &Canvas::cancelGesture);
    connect(&editor, &Editor::opened, this, [this] {
        setTool(nullptr);
        fitGame();
    });
}

void Canvas::setTool(std::unique_ptr<Tool> tool)
{
    m_context.editor.document().cancel();
    cancelGesture();
    const bool selecting = !tool;
    m_tool = selecting ? std::make_unique<SelectTool>(m_context) : std::move(tool);
    setCursor(selecting ? Qt::ArrowCursor : Qt::CrossCursor);
    emit hintChanged(m_tool->hint());
    if (selecting)
        emit backToSelecting();
}

void Canvas::cancelGesture()
{
    m_gesture.reset();
    m_overlay->update();
}

void Canvas::fitSubject()
{
    if (const HitRecord* hit = m_context.player.hit())
        fit(hitArea(*hit), 64);
    else if (const auto box = shownBox(m_context, m_context.editor.selection().objects(*m_context.editor.program())))
        fit(*box, 6);
    else
        fitGame();
}

void Canvas::redraw()
{
    refresh();
    m_overlay->update();
}

void Canvas::paintOverlay(QPainter& painter)
{
    const Player& player = m_context.player;
    Marker marker(painter, camera());
    const HitRecord* hit = player.hit();
    if (!player.isPlaying()) {
        if (m_context.snap.toGrid)
            paintGrid(marker, m_context);
        paintUnseen(marker, m_context);
        paintPaths(marker, player.oldPaths(), ink::faded, Qt::DotLine);
    }
    if (!hit) {
        if (m_shown.paths)
            paintPaths(marker, m_forecaster.paths(), translucent(ink::selection, 220), Qt::SolidLine);
        paintSelection(marker, m_context);
        if (m_shown.ruleArrows && !player.isPlaying() && !m_context.editor.document().isPreviewing())
            paintRuleArrows(marker, m_context);
    }
    paintSpotlight(marker, m_context);
    if (hit)
        paintHit(marker, player.program(), *hit, m_shown.layers);
    else if (const FrameLog* log = player.log())
        paintHitMarks(marker, log->hits);
    m_tool->paint(marker);
    if (m_gesture)
        m_gesture->paint(marker);
    if (m_context.editor.program()->objects.empty() && m_context.editor.isReadable())
        marker.label(camera().visible().centre(), {0, -1}, tr("Pick a piece from the palette, or draw a shape"),
                     ink::faded);
}

Pointer Canvas::pointerOf(const QMouseEvent& event) const
{
    return {camera().toGame(event.position()), event.modifiers(), 1 / camera().zoom};
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceDown)) {
        m_panFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
    } else if (!m_gesture && m_context.editor.isReadable()
               && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        m_pressedAt = event->position();
        m_dragging = false;
        m_gesture = event->button() == Qt::RightButton ? RuleTool(m_context).press(pointerOf(*event))
                                                       : std::shared_ptr(m_tool)->press(pointerOf(*event));
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double slip = 3;
    if (m_panFrom) {
        pan(event->position() - *std::exchange(m_panFrom, event->position()));
    } else if (const std::shared_ptr<Gesture> gesture = m_gesture) {
        m_dragging = m_dragging || (event->position() - m_pressedAt).manhattanLength() > slip;
        if (m_dragging)
            gesture->drag(pointerOf(*event));
    } else if (!m_spaceDown) {
        setCursor(m_tool->hover(pointerOf(*event)));
        emit hintChanged(m_tool->hint());
    }
    m_overlay->update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_panFrom, std::nullopt)) {
        setCursor(m_spaceDown ? Qt::OpenHandCursor : Qt::ArrowCursor);
        return;
    }
    mouseMoveEvent(event);
    const std::shared_ptr<Tool> tool = m_tool;
    if (const std::shared_ptr<Gesture> gesture = std::exchange(m_gesture, nullptr))
        m_dragging ? gesture->drop(pointerOf(*event)) : gesture->click(pointerOf(*event));
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !std::shared_ptr(m_tool)->confirm())
        mousePressEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    zoomAt(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, Side> arrows{{Qt::Key_Up, Side::Top},
                                         {Qt::Key_Down, Side::Bottom},
                                         {Qt::Key_Left, Side::Left},
                                         {Qt::Key_Right, Side::Right}};
    if (event->key() == Qt::Key_Space) {
        m_spaceDown = true;
        setCursor(Qt::OpenHandCursor);
    } else if (event->key() == Qt::Key_Escape && m_gesture) {
        m_context.editor.document().cancel();
        cancelGesture();
    } else if (event->key() == Qt::Key_Escape) {
        dynamic_cast<SelectTool*>(m_tool.get()) ? m_context.editor.selection().set({}) : setTool(nullptr);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        std::shared_ptr(m_tool)->confirm();
    } else if (arrows.contains(event->key()) && !m_gesture) {
        const Vec2 direction = outward(arrows[event->key()]);
        if (m_context.editor.selection().isEmpty())
            pan(qt(direction * -40));
        else
            nudge(m_context.editor,
                  direction * (event->modifiers().testFlag(Qt::ShiftModifier) ? m_context.snap.gridStep : 1));
    } else {
        Viewport::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceDown = false;
        setCursor(Qt::ArrowCursor);
    }
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    m_spaceDown = false;
    Viewport::focusOutEvent(event);
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    m_overlay->resize(size());
    Viewport::resizeEvent(event);
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    // A game's file is left for the window, which opens it.
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(
        event->mimeData()->hasFormat(pieceMimeType)
        || (!urls.isEmpty() && urls[0].isLocalFile() && !urls[0].path().endsWith(".xml", Qt::CaseInsensitive)));
}

void Canvas::dropEvent(QDropEvent* event)
{
    const Vec2 at = camera().toGame(event->position());
    for (const editing::Preset& piece : editing::presets()) {
        if (event->mimeData()->data(pieceMimeType) == piece.id.c_str())
            addPiece(m_context, piece, at);
    }
    for (const QUrl& url : event->mimeData()->urls())
        addImage(m_context, url.toLocalFile(), at);
    event->acceptProposedAction();
    setFocus();
}

} // namespace carom
