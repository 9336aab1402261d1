#include "widgets/panels/statespage.h"

#include "compiler/crosscheck.h"
#include "document/markup.h"
#include "editing/clipboard.h"
#include "editing/rules.h"
#include "widgets/core/keylayout.h"
#include "widgets/core/player.h"
#include "widgets/panels/sentences.h"
#include "widgets/panels/stategraph.h"

namespace carom {
namespace {

/// The outline's ticks serve any number.
constexpr std::size_t mostShows = 60;

void describeShows(Fields& fields, Element state)
{
    Form& form = fields.form();
    Editor& editor = fields.editor();
    const Element shows = state.child(Word::Shows);
    form.heading(tr("Shows"));
    form.row();
    for (std::size_t at = 0; at < std::min(shows.childCount(), mostShows); ++at) {
        const Element show = shows.childAt(at);
        if (show.word() != Word::Show)
            continue;
        form.picker(
            "show@object", Chip::Look::Choice, qt(show.attribute("object")), qt(show.entry().help), [&editor, show] {
                Options options{{tr("(do not show it)"),
                                 [&editor, show] { editor.apply(tr("Hide in this state"), markup::remove(show)); }}};
                for (const std::string& name : candidatesFor(*editor.program(), Type::ObjectRef))
                    options.push_back({qt(name), [&editor, show, name] {
                                           editor.apply(tr("Change show"), markup::setAttribute(show, "object", name));
                                       }});
                return options;
            });
    }
    if (shows.childCount() > mostShows)
        form.caption(tr("and %1 more, ticked in the outline").arg(shows.childCount() - mostShows),
                     Caption::Look::Quiet);
    form.picker("add show", Chip::Look::Add, tr("+ object"), qt(entryOf(Word::Show).help), [&editor, state, shows] {
        std::set<std::string> shown;
        for (const Element show : shows.children())
            shown.insert(show.attribute("object"));
        Options options;
        for (const Element piece : editor.game().child(Word::Objects).children()) {
            if (!shown.contains(piece.attribute("name")))
                options.push_back({qt(piece.attribute("name")), [&editor, state, piece] {
                                       editor.apply(tr("Show in this state"), [&] {
                                           editing::setShown(editor.document(), state, {piece}, true);
                                       });
                                   }});
        }
        return options;
    });
    if (shows)
        fields.problemsIn({state.begin(), shows.end()});
}

} // namespace

StatesPage::StatesPage(Editor& editor, Player& player, QWidget* parent)
    : QSplitter(parent), m_editor(editor), m_player(player), m_graph(new StateGraph(editor, player)),
      m_form(new Form([this](Form& form) { describe(form); }))
{
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidget(m_graph);
    addWidget(scroller);
    addWidget(m_form);
    setChildrenCollapsible(false);
    setSizes({900, 1000});
    connect(&editor, &Editor::compiled, m_form, &Form::refresh);
    connect(m_graph, &StateGraph::currentChanged, m_form, &Form::refresh);
}

void StatesPage::describe(Form& form)
{
    if (!m_editor.isReadable()) {
        form.note(Editor::whyUnreadable());
        return;
    }
    Fields fields(form, m_editor);
    Sentences sentences(fields, m_player);
    const Element state = editing::stateAt(m_editor.tree(), m_graph->current());
    if (state) {
        form.caption(tr("State"), Caption::Look::Heading);
        fields.control(placesOf({state}), Word::State, state.entry().attributes.front(), {});
        fields.remover({state});
    }
    form.row();
    form.chip("add state", Chip::Look::Add, tr("+ state"), qt(entryOf(Word::State).help)).onClick = [this] {
        std::string name;
        if (m_editor.apply(tr("Add state"), [&] { name = editing::addState(m_editor.document()); })) {
            m_player.editState(name);
            m_form->focusField("state@name");
        }
    };
    if (!state)
        return;
    if (state.index() > 0)
        form.chip("make first", Chip::Look::Action, tr("Start the game here"), tr("Make this the first state.")).onClick
            = [this, state] {
                  const std::string name = state.attribute("name");
                  if (m_editor.apply(tr("Make it the first state"),
                                     [&] { editing::makeFirst(m_editor.document(), state); }))
                      m_player.editState(name);
              };
    describeShows(fields, state);

    form.heading(tr("Keys"));
    std::ranges::for_each(state.child(Word::Inputs).children(Word::Input),
                          [&](Element input) { sentences.input(input); });
    form.row();
    form.chip("add input", Chip::Look::Add, tr("+ key"), tr("Click, and then press the key.")).onKey
        = [this, state](const QKeyEvent& event) {
              const std::string key(keyNames[gameKeyOf(event)]);
              m_editor.apply(tr("Add key"),
                             [&] { m_editor.document().change(editing::addInput(*m_editor.program(), state, key)); });
          };
    form.heading(tr("Conditions"));
    std::ranges::for_each(state.child(Word::Conditions).children(Word::Condition),
                          [&](Element condition) { sentences.condition(condition); });
    form.row();
    fields.adder(Word::Condition, tr("condition"),
                 [this, state] { editing::addCondition(m_editor.document(), *m_editor.program(), state); });
}

} // namespace carom
