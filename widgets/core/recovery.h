#pragma once

#include "document/textfile.h"
#include "widgets/core/job.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace carom {

class DiskWatch;
class Editor;

/// Keeps a separate copy of unsaved work, at most a few seconds old, and finds the copies that a crash left behind.
/// Each editor holds a lock on its own copy, so no other offers it while it lives.
class Recovery : public QObject {
public:
    struct Copy {
        QString file;
        QString gamePath; // empty if it was untitled
        QDateTime written;
        TextFile base; // as it was on disk
        std::string text;
        std::shared_ptr<QLockFile> lock;
    };

    Recovery(Editor& editor, DiskWatch& disk);
    /// Keeps the copy unless `forget` was called: only the user decides to drop work.
    ~Recovery() override;

    /// Newest first. They stay locked for as long as they are held.
    static std::vector<Copy> abandoned();
    static void discard(const Copy& copy);
    /// Opens the game as it was saved, with the unsaved work as an edit on top.
    void restore(const Copy& copy);
    void forget();

private:
    void write();

    Editor& m_editor;
    DiskWatch& m_disk;
    QString m_file;
    QLockFile m_lock;
    QTimer m_due;
    Job m_writing;
};

} // namespace carom
