#pragma once

#include <QObject>

namespace carom {

/// Qt matches shortcuts by label, so a layout with no S, or with digits only under Shift, would have no Ctrl+S or
/// Ctrl+1. This gives a key that matched nothing a second try, as the character that it stands for.
class LatinShortcuts : public QObject {
public:
    explicit LatinShortcuts(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace carom
