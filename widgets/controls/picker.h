#pragma once

#include <QFrame>
#include <QIcon>

class QLabel;
class QLineEdit;
class QListWidget;

namespace carom {

struct Option {
    QString label;
    std::function<void()> choose; // without one, the option is shown but cannot be taken
    QString help;
    QIcon icon;
};

using Options = std::vector<Option>;

/// A pop-up list that is narrowed by typing. It serves every choice in the forms, and the command search.
class Picker : public QFrame {
    Q_OBJECT

public:
    /// An option for text that was typed, if that means something by itself.
    using FromText = std::function<std::optional<Option>(const QString&)>;

    /// Opens at `corner`, on the screen, with the option called `current` marked. It deletes itself.
    Picker(QWidget* parent, QPoint corner, Options options, const QString& current = {}, FromText fromText = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow(const QString& text);
    void take();

    Options m_options;
    Options m_shown;
    FromText m_fromText;
    QLineEdit* m_filter;
    QListWidget* m_list;
    QLabel* m_help;
};

} // namespace carom
