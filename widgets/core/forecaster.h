#pragma once

#include "widgets/core/job.h"

namespace carom {

class Editor;
class Player;

/// Keeps the selection's future paths up to date while the game is paused, without ever holding up the window.
class Forecaster : public QObject {
    Q_OBJECT

public:
    Forecaster(const Editor& editor, const Player& player);

    const std::vector<Path>& paths() const { return m_paths; }
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void changed();

private:
    void refresh();

    const Editor& m_editor;
    const Player& m_player;
    std::vector<Path> m_paths;
    Job m_job;
    bool m_stale = false;
};

} // namespace carom
