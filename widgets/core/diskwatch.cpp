#include "widgets/core/diskwatch.h"

#include "compiler/loadedgame.h"
#include "document/merge.h"
#include "widgets/core/editor.h"

#include <QDateTime>
#include <QDir>

namespace carom {
namespace {

constexpr std::chrono::milliseconds quietTime{120};
/// A file that is missing or cut short is most likely still being written, so it gets this many quiet times.
constexpr int mostWaits = 12;
const char* const topic = "disk";

QString fingerprint(const QFileInfo& file)
{
    return file.exists() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

QString nameOf(const Editor& editor)
{
    return QFileInfo(editor.document().path()).fileName();
}

/// The game and its images, and the nearest folder of each that exists. Sorted.
QStringList pathsToWatch(Editor& editor)
{
    QStringList files = editor.compiler().imageFiles();
    if (const QString& path = editor.document().path(); !path.isEmpty())
        files << QFileInfo(path).absoluteFilePath() << QFileInfo(path).canonicalFilePath();
    QStringList paths;
    for (QString path : files) {
        if (QFileInfo::exists(path))
            paths << path;
        while (!path.isEmpty() && !QFileInfo::exists(path = QFileInfo(path).absolutePath())) {}
        paths << path;
    }
    paths.removeAll({});
    paths.removeDuplicates();
    paths.sort();
    return paths;
}

/// One side of a conflict, from a little before where it parts from the other.
QString excerpt(std::string_view side, std::string_view other)
{
    constexpr qsizetype longest = 110;
    constexpr qsizetype lead = 30;
    const QString whole = qt(side).simplified();
    if (whole.isEmpty())
        return tr("(removed)");
    const qsizetype shared = std::ranges::mismatch(whole, qt(other).simplified()).in1 - whole.begin();
    const QString text = shared > longest - lead ? "…" + whole.mid(shared - lead) : whole;
    return text.size() > longest ? text.left(longest) + "…" : text;
}

QString whatClashes(const Conflict& conflict, const QString& file)
{
    const auto about = [&](const QString& sentence) {
        return sentence.arg(QString::number(conflict.line), file, qt(conflict.subject));
    };
    switch (conflict.kind) {
    case Conflict::Kind::Changed:
        return about(tr("Line %1 of %2: %3 changed both here and on disk"));
    case Conflict::Kind::Uncertain:
        return about(tr("Line %1 of %2: %3, or one like it, changed both here and on disk, and Carom cannot tell "
                        "which is which"));
    case Conflict::Kind::PassedName:
        return about(tr("Line %1 of %2: %3 uses a name that the other side seems to have given to something else"));
    case Conflict::Kind::Order:
        return about(tr("Line %1 of %2: the order in %3 changed both here and on disk"));
    case Conflict::Kind::Unreadable:
        break;
    }
    return tr("%1 changed both here and on disk, and too much of it is not well-formed to merge the two").arg(file);
}

} // namespace

DiskWatch::DiskWatch(Editor& editor) : m_editor(editor)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(quietTime);
    const auto stir = [this] {
        m_patience = mostWaits;
        m_settling.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, stir);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this, stir] {
        // Other files' comings and goings must neither put off a look at ours nor start a question anew.
        QStringList watched = m_watcher.files() + m_watcher.directories();
        watched.sort();
        if (!m_settling.isActive() && watched != pathsToWatch(m_editor))
            stir();
    });
    connect(&m_settling, &QTimer::timeout, this, &DiskWatch::onSettled);
    connect(&editor, &Editor::opened, this, &DiskWatch::start);
    connect(&editor, &Editor::compiled, this, [this] {
        if (m_editor.compiler().imageFiles() != m_images.keys())
            watchFiles();
    });
}

void DiskWatch::start()
{
    m_base = m_editor.tree().text();
    m_missing = false;
    m_images.clear();
    emit m_editor.noticed({.topic = topic});
    watchFiles();
}

/// A watch ends when its file is replaced or removed, so the folders are watched too, and all are renewed each time.
void DiskWatch::watchFiles()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    QMap<QString, QString> images;
    for (const QString& image : m_editor.compiler().imageFiles())
        images[image] = m_images.value(image, fingerprint(QFileInfo(image)));
    m_images = images;
    if (const QStringList paths = pathsToWatch(m_editor); !paths.isEmpty())
        m_watcher.addPaths(paths);
}

void DiskWatch::onSettled()
{
    watchFiles();
    if (m_editor.document().isPreviewing()) {
        m_settling.start();
        return;
    }
    bool imageChanged = false;
    for (auto image = m_images.begin(); image != m_images.end(); ++image) {
        const QString now = fingerprint(QFileInfo(image.key()));
        imageChanged = std::exchange(*image, now) != now || imageChanged;
    }
    if (imageChanged)
        m_editor.reloadImages();

    const QString& path = m_editor.document().path();
    const auto looksWhole = [&] {
        try {
            std::string text = decode(readFile(path)).text;
            return text == m_base || !Tree(std::move(text)).error();
        } catch (const FileError&) {
            return false;
        }
    };
    if (!path.isEmpty() && m_patience-- > 0 && !looksWhole())
        m_settling.start();
    else
        reconcile();
}

