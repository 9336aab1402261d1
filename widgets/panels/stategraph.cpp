#include "widgets/panels/stategraph.h"

#include "debugger/framelog.h"
#include "editing/clipboard.h"
#include "editing/rules.h"
#include "simulation/commands.h"
#include "widgets/controls/theme.h"
#include "widgets/core/editor.h"
#include "widgets/core/player.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace carom {
namespace {

constexpr double rowPitch = 112;
constexpr double boxHeight = 32;
constexpr double narrowestColumn = 110;

QString causeOf(const Program& program, const Condition& condition)
{
    const auto nameOf = [&](NameId name) { return name == noName ? QString() : qt(program.names[name]); };
    if (condition.test == Condition::Test::Remaining)
        return tr("%1 left ≤ %2")
            .arg(nameOf(condition.objects.name != noName ? condition.objects.name : condition.objects.objectClass),
                 qt(rounded(condition.limit)));
    return QString("%1 %2 %3")
        .arg(nameOf(condition.variable), condition.test == Condition::Test::AtLeast ? "≥" : "≤",
             qt(rounded(condition.limit)));
}

/// Where the curve last is outside the box, going from `outside` towards `inside`.
double rimOf(const QPainterPath& curve, const QRectF& box, double outside, double inside)
{
    for (int round = 0; round < 12; ++round) {
        const double middle = (outside + inside) / 2;
        (box.adjusted(-2, -2, 2, 2).contains(curve.pointAtPercent(middle)) ? inside : outside) = middle;
    }
    return outside;
}

} // namespace

