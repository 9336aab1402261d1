#include "widgets/panels/problemspanel.h"

#include "widgets/core/editor.h"

#include <QHBoxLayout>

namespace carom {

ProblemsPanel::ProblemsPanel(Editor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_list(new RowList(tr("Problems"))), m_fix(new Chip)
{
    m_list->setHint(tr("No problems."));
    m_fix->setObjectName("fix problem");
    m_fix->setAccessibleName(tr("Mend the chosen problem"));
    m_fix->setToolTip(m_fix->accessibleName());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 1);
    layout->addWidget(m_fix, 0, Qt::AlignTop);
    connect(&editor, &Editor::compiled, this, &ProblemsPanel::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPanel::offerFix);
    connect(m_list, &RowList::chosen, this, [this](int row) {
        emit m_editor.revealRequested(m_rows[row].first->offset, m_rows[row].first->severity != Severity::Warning);
    });
}

void ProblemsPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ProblemsPanel::refresh()
{
    m_rows.clear();
    Locator locator(m_editor.tree().text());
    for (const Diagnostic& each : isVisible() ? std::span(m_editor.diagnostics()) : std::span<const Diagnostic>())
        m_rows.emplace_back(&each, locator.at(each.offset));
    std::ranges::stable_sort(m_rows, {}, [](const auto& row) { return row.first->severity; });
    m_list->setRows(static_cast<int>(m_rows.size()), [this](int row) {
        const auto& [problem, at] = m_rows[row];
        return RowList::Row{
            QString("%1:%2   %3")
                .arg(QString::number(at.line), QString::number(at.column), asSentence(qt(problem->message))),
            qt(nameOf(problem->severity))};
    });
    offerFix();
}

void ProblemsPanel::offerFix()
{
    const int row = std::max(m_list->currentIndex().row(), 0);
    const Fix fix = row < std::ssize(m_rows) ? m_rows[row].first->fix : Fix();
    m_fix->setUp(Chip::Look::Action, tr("Fix: %1").arg(qt(fix.label)));
    m_fix->onClick = [this, fix] { m_editor.apply(qt(fix.label), fix.edit); };
    m_fix->updateGeometry();
    m_fix->setVisible(!fix.edit.isEmpty());
}

} // namespace carom
