#pragma once

#include "debugger/hunt.h"
#include "widgets/controls/chip.h"
#include "widgets/controls/rowlist.h"
#include "widgets/core/job.h"

#include <QTimer>

class QProgressBar;

namespace carom {

class Editor;
class Player;

/// Runs the hunt in the background and lists what it finds. A finding opens at its frame.
class HuntPanel : public QWidget {
    Q_OBJECT

public:
    HuntPanel(Editor& editor, Player& player, QWidget* parent = nullptr);

    void start();
    /// Lists the faults that the recording forbids, and opens its run at the first or, without one, at its end.
    void openTest(const Recording& recording);
    bool isHunting() const { return m_job.isRunning(); }

signals:
    /// The run is now at this pair's fault.
    void opened(carom::Pair pair);
    void saveRequested(const carom::Recording& recording);

private:
    void stop();
    void list(std::vector<Finding> findings, const QString& ifNone);
    void showRows();
    void open(int row);
    void updateButtons();

    Editor& m_editor;
    Player& m_player;
    Job m_job;
    QTimer m_ticker;
    std::shared_ptr<std::atomic<int>> m_done;
    std::vector<Finding> m_findings;
    bool m_stale = false; // the game has been edited since they were found
    Chip* m_run;
    Chip* m_save;
    QProgressBar* m_progress;
    RowList* m_list;
};

} // namespace carom
