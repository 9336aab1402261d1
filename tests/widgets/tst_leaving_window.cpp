#include "tests/support/driver.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QMessageBox>
#include <QTimer>
#include <QWindow>

using namespace carom;
using namespace carom::testing;

namespace {

/// Gives one answer to every message box, and keeps their questions. `NoButton` presses Escape.
class Answerer {
public:
    explicit Answerer(QMessageBox::StandardButton answer)
    {
        m_timer.callOnTimeout([this, answer] {
            auto* prompt = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (!prompt)
                return;
            questions << prompt->text();
            if (answer == QMessageBox::NoButton)
                QTest::keyClick(prompt, Qt::Key_Escape);
            else
                QTest::mouseClick(prompt->button(answer), Qt::LeftButton);
        });
        m_timer.start(10);
    }

    QStringList questions;

private:
    QTimer m_timer;
};

void makeAChange(Driver& app)
{
    app.select("paddle");
    app.press("Up");
}

class LeavingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedChangesAreAskedAbout_data()
    {
        QTest::addColumn<bool>("quits");
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        QTest::addColumn<bool>("saves");
        QTest::addColumn<bool>("leaves");
        for (const auto& [way, quits] : {std::pair("quit", true), std::pair("open another game", false)}) {
            QTest::addRow("%s, Save", way) << quits << QMessageBox::Save << true << true;
            QTest::addRow("%s, Discard", way) << quits << QMessageBox::Discard << false << true;
            QTest::addRow("%s, Cancel", way) << quits << QMessageBox::Cancel << false << false;
            QTest::addRow("%s, Escape", way) << quits << QMessageBox::NoButton << false << false;
        }
    }
    void unsavedChangesAreAskedAbout()
    {
        QFETCH(bool, quits);
        QFETCH(QMessageBox::StandardButton, answer);
        QFETCH(bool, saves);
        QFETCH(bool, leaves);
        Driver app(handmade());
        makeAChange(app);
        const std::string edited = app.text();
        QVERIFY(edited != handmade());
        const std::string other = Game{{{"a"}}}.xml();

        const Answerer user(answer);
        if (!quits)
            app.willAnswer(app.folder.write("other.xml", other));
        app.press(quits ? "Ctrl+Q" : "Ctrl+O");

        QCOMPARE(user.questions, {"Save the changes to game.xml?"});
        QCOMPARE(qt(app.folder.read("game.xml")), qt(saves ? edited : handmade()));
        QCOMPARE(app.window.isVisible(), !(quits && leaves));
        QCOMPARE(qt(app.text()), qt(leaves && !quits ? other : edited));
        QVERIFY(leaves || app.window.isWindowModified());
    }

    void nothingIsAskedWithoutChanges_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("saved") << "Ctrl+S";
        QTest::newRow("undone") << "Ctrl+Z";
    }
    void nothingIsAskedWithoutChanges()
    {
        QFETCH(QString, keys);
        Driver app(handmade());
        makeAChange(app);
        app.press(keys);
        const Answerer user(QMessageBox::Cancel);
        app.press("Ctrl+Q");
        QCOMPARE(user.questions, QStringList());
        QVERIFY(!app.window.isVisible());
    }

    void aGameWithoutAFileIsSavedWhereTheUserSays()
    {
        Driver app;
        QVERIFY(app.window.files().openBuiltIn(":/templates/carom.xml"));
        const std::string edited = "<!-- mine -->";
        const std::size_t end = app.text().size();
        app.editor.document().apply("comment", Edit{{end, end}, edited});
        const Answerer user(QMessageBox::Save);
        app.willAnswer(app.folder.path("new.xml"));
        app.press("Ctrl+Q");
        QCOMPARE(user.questions, {"Save the changes to untitled.xml?"});
        QVERIFY(app.folder.read("new.xml").ends_with(edited));
        QVERIFY(!app.window.isVisible());
    }

    void aFloatingPanelComesBackAboveTheWindow()
    {
        Driver app(handmade());
        app.undock(*app.window.findChild<QDockWidget*>("Inspector panel")->widget());
        QVERIFY(app.window.close());

        MainWindow again;
        auto* panel = again.findChild<QDockWidget*>("Inspector panel");
        bool windowCameFirst = false;
        connect(panel, &QDockWidget::visibilityChanged, &app.window, [&](bool visible) {
            if (visible && panel->isFloating())
                windowCameFirst = again.isVisible();
        });
        QVERIFY(again.files().open(app.folder.path("game.xml")));
        panel->disconnect(&app.window);
        QVERIFY(windowCameFirst && panel->isVisible());
        QCOMPARE(panel->windowHandle()->transientParent(), again.windowHandle());
    }

    void aNoticeAboutAGameGoesWithIt()
    {
        Driver app(handmade());
        emit app.editor.noticed({"An offer of recovery", Notice::Tone::Question, {}, "a copy"});
        app.select("ball");
        app.fill("object@name", "orb");
        CAROM_VERIFY_HAS(app.notices(), "Random values stay");
        const Answerer user(QMessageBox::Discard);
        QVERIFY(app.window.files().open(app.folder.write("other.xml", handmade())));
        QCOMPARE(app.notices(), "An offer of recovery");
    }

    void theOfferToUndoGoesWithTheNextStep_data()
    {
        QTest::addColumn<bool>("undoes");
        QTest::newRow("undo") << true;
        QTest::newRow("another edit") << false;
    }
    void theOfferToUndoGoesWithTheNextStep()
    {
        QFETCH(bool, undoes);
        Driver app(handmade());
        app.select("ball");
        app.press("Del");
        CAROM_VERIFY_HAS(app.notices(), "Also cleaned up");
        if (undoes)
            app.press("Ctrl+Z");
        else
            makeAChange(app);
        QVERIFY(!app.notices().contains("Also cleaned up"));
    }

    void aWarningOfErrorsGoesWithThem()
    {
        const std::string good = Game{{{"a", box(), {123, 100}}}}.xml();
        Driver app(good);
        const std::size_t at = good.find(">123<") + 1;
        app.editor.document().apply("break", Edit{{at, at}, "nothing + "});
        app.press("Ctrl+S");
        CAROM_VERIFY_HAS(app.notices(), "Saved, but the game has errors");
        app.press("Ctrl+Z Ctrl+S");
        QCOMPARE(app.notices(), "");
    }

    void aSaveThatFailsKeepsTheWindowOpen()
    {
        Driver app;
        QVERIFY(app.window.files().open(app.folder.write("gone/game.xml", handmade())));
        app.settle();
        makeAChange(app);
        // A file in the folder's place stops any user, root too, from writing there.
        QVERIFY(QDir(app.folder.path("gone")).removeRecursively());
        app.folder.write("gone", QByteArray());
        const Answerer user(QMessageBox::Save);
        app.press("Ctrl+Q");
        QCOMPARE(user.questions.size(), 1);
        QVERIFY(app.window.isVisible() && app.window.isWindowModified());
    }
};

CAROM_SUITE(LeavingWindowTest)

} // namespace

#include "tst_leaving_window.moc"
