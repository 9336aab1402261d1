#include "tests/support/monkey.h"
#include "widgets/panels/xmlview.h"

using namespace carom;
using namespace carom::testing;

namespace {

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// CAROM_MONKEY_SEEDS asks for more of them.
    void undoingEverythingGivesTheSameBytes_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("CAROM_MONKEY_SEEDS"), 4); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void undoingEverythingGivesTheSameBytes()
    {
        QFETCH(int, seed);
        const std::array games{handmade(), projectFile("tests/data/everything.xml"),
                               qt(handmade()).replace("\n", "\r\n").replace("the player", "🏓 игрок").toStdString(),
                               projectFile("samples/lander.xml")};
        const std::string& original = games[seed % games.size()];
        Driver app(original, {1100, 750});
        app.command("Fit the game");
        Monkey monkey(app, seed);
        for (int step = 0; step < 250; ++step) {
            monkey.act();
            if (app.bench.xml->isVisible())
                QVERIFY2(app.bench.xml->toPlainText() == qt(app.text()).replace("\r\n", "\n"),
                         qPrintable("the XML tab shows another text after\n" + monkey.diary().right(900)));
        }
        monkey.stop();

        Document& document = app.editor.document();
        QVERIFY(!document.isPreviewing());
        QVERIFY(document.undoStack().count() > 0);
        const QByteArray edited = document.bytes();
        const int steps = app.undoSteps();
        for (int step = 0; step < steps; ++step)
            document.undo();
        QCOMPARE(document.bytes(), QByteArray::fromStdString(original));
        for (int step = 0; step < steps; ++step)
            document.redo();
        QCOMPARE(document.bytes(), edited);
        QCOMPARE(qt(app.folder.read("game.xml")), qt(original));
    }
};

CAROM_SUITE(MonkeyTest)

} // namespace

#include "tst_monkey.moc"
