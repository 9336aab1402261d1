#include "widgets/debug/breakpointpanel.h"

#include "compiler/symbols.h"
#include "widgets/controls/theme.h"
#include "widgets/core/editor.h"
#include "widgets/core/player.h"

namespace carom {

using On = Breakpoint::On;

BreakpointPanel::BreakpointPanel(Editor& editor, Player& player, QWidget* parent)
    : Form([this](Form&) { describe(); }, parent), m_editor(editor), m_player(player)
{
    setAccessibleName(tr("Breakpoints"));
    connect(&player, &Player::breakpointsChanged, this, &Form::refresh);
}

void BreakpointPanel::toggleHere()
{
    const Program& program = m_player.program();
    const std::vector<Element> pieces = m_editor.selection().pieces();
    const auto nameOf = [&](ObjectId id) { return std::string(program.names[program.objects[id].declaredName()]); };
    if (const HitRecord* hit = m_player.hit()) {
        const Pair pair = hit->hit.pair;
        m_player.toggleBreakpoint(pair.isEdge()
                                      ? Breakpoint{On::Edge, nameOf(pair.a), {}, static_cast<int>(indexOf(pair.edge()))}
                                      : Breakpoint{On::Pair, nameOf(pair.a), nameOf(pair.b)});
    } else if (pieces.size() == 1 || pieces.size() == 2) {
        m_player.toggleBreakpoint(
            {On::Pair, declaredName(pieces[0]), pieces.size() == 2 ? declaredName(pieces[1]) : ""});
    } else {
        emit m_editor.noticed({tr("Select one or two objects, or step to a hit, to set a breakpoint there.")});
    }
}

Options BreakpointPanel::candidates() const
{
    const Program& program = *m_editor.program();
    Options options;
    const auto offer = [&](const Breakpoint& each) {
        options.push_back({qt(each.describe()), [&player = m_player, each] { player.toggleBreakpoint(each); }});
    };
    for (const State& state : program.states)
        offer({On::State, std::string(program.names[state.name])});
    for (const Declaration& declaration : program.declarations) {
        if (declaration.first == declaration.end)
            continue;
        const Object& object = program.objects[declaration.first];
        const std::string name(program.names[object.declaredName()]);
        for (const Variable& variable : object.variables)
            offer({On::Variable, name, std::string(program.names[variable.name])});
        if (object.enabled || object.projectile)
            offer({On::Pair, name});
        for (const Side edge : sides) {
            if (includes(object.behaviour->edges, edge))
                offer({On::Edge, name, {}, static_cast<int>(indexOf(edge))});
        }
    }
    return options;
}

void BreakpointPanel::describe()
{
    picker("add breakpoint", Chip::Look::Add, tr("+ pause when"), tr("On a state, a variable, an object or an edge."),
           [this] { return candidates(); });
    if (m_player.breakpoints().empty()) {
        note(tr("F9 sets one on the selected object or pair, and the dot beside a rule sets one on that rule."));
        return;
    }
    chip("previous breakpoint", Chip::Look::Action, tr("Back to the last"), tr("Search the run backwards (Shift+F8)"))
        .onClick = [this] { m_player.runToBreakpoint(false); };
    chip("next breakpoint", Chip::Look::Action, tr("Run to the next"), tr("Search forwards (F8)")).onClick
        = [this] { m_player.runToBreakpoint(true); };
    for (const Breakpoint& each : m_player.breakpoints()) {
        row();
        chip("remove breakpoint", Chip::Look::Icon, {}, tr("Remove this breakpoint."), icon("breakpoint")).onClick
            = [this, each] { m_player.toggleBreakpoint(each); };
        caption(tr("Pause when %1").arg(qt(each.describe())));
    }
}

} // namespace carom
