#include "widgets/canvas/handles.h"

#include "compiler/spritebuilder.h"
#include "document/spelling.h"
#include "editing/arrange.h"
#include "editing/values.h"
#include "widgets/canvas/picking.h"
#include "widgets/canvas/snapper.h"

namespace carom {
namespace {

using Role = Handle::Role;
// In pixels of the screen.
constexpr double grip = 6;
constexpr double standOff = 16;
constexpr double roomForSideHandles = 28;
constexpr double roomForEachEnd = 12;
constexpr std::size_t mostLineEnds = 400;

/// The one selected object or member, as it starts.
struct Subject {
    Element piece;
    Element sprite;
    const Object* first = nullptr;
    Box cell;
    Box whole;
    Vec2 counts{1, 1};
    Vec2 pitch;
};

std::optional<Subject> subjectOf(const ToolContext& context)
{
    const std::vector<Element> pieces = context.editor.selection().pieces();
    if (pieces.size() != 1 || pieces[0].word() == Word::Group || !context.editor.isReadable())
        return std::nullopt;
    const Program& program = *context.editor.program();
    const auto [first, end] = editing::objectsOf(program, pieces[0]);
    const ObjectId shown = first == end ? noObject : context.player.toShown(first);
    if (shown == noObject || !context.player.world().bodies[shown].listed
        || context.editor.isLocked(program.objects[first]))
        return std::nullopt;
    const Object& object = program.objects[first];
    Subject subject{pieces[0], ownerOf(pieces[0]).sprite(), &object, object.startBox(),
                    object.startBox().united(program.objects[end - 1].startBox())};
    if (const Element grid = subject.sprite.child(Word::Grid)) {
        const auto valueOf
            = [&](Element value) { return std::trunc(context.editor.compiler().valueOf(value).value_or(0)); };
        const Element padding = grid.child(Word::Padding);
        subject.counts = {valueOf(grid.child(Word::Columns)), valueOf(grid.child(Word::Rows))};
        subject.pitch = (object.sprite->bitmap || object.sprite->fontSize > 0 ? Vec2() : object.sprite->size)
            + Vec2{valueOf(padding.child(Word::X)), valueOf(padding.child(Word::Y))};
    }
    return subject;
}

/// Calls `visit(end, point)` with each `from` and `to` of a drawing.
template <class Visit> void forEachLineEnd(const ToolContext& context, Element sprite, Visit visit)
{
    for (const Element line : sprite.children(Word::Line)) {
        for (const Element end : {line.child(Word::From), line.child(Word::To)}) {
            const auto valueOf
                = [&](Word axis) { return context.editor.compiler().valueOf(end.child(axis)).value_or(0); };
            visit(end, Vec2{valueOf(Word::X), valueOf(Word::Y)});
        }
    }
}

void addSizeHandles(const Subject& subject, double pixel, std::vector<Handle>& handles)
{
    const Sprite::Kind kind = subject.first->sprite->kind;
    if (kind != Sprite::Kind::Rectangle && kind != Sprite::Kind::Circle && kind != Sprite::Kind::Text)
        return;
    // Around something tiny, the handles stand back so that it can still be dragged.
    const Vec2 half = greater(subject.cell.size() / 2, Vec2{1, 1} * (2 * grip * pixel));
    for (const Vec2 direction : {Vec2{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
        const bool corner = direction.x != 0 && direction.y != 0;
        const double room
            = (direction.x == 0 ? subject.cell.size().x : std::max(subject.cell.size().y, 2 * half.y)) / pixel;
        if (corner || (kind == Sprite::Kind::Rectangle && room >= roomForSideHandles - 4))
            handles.push_back(
                {Role::Size, subject.cell.centre() + Vec2{direction.x * half.x, direction.y * half.y}, {}, direction});
    }
}

class HandleGesture final : public Gesture {
public:
    HandleGesture(ToolContext& context, const Handle& handle, const Subject& subject, const Pointer& pointer)
        : m_context(context), m_handle(handle), m_anchor(subject.piece.begin()), m_cell(subject.cell),
          m_counts(subject.counts), m_pitch(subject.pitch), m_sprite(*subject.first->sprite),
          m_velocity(subject.first->velocity), m_grab(pointer.at),
          m_snapper(context, context.editor.selection().objects(*context.editor.program()))
    {
        // Evaluated now: during the drag, the compiler knows only the previewed text.
        std::size_t index = 0;
        forEachLineEnd(context, subject.sprite, [&](Element, Vec2 point) {
            if (point == handle.local)
                m_lineEnds.push_back(index);
            ++index;
        });
    }

    void drag(const Pointer& pointer) override
    {
        m_at = pointer.at;
        Document& document = m_context.editor.document();
        m_context.editor.preview([&] {
            if (m_handle.role != Role::Velocity)
                document.change(editing::giveOwnSprite(piece()));
            change(document, pointer);
        });
    }

    void drop(const Pointer& /*pointer*/) override { m_context.editor.document().commit(hintFor(m_handle)); }

    void paint(Marker& marker) const override
    {
        m_snapper.paint(marker);
        if (!m_readout.isEmpty())
            marker.label(m_at + Vec2{8, 8} / marker.camera().zoom, {1, 1}, m_readout);
    }

private:
    Element piece() const { return m_context.editor.tree().elementAt(m_anchor); }

    void change(Document& document, const Pointer& pointer)
    {
        const Vec2 moved = pointer.at - m_grab;
        const Element sprite = piece().child(Word::Sprite);
        const Element grid = sprite.child(Word::Grid);
        switch (m_handle.role) {
        case Role::Size:
            resize(document, pointer);
            break;
        case Role::Velocity:
            steer(document, pointer);
            break;
        case Role::Columns:
        case Role::Rows: {
            const Axis axis = m_handle.role == Role::Columns ? &Vec2::x : &Vec2::y;
            Vec2 counts = m_counts;
            counts.*axis = std::max(1.0, m_counts.*axis + std::round(moved.*axis / std::max(m_pitch.*axis, 1.0)));
            document.change(editing::shift(grid.child(m_handle.role == Role::Columns ? Word::Columns : Word::Rows),
                                           (counts - m_counts).*axis));
            m_readout = QString("%1 × %2").arg(counts.x).arg(counts.y);
            break;
        }
        case Role::Padding:
            for (const auto& [word, axis] : {std::pair(Word::X, &Vec2::x), std::pair(Word::Y, &Vec2::y)}) {
                const editing::Place place{m_anchor, {Word::Sprite, Word::Grid, Word::Padding, word}};
                const double by = m_counts.*axis > 1 ? std::round(moved.*axis / (m_counts.*axis - 1)) : 0;
                if (by != 0)
                    document.change(
                        editing::write(document.tree(), place, entryOf(word).text,
                                       editing::shiftedValueText(editing::valueText(place.in(document.tree())), by)));
            }
            break;
        case Role::LineEnd: {
            const Vec2 by = greater(m_snapper.snap({m_handle.at, m_handle.at}, moved, pointer), -m_handle.local);
            const std::vector<Element> lines = sprite.children(Word::Line);
            Edit edit;
            for (const std::size_t index : m_lineEnds) {
                const Element end = lines[index / 2].child(index % 2 == 0 ? Word::From : Word::To);
                edit += editing::shift(end.child(Word::X), by.x) + editing::shift(end.child(Word::Y), by.y);
            }
            document.change(edit);
            break;
        }
        }
    }

    void resize(Document& document, const Pointer& pointer)
    {
        const Vec2 direction = m_handle.direction;
        const Vec2 size = m_cell.size();
        const Vec2 corner = m_cell.centre() + Vec2{direction.x * size.x, direction.y * size.y} / 2;
        const Vec2 moved = m_snapper.snap({corner, corner}, pointer.at - m_grab, pointer);
        Vec2 growth = greater({direction.x * moved.x, direction.y * moved.y}, lesser(Vec2{1, 1} - size, {}));
        Vec2 written = growth;
        if (m_sprite.kind == Sprite::Kind::Circle) {
            written = growth = Vec2{1, 1} * (std::abs(growth.x) > std::abs(growth.y) ? growth.x : growth.y);
        } else if (m_sprite.kind == Sprite::Kind::Text) {
            written.y
                = std::max(std::round(m_sprite.fontSize * growth.y / std::max(size.y, 1.0)), 4.0 - m_sprite.fontSize);
            growth = bodySize(size * (written.y / std::max(m_sprite.fontSize, 1)), true);
        }
        const Vec2 shift{direction.x < 0 ? -growth.x : 0, direction.y < 0 ? -growth.y : 0};
        document.change(editing::resize(piece().child(Word::Sprite), written));
        document.change(piece().word() == Word::Member ? editing::shiftMember(piece(), Word::Position, shift)
                                                       : editing::shiftMotion({{piece(), shift}}, Word::Position));
        m_readout = QString("%1 × %2").arg(qt(spell(size.x + growth.x)), qt(spell(size.y + growth.y)));
    }

    void steer(Document& document, const Pointer& pointer)
    {
        const double step = pointer.holds(Qt::AltModifier) ? 0.05 : 0.5;
        const Vec2 wanted = (m_handle.at + (pointer.at - m_grab) - m_handle.from) / framesInArrow;
        Vec2 by = wanted - m_velocity;
        by = {std::round(by.x / step) * step, std::round(by.y / step) * step};
        if (pointer.holds(Qt::ShiftModifier)) {
            const Axis minor = std::abs(wanted.x) < std::abs(wanted.y) ? &Vec2::x : &Vec2::y;
            by.*minor = -std::round(m_velocity.*minor * 100) / 100;
        }
        document.change(editing::shiftMotion({{piece(), by}}, Word::Velocity));
        m_readout = qt(describe(m_velocity + by));
    }

    ToolContext& m_context;
    Handle m_handle;
    std::size_t m_anchor;
    Box m_cell;
    Vec2 m_counts;
    Vec2 m_pitch;
    Sprite m_sprite;
    Vec2 m_velocity;
    Vec2 m_grab;
    Vec2 m_at;
    Snapper m_snapper;
    std::vector<std::size_t> m_lineEnds;
    QString m_readout;
};

} // namespace

std::vector<Handle> handlesOf(const ToolContext& context, double pixel)
{
    const auto subject = subjectOf(context);
    if (!subject)
        return {};
    std::vector<Handle> handles;
    const Box outer = subject->whole.grown(standOff * pixel);
    const Vec2 centre = subject->cell.centre();
    const Vec2 velocity = subject->first->velocity;
    // At rest, the handle waits above the object, where it cannot be taken for the object itself.
    handles.push_back(
        {Role::Velocity,
         isZero(velocity) ? Vec2{centre.x, outer.min.y - standOff * pixel / 2} : centre + velocity * framesInArrow,
         centre});
    addSizeHandles(*subject, pixel, handles);
    if (subject->sprite.child(Word::Grid)) {
        handles.push_back({Role::Columns, {outer.max.x, outer.centre().y}});
        handles.push_back({Role::Rows, {outer.centre().x, outer.max.y}});
        handles.push_back({Role::Padding, outer.max});
    }
    // Zoomed out, they would cover the drawing, and it could not be dragged.
    if (const auto ends = 2 * subject->sprite.childCount(); ends <= mostLineEnds
        && length(subject->cell.size()) / pixel
            >= roomForEachEnd * static_cast<double>(std::min<std::size_t>(ends, 12)))
        forEachLineEnd(context, subject->sprite, [&](Element, Vec2 point) {
            handles.push_back({Role::LineEnd, subject->cell.min + point, {}, {}, point});
        });
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, const Pointer& pointer)
{
    const std::vector<Handle> handles = handlesOf(context, pointer.pixel);
    const auto gap = [&](const Handle& handle) { return length(handle.at - pointer.at); };
    const auto nearest = std::ranges::min_element(handles, {}, gap);
    return nearest != handles.end() && gap(*nearest) <= grip * pointer.pixel ? std::optional(*nearest) : std::nullopt;
}

Qt::CursorShape cursorFor(const Handle& handle)
{
    if (handle.role == Role::Velocity || handle.role == Role::LineEnd)
        return Qt::PointingHandCursor;
    if (handle.role == Role::Columns || (handle.role == Role::Size && handle.direction.y == 0))
        return Qt::SizeHorCursor;
    if (handle.role == Role::Rows || (handle.role == Role::Size && handle.direction.x == 0))
        return Qt::SizeVerCursor;
    return handle.direction.x == handle.direction.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

QString hintFor(const Handle& handle)
{
    constexpr std::array<const char*, 6> names{"Resize",      "Set velocity",   "Change columns",
                                               "Change rows", "Change padding", "Move point"};
    return tr(names[static_cast<std::size_t>(handle.role)]);
}

void paintHandles(const ToolContext& context, Marker& marker)
{
    const double pixel = 1 / marker.camera().zoom;
    for (const Handle& handle : handlesOf(context, pixel)) {
        if (handle.role == Role::Size || handle.role == Role::LineEnd) {
            marker.square(handle.at, ink::selection);
        } else if (handle.role == Role::Velocity) {
            if (const auto subject = subjectOf(context); subject && !isZero(subject->first->velocity))
                marker.arrow(handle.from, handle.at, ink::normal, 2);
            else
                marker.line(handle.at, handle.at + Vec2{0, standOff * pixel}, ink::normal, 1, Qt::DotLine);
            marker.dot(handle.at, ink::normal, 4);
        } else {
            const Vec2 along
                = Vec2{handle.role == Role::Rows ? 0.0 : 9.0, handle.role == Role::Columns ? 0.0 : 9.0} * pixel;
            marker.arrow(handle.at, handle.at + along, ink::second, 1);
            marker.arrow(handle.at, handle.at - along, ink::second, 1);
        }
    }
}

std::unique_ptr<Gesture> dragHandle(ToolContext& context, const Handle& handle, const Pointer& pointer)
{
    const auto subject = subjectOf(context);
    return subject ? std::make_unique<HandleGesture>(context, handle, *subject, pointer) : nullptr;
}

} // namespace carom
