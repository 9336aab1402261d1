#pragma once

#include <QAbstractListModel>
#include <QListView>

namespace carom {

/// A list whose rows are made only as they come into view, with a hint for when it is empty.
class RowList : public QListView {
    Q_OBJECT

public:
    struct Row {
        QString text;
        QString picture;
        QString tooltip;
        bool strong = false;
        bool quiet = false;
    };

    explicit RowList(const QString& name, QWidget* parent = nullptr);

    void setRows(int count, std::function<Row(int)> rowAt);
    void setHint(const QString& hint);
    int count() const { return m_model.count; }
    QString textAt(int row) const { return m_model.rowAt(row).text; }

signals:
    /// By a click or by Enter.
    void chosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Model : QAbstractListModel {
        int count = 0;
        std::function<Row(int)> rowAt;

        using QAbstractListModel::beginResetModel;
        using QAbstractListModel::endResetModel;
        int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count; }
        QVariant data(const QModelIndex& index, int role) const override;
    };

    Model m_model;
    QString m_hint;
};

} // namespace carom
