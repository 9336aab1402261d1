#pragma once

#include "document/schema.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace carom {

class Workbench;
struct Recording;

/// Opening, saving and exporting, and never at the cost of unsaved work.
class Files : public QObject {
    Q_OBJECT

public:
    explicit Files(Workbench& bench);

    void fillMenu(QMenu* menu, QToolBar* toolbar);
    /// These say what went wrong in a notice.
    bool open(const QString& path);
    /// A template or a sample, as an untitled game.
    bool openBuiltIn(const QString& resource);
    bool save();
    /// Asks, if there is unsaved work. False if the user wants to stay.
    bool mayLeave();
    void offerRecovery();

    /// What the window's title and the save dialog call the game.
    QString name() const;

private:
    void browse();
    bool saveAs(const QString& title = tr("Save the game"));
    void exportTo(ExportTarget target);
    void saveTest(Recording recording);
    void openTest();
    void remember(const QString& path);
    void warn(const QString& text) const;

    Workbench& m_bench;
    QMenu* m_recent = nullptr;
    QString m_untitledName;
};

} // namespace carom
