#include "widgets/panels/matrixmodel.h"

#include "simulation/dispatch.h"
#include "widgets/controls/theme.h"
#include "widgets/core/player.h"
#include "widgets/panels/sentences.h"

#include <QApplication>

namespace carom {
namespace {

constexpr std::size_t mostListed = 12;

} // namespace

MatrixModel::MatrixModel(const Editor& editor, const Player& player, QObject* parent)
    : QAbstractTableModel(parent), m_editor(editor), m_player(player)
{
}

void MatrixModel::refresh()
{
    const std::shared_ptr<const Program> program = m_editor.isReadable() ? m_editor.program() : nullptr;
    if (program == m_program)
        return;
    std::vector<Party> parties;
    std::map<Category, std::size_t> places;
    for (ObjectId id = 0; program && id < program->objectCount(); ++id) {
        const Object& object = program->objects[id];
        if (!object.enabled && !object.projectile && object.behaviour->rules.empty() && object.behaviour->edges == 0)
            continue;
        const auto [place, isNew] = places.try_emplace(Category::of(object), parties.size());
        Party& party = isNew ? parties.emplace_back(Party{place->first}) : parties[place->second];
        party.objects.push_back(id);
        if (id == program->declarations[object.declaration].first)
            party.declarations.push_back(id);
    }
    for (const Side edge : sides)
        parties.push_back({Category::of(edge)});

    const bool sameAxes = std::ranges::equal(parties, m_parties, {}, &Party::kind, &Party::kind);
    if (!sameAxes)
        beginResetModel();
    m_program = program;
    m_parties = std::move(parties);
    m_rules.clear();
    if (sameAxes)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

const std::vector<MatrixModel::Distinct>& MatrixModel::rulesOf(int section) const
{
    const auto [known, isNew] = m_rules.try_emplace(section);
    std::vector<Distinct>& rules = known->second;
    std::map<std::pair<std::string_view, int>, std::size_t>
        places; // by text, and which of its element's rules with that text
    for (const ObjectId id : isNew ? m_parties[section].declarations : std::vector<ObjectId>()) {
        const Behaviour& behaviour = *m_program->objects[id].behaviour;
        std::map<SourceOffset, Distinct> own;
        for (const Rule& rule : behaviour.rules)
            own[rule.source].answer = {id, &rule};
        for (const Side edge : sides) {
            for (const Rule& rule : behaviour.edgeRules[indexOf(edge)])
                own[rule.source] = {{id, &rule}, static_cast<SideSet>(own[rule.source].edges | bitOf(edge))};
        }
        std::map<std::string_view, int> repeats;
        for (const auto& [source, rule] : own) {
            const std::string_view text = m_editor.tree().elementAt(m_program->sourceOf(id, source)).source();
            if (const auto [place, first] = places.try_emplace({text, repeats[text]++}, rules.size()); first)
                rules.push_back(rule);
            else
                rules[place->second].answer.alike.push_back(id);
        }
    }
    return rules;
}

bool MatrixModel::matches(const Distinct& rule, const Party& other) const
{
    if (rule.edges != 0 || other.kind.isEdge())
        return other.kind.isEdge() && includes(rule.edges, other.kind.edge());
    const Answer& answer = rule.answer;
    const Declaration& own = m_program->declarations[m_program->objects[answer.owner].declaration];
    const bool alone = answer.alike.empty() && (own.lockstep || own.end - own.first == 1);
    // All of a party share their class, so only a name needs each to be asked.
    const std::size_t asked
        = answer.rule->other.name == noName && !accepts(answer.rule->other, m_program->objects[other.objects[0]])
        ? 0
        : other.objects.size();
    return std::ranges::any_of(std::span(other.objects).first(asked), [&](ObjectId id) {
        return accepts(answer.rule->other, m_program->objects[id]) && !(alone && id >= own.first && id < own.end);
    });
}

std::vector<MatrixModel::Answer> MatrixModel::answers(int row, int column) const
{
    std::vector<Answer> found;
    for (const int owner : row == column ? std::vector{row} : std::vector{row, column}) {
        for (const Distinct& rule : rulesOf(owner)) {
            if (matches(rule, m_parties[owner == row ? column : row]))
                found.push_back(rule.answer);
        }
    }
    // The earlier object's rules run first.
    std::ranges::stable_sort(found, {}, &Answer::owner);
    return found;
}

QString MatrixModel::nameAt(int section) const
{
    const Category kind = m_parties[section].kind;
    if (kind.isEdge())
        return tr("%1 edge").arg(qt(nameOf(kind.edge())));
    return qt(m_program->names[kind.name]);
}

editing::RuleSubject MatrixModel::targetAt(int section) const
{
    const Category kind = m_parties[section].kind;
    if (kind.isEdge())
        return {"edge", std::string(nameOf(kind.edge()))};
    return {kind.isClass ? "class" : "object", std::string(m_program->names[kind.name])};
}

std::int64_t MatrixModel::countOf(int row, int column) const
{
    const Tally& tally = m_player.timeline().tally();
    return std::max(tally.count(m_parties[row].kind, m_parties[column].kind),
                    tally.count(m_parties[column].kind, m_parties[row].kind));
}

QString MatrixModel::nameOwners(const std::set<ObjectId>& owners, const Party& party) const
{
    if (owners.size() == party.declarations.size())
        return qt(m_program->names[party.kind.name]);
    const auto nameOf = [this](ObjectId id) { return qt(m_program->names[m_program->objects[id].declaredName()]); };
    if (owners.size() == 1)
        return tr("only %1").arg(nameOf(*owners.begin()));
    return tr("only %1 and %2")
        .arg(nameOf(*owners.begin()),
             owners.size() == 2 ? nameOf(*owners.rbegin()) : tr("%1 more").arg(owners.size() - 1));
}

QString MatrixModel::restrictionOf(const Rule& rule, const Party& other) const
{
    const auto isMeant = [&](ObjectId id) { return accepts(rule.other, m_program->objects[id]); };
    return rule.other.name == noName || std::ranges::all_of(other.objects, isMeant)
        ? QString()
        : tr(" (only for %1)").arg(qt(m_program->names[rule.other.name]));
}

QString MatrixModel::summary(int row, int column) const
{
    /// Rules that read the same in a cell, however each is written, and who has one.
    struct Deed {
        int section = 0;
        QString does;
        std::set<ObjectId> owners;
    };
    std::vector<Deed> deeds;
    for (const Answer& answer : answers(row, column)) {
        const Rule& rule = *answer.rule;
        const bool inRow = Category::of(m_program->objects[answer.owner]) == m_parties[row].kind;
        const int section = inRow ? row : column;
        const bool filtered = rule.unless != noName || rule.sides || rule.slower || rule.faster;
        const QString does
            = qt(describe(rule)) + (filtered ? "*" : "") + restrictionOf(rule, m_parties[inRow ? column : row]);
        const auto same = std::ranges::find_if(deeds, [&](const Deed& each) {
            return each.section == section && each.does == does && !each.owners.contains(answer.owner);
        });
        if (same == deeds.end() && deeds.size() == mostListed)
            continue;
        Deed& deed = same == deeds.end() ? deeds.emplace_back(Deed{section, does}) : *same;
        deed.owners.insert(answer.owner);
        deed.owners.insert(answer.alike.begin(), answer.alike.end());
    }
    QStringList lines;
    const Deed* last = nullptr;
    for (const Deed& deed : deeds) {
        if (last && last->owners == deed.owners)
            lines.back() += "; " + deed.does;
        else
            lines << nameOwners(deed.owners, m_parties[deed.section]) + ": " + deed.does;
        last = &deed;
    }
    return lines.join('\n');
}

QString MatrixModel::tooltip(int row, int column) const
{
    QStringList lines;
    const std::vector<Answer> all = answers(row, column);
    for (const Answer& answer : std::span(all).first(std::min(all.size(), mostListed)))
        lines << plainRule(m_editor.tree().elementAt(m_program->sourceOf(answer.owner, answer.rule->source)));
    if (countOf(row, column) > 0)
        lines << tr("Happened %1 so far in this run.").arg(counted(countOf(row, column), "time"));
    return asTooltip(lines.isEmpty() ? tr("No rule. Click to add one.") : lines.join('\n'));
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || m_program != m_editor.program() || !m_editor.isReadable())
        return {};
    const QPalette colors = QApplication::palette();
    if (role == Qt::DisplayRole)
        return summary(index.row(), index.column());
    if (role == Qt::ToolTipRole)
        return tooltip(index.row(), index.column());
    if (role == CountRole)
        return static_cast<qlonglong>(countOf(index.row(), index.column()));
    if (role != Qt::BackgroundRole)
        return {};
    if (m_parties[index.row()].kind.isEdge() && m_parties[index.column()].kind.isEdge())
        return QBrush(colors.color(QPalette::Window));
    return answers(index.row(), index.column()).empty()
        ? QVariant()
        : QBrush(blend(colors.color(QPalette::Base), colors.color(QPalette::Highlight), 0.16F));
}

QVariant MatrixModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (section < 0 || section >= rowCount())
        return {};
    if (role == Qt::DisplayRole)
        return nameAt(section);
    const Category kind = m_parties[section].kind;
    return role == Qt::DecorationRole && !kind.isEdge() ? icon(kind.isClass ? "group" : "rectangle") : QVariant();
}

} // namespace carom
