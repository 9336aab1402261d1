#include "widgets/canvas/selecttool.h"

#include "editing/arrange.h"
#include "editing/clipboard.h"
#include "widgets/canvas/handles.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/snapper.h"

namespace carom {
namespace {

/// A position that is in error stays put on the level, so a drag would change it unseen.
bool refusesToMove(Editor& editor)
{
    const bool broken = std::ranges::any_of(editor.diagnostics(), [&](const Diagnostic& each) {
        const Element position = each.severity == Severity::Error
            ? editor.tree().elementAround(each.offset).enclosing({Word::Position, Word::SharedPosition})
            : Element();
        return position && editor.selection().contains(position.parent());
    });
    if (broken)
        emit editor.noticed(
            {tr("Its position has an error. Mend that in the inspector first."), Notice::Tone::Warning});
    return broken;
}

Edit shifted(const std::vector<Element>& pieces, Vec2 by)
{
    std::vector<editing::Move> moves;
    moves.reserve(pieces.size());
    for (const Element piece : pieces)
        moves.push_back({piece, by});
    return editing::shiftMotion(moves, Word::Position);
}

double areaOf(const Editor& editor, ObjectId id)
{
    const Vec2 size = editor.program()->objects[id].sprite->size;
    return size.x * size.y;
}

void selectObject(const ToolContext& context, ObjectId id)
{
    const Object& object = context.editor.program()->objects[id];
    context.editor.selection().set({context.editor.pieceOf(id)},
                                   object.name == object.owner ? ""
                                                               : std::string(context.editor.program()->nameOf(id)));
}

class MoveGesture final : public Gesture {
public:
    MoveGesture(ToolContext& context, const Pointer& pointer, std::function<void()> onClick)
        : m_context(context), m_grab(pointer.at), m_clones(pointer.holds(Qt::ControlModifier)),
          m_onClick(std::move(onClick))
    {
    }

    void drag(const Pointer& pointer) override
    {
        Editor& editor = m_context.editor;
        if (!m_snapper) {
            const std::vector<ObjectId> objects = editor.selection().objects(*editor.program());
            if (objects.empty() || refusesToMove(editor))
                return;
            m_box = editor.program()->objects[objects.front()].startBox();
            for (const ObjectId id : objects)
                m_box = m_box.united(editor.program()->objects[id].startBox());
            std::ranges::transform(editor.selection().pieces(), std::back_inserter(m_anchors), &Element::begin);
            m_snapper = std::make_unique<Snapper>(m_context, m_clones ? std::vector<ObjectId>() : objects);
        }
        // Measured from the press, so rounding never accumulates. An axis that has hardly moved stays untouched.
        const Vec2 moved = pointer.at - m_grab;
        Vec2 by = m_snapper->snap(m_box, moved, pointer);
        const Axis minor = std::abs(moved.x) < std::abs(moved.y) ? &Vec2::x : &Vec2::y;
        for (const Axis axis : axes) {
            if ((axis == minor && pointer.holds(Qt::ShiftModifier))
                || (std::abs(moved.*axis) < 3 * pointer.pixel && !pointer.holds(Qt::AltModifier)))
                by.*axis = 0;
        }
        if (std::exchange(m_by, by) == by)
            return;
        editor.preview([&] {
            std::vector<Element> pieces;
            std::ranges::transform(m_anchors, std::back_inserter(pieces),
                                   [&](std::size_t anchor) { return editor.tree().elementAt(anchor); });
            if (m_clones)
                m_copies = editing::duplicate(editor.document(), pieces, by);
            else
                editor.document().change(shifted(pieces, by));
        });
    }

    void drop(const Pointer& /*pointer*/) override
    {
        m_context.editor.document().commit(m_clones ? tr("Clone") : tr("Move"));
        if (!m_copies.empty())
            m_context.editor.selection().setByName(m_copies);
    }

    void click(const Pointer& /*pointer*/) override { m_onClick(); }

    void paint(Marker& marker) const override
    {
        if (!m_snapper)
            return;
        m_snapper->paint(marker);
        marker.label(m_box.min + m_by, {-1, -1}, qt(describe(m_box.min + m_by)));
    }

private:
    ToolContext& m_context;
    Vec2 m_grab;
    bool m_clones;
    std::function<void()> m_onClick;
    std::vector<std::size_t> m_anchors;
    Box m_box;
    Vec2 m_by;
    std::unique_ptr<Snapper> m_snapper;
    std::vector<std::string> m_copies;
};

/// Dragged rightward it takes what it encloses; leftward, whatever it touches.
class BandGesture final : public Gesture {
public:
    BandGesture(ToolContext& context, const Pointer& pointer, ObjectId under)
        : m_context(context), m_from(pointer.at), m_to(pointer.at), m_under(under)
    {
    }

    void drag(const Pointer& pointer) override { m_to = pointer.at; }

    void drop(const Pointer& pointer) override
    {
        std::vector<Element> pieces = piecesIn(m_context, band(), m_to.x < m_from.x);
        if (pointer.holds(Qt::ShiftModifier))
            std::ranges::copy(m_context.editor.selection().pieces(), std::back_inserter(pieces));
        m_context.editor.selection().set(std::move(pieces));
    }

