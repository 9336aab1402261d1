#include "document/merge.h"
#include "tests/support/driver.h"
#include "widgets/controls/chip.h"
#include "widgets/panels/xmlview.h"

#include <QDockWidget>
#include <QLabel>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>
#include <QToolTip>

using namespace carom;
using namespace carom::testing;

namespace {

/// Counts how often a clash has been asked about. A save asks, and then the watch does, which starts the answers anew.
class Questions : public QObject {
public:
    explicit Questions(Editor& editor)
    {
        connect(&editor, &Editor::noticed, this,
                [this](const Notice& notice) { count += notice.tone == Notice::Tone::Question ? 1 : 0; });
    }

    int count = 0;
};

class SafetyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanDocumentReloadsKeepingSelectionViewAndRun()
    {
        Driver app(handmade());
        app.select("paddle");
        app.press("F10 F10 F10");
        const Vec2 origin = app.bench.canvas->camera().origin;
        const QString path = app.folder.path("game.xml");
        const std::vector<std::function<void(const std::string&)>> waysToSave{
            [&](const std::string& text) { app.folder.write("game.xml", text); },
            [&](const std::string& text) { writeFile(path, text.c_str()); },
            [&](const std::string& text) { // as git does
                QFile::remove(path);
                QTest::qWait(200);
                app.folder.write("game.xml", text);
            },
            [&](const std::string& text) { // in two halves
                app.folder.write("game.xml", text.substr(0, 2000));
                QTest::qWait(300);
                app.folder.write("game.xml", text);
            }};
        for (const auto& save : waysToSave) {
            const int steps = app.undoSteps();
            const std::string text = replaced(app.text(), "<objects>", "<objects><!-- more -->");
            save(text);
            QTRY_COMPARE(qt(app.text()), qt(text));
            QCOMPARE(app.undoSteps(), steps + 1);
            QVERIFY(!app.window.isWindowModified());
        }
        app.settle();
        QVERIFY(app.selected() == QStringList{"paddle"} && app.player.moment().frame == 3
                && app.bench.canvas->camera().origin == origin);
    }

    void changesThatDoNotTouchAreMergedAsOneStep()
    {
        Driver app(handmade());
        app.select("paddle");
        app.press("Up");
        const std::string ours = app.text();
        app.folder.write("game.xml", replaced(handmade(), "color.red", "color.cyan"));
        QTRY_COMPARE(qt(app.text()), qt(replaced(ours, "color.red", "color.cyan")));
        QVERIFY(app.window.isWindowModified());
        app.press("Ctrl+Z");
        QCOMPARE(qt(app.text()), qt(ours));
    }

    void aConflictAsksAndOverwritesNeitherSide()
    {
        for (const bool keepOurs : {true, false}) {
            Driver app(handmade());
            app.select("paddle");
            app.press("Up");
            const std::string ours = app.text();
            const std::string theirs = replaced(replaced(handmade(), "420", "77"), "color.red", "color.cyan");
            const Questions asked(app.editor);
            app.folder.write("game.xml", theirs);
            app.press("Ctrl+S"); // before the change has even been noticed
            QVERIFY(app.text() == ours && app.folder.read("game.xml") == theirs);
            QTRY_VERIFY(asked.count >= 2);
            app.click(keepOurs ? "Mine" : "The file's");
            app.press("Ctrl+S");
            QCOMPARE(qt(app.folder.read("game.xml")),
                     qt(keepOurs ? replaced(ours, "color.red", "color.cyan") : theirs));
        }
    }

    void aChangeOnDiskDisturbsNoTyping()
    {
        Driver app(handmade());
        std::string disk = handmade();
        const auto changeOnDisk = [&] {
            disk = replaced(replaced(disk, "<objects>", "<objects><!-- above -->"), "</states>",
                            "<!-- below --></states>");
            const auto comments = qt(app.text()).count("<!--");
            app.folder.write("game.xml", disk);
            return QTest::qWaitFor([&] { return qt(app.text()).count("<!--") == comments + 2; }, patience);
        };
        app.select("paddle");
        app.click("object@name");
        app.press("End");
        app.type("_a");
        QVERIFY(changeOnDisk());
        app.type("b");
        app.press("Return");
        QCOMPARE(app.selected(), {"paddle_ab"});

        app.press("Ctrl+4");
        app.bench.xml->reveal(app.text().find("420") + 3);
        app.type("1");
        QVERIFY(changeOnDisk());
        app.type("2");
        CAROM_VERIFY_HAS(qt(app.text()), "42012");
    }

