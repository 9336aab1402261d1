#include "widgets/core/recovery.h"

#include "document/difference.h"
#include "widgets/core/diskwatch.h"
#include "widgets/core/editor.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace carom {
namespace {

constexpr const char* topic = "recovery";
constexpr int formatVersion = 1;
constexpr std::chrono::milliseconds delay{1500};

QDir folder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

Recovery::Recovery(Editor& editor, DiskWatch& disk)
    : m_editor(editor), m_disk(disk),
      m_file(folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")), m_lock(m_file + ".lock")
{
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Recovery::write);
    const auto schedule = [this] {
        if (!m_due.isActive()) // steady typing must not put it off for ever
            m_due.start(delay);
    };
    connect(&editor, &Editor::compiled, this, schedule);
    connect(&editor.document().undoStack(), &QUndoStack::cleanChanged, this,
            [this, schedule](bool clean) { clean ? forget() : schedule(); });
}

Recovery::~Recovery()
{
    m_writing.finish();
}

void Recovery::write()
{
    const Document& document = m_editor.document();
    if (!document.isModified())
        return;
    m_writing.finish();
    if (!m_lock.isLocked() && folder().mkpath(".")) {
        QFile::setPermissions(folder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock();
    }
    const QString path = document.path().isEmpty() ? QString() : QFileInfo(document.path()).absoluteFilePath();
    m_writing.start([this, file = m_file, path, encoding = document.encoding(), base = m_disk.base(),
                     text = document.tree().text()](const Cancelled&) -> std::function<void()> {
        try {
            writeFile(file,
                      QJsonDocument(QJsonObject{{"version", formatVersion},
                                                {"path", path},
                                                {"encoding", QString::fromLatin1(encoding.name)},
                                                {"marked", encoding.marked},
                                                {"base", qt(base)},
                                                {"text", qt(text)}})
                          .toJson());
            return [this] { emit m_editor.noticed({.topic = topic}); };
        } catch (const FileError& error) {
            return [this, why = qt(error.what())] {
                emit m_editor.noticed({tr("Unsaved work is not protected against a crash: %1.").arg(why),
                                       Notice::Tone::Warning,
                                       {},
                                       topic});
            };
        }
    });
}

void Recovery::forget()
{
    m_due.stop();
    m_writing.finish();
    QFile::remove(m_file);
    emit m_editor.noticed({.topic = topic});
}

std::vector<Recovery::Copy> Recovery::abandoned()
{
    std::vector<Copy> copies;
    for (const QFileInfo& entry : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(entry.filePath() + ".lock");
        lock->setStaleLockTime(0); // stale only if its process is gone, however old it is
        QFile file(entry.filePath());
        if (!lock->tryLock() || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
        if (json["version"].toInt() == formatVersion)
            copies.push_back({entry.filePath(),
                              json["path"].toString(),
                              entry.lastModified(),
                              {json["base"].toString().toStdString(),
                               {json["encoding"].toString().toLatin1(), json["marked"].toBool()}},
                              json["text"].toString().toStdString(),
                              std::move(lock)});
    }
    return copies;
}

void Recovery::discard(const Copy& copy)
{
    QFile::remove(copy.file);
}

void Recovery::restore(const Copy& copy)
{
    m_editor.open(copy.base, copy.gamePath);
    m_editor.document().apply(tr("Restore unsaved work"), difference(copy.base.text, copy.text));
    m_editor.document().undoStack().resetClean();
    m_disk.reconcile();
    write();
    m_writing.finish();
    if (QFile::exists(m_file) || !m_editor.document().isModified())
        discard(copy);
}

} // namespace carom
