#include "widgets/controls/rowlist.h"

#include "widgets/controls/theme.h"
#include "widgets/core/conversions.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace carom {

RowList::RowList(const QString& name, QWidget* parent) : QListView(parent)
{
    setAccessibleName(name);
    setObjectName(name);
    setModel(&m_model);
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void RowList::setRows(int count, std::function<Row(int)> rowAt)
{
    const bool resized = count != m_model.count;
    if (resized)
        m_model.beginResetModel();
    m_model.count = count;
    m_model.rowAt = std::move(rowAt);
    if (resized)
        m_model.endResetModel();
    viewport()->update();
}

void RowList::setHint(const QString& hint)
{
    m_hint = hint;
    viewport()->update();
}

void RowList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietText(palette()));
    painter.drawText(viewport()->rect().adjusted(10, 4, -10, -4), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    if (currentIndex().isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit chosen(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

QVariant RowList::Model::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return rowAt(index.row()).text;
    case Qt::DecorationRole: {
        const QString picture = rowAt(index.row()).picture;
        return picture.isEmpty() ? QVariant() : icon(picture);
    }
    case Qt::ToolTipRole: {
        const Row row = rowAt(index.row());
        return asTooltip(row.tooltip.isEmpty() ? row.text.trimmed() : row.tooltip);
    }
    case Qt::FontRole: {
        QFont face;
        face.setBold(rowAt(index.row()).strong);
        return face;
    }
    case Qt::ForegroundRole:
        return rowAt(index.row()).quiet ? QBrush(quietText(QApplication::palette())) : QVariant();
    default:
        return {};
    }
}

} // namespace carom
