#pragma once

#include "document/textfile.h"

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace carom {

class Editor;
struct Conflict;

/// Keeps an open game and its file in step, without ever overwriting either silently. A change on disk is taken in
/// as one undo step, merged with unsaved edits element by element; where the two clash, the user is asked.
class DiskWatch : public QObject {
public:
    explicit DiskWatch(Editor& editor);

    /// The text that the file had when the document last agreed with it, or was merged with it.
    const std::string& base() const { return m_base; }
    /// Takes in any change on disk first. False, with a notice, if nothing was saved.
    bool saveAs(const QString& path);
    /// Looks at the file now. False if it and the document are in conflict.
    bool reconcile();

private:
    void start();
    void watchFiles();
    void onSettled();
    void takeIn(const TextFile& disk, const std::string& text, const QString& label);
    void mergeIn(const TextFile& disk, const std::string& merged);
    /// Asks about the first conflict that `theirsWin` has no answer for.
    void askAbout(const TextFile& disk, const std::vector<Conflict>& conflicts,
                  const std::vector<bool>& theirsWin = {});
    /// Merges if the answers are enough, and are still about the same conflicts; otherwise asks on.
    void settle(const TextFile& disk, const std::vector<Conflict>& asked, std::vector<bool> theirsWin);
    void waitFor(const TextFile& disk, const Diagnostic& problem);

    Editor& m_editor;
    std::string m_base;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    int m_patience = 0;
    bool m_missing = false;
    QMap<QString, QString> m_images; // by file: its size and its time
};

} // namespace carom