    void eachClashIsShownAndSettledByItself()
    {
        Driver app(handmade());
        app.editor.apply(
            "Two changes",
            difference(handmade(), replaced(replaced(handmade(), "420", "11"), "color.red", "color.blue")));
        const Questions asked(app.editor);
        app.folder.write("game.xml", replaced(replaced(handmade(), "420", "77"), "color.red", "color.cyan"));
        app.press("Ctrl+S");
        CAROM_VERIFY_HAS(app.notices(), "Not saved");
        QTRY_VERIFY(asked.count >= 2);
        for (const char* which : {"(1 of 2)", "(2 of 2)"}) {
            CAROM_VERIFY_HAS(app.notices(), which);
            app.click(app.notices().contains("color.cyan") ? "The file's" : "Mine");
        }
        QCOMPARE(qt(app.text()), qt(replaced(replaced(handmade(), "420", "11"), "color.red", "color.cyan")));
    }

    void aHalfTypedFileCostsNeitherSideItsEdits()
    {
        const auto theirs = [](const std::string& text, const char* typed) {
            return replaced(replaced(text, "color.red", "color.cyan"), "<objects>", std::string("<objects>") + typed);
        };
        for (const bool waits : {true, false}) {
            Driver app(handmade());
            app.select("paddle");
            app.press("Up");
            const std::string ours = app.text();

            app.folder.write("game.xml", theirs(handmade(), "<obj"));
            app.press("Ctrl+S");
            CAROM_VERIFY_HAS(app.notices(), "not well-formed at line");
            QVERIFY(app.text() == ours && app.folder.read("game.xml") == theirs(handmade(), "<obj"));
            if (!waits) {
                app.click("Merge it now");
                QCOMPARE(qt(app.text()), qt(theirs(ours, "<obj")));
            }
            app.folder.write("game.xml", theirs(handmade(), "<!-- done -->"));
            QTRY_COMPARE(qt(app.text()), qt(theirs(ours, "<!-- done -->")));
        }
    }

    void aClashInAHalfTypedFileDropsOnlyTheLinesThatClash()
    {
        Driver app(handmade());
        app.select("paddle");
        app.press("Up");
        const auto broken = [](const std::string& text) { return replaced(text, "<objects>", "<objects><obj"); };
        const std::string ours = app.text();
        app.folder.write("game.xml", broken(replaced(handmade(), "420", "77")));
        app.press("Ctrl+S");
        CAROM_VERIFY_HAS(app.notices(), "419");
        CAROM_VERIFY_HAS(app.notices(), "77");
        app.click("Mine");
        QCOMPARE(qt(app.text()), qt(broken(ours)));
    }

    void aDeletedFileOrAFailedSaveLosesNothing()
    {
        Driver app(handmade());
        QVERIFY(QDir(app.folder.path()).removeRecursively());
        QTRY_VERIFY(app.window.isWindowModified());
        app.press("Ctrl+S");
        CAROM_VERIFY_HAS(app.notices(), "choose another folder");
        QVERIFY(app.window.isWindowModified() && QDir().mkpath(app.folder.path()));
        app.press("Ctrl+S");
        QCOMPARE(qt(app.folder.read("game.xml")), qt(handmade()));
    }

    void aBusyFolderPutsOffNoNews()
    {
        Driver app(handmade());
        QTimer neighbour;
        neighbour.callOnTimeout([&] { QFile::remove(app.folder.write("other.tmp", std::string("x"))); });
        neighbour.start(10);
        const std::string text = replaced(handmade(), "color.red", "color.cyan");
        app.folder.write("game.xml", text);
        QTRY_COMPARE(qt(app.text()), qt(text));
        QVERIFY(QFile::remove(app.folder.path("game.xml")));
        QTRY_VERIFY(app.window.isWindowModified());
    }

