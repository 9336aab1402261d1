#pragma once

#include "widgets/core/notice.h"

#include <QWidget>

namespace carom {

/// Shows notices over the top of another widget, which must have a layout. Only those that stay move its contents.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* over);

    void post(const Notice& notice);
    /// The texts on show, one a line.
    QString text() const;
    /// Whether notices that need no answer go by themselves, after some seconds.
    void setExpiring(bool expiring) { m_expiring = expiring; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dismiss(const QString& topic);
    void place();

    std::map<QString, QWidget*> m_shown; // by topic
    bool m_expiring = true;
};

} // namespace carom