bool DiskWatch::reconcile()
{
    Document& document = m_editor.document();
    if (document.path().isEmpty())
        return true;
    const QString name = nameOf(m_editor);
    TextFile disk;
    try {
        disk = decode(readFile(document.path()));
    } catch (const FileError&) {
        if (!std::exchange(m_missing, true)) {
            document.undoStack().resetClean();
            emit m_editor.noticed(
                {tr("%1 is no longer on disk. The game is still open here; save it to keep it.").arg(name),
                 Notice::Tone::Warning,
                 {},
                 topic});
        }
        return true;
    }
    const std::string& ours = m_editor.tree().text();
    const bool wasMissing = std::exchange(m_missing, false);
    if (disk.text == m_base) {
        if (wasMissing && ours == m_base)
            document.undoStack().setClean();
        document.adoptEncoding(disk);
        emit m_editor.noticed({.topic = topic});
    } else if (ours == m_base || ours == disk.text) {
        takeIn(disk, disk.text, tr("Reload from disk"));
        emit m_editor.noticed({tr("Reloaded %1, which changed on disk.").arg(name), Notice::Tone::Passing, {}, topic});
    } else {
        const Merged merged = merge(m_base, ours, disk.text);
        const std::optional<Diagnostic> problem = Tree(disk.text).error();
        // Taking in a half-typed file would stop work on the level, unless that has stopped already.
        const bool halfTyped = problem && m_editor.isReadable();
        if (halfTyped && (merged.conflicts.empty() || merged.conflicts.front().kind == Conflict::Kind::Unreadable))
            waitFor(disk, *problem);
        else if (!merged.conflicts.empty())
            askAbout(disk, merged.conflicts);
        else
            mergeIn(disk, merged.text);
        return merged.conflicts.empty() && !halfTyped;
    }
    return true;
}

void DiskWatch::takeIn(const TextFile& disk, const std::string& text, const QString& label)
{
    Document& document = m_editor.document();
    document.adoptEncoding(disk);
    document.apply(label, difference(m_editor.tree().text(), text));
    m_base = disk.text;
    if (text == disk.text)
        document.undoStack().setClean();
    else
        document.undoStack().resetClean();
}

/// Even a result that is not well-formed is taken whole, since dropping either side would lose work.
void DiskWatch::mergeIn(const TextFile& disk, const std::string& merged)
{
    takeIn(disk, merged, tr("Merge changes from disk"));
    const QString done
        = tr("%1 changed on disk. Those changes are merged with yours, as one undo step.").arg(nameOf(m_editor));
    emit m_editor.noticed({.topic = topic});
    emit m_editor.noticed({m_editor.isReadable() ? done : done + ' ' + Editor::whyUnreadable(),
                           m_editor.isReadable() ? Notice::Tone::Passing : Notice::Tone::Warning});
}

void DiskWatch::askAbout(const TextFile& disk, const std::vector<Conflict>& conflicts,
                         const std::vector<bool>& theirsWin)
{
    const auto choice = [&](const QString& label, bool theirs, std::size_t upTo) {
        std::vector<bool> answers = theirsWin;
        answers.resize(upTo, theirs);
        return Notice::Choice{label, [=, this] { settle(disk, conflicts, answers); }};
    };
    const std::size_t number = theirsWin.size() + 1;
    std::vector choices{choice(tr("Mine"), false, number), choice(tr("The file's"), true, number)};
    if (number < conflicts.size())
        choices.insert(
            choices.end(),
            {choice(tr("All mine"), false, conflicts.size()), choice(tr("All the file's"), true, conflicts.size())});
    const Conflict& conflict = conflicts[number - 1];
    const QString which = conflicts.size() > 1 ? tr(" (%1 of %2)").arg(number).arg(conflicts.size()) : QString();
    emit m_editor.noticed({tr("%1%2. Which stays?\nMine: %3\nThe file's: %4")
                               .arg(whatClashes(conflict, nameOf(m_editor)), which,
                                    excerpt(conflict.ours, conflict.theirs), excerpt(conflict.theirs, conflict.ours)),
                           Notice::Tone::Question, choices, topic});
}

void DiskWatch::settle(const TextFile& disk, const std::vector<Conflict>& asked, std::vector<bool> theirsWin)
{
    const Merged merged = merge(m_base, m_editor.tree().text(), disk.text, theirsWin);
    if (merged.conflicts != asked)
        theirsWin.clear();
    if (theirsWin.size() < merged.conflicts.size())
        askAbout(disk, merged.conflicts, theirsWin);
    else
        mergeIn(disk, merged.text);
}

void DiskWatch::waitFor(const TextFile& disk, const Diagnostic& problem)
{
    const auto mergeNow = [this, disk] { settle(disk, {}, {}); };
    emit m_editor.noticed({tr("%1 on disk is not well-formed at line %2. Once it is mended it will be merged with your "
                              "edits, and until then Carom will not save over it.")
                               .arg(nameOf(m_editor), QString::number(Locator(disk.text).at(problem.offset).line)),
                           Notice::Tone::Question,
                           {{tr("Merge it now"), mergeNow}},
                           topic});
}

bool DiskWatch::saveAs(const QString& path)
{
    Document& document = m_editor.document();
    document.cancel();
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(document.path()) && !reconcile()) {
        emit m_editor.noticed({tr("Not saved: the change on disk must be settled first."), Notice::Tone::Passing});
        return false;
    }
    try {
        document.saveAs(path);
    } catch (const FileError& error) {
        emit m_editor.noticed(
            {asSentence(qt(error.what())) + tr(". Your edits are still here."), Notice::Tone::Warning, {}, topic});
        return false;
    }
    start();
    emit m_editor.noticed({}); // what was said of an earlier save
    if (!m_editor.isPlayable())
        emit m_editor.noticed(
            {tr("Saved, but the game has errors and will not load as it is."), Notice::Tone::Warning});
    return true;
}

} // namespace carom
