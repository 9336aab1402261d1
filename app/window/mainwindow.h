#pragma once

#include "app/window/files.h"
#include "app/window/workbench.h"

#include <QMainWindow>

namespace carom {

class Chip;

/// Puts the workbench, the menus and the status bar together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& bench() { return *m_bench; }
    Files& files() { return *m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildMenus();
    void buildStatusBar();
    void showStatus();

    std::unique_ptr<Workbench> m_bench;
    std::unique_ptr<Files> m_files;
    Chip* m_portability;
};

} // namespace carom
