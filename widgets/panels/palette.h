#pragma once

#include "editing/presets.h"

#include <QListWidget>

namespace carom {

class Canvas;

/// Ready-made pieces. A click picks one up for the canvas; Enter or a double click puts it where it usually goes.
class Palette : public QListWidget {
    Q_OBJECT

public:
    explicit Palette(Canvas& canvas, QWidget* parent = nullptr);

signals:
    /// The canvas is needed.
    void used();

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void place(const QListWidgetItem* item);

    Canvas& m_canvas;
    std::vector<editing::Preset> m_pieces;
};

} // namespace carom
