#include "widgets/panels/palette.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/drawtools.h"
#include "widgets/controls/theme.h"

#include <QMimeData>

namespace carom {

Palette::Palette(Canvas& canvas, QWidget* parent) : QListWidget(parent), m_canvas(canvas), m_pieces(editing::presets())
{
    setAccessibleName(tr("Palette"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setDragEnabled(true);
    setIconSize({24, 24});
    setWordWrap(true);
    setGridSize({fontMetrics().horizontalAdvance("Hazard") + 14, 28 + 2 * fontMetrics().height()});
    for (const editing::Preset& piece : m_pieces)
        (new QListWidgetItem(icon(qt(piece.id)), qt(piece.label), this))
            ->setToolTip(
                asTooltip(qt(piece.help) + tr("\nClick and then click the level, drag it there, or double-click.")));

    ToolContext& context = canvas.context();
    connect(&context.editor, &Editor::compiled, this, [this, &context] {
        const bool added = context.editor.offersAddedWords();
        for (int at = 0; at < count(); ++at)
            item(at)->setHidden(m_pieces[at].caromOnly && !added);
    });
    connect(&canvas, &Canvas::backToSelecting, this, &QListWidget::clearSelection);
    connect(this, &QListWidget::itemDoubleClicked, this, &Palette::place);
    connect(this, &QListWidget::itemClicked, this, [this, &context](const QListWidgetItem* clicked) {
        const editing::Preset& piece = m_pieces[row(clicked)];
        if (!context.editor.isReadable() || !clicked->isSelected())
            return;
        m_canvas.setTool(
            std::make_unique<StampTool>(context, tr("%1 Click to place it.").arg(qt(piece.help)),
                                        editing::boxOf(piece, context.editor.game()).size(),
                                        [&context, piece](Vec2 centre) { addPiece(context, piece, centre); }));
        emit used();
    });
}

void Palette::place(const QListWidgetItem* item)
{
    addPiece(m_canvas.context(), m_pieces[row(item)], std::nullopt);
    emit used();
}

void Palette::keyPressEvent(QKeyEvent* event)
{
    if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        place(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

QMimeData* Palette::mimeData(const QList<QListWidgetItem*>& items) const
{
    auto* dragged = new QMimeData;
    dragged->setData(pieceMimeType, QByteArray::fromStdString(m_pieces[row(items.front())].id));
    return dragged;
}

} // namespace carom