    void click(const Pointer& pointer) override
    {
        if (m_under != noObject && m_under < m_context.editor.program()->objectCount())
            m_context.editor.selection().toggle(m_context.editor.pieceOf(m_under));
        else if (!pointer.holds(Qt::ShiftModifier))
            m_context.editor.selection().set({});
    }

    void paint(Marker& marker) const override
    {
        marker.painter().fillRect(marker.camera().toView(band()), translucent(ink::selection, 40));
        marker.boxes({band()}, ink::selection, m_to.x < m_from.x ? Qt::DashLine : Qt::SolidLine);
    }

private:
    Box band() const { return {lesser(m_from, m_to), greater(m_from, m_to)}; }

    ToolContext& m_context;
    Vec2 m_from;
    Vec2 m_to;
    ObjectId m_under;
};

} // namespace

QString SelectTool::hint() const
{
    if (!m_handleHint.isEmpty())
        return tr("Drag: %1").arg(m_handleHint.toLower());
    return tr("Click to select, again for what is beneath. Dragging: Ctrl clones, Shift keeps to one axis, "
              "Alt does not snap.");
}

/// The topmost, unless one beneath it is selected and is either small or was reached by clicking through.
ObjectId SelectTool::grabbedAmong(const std::vector<ObjectId>& stack, const Pointer& pointer) const
{
    const Editor& editor = context().editor;
    const bool sameSpot = m_lastClick && length(*m_lastClick - pointer.at) < 6 * pointer.pixel;
    const auto selected = std::ranges::find_if(stack, [&](ObjectId id) {
        return editor.selection().contains(editor.pieceOf(id))
            && (sameSpot || areaOf(editor, id) <= 4 * areaOf(editor, stack.front()));
    });
    return selected == stack.end() ? stack.front() : *selected;
}

std::unique_ptr<Gesture> SelectTool::press(const Pointer& pointer)
{
    Editor& editor = context().editor;
    m_hovered.reset();
    if (const auto handle = handleAt(context(), pointer))
        return dragHandle(context(), *handle, pointer);
    const auto ghostIsHere = [&](ObjectId id) {
        return editor.program()->objects[id].startBox().grown(2 * pointer.pixel).contains(pointer.at);
    };
    if (context().player.world().frame > 0 && !pointer.holds(Qt::ShiftModifier)
        && std::ranges::any_of(editor.selection().objects(*editor.program()), ghostIsHere))
        return std::make_unique<MoveGesture>(context(), pointer, [] {});

    const std::vector<ObjectId> stack = objectsAt(context(), pointer);
    const ObjectId grabbed = stack.empty() ? noObject : grabbedAmong(stack, pointer);
    const bool wasSelected = grabbed != noObject && editor.selection().contains(editor.pieceOf(grabbed));
    const bool adds = pointer.holds(Qt::ShiftModifier) && !wasSelected;
    // A backdrop leaves nowhere to start a band from, so on one, Shift does that.
    if (grabbed == noObject
        || (adds && areaOf(editor, grabbed) > editor.program()->window.size.x * editor.program()->window.size.y / 20))
        return std::make_unique<BandGesture>(context(), pointer, grabbed);
    if (adds) {
        editor.selection().toggle(editor.pieceOf(grabbed));
        return std::make_unique<MoveGesture>(context(), pointer, [] {});
    }
    if (!wasSelected)
        selectObject(context(), grabbed);
    return std::make_unique<MoveGesture>(context(), pointer, [=, this, &editor, program = editor.program()] {
        const bool again = wasSelected && editor.selection().pieces() == std::vector{editor.pieceOf(grabbed)};
        m_lastClick = pointer.at;
        if (program != editor.program())
            return;
        if (pointer.holds(Qt::ShiftModifier))
            editor.selection().toggle(editor.pieceOf(grabbed));
        else
            selectObject(
                context(),
                stack[static_cast<std::size_t>(std::ranges::find(stack, grabbed) - stack.begin() + (again ? 1 : 0))
                      % stack.size()]);
    });
}

Qt::CursorShape SelectTool::hover(const Pointer& pointer)
{
    const auto handle = handleAt(context(), pointer);
    const std::vector<ObjectId> stack
        = handle || context().player.isPlaying() ? std::vector<ObjectId>() : objectsAt(context(), pointer);
    m_handleHint = handle ? hintFor(*handle) : QString();
    m_hovered = stack.empty() ? std::nullopt : shownBox(context(), std::vector{grabbedAmong(stack, pointer)});
    return handle ? cursorFor(*handle) : Qt::ArrowCursor;
}

void SelectTool::paint(Marker& marker) const
{
    if (context().player.isPlaying())
        return;
    if (m_hovered && context().player.world().frame == 0)
        marker.boxes({*m_hovered}, translucent(ink::selection, 170));
    if (!context().player.hit())
        paintHandles(context(), marker);
}

void nudge(Editor& editor, Vec2 by)
{
    if (!refusesToMove(editor))
        editor.apply(tr("Nudge"), shifted(editor.selection().pieces(), by));
}

} // namespace carom
