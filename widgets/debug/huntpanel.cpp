#include "widgets/debug/huntpanel.h"

#include "compiler/loadedgame.h"
#include "widgets/core/player.h"
#include "widgets/panels/sentences.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace carom {

HuntPanel::HuntPanel(Editor& editor, Player& player, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_player(player), m_run(new Chip), m_save(new Chip),
      m_progress(new QProgressBar), m_list(new RowList(tr("Findings")))
{
    for (const auto& [chip, name, help] :
         {std::tuple(m_run, "hunt", tr("Play random keys on all cores, looking for faults (Ctrl+H)")),
          std::tuple(m_save, "save finding", tr("Save the chosen finding as a test that fails until it is mended"))}) {
        chip->setObjectName(name);
        chip->setAccessibleName(help);
        chip->setToolTip(help);
    }
    m_progress->setAccessibleName(tr("Progress of the hunt"));
    m_progress->setFixedWidth(120);
    auto* buttons = new QVBoxLayout;
    buttons->setContentsMargins(6, 6, 0, 6);
    for (QWidget* each : std::initializer_list<QWidget*>{m_run, m_progress, m_save})
        buttons->addWidget(each);
    buttons->addStretch();
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->addLayout(buttons);
    columns->addWidget(m_list, 1);

    connect(&m_ticker, &QTimer::timeout, this, [this] { m_progress->setValue(*m_done); });
    connect(m_list, &RowList::chosen, this, &HuntPanel::open);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &HuntPanel::updateButtons);
    connect(&editor, &Editor::opened, this, &HuntPanel::stop);
    connect(&editor.document(), &Document::changed, this, [this] {
        if (!std::exchange(m_stale, true))
            showRows();
    });
    stop();
}

void HuntPanel::stop()
{
    m_job.cancel();
    list({}, tr("The hunt plays the game with random keys, and lists whatever passed through, got stuck or escaped."));
}

void HuntPanel::start()
{
    if (!m_editor.isPlayable()) {
        emit m_editor.noticed({tr("The game has errors, so it cannot be hunted. They are listed under Problems."),
                               Notice::Tone::Warning});
        return;
    }
    m_stale = false;
    m_done = std::make_shared<std::atomic<int>>(0);
    const HuntPlan plan
        = planHunt(m_editor.tree(), m_editor.document().path(), {}, HuntPlan::defaultRuns, HuntPlan::defaultFrames);
    m_job.start([this, plan, done = m_done](const Cancelled& cancelled) {
        return [this, findings = hunt(plan, *done, cancelled)] {
            const QString verdict
                = tr("No faults in %1 runs of %2 frames.").arg(HuntPlan::defaultRuns).arg(HuntPlan::defaultFrames);
            std::vector<Finding> rows = findings;
            if (!rows.empty() && !rows.front().fault)
                rows.insert(rows.begin(), {.message = verdict.toStdString()});
            list(std::move(rows), verdict);
        };
    });
    m_progress->setRange(0, plan.steps());
    m_progress->setValue(0);
    list({}, tr("Hunting…"));
}

void HuntPanel::openTest(const Recording& recording)
{
    stop();
    m_player.pause();
    m_editor.setSeed(recording.script.seed);
    if (m_editor.keepsRandomValues())
        m_editor.drawAsTheFileDoes();
    const Program& program = *m_editor.program();
    std::vector<Finding> findings;
    for (const Fault& fault : forbiddenFaults(recording, program))
        findings.push_back(findingOf(program, recording.script, fault));
    if (findings.empty()) {
        m_player.load(recording.script, {recording.frames});
        return;
    }
    m_stale = false;
    list(std::move(findings), {});
    open(0);
}

void HuntPanel::list(std::vector<Finding> findings, const QString& ifNone)
{
    m_findings = std::move(findings);
    m_list->setHint(ifNone);
    showRows();
    if (isHunting())
        m_ticker.start(std::chrono::milliseconds(100));
    else
        m_ticker.stop();
    updateButtons();
}

void HuntPanel::showRows()
{
    m_list->setRows(static_cast<int>(m_findings.size()), [this](int row) {
        const Finding& each = m_findings[row];
        const auto dated
            = [this](const QString& text) { return m_stale ? tr("Before your edit: %1").arg(text) : text; };
        if (each.kind.empty())
            return RowList::Row{.text = dated(qt(each.message)), .strong = !m_stale, .quiet = m_stale};
        if (each.fault)
            return RowList::Row{.text = dated(tr("In %1, %2").arg(qt(each.fault->when()), qt(each.message))),
                                .picture = m_stale ? "note" : "error",
                                .quiet = m_stale};
        const Element rule = m_stale ? Element() : m_editor.tree().elementAt(each.source);
        return RowList::Row{.text = rule.word() == Word::Collision ? tr("Never ran: %1").arg(plainRule(rule))
                                                                   : dated(asSentence(qt(each.message))),
                            .picture = "note",
                            .quiet = true};
    });
}

void HuntPanel::updateButtons()
{
    m_progress->setVisible(isHunting());
    m_run->setUp(Chip::Look::Action, isHunting() ? tr("Cancel") : tr("Start the hunt"));
    m_run->onClick = [this] { isHunting() ? stop() : start(); };
    const int row = m_list->currentIndex().row();
    const std::optional<Recording> recording
        = row >= 0 && row < std::ssize(m_findings) ? m_findings[row].recording : std::nullopt;
    m_save->setVisible(recording.has_value());
    m_save->setUp(Chip::Look::Action, tr("Save as a test…"));
    if (recording)
        m_save->onClick = [this, saved = *recording] { emit saveRequested(saved); };
}

void HuntPanel::open(int row)
{
    const Finding& finding = m_findings[row];
    if (!finding.fault || !finding.recording) {
        if (!m_stale && !finding.kind.empty())
            emit m_editor.revealRequested(finding.source, false);
        return;
    }
    m_player.load(finding.recording->script, {finding.fault->frame});
    m_player.seek({finding.fault->began});
    const Program& program = m_player.program();
    const ObjectId subject = program.objectNamed(finding.objects.front());
    const ObjectId other = program.objectNamed(finding.objects.back());
    if (subject == noObject || other == noObject)
        return;
    m_editor.selection().set({m_editor.pieceOf(subject)});
    emit opened(finding.fault->pair.isEdge() ? Pair::of(subject, finding.fault->pair.edge())
                                             : Pair::of(subject, other));
}

} // namespace carom
