#include "widgets/panels/rulespage.h"

#include "compiler/symbols.h"
#include "widgets/core/player.h"
#include "widgets/panels/sentences.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace carom {
namespace {

/// Each is a card of widgets; the matrix reaches the rest.
constexpr std::size_t mostRules = 40;
/// A larger matrix keeps cells of one size, so that only those in view are ever worked out.
constexpr int mostFitted = 24;

/// Leaves room at the right for the count, so that the cells keep their size as it grows.
class CellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index)
            + QSize(index.data().toString().isEmpty() ? 0 : option.fontMetrics.horizontalAdvance("×999"), 4);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        painter->setPen(option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                           : QPalette::Link));
        if (const qlonglong count = index.data(MatrixModel::CountRole).toLongLong(); count > 0)
            painter->drawText(option.rect.adjusted(0, 0, -3, -1), Qt::AlignRight | Qt::AlignBottom,
                              count < 10'000 ? QString("×%1").arg(count) : QString("×%1k").arg(count / 1000));
    }
};

} // namespace

RulesPage::RulesPage(Editor& editor, Player& player, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), m_editor(editor), m_player(player), m_model(editor, player),
      m_table(new QTableView), m_form(new Form([this](Form& form) { describe(form); }))
{
    m_table->setAccessibleName(tr("Who does what to whom"));
    m_table->setModel(&m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setItemDelegate(new CellDelegate(m_table));
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    m_table->setFont(small);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 17);
    m_table->verticalHeader()->setDefaultSectionSize(QFontMetrics(small).lineSpacing() * 2 + 6);
    m_table->verticalHeader()->setMaximumWidth(fontMetrics().averageCharWidth() * 22);
    addWidget(m_table);
    addWidget(m_form);
    setChildrenCollapsible(false);
    setSizes({1000, 1000});

    connect(&editor, &Editor::compiled, this, &RulesPage::refresh);
    connect(&player, &Player::breakpointsChanged, m_form, &Form::refresh);
    connect(&player, &Player::moved, m_table->viewport(), qOverload<>(&QWidget::update));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, m_form, &Form::refresh);
}

void RulesPage::showEvent(QShowEvent* event)
{
    QSplitter::showEvent(event);
    refresh();
}

void RulesPage::refresh()
{
    if (isVisible()) {
        m_model.refresh();
        if (m_model.rowCount() <= mostFitted) {
            m_table->resizeColumnsToContents();
            m_table->resizeRowsToContents();
        }
    }
    m_form->refresh();
}

void RulesPage::describe(Form& form)
{
    m_model.refresh();
    if (const QModelIndexList chosen = m_table->selectionModel()->selectedIndexes();
        !chosen.isEmpty() && m_editor.isReadable()) {
        describeCell(form, chosen.front().row(), chosen.front().column());
        return;
    }
    form.note(tr("Click a cell to edit what happens when its two touch. A * marks a rule that runs only sometimes. "
                 "These are all of the game's rules:"));
    Sentences sentences(Fields(form, m_editor), m_player);
    std::size_t shown = 0;
    for (const Context context : {ObjectRule, EdgeRule}) { // those between objects tell the most
        for (const Element declaration : m_editor.game().child(Word::Objects).children()) {
            for (const Element rule : declaration.child(Word::Collisions).children(Word::Collision)) {
                if (contextOf(rule) != context)
                    continue;
                if (shown++ == mostRules) {
                    form.note(tr("There are more; the matrix has them all."));
                    return;
                }
                sentences.rule(rule);
            }
        }
    }
    if (shown == 0)
        form.note(tr("There are none yet. Click a cell above or, on the level, drag from one object to another with "
                     "the right button."));
}

void RulesPage::describeCell(Form& form, int row, int column)
{
    const Program& program = *m_editor.program();
    const Tree& tree = m_editor.tree();
    const std::vector<MatrixModel::Answer> answers = m_model.answers(row, column);
    form.heading(tr("%1 and %2").arg(m_model.nameAt(row), m_model.nameAt(column)));
    if (answers.size() > 1)
        form.caption(tr("in the order that the rules run"), Caption::Look::Quiet);
    form.alignRight();
    form.chip("all rules", Chip::Look::Action, tr("Show all rules"), tr("Leave this cell.")).onClick
        = [this] { m_table->clearSelection(); };

    Sentences sentences(Fields(form, m_editor), m_player);
    for (std::size_t at = 0; at < std::min(answers.size(), mostRules); ++at) {
        const MatrixModel::Answer& answer = answers[at];
        sentences.rule(tree.elementAt(program.sourceOf(answer.owner, answer.rule->source)), QString("%1.").arg(at + 1));
        if (!answer.alike.empty())
            form.note(tr("The same rule is written in %1 too, such as %2. A change here is to this one only.")
                          .arg(counted(std::ssize(answer.alike), "other object"),
                               qt(program.names[program.objects[answer.alike[0]].declaredName()])),
                      1);
    }
    if (answers.empty())
        form.note(tr("Nothing happens when these touch."));
    form.row();
    for (const auto& [owner, other] : row == column ? std::vector{std::pair(row, column)}
                                                    : std::vector{std::pair(row, column), std::pair(column, row)}) {
        if (m_model.ownersAt(owner).empty())
            continue;
        form.chip("add rule for " + m_model.nameAt(owner), Chip::Look::Add,
                  tr("+ rule for %1").arg(m_model.nameAt(owner)), tr("A rule changes only its owner."))
            .onClick = [this, owners = m_model.ownersAt(owner), target = m_model.targetAt(other)] {
            std::vector<Element> declarations;
            std::ranges::transform(owners, std::back_inserter(declarations),
                                   [this](ObjectId id) { return ownerOf(m_editor.pieceOf(id)).declaration; });
            Edit edit;
            m_editor.apply(tr("Add rule"), [&] {
                for (const Element declaration : declarations)
                    edit += editing::addRule(declaration, target);
                m_editor.document().change(edit);
            });
        };
    }
}

} // namespace carom
