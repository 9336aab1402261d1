#include "widgets/panels/inspector.h"

#include "compiler/symbols.h"
#include "editing/arrange.h"
#include "editing/clipboard.h"
#include "editing/grouping.h"
#include "widgets/core/player.h"
#include "widgets/panels/elementform.h"

#include <QScrollBar>

namespace carom {
namespace {

class Describer {
public:
    Describer(Form& form, Editor& editor, Player& player)
        : m_form(form), m_editor(editor), m_fields(form, editor), m_elements(m_fields, player)
    {
    }

    void describe()
    {
        const std::vector<Element> pieces = m_editor.selection().pieces();
        if (!m_editor.isReadable())
            m_form.note(Editor::whyUnreadable());
        else if (pieces.empty())
            game();
        else if (pieces.size() > 1)
            many(pieces);
        else
            one(pieces.front());
    }

private:
    void game()
    {
        const Places root = placesOf({m_editor.game()});
        m_form.note(tr("Select an object to edit it. These are the settings of the whole game."));
        for (const Word word : {Word::Window, Word::Physics, Word::Constants})
            m_elements.child(root, word);
    }

    void one(Element piece)
    {
        const Places place = placesOf({piece});
        const Element declaration = ownerOf(piece).declaration;
        m_elements.attributes(place, piece.word());
        problemsOutsideCards(piece);
        gridNote(piece);
        if (piece.word() == Word::Member) {
            member(piece, declaration);
            return;
        }
        m_elements.children(place, piece.word());
        if (piece.word() == Word::Group && piece.child(Word::Member)) {
            m_form.heading(counted(std::ssize(piece.children(Word::Member)), "member"));
            m_form.row();
            m_fields.adder(Word::Member, tr("member"),
                           [&editor = m_editor, last = piece.children(Word::Member).back()] {
                               editing::duplicate(editor.document(), {last}, {20, 20});
                           });
        }
    }

    void member(Element piece, Element group)
    {
        const Places place = placesOf({piece});
        const QString groupName = qt(group.attribute("name"));
        if (piece.child(Word::Sprite) || !group.child(Word::Sprite)) {
            m_elements.child(place, Word::Sprite);
        } else {
            m_form.heading(tr("Sprite"));
            m_form.note(tr("The same as the rest of %1.").arg(groupName));
            m_form.row();
            m_fields.adder(Word::Sprite, tr("a sprite of its own"),
                           [&editor = m_editor, piece] { editor.document().change(editing::giveOwnSprite(piece)); });
        }
        m_elements.child(place, Word::SharedPosition);
        m_elements.child(place, Word::SharedVelocity);
        m_form.note(tr("Grey values are the group's. Typing one changes only this member; clearing it goes back."));
        m_form.row();
        m_form
            .chip("select group", Chip::Look::Action, tr("Edit the group %1").arg(groupName),
                  tr("Change what all members share."))
            .onClick = [&editor = m_editor, group] { editor.selection().set({group}); };
        m_form.heading(tr("Below: all members of %1").arg(groupName));
        for (const Word word : {Word::Collisions, Word::Actions, Word::Variables})
            m_elements.child(placesOf({group}), word);
    }

    void many(const std::vector<Element>& pieces)
    {
        m_form.heading(tr("%1 selected").arg(pieces.size()));
        const Word word = pieces.front().word();
        if (std::ranges::all_of(pieces, [word](Element each) { return each.word() == word; })) {
            m_elements.attributes(placesOf(pieces), word);
            m_elements.children(placesOf(pieces), word);
            return;
        }
        m_form.note(
            tr("Objects, groups and members keep their values differently, so only these can be edited together."));
        for (const Word whole : {Word::Position, Word::Velocity}) {
            Places places;
            for (const Element piece : pieces)
                places.push_back({piece.begin(), {wordIn(piece.word(), entryOf(whole).name)}});
            m_form.fieldRow(qt(entryOf(whole).name));
            for (const Word part : {Word::X, Word::Y})
                m_fields.control(places / part, part, entryOf(part).text,
                                 {.scrubbers = {&m_form.caption(qt(entryOf(part).name), Caption::Look::Quiet)}});
        }
    }

    /// Rules and actions show their own.
    void problemsOutsideCards(Element piece)
    {
        const Element rule = piece.child(Word::Collisions).child(Word::Collision);
        const Element later
            = rule ? rule : (piece.child(Word::Actions) ? piece.child(Word::Actions) : piece.child(Word::Member));
        m_fields.problemsIn({piece.begin(), later ? later.begin() : piece.end()});
    }

    void gridNote(Element piece)
    {
        const auto [first, end] = editing::objectsOf(*m_editor.program(), piece);
        const std::string cell = m_editor.selection().cell();
        if (piece.word() == Word::Group || end - first < 2)
            return;
        m_form.note(tr("A grid: whatever you change here changes all %1 cells.").arg(end - first));
        m_form.row();
        const QString offer
            = cell.empty() ? tr("Split it, to edit cells one by one") : tr("Split it, to edit only %1").arg(qt(cell));
        m_form
            .chip("split grid", Chip::Look::Action, offer,
                  tr("Makes it a group with a member for each cell. The game plays the same."))
            .onClick = [&editor = m_editor, piece, cell] {
            if (editor.apply(tr("Split grid"), [&] { editing::splitGrid(editor.document(), *editor.program(), piece); })
                && !cell.empty())
                editor.selection().setByName({cell});
        };
    }

    Form& m_form;
    Editor& m_editor;
    Fields m_fields;
    ElementForm m_elements;
};

} // namespace

Inspector::Inspector(Editor& editor, Player& player, QWidget* parent)
    : Form([&editor, &player](Form& form) { Describer(form, editor, player).describe(); }, parent)
{
    setAccessibleName(tr("Inspector"));
    setMinimumWidth(280);
    connect(&editor, &Editor::compiled, this, &Form::refresh);
    connect(&player, &Player::breakpointsChanged, this, &Form::refresh);
    connect(&editor.document(), &Document::gestureCancelled, this,
            [this] { std::ranges::for_each(findChildren<Caption*>(), &Caption::stopScrubbing); });
    connect(&editor.selection(), &Selection::changed, this, [this] {
        refresh();
        verticalScrollBar()->setValue(0);
    });
}

} // namespace carom
