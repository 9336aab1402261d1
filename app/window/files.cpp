#include "app/window/files.h"

#include "app/window/exporting.h"
#include "app/window/menus.h"
#include "app/window/workbench.h"
#include "compiler/exporter.h"
#include "debugger/recording.h"
#include "editing/imagepaths.h"
#include "widgets/debug/huntpanel.h"
#include "widgets/panels/welcomepage.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>

namespace carom {
namespace {

constexpr int mostRecent = 10;

QStringList recentFiles()
{
    return QSettings().value("recent").toStringList();
}

/// Unlike the ready-made function, this adds the suffix before it asks about replacing a file.
QString askWhereToSave(QWidget& parent, const QString& title, const QString& suggestion, const QString& kind)
{
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(&parent, title, suggestion, QString("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

} // namespace

Files::Files(Workbench& bench) : m_bench(bench)
{
    bench.welcome->setRecentFiles(recentFiles());
    connect(bench.welcome, &WelcomePage::builtInChosen, this, &Files::openBuiltIn);
    connect(bench.welcome, &WelcomePage::fileChosen, this, &Files::open);
    connect(bench.welcome, &WelcomePage::browseRequested, this, &Files::browse);
    connect(bench.hunt, &HuntPanel::saveRequested, this, &Files::saveTest);
}

void Files::fillMenu(QMenu* menu, QToolBar* toolbar)
{
    toolbar->addAction(
        addCommand(menu, tr("&New game"), "Ctrl+N", [this] { openBuiltIn(":/templates/carom.xml"); }, "new"));
    addCommand(menu, tr("New game for &XMLGameEngine"), {}, [this] { openBuiltIn(":/templates/xmlgameengine.xml"); });
    toolbar->addAction(addCommand(menu, tr("&Open…"), "Ctrl+O", [this] { browse(); }, "open"));
    m_recent = menu->addMenu(tr("Open &recent"));
    remember({});
    QMenu* samples = menu->addMenu(tr("Open a sa&mple"));
    for (const QFileInfo& sample : QDir(":/samples").entryInfoList({"*.xml"}))
        addCommand(samples, sample.baseName(), {}, [this, sample] { openBuiltIn(sample.filePath()); });
    addCommand(menu, tr("Open a test's run…"), {}, [this] { openTest(); });
    menu->addSeparator();

    const QList<QAction*> needGame{
        addCommand(
            menu, tr("&Save"), "Ctrl+S", [this] { save(); }, "save"),
        addCommand(menu, tr("Save &as…"), "Ctrl+Shift+S", [this] { saveAs(); }),
        addCommand(menu, tr("&Export…"), "Ctrl+E",
                   [this] {
                       exportTo(obstaclesElsewhere(m_bench.editor.diagnostics()).empty() ? ExportTarget::XmlGameEngine
                                                                                         : ExportTarget::Carom);
                   }),
        addCommand(menu, tr("Export for XMLGameEngine…"), {}, [this] { exportTo(ExportTarget::XmlGameEngine); }),
        addCommand(menu, tr("Save the run as a &test…"), {}, [this] {
            Player& player = m_bench.player;
            player.seek(player.moment());
            saveTest(recordOutcome(*m_bench.editor.program(), player.timeline().script(), player.moment().frame));
        })};
    for (QAction* action : needGame) {
        action->setEnabled(false);
        connect(&m_bench, &Workbench::gameArrived, action, [action] { action->setEnabled(true); });
    }
    toolbar->addAction(needGame.front());
    menu->addSeparator();
    addCommand(menu, tr("&Quit"), "Ctrl+Q", [this] { m_bench.window.close(); });
}

QString Files::name() const
{
    const QString& path = m_bench.editor.document().path();
    return path.isEmpty() ? m_untitledName : QFileInfo(path).fileName();
}

void Files::warn(const QString& text) const
{
    emit m_bench.editor.noticed({asSentence(text), Notice::Tone::Warning});
}

bool Files::open(const QString& path)
{
    try {
        TextFile file = decode(readFile(path));
        if (!mayLeave())
            return false;
        m_bench.editor.open(std::move(file), QFileInfo(path).absoluteFilePath());
        remember(m_bench.editor.document().path());
        return true;
    } catch (const FileError& error) {
        warn(qt(error.what()) + '.');
        return false;
    } catch (const std::bad_alloc&) {
        warn(tr("There is not enough memory to open %1.").arg(path));
        return false;
    }
}

bool Files::openBuiltIn(const QString& resource)
{
    if (!mayLeave())
        return false;
    m_untitledName = resource.startsWith(":/samples") ? QFileInfo(resource).fileName() : "untitled.xml";
    m_bench.editor.open(decode(readFile(resource)), {});
    return true;
}

void Files::browse()
{
    const QString path
        = QFileDialog::getOpenFileName(&m_bench.window, tr("Open a game"), QFileInfo(recentFiles().value(0)).path(),
                                       tr("Games (*.xml);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool Files::save()
{
    m_bench.commitTyping();
    const QString path = m_bench.editor.document().path();
    return path.isEmpty() ? saveAs() : m_bench.disk.saveAs(path);
}

bool Files::saveAs(const QString& title)
{
    m_bench.commitTyping();
    Document& document = m_bench.editor.document();
    const QString old = document.path();
    const QString path = askWhereToSave(m_bench.window, title, old.isEmpty() ? name() : old, tr("Games"));
    if (path.isEmpty())
        return false;
    const Edit repointing = editing::repointImages(document.root(), old, path);
    document.apply(tr("Point to the images"), repointing);
    if (!m_bench.disk.saveAs(path)) {
        if (!repointing.isEmpty())
            document.undo();
        return false;
    }
    if (!repointing.isEmpty())
        emit m_bench.editor.noticed(
            {tr("The paths of the images now lead from the new folder. That is an edit like any "
                "other, so Undo would bring back the old ones.")});
    remember(path);
    return true;
}

bool Files::mayLeave()
{
    m_bench.player.pause();
    m_bench.commitTyping();
    if (m_bench.editor.document().isModified()) {
        QMessageBox question(QMessageBox::Question, tr("Unsaved changes"), tr("Save the changes to %1?").arg(name()),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_bench.window);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save()))
            return false;
    }
    m_bench.recovery.forget();
    return true;
}

void Files::offerRecovery()
{
    m_untitledName = m_untitledName.isEmpty() ? "untitled.xml" : m_untitledName;
    for (const Recovery::Copy& copy : Recovery::abandoned()) {
        const auto restore = [this, copy] {
            if (mayLeave())
                m_bench.recovery.restore(copy);
        };
        emit m_bench.editor.noticed({tr("Carom ended with unsaved work on %1, from %2.")
                                         .arg(copy.gamePath.isEmpty() ? tr("an untitled game") : copy.gamePath,
                                              QLocale().toString(copy.written, QLocale::ShortFormat)),
                                     Notice::Tone::Question,
                                     {{tr("Restore"), restore}, {tr("Discard"), [copy] { Recovery::discard(copy); }}},
                                     copy.file});
    }
}

void Files::exportTo(ExportTarget target)
{
    exportOpenGame(m_bench, name(), target);
}

void Files::saveTest(Recording recording)
{
    if (m_bench.editor.document().path().isEmpty() && !saveAs(tr("First save the game, which the test will replay")))
        return;
    const QFileInfo game(m_bench.editor.document().path());
    const QString path = askWhereToSave(m_bench.window, tr("Save the test"),
                                        game.dir().filePath(game.completeBaseName() + ".carom-test"), tr("Recordings"));
    if (path.isEmpty())
        return;
    recording.game = pathToGame(QFileInfo(path).path(), game.filePath());
    try {
        refuseToOverwrite(path, m_bench.editor.compiler().imageFiles() << game.filePath());
        writeFile(path, QByteArray::fromStdString(writeRecording(recording)));
        Notice saved{tr("Saved. 'carom test %1' replays it on the game as saved.").arg(QFileInfo(path).fileName())};
        if (m_bench.editor.document().isModified())
            saved.choices = {{tr("Save the game too"), [this] { save(); }}};
        if (m_bench.editor.keepsRandomValues())
            saved = {tr("Saved, but a replay will differ: this run has random values from before an edit. Draw them as "
                        "the file does, and record it again."),
                     Notice::Tone::Warning,
                     {{tr("Draw them now"), [this] { m_bench.editor.drawAsTheFileDoes(); }}}};
        emit m_bench.editor.noticed(saved);
    } catch (const FileError& error) {
        warn(qt(error.what()) + '.');
    }
}

void Files::openTest()
{
    const QString path
        = QFileDialog::getOpenFileName(&m_bench.window, tr("Open a test's run"),
                                       QFileInfo(recentFiles().value(0)).path(), tr("Recordings (*.carom-test)"));
    if (path.isEmpty())
        return;
    try {
        const std::string text = decode(readFile(path)).text;
        Diagnostics problems;
        const Recording recording = readRecording(text, problems);
        const QFileInfo game(QFileInfo(path).dir().filePath(qt(recording.game)));
        if (!problems.empty())
            warn(qt(describe({problems.front()}, QFileInfo(path).fileName().toStdString(), text)).trimmed());
        else if (game == QFileInfo(m_bench.editor.document().path()) || open(game.filePath()))
            m_bench.hunt->openTest(recording);
    } catch (const FileError& error) {
        warn(qt(error.what()) + '.');
    }
}

void Files::remember(const QString& path)
{
    QStringList recent = recentFiles();
    if (!path.isEmpty()) {
        recent.removeAll(path);
        recent.prepend(path);
        QSettings().setValue("recent", recent = recent.mid(0, mostRecent));
    }
    // One of them may be the very action that is running.
    for (QAction* old : m_recent->actions()) {
        m_recent->removeAction(old);
        old->deleteLater();
    }
    for (const QString& each : recent)
        addCommand(m_recent, asCaption(each), {}, [this, each] { open(each); });
    m_recent->setEnabled(!recent.isEmpty());
}

} // namespace carom
