#include "widgets/debug/whypanel.h"

#include "compiler/symbols.h"
#include "document/markup.h"
#include "editing/clipboard.h"
#include "editing/rules.h"
#include "simulation/dispatch.h"
#include "widgets/core/editor.h"
#include "widgets/core/player.h"

namespace carom {

WhyPanel::WhyPanel(Editor& editor, Player& player, QWidget* parent)
    : Form([this](Form&) { describe(); }, parent), m_editor(editor), m_player(player)
{
    setAccessibleName(tr("Why?"));
    connect(&player, &Player::playingChanged, this, &Form::refresh);
    connect(&editor, &Editor::opened, this, [this] {
        m_first.clear();
        m_second = std::string();
    });
    connect(&editor, &Editor::compiled, this, &Form::refresh);
    connect(&editor.selection(), &Selection::changed, this, &WhyPanel::followSelection);
    connect(&player, &Player::moved, this, [this] {
        if (const HitRecord* hit = m_player.hit(); hit && !question())
            ask(hit->hit.pair);
        else if (!m_player.isPlaying())
            refresh();
    });
}

void WhyPanel::ask(Pair pair)
{
    m_first = m_player.program().nameOf(pair.a);
    if (pair.isEdge())
        m_second = pair.edge();
    else
        m_second = std::string(m_player.program().nameOf(pair.b));
    refresh();
}

void WhyPanel::followSelection()
{
    const std::vector<Element> pieces = m_editor.selection().pieces();
    if (pieces.size() == 2) {
        m_first = declaredName(pieces[0]);
        m_second = declaredName(pieces[1]);
    } else if (pieces.size() == 1 && !question()) {
        m_first = m_editor.selection().cell().empty() ? declaredName(pieces[0]) : m_editor.selection().cell();
    }
    refresh();
}

std::optional<Question> WhyPanel::question() const
{
    const auto* name = std::get_if<std::string>(&m_second);
    if (m_first.empty() || (name && name->empty())) // spares a walk through every name
        return std::nullopt;
    Question asked{membersNamed(m_player.program(), m_first)};
    if (name)
        asked.second = membersNamed(m_player.program(), *name);
    else
        asked.edge = std::get<Side>(m_second);
    return asked.hasPair() ? std::optional(std::move(asked)) : std::nullopt;
}

void WhyPanel::describe()
{
    const auto edgeName = [](Side edge) { return tr("the %1 edge").arg(qt(nameOf(edge))); };
    const auto options = [this, edgeName](bool second) {
        Options all;
        const auto offer = [&](const QString& label, const std::variant<std::string, Side>& choice) {
            all.push_back({label, [=, this] {
                               if (second)
                                   m_second = choice;
                               else
                                   m_first = std::get<std::string>(choice);
                               refresh();
                           }});
        };
        for (std::size_t at = 0; second && at < sides.size(); ++at)
            offer(edgeName(sides[at]), sides[at]);
        const Program& program = m_player.program();
        std::vector<bool> offered(program.names.size());
        for (const Object& object : program.objects) {
            for (const NameId name : {object.declaredName(), object.owner, object.name}) {
                if (!offered[name])
                    offer(qt(program.names[name]), std::string(program.names[name]));
                offered[name] = true;
            }
        }
        return all;
    };
    const auto orPick = [](const std::string& name) { return name.empty() ? tr("pick one") : qt(name); };
    caption(tr("What happened between"));
    picker("why first", Chip::Look::Choice, orPick(m_first),
           tr("An object, a grid or a group. Selecting two on the level fills in both."),
           [options] { return options(false); });
    caption(tr("and"));
    const Side* edge = std::get_if<Side>(&m_second);
    picker("why second", Chip::Look::Choice, edge ? edgeName(*edge) : orPick(std::get<std::string>(m_second)),
           tr("Another, or an edge."), [options] { return options(true); });
    caption(tr("in frame %1?").arg(std::max(m_player.moment().frame, 1)));
    const std::optional<Question> about = question();
    if (const HitRecord* hit = m_player.hit(); hit && !(about && about->isOnly(hit->hit.pair)))
        chip("why this hit", Chip::Look::Action, tr("Ask about this hit"), tr("Use the two of the hit on show."))
            .onClick = [this, met = hit->hit.pair] { ask(met); };

    if (!about || m_player.isPlaying()) {
        note(m_player.isPlaying() ? tr("Pause with F5 to ask.") : tr("Pick two, or select two objects on the level."));
        return;
    }
    const Explanation found = explain(m_player.frame() ? *m_player.frame() : m_player.timeline().upcoming(), *about);
    row();
    paragraph(qt(found.message)).setObjectName("answer");
    row();
    if (found.lostAt && m_player.frame())
        chip("show lost hit", Chip::Look::Action, tr("Go to t = %1").arg(qt(rounded(*found.lostAt))),
             tr("Show the moment of the hit that was lost."))
            .onClick = [this, time = *found.lostAt] { m_player.scrub(time); };
    if (m_player.showsEditedProgram())
        offerRemedy(found);
}

void WhyPanel::offerRemedy(const Explanation& found)
{
    const Pair about = found.pair;
    using Remedy = Explanation::Remedy;
    const auto offer = [this](const QString& label, const Document::Steps& steps) {
        chip("remedy", Chip::Look::Action, label, tr("Edit the game, and replay the run to this frame.")).onClick
            = [this, label, steps] { m_editor.apply(label, steps); };
    };
    Document& document = m_editor.document();
    if (found.remedy == Remedy::ExactPhysics)
        offer(tr("Switch to exact physics"),
              [&document] { document.change(editing::setExactPhysics(document.root(), true)); });
    if (found.subject == noObject)
        return;
    const Program& program = *m_editor.program();
    const Element piece = m_editor.pieceOf(found.subject);
    const Element declaration = ownerOf(piece).declaration;
    const QString name = qt(declaredName(piece));
    const ObjectId other = found.subject == about.a ? about.b : about.a;
    if (const Element state = editing::stateAt(m_editor.tree(), m_player.state());
        state && found.remedy == Remedy::Show) {
        offer(tr("Show %1 in this state").arg(name),
              [&document, state, piece] { editing::setShown(document, state, {piece}, true); });
    } else if (found.remedy == Remedy::Enable) {
        offer(tr("Turn on collisions for %1").arg(name), [&document, declaration] {
            document.change(markup::setAt(declaration, {Word::Collisions, Word::Enabled}, "true"));
        });
    } else if (found.remedy == Remedy::AddRule) {
        const editing::RuleSubject target = about.isEdge()
            ? editing::RuleSubject{"edge", std::string(nameOf(about.edge()))}
            : editing::targetFor(program, other);
        offer(tr("Give %1 a rule").arg(name),
              [&document, declaration, target] { document.change(editing::addRule(declaration, target)); });
    } else if (found.remedy == Remedy::Watch) {
        const std::vector<Rule>& rules = program.objects[found.subject].behaviour->rules;
        const auto rule = std::ranges::find_if(
            rules, [&](const Rule& each) { return accepts(each.other, program.objects[other]); });
        const Element element = m_editor.tree().elementAt(program.sourceOf(found.subject, rule->source));
        offer(m_editor.offersAddedWords() ? tr("Add watch") : tr("Add watch (needs Carom)"),
              [&document, element] { document.change(markup::setAt(element, {Word::Watch}, "true")); });
    }
}

} // namespace carom