    void whatIsMissingOrUnknownShowsSurvivesASaveAndReloads()
    {
        const std::string xml
            = Game{{{"a", "<image><path>art.png</path></image>", {50, 50}}, {"b", "<hexagon sides='6'/>", {200, 50}}}}
                  .xml();
        Driver app(xml);
        QCOMPARE(app.problems().count("error"), 2);
        app.press("F5");
        QVERIFY(!app.player.isPlaying());
        app.select("b");
        app.press("Right Ctrl+S");
        QCOMPARE(qt(app.folder.read("game.xml")), qt(replaced(xml, "<x>200", "<x>201")));
        for (const int width : {5, 9}) {
            QImage picture(width, 7, QImage::Format_RGB32);
            picture.fill(Qt::red);
            QVERIFY(picture.save(app.folder.path("art.png")));
            QTRY_COMPARE(app.body("a").size.x, width);
        }
    }

    void killedWhileEditingTheNextStartOffersTheWork()
    {
        QProcess victim;
        victim.setProcessEnvironment([] {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("CAROM_VICTIM_DATA", environment.value("XDG_DATA_HOME"));
            return environment;
        }());
        victim.start(QCoreApplication::applicationFilePath(), {"safety_window", "editUntilKilled"});
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                          "*.json");
        QTRY_COMPARE(QDir(copies.path(), "*.json").count(), 1);
        QVERIFY(Recovery::abandoned().empty()); // it is not ours to take while its editor lives
        victim.kill();
        QVERIFY(victim.waitForFinished(patience));

        Driver app;
        app.window.files().offerRecovery();
        CAROM_VERIFY_HAS(app.notices(), "an untitled game");
        QVERIFY(Recovery::abandoned().empty());
        app.click("Restore");
        QVERIFY(app.window.isWindowModified() && app.player.program().objectNamed("ball") != noObject);
        app.willAnswer(app.folder.path("saved.xml"));
        app.press("Ctrl+S");
        QCOMPARE(QDir(copies.path(), "*.json").count(), 0);
    }

    void editUntilKilled()
    {
        if (!qEnvironmentVariableIsSet("CAROM_VICTIM_DATA"))
            QSKIP("This is the other process of the test before.");
        qputenv("XDG_DATA_HOME", qgetenv("CAROM_VICTIM_DATA"));
        Driver app;
        app.click("New game");
        app.place("Ball", {100, 100});
        QTest::qWait(patience);
        QFAIL("It was not killed.");
    }

    void markupInANameStaysText()
    {
        Driver app(Game{{{"&lt;b>x&amp;y&lt;/b>",
                          box(40, 40),
                          {100, 100},
                          {5, 0},
                          rule("bounce", "class='&lt;i>'") + edgeRule("all", "bounce")}}}
                       .xml());
        app.select("<b>x&y</b>");
        app.press("F11 F9 F7");
        int shown = 0;
        for (const QWidget* each : app.window.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(each);
            const bool names = label && label->text().contains("<b>x&y</b>");
            shown += names ? 1 : 0;
            QVERIFY(!names || label->textFormat() == Qt::PlainText);
            QVERIFY2(!each->toolTip().contains("<b>x") && !each->toolTip().contains("<i>"),
                     qPrintable(each->toolTip()));
        }
        QVERIFY(shown >= 3);
    }

    void theLevelStillDrawsAfterItsContextIsReplaced()
    {
        Driver app(handmade());
        const auto brick = [&] {
            return app.bench.canvas->grabFramebuffer().pixelColor(
                app.bench.canvas->camera().toView(app.centreOf("wall.1.1")).toPoint());
        };
        QCOMPARE(brick(), Qt::red);
        app.bench.docks().front()->setFloating(true);
        QWidget* home = app.bench.canvas->parentWidget();
        app.bench.canvas->setParent(nullptr);
        app.bench.canvas->show();
        QVERIFY(QTest::qWaitForWindowExposed(app.bench.canvas, patience));
        QCOMPARE(brick(), Qt::red);
        QCOMPARE(app.bench.canvas->drawCalls(), 1);
        app.bench.canvas->setParent(home);
    }
};

CAROM_SUITE(SafetyWindowTest)

} // namespace

#include "tst_safety_window.moc"
