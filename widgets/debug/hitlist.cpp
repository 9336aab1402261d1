#include "widgets/debug/hitlist.h"

#include "widgets/core/player.h"
#include "widgets/panels/sentences.h"

namespace carom {

HitList::HitList(Editor& editor, Player& player, QWidget* parent)
    : RowList(tr("Hits"), parent), m_editor(editor), m_player(player)
{
    connect(&player, &Player::moved, this, &HitList::refresh);
    connect(this, &RowList::chosen, this, [this](int row) { go(m_places[row]); });
}

void HitList::showEvent(QShowEvent* event)
{
    RowList::showEvent(event);
    refresh();
}

void HitList::refresh()
{
    const FrameLog* log = isVisible() ? m_player.log() : nullptr;
    m_places.clear();
    int current = none;
    for (int hit = 0; log && hit < std::ssize(log->hits); ++hit) {
        current = hit == m_player.moment().hit ? static_cast<int>(m_places.size()) : current;
        m_places.push_back({hit});
        for (int rule = 0; rule < std::ssize(log->hits[hit].rules); ++rule) {
            for (int command = none; command < std::ssize(log->hits[hit].rules[rule].commands); ++command)
                m_places.push_back({hit, rule, command});
        }
        for (int effect = 0; effect < std::ssize(log->hits[hit].effects); ++effect)
            m_places.push_back({.hit = hit, .effect = effect});
    }
    for (int capped = 0; log && capped < std::ssize(log->capped); ++capped)
        m_places.push_back({none, capped});
    setRows(static_cast<int>(m_places.size()), [this](int row) { return rowFor(m_places[row]); });
    if (m_player.isPlaying())
        setHint(tr("Pause with F5 to see a frame's hits."));
    else
        setHint(log ? tr("Nothing was hit in this frame. F11 goes to the next hit.")
                    : tr("F5 plays, F10 steps a frame, and F11 goes to the next hit."));
    setCurrentIndex(model()->index(current, 0));
    if (current != none)
        scrollTo(currentIndex(), PositionAtTop);
}

RowList::Row HitList::rowFor(Place place) const
{
    const FrameLog* log = m_player.log();
    const Program& program = m_player.program();
    if (!log)
        return {};
    const Hit& hit = place.hit == none ? log->capped[place.rule] : log->hits[place.hit].hit;
    const QString first = qt(program.nameOf(hit.pair.a));
    const QString second = qt(nameOfSecond(program, hit.pair));
    if (place.hit == none)
        return {tr("%1 and %2 reached the cap of %3 hits, and were held for the rest of the frame")
                    .arg(first, second, QString::number(program.physics.hitsPerPair)),
                "warning"};
    if (place.effect != none)
        return {QString(8, ' ') + qt(describe(program, log->hits[place.hit].effects[place.effect]))};
    if (place.rule == none) {
        const QString depth
            = hit.contact.depth > 0 ? tr(", %1 px deep").arg(qt(rounded(hit.contact.depth))) : QString();
        return {.text = tr("%1.  t = %2   %3%4")
                            .arg(QString::number(place.hit + 1), qt(rounded(hit.contact.time)),
                                 qt(describe(program, log->hits[place.hit])), depth),
                .strong = true};
    }
    const RuleRecord& record = log->hits[place.hit].rules[place.rule];
    if (place.command != none) {
        const CommandRecord& command = record.commands[place.command];
        return {QString(16, ' ') + qt(command.command->word) + ": " + qt(describe(program, command))};
    }
    const Element rule = m_player.showsEditedProgram()
        ? m_editor.tree().elementAt(program.sourceOf(record.owner, record.rule->source))
        : Element();
    const QString sentence
        = rule ? plainRule(rule) : tr("A rule of %1, since edited").arg(qt(program.nameOf(record.owner)));
    return {.text = QString(8, ' ') + sentence + "  —  " + qt(describe(program, record)), .quiet = !record.ran()};
}

void HitList::go(Place place)
{
    if (place.hit == none)
        return;
    m_player.seek({m_player.moment().frame, place.hit});
    if (const HitRecord* hit = m_player.hit(); hit && place.rule != none && m_player.showsEditedProgram()) {
        const RuleRecord& record = hit->rules[place.rule];
        emit m_editor.revealRequested(m_player.program().sourceOf(record.owner, record.rule->source), false);
    }
}

} // namespace carom