StateGraph::StateGraph(Editor& editor, Player& player, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_player(player)
{
    setAccessibleName(tr("States"));
    setToolTip(
        tr("Click a state to edit it; the arrow keys do too. Drag from one to another to add a key that leads there."));
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    connect(&editor, &Editor::compiled, this, &StateGraph::layOut);
    connect(&editor, &Editor::compiled, this, &StateGraph::follow);
    connect(&player, &Player::moved, this, &StateGraph::follow);
}

void StateGraph::follow()
{
    const int frame = m_player.moment().frame;
    const bool replayed = std::exchange(m_followedFrame, frame) == frame && frame > 0;
    if (replayed && isVisible() && m_current < std::ssize(m_editor.program()->states))
        return;
    if (std::exchange(m_current, m_player.state()) != m_player.state())
        emit currentChanged();
    update();
}

void StateGraph::findLinks()
{
    const Program& program = *m_editor.program();
    std::map<std::tuple<int, int, Qt::PenStyle>, QStringList> links;
    std::map<int, QStringList> pops;
    for (int state = 0; state < std::ssize(program.states); ++state) {
        const auto follow = [&](const Commands& commands, const QString& cause) {
            for (const Command& each : commands) {
                const auto* push = each.as<command::Push>();
                const auto* reset = each.as<command::Reset>();
                if (push && program.stateNamed(push->state) != none)
                    links[{state, program.stateNamed(push->state), Qt::SolidLine}] << cause;
                else if (reset && reset->objects == noName)
                    links[{state, 0, Qt::DotLine}] << cause;
                else if (each.as<command::Pop>())
                    pops[state] << cause;
            }
        };
        for (const Input& input : program.states[state].inputs)
            follow(input.commands, qt(keyNames[input.key]));
        for (const Condition& condition : program.states[state].conditions)
            follow(condition.commands, causeOf(program, condition));
    }
    m_links.clear();
    for (const auto& [ends, causes] : links) {
        const auto [from, to, style] = ends;
        m_links.push_back({from, to, style, causes});
        if (style == Qt::SolidLine && pops.contains(to)) // a pop leads back to whichever state pushed
            m_links.push_back({to, from, Qt::DashLine, pops[to]});
    }
}

/// In rows, by how many pushes each is from the first.
void StateGraph::layOut()
{
    m_boxes.clear();
    if (!isVisible())
        return;
    findLinks();
    const Program& program = *m_editor.program();
    std::vector<std::vector<int>> rows{{0}};
    std::vector<bool> placed(program.states.size());
    placed[0] = true;
    while (!rows.back().empty()) {
        std::vector<int> next;
        for (const Link& link : m_links) {
            if (link.style == Qt::SolidLine && !placed[link.to] && std::ranges::count(rows.back(), link.from) > 0) {
                placed[link.to] = true;
                next.push_back(link.to);
            }
        }
        rows.push_back(std::move(next));
    }
    for (int state = 0; state < std::ssize(placed); ++state) {
        if (!placed[state])
            rows.back().push_back(state);
    }
    m_boxes.resize(placed.size());
    const auto perLine = static_cast<std::size_t>(std::max(1.0, width() / narrowestColumn));
    double y = 56;
    for (const std::vector<int>& row : rows) {
        for (std::size_t first = 0; first < row.size(); first += perLine, y += rowPitch) {
            const std::size_t count = std::min(perLine, row.size() - first);
            const double column = width() / static_cast<double>(count);
            for (std::size_t at = 0; at < count; ++at) {
                const int state = row[first + at];
                const double wide = std::min(
                    fontMetrics().horizontalAdvance(qt(program.names[program.states[state].name])) + 28.0, column - 10);
                m_boxes[state] = {column * (static_cast<double>(at) + 0.5) - wide / 2, y, wide, boxHeight};
            }
        }
    }
    setMinimumHeight(static_cast<int>(y - rowPitch / 4));
    update();
}

void StateGraph::paintEvent(QPaintEvent* /*event*/)
{
    const Program& program = *m_editor.program();
    if (m_boxes.size() != program.states.size())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor quiet = quietText(palette());
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    std::vector<std::tuple<QPointF, QStringList, QColor>> labels;
    for (const Link& link : m_links) {
        const QPointF from = m_boxes[link.from].center();
        const QPointF to = m_boxes[link.to].center();
        // Each bends to its own left, so that a way there and a way back stay apart. A reset goes round the outside.
        const Vec2 along = vec(to - from);
        Vec2 bend = link.from == link.to
            ? Vec2()
            : Vec2{along.y, -along.x} * ((link.style == Qt::DotLine ? 70 : 26) / length(along));
        if (link.style == Qt::DotLine && (bend.x > 0) != (from.x() >= to.x()))
            bend = -bend;
        QPainterPath curve(from);
        if (link.from == link.to)
            curve.cubicTo(from + QPointF(40, -70), from + QPointF(120, -10), to);
        else
            curve.cubicTo(from + qt(along / 3 + bend), to + qt(bend - along / 3), to);
        const QColor color = link.from == m_current ? blend(accent, palette().color(QPalette::Text), 0.25F) : quiet;
        painter.strokePath(curve, QPen(color, 1.4, link.style));
        const double end = rimOf(curve, m_boxes[link.to], 0.5, 1);
        const QPointF tip = curve.pointAtPercent(end);
        const Vec2 back = vec(curve.pointAtPercent(end - 0.02) - tip);
        const Vec2 head = back * (9 / std::max(length(back), 1e-6));
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF{tip, tip + qt(head + Vec2{head.y, -head.x} * 0.45),
                                      tip + qt(head - Vec2{head.y, -head.x} * 0.45)});
        labels.emplace_back(curve.pointAtPercent(link.style == Qt::SolidLine ? 0.6 : 0.58), link.causes, color);
    }
    std::vector<QRectF> taken = m_boxes;
    taken.push_back(m_boxes[0].translated(0, -boxHeight / 2));
    for (const auto& [at, causes, color] : labels) {
        QStringList lines = causes.size() > 3 ? causes.first(2) << tr("and %1 more").arg(causes.size() - 2) : causes;
        constexpr int widestLabel = 140;
        if (fontMetrics().horizontalAdvance(causes.join(", ")) <= widestLabel)
            lines = QStringList{causes.join(", ")};
        for (QString& line : lines)
            line = fontMetrics().elidedText(line, Qt::ElideRight, widestLabel);
        const QString text = lines.join('\n');
        QRectF place({}, fontMetrics().size(0, text) + QSize(6, 0));
        const auto isFree
            = [&] { return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); }); };
        for (const QPointF by : {QPointF(), QPointF(0, 15), QPointF(0, -15), QPointF(place.width() / 2, 0),
                                 QPointF(-place.width() / 2, 0), QPointF(0, -30)}) {
            place.moveCenter(at + by);
            if (isFree())
                break;
        }
        taken.push_back(place);
        painter.fillRect(place, palette().color(QPalette::Base));
        painter.setPen(color);
        painter.drawText(place, Qt::AlignCenter, text);
    }
    for (int state = 0; state < std::ssize(m_boxes); ++state) {
        const bool current = state == m_current;
        painter.setPen(QPen(current ? accent : quiet, state == 0 ? 2.5 : 1));
        painter.setBrush(current ? accent : palette().color(QPalette::Window));
        painter.drawRoundedRect(m_boxes[state], 8, 8);
        painter.setPen(palette().color(current ? QPalette::HighlightedText : QPalette::WindowText));
        painter.drawText(m_boxes[state], Qt::AlignCenter,
                         fontMetrics().elidedText(qt(program.names[program.states[state].name]), Qt::ElideRight,
                                                  static_cast<int>(m_boxes[state].width()) - 8));
    }
    painter.setPen(quiet);
    painter.drawText(m_boxes[0].adjusted(-40, -boxHeight + 8, 40, -boxHeight), Qt::AlignCenter, tr("start"));
    painter.drawText(rect().adjusted(8, 4, -8, -4), Qt::AlignBottom, tr("solid: push    dashed: pop    dotted: reset"));
    if (m_pressed != none && stateAt(m_pointer) != m_pressed) {
        painter.setPen(QPen(accent, 2));
        painter.drawLine(m_boxes[m_pressed].center(), m_pointer);
    }
}

int StateGraph::stateAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_boxes, [&](const QRectF& box) { return box.contains(point); });
    return found == m_boxes.end() ? none : static_cast<int>(found - m_boxes.begin());
}

void StateGraph::choose(int state)
{
    const Program& program = *m_editor.program();
    if (state != m_current || state != m_player.state())
        m_player.editState(std::string(program.names[program.states[state].name]));
}

void StateGraph::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_pressed = stateAt(m_pointer);
}

void StateGraph::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    update();
}

void StateGraph::mouseReleaseEvent(QMouseEvent* event)
{
    const int from = std::exchange(m_pressed, none);
    const int to = stateAt(event->position());
    update();
    if (from == none || to == none || from >= std::ssize(m_boxes))
        return;
    if (const Element source = editing::stateAt(m_editor.tree(), from); from != to && source)
        m_editor.apply(tr("Link states"), editing::linkStates(source, editing::stateAt(m_editor.tree(), to)));
    choose(from);
}

void StateGraph::keyPressEvent(QKeyEvent* event)
{
    const auto count = static_cast<int>(m_editor.program()->states.size());
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Right)
        choose((m_current + 1) % count);
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Left)
        choose((m_current + count - 1) % count);
    else
        QWidget::keyPressEvent(event);
}

void StateGraph::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}
void StateGraph::showEvent(QShowEvent* /*event*/)
{
    m_followedFrame = 0;
    follow();
    layOut();
}

} // namespace carom
