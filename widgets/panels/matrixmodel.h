#pragma once

#include "debugger/tally.h"
#include "editing/rules.h"

#include <QAbstractTableModel>

#include <set>

namespace carom {

class Editor;
class Player;

/// Who does what to whom. Both axes list the classes, the objects without a class and the four edges; a cell holds
/// the rules that answer a touch between its two, as the engine's dispatch matches them.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int CountRole = Qt::UserRole; // how often it has happened so far in this run

    struct Answer {
        ObjectId owner = noObject;
        const Rule* rule = nullptr;
        std::vector<ObjectId> alike; // the first object of each other element that has the very same rule
    };

    MatrixModel(const Editor& editor, const Player& player, QObject* parent = nullptr);

    /// Call before it is read, after any edit.
    void refresh();
    /// In the order that they will run.
    std::vector<Answer> answers(int row, int column) const;
    QString nameAt(int section) const;
    editing::RuleSubject targetAt(int section) const;
    /// The first object of each element in that row; none for an edge.
    const std::vector<ObjectId>& ownersAt(int section) const { return m_parties[section].declarations; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_parties.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Party {
        Category kind;
        std::vector<ObjectId> declarations;
        std::vector<ObjectId> objects;
    };

    struct Distinct {
        Answer answer;
        SideSet edges = 0;
    };

    const std::vector<Distinct>& rulesOf(int section) const;
    bool matches(const Distinct& rule, const Party& other) const;
    std::int64_t countOf(int row, int column) const;
    /// By their class if they are all of it, and otherwise by name.
    QString nameOwners(const std::set<ObjectId>& owners, const Party& party) const;
    /// Empty unless the rule names only a part of the other party.
    QString restrictionOf(const Rule& rule, const Party& other) const;
    QString summary(int row, int column) const;
    QString tooltip(int row, int column) const;

    const Editor& m_editor;
    const Player& m_player;
    std::shared_ptr<const Program> m_program;
    std::vector<Party> m_parties;
    mutable std::map<int, std::vector<Distinct>> m_rules; // worked out only for the rows and columns in view
};

} // namespace carom
