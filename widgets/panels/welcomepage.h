#pragma once

#include <QScrollArea>

class QListWidget;

namespace carom {

/// The first page: a new game, a sample or a recent file.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    void setRecentFiles(const QStringList& paths);

signals:
    /// A template or a sample, which is built into the program and so opens as an untitled copy.
    void builtInChosen(const QString& resource);
    void fileChosen(const QString& path);
    void browseRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSamples();

    QListWidget* m_samples;
    QListWidget* m_recent;
};

} // namespace carom
