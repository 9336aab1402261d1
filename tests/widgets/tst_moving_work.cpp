#include "editing/rename.h"
#include "tests/support/driver.h"

#include <QClipboard>

using namespace carom;
using namespace carom::testing;

namespace {

std::string withConstants(const Game& game, const std::string& constants)
{
    return replaced(game.xml(), "<variable name='unit'>1</variable>", constants);
}

std::string sized(const std::string& width)
{
    return "<rectangle><width>" + width + "</width><height>30</height></rectangle>";
}

std::string picture(const std::string& path)
{
    return "<image><path>" + path + "</path></image>";
}

void paint(const Folder& folder, const QString& name, int width)
{
    QImage image(width, 20, QImage::Format_ARGB32);
    image.fill(Qt::red);
    if (!image.save(folder.write(name, QByteArray())))
        throw std::runtime_error("the image cannot be written");
}

void open(Driver& app, const QString& path)
{
    app.editor.open(decode(readFile(path)), path);
    app.command("Level");
}

/// Cutting, pasting, grouping, renaming and saving elsewhere.
class MovingWorkTest : public QObject {
    Q_OBJECT

private slots:
    void cutThenPasteGivesTheSameGame_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("with keys, a condition, rules and a text") << "paddle";
        QTest::newRow("a grid") << "wall";
        QTest::newRow("with a random value") << "ball";
    }

    void cutThenPasteGivesTheSameGame()
    {
        QFETCH(QString, name);
        Driver app(handmade());
        app.select(name == "wall" ? "wall.1.1" : name.toStdString());
        app.press("Ctrl+X");
        QVERIFY(!qt(app.text()).contains("name=\"" + name));
        app.press("Ctrl+V");
        QCOMPARE(qt(app.text()), qt(handmade()));
        QCOMPARE(app.selected(), QStringList{name});

        app.press("Ctrl+X");
        const std::size_t title = app.text().find("Caf");
        app.editor.apply("retitle", Edit({title, title}, "My "));
        app.press("Ctrl+V");
        QCOMPARE(qt(app.text()), qt(replaced(handmade(), "Caf", "My Caf")));
        app.press("Ctrl+V");
        QCOMPARE(app.selected(), QStringList{name + '2'});
        QCOMPARE(qt(app.text()).count("<input "), qt(handmade()).count("<input "));
        QCOMPARE(qt(app.text()).count("name=\"margin"), 1);
    }

    void aPasteFollowsWhatWasRenamedSinceTheCut_data()
    {
        QTest::addColumn<QString>("cut");
        QTest::addColumn<QString>("renamed");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a constant") << "paddle" << "name=\"margin\"" << "gap" << "<width>gap*4</width>";
        QTest::newRow("an object") << "ball" << "name=\"paddle\"" << "bat" << "<dec variable=\"bat.score\"/>";
        QTest::newRow("its variable") << "ball" << "name=\"score\"" << "n" << "<dec variable=\"paddle.n\"/>";
        QTest::newRow("to the cut one's name") << "paddle" << "name=\"ball\"" << "paddle" << "<number>paddle2.score<";
    }

    void aPasteFollowsWhatWasRenamedSinceTheCut()
    {
        QFETCH(QString, cut);
        QFETCH(QString, renamed);
        QFETCH(QString, name);
        QFETCH(QString, expected);
        Driver app(handmade());
        app.select(cut.toStdString());
        app.press("Ctrl+X");
        app.editor.apply("rename",
                         editing::rename(app.editor.tree().elementAround(app.text().find(renamed.toStdString())),
                                         name.toStdString()));
        app.press("Ctrl+V");
        QCOMPARE(app.problems(), "");
        CAROM_VERIFY_HAS(qt(app.text()), expected);
        QCOMPARE(qt(app.text()).count('<'), qt(handmade()).count('<'));
    }

    void aPasteSaysWhatItCannotPutBack()
    {
        Driver app(handmade());
        app.select("paddle");
        app.press("Ctrl+X");
        const std::size_t number = app.text().find("<number>") + std::strlen("<number>");
        app.editor.apply("edit", Edit({number, number}, "4"));
        app.press("Ctrl+V");
        CAROM_VERIFY_HAS(app.notices(), "could be put back");
    }

    void whatIsPastedInAnotherGameIsAsItWas_data()
    {
        QTest::addColumn<QString>("width");
        QTest::addColumn<QString>("constants");
        QTest::addColumn<QString>("hostConstants");
        const auto constant = [](const QString& name, const QString& value) {
            return QString("<variable name='%1'>%2</variable>").arg(name, value);
        };
        const QString spare = constant("spare", "1");
        QTest::newRow("the same name") << "w" << constant("w", "120") << constant("w", "30");
        QTest::newRow("in other letters") << "W" << constant("w", "120") << constant("W", "30");
        QTest::newRow("the same words") << "w" << constant("u", "60") + constant("w", "u * 2")
                                        << constant("u", "5") + constant("w", "u * 2");
        QTest::newRow("the next name too") << "w" << constant("w", "120") << constant("w", "30") + constant("w2", "9");
        QTest::newRow("defined later") << "w" << constant("w", "u * 2") + constant("u", "60") << spare;
        QTest::newRow("the window") << "window.right * 0.3" << spare << spare;
        QTest::newRow("an object left behind") << "other.width * 12" << spare << spare;
        QTest::newRow("hiding the host's size") << "wall.width" << constant("wall.width", "120") << spare;
    }

    void whatIsPastedInAnotherGameIsAsItWas()
    {
        QFETCH(QString, width);
        QFETCH(QString, constants);
        QFETCH(QString, hostConstants);
        const Thing bat{.name = "bat",
                        .shape = sized(width.toStdString()),
                        .at = {100, 100},
                        .actions = action("go", "<move direction='left'>2</move>")};
        Driver app(withConstants({.things = {bat, {.name = "other"}}, .inputs = drive("left", "bat", "go")},
                                 constants.toStdString()));
        app.select("bat");
        app.press("Ctrl+C");
        const Game host{.things = {{.name = "wall"}, {.name = "shadow", .shape = sized("wall.width")}},
                        .window = {800, 600}};
        open(app, app.folder.write("host.xml", withConstants(host, hostConstants.toStdString())));
        app.press("Ctrl+V Ctrl+V");
        QVERIFY2(app.editor.isPlayable(), qPrintable(app.problems()));
        QCOMPARE(app.body("bat").size, Vec2(120, 30));
        QCOMPARE(app.body("bat2").size, Vec2(120, 30));
        QCOMPARE(app.body("shadow").size.x, 10);
        QCOMPARE(Play(app.text(), "1 down left").frames(5)["bat"].position, Vec2(90, 100));
    }

    void imagesAreStillFoundFromAnotherFolder()
    {
        Driver app(Game{.things = {{.name = "a"}}}.xml());
        paint(app.folder, "one/art/hero.png", 40);
        paint(app.folder, "two/deep/art/hero.png", 7);
        const Game game{.things = {{.name = "hero", .shape = picture("art/hero.png"), .at = {100, 100}}}};
        open(app, app.folder.write("one/game.xml", game.xml()));
        app.select("hero");
        app.press("Ctrl+X");
        app.willAnswer(app.folder.path("three/cut.xml"));
        app.folder.write("three/empty", QByteArray());
        app.press("Ctrl+Shift+S");
        app.press("Ctrl+V");
        QCOMPARE(app.body("hero").size.x, 40);
        app.press("Ctrl+C");
        app.willAnswer(app.folder.path("two/deep/saved.xml"));
        app.press("Ctrl+Shift+S");
        QVERIFY(!app.editor.document().isModified());
        QCOMPARE(LoadedGame(app.folder.path("two/deep/saved.xml")).program()->objects[0].sprite->size.x, 40);

        open(app, app.folder.write("two/deep/host.xml", Game{.things = {{.name = "a"}}}.xml()));
        app.press("Ctrl+V");
        QCOMPARE(app.body("hero").size.x, 40);
    }

    void groupingAsksBeforeItChangesTheOrder()
    {
        const std::string xml = Game{.things = {{.name = "a", .at = {50, 50}},
                                                {.name = "between", .at = {100, 50}},
                                                {.name = "b", .at = {150, 50}}}}
                                    .xml();
        Driver app(xml);
        app.select("a");
        app.click(app.centreOf("b"), Qt::ShiftModifier);
        app.press("Ctrl+G");
        QCOMPARE(app.text(), xml);
        CAROM_VERIFY_HAS(app.notices(), "'between' lies between");
        app.click("Group anyway");
        QCOMPARE(app.selected(), QStringList{"group1"});
    }

    void aRenameKeepsRandomValuesAndSaysThatRecordingsWillDiffer()
    {
        Driver app(handmade());
        const Vec2 start = app.body("ball").position;
        app.select("ball");
        app.fill("object@name", "orb");
        QCOMPARE(app.body("orb").position, start);
        CAROM_VERIFY_HAS(app.notices(), "saved recordings");
        app.click("Draw them now");
        QVERIFY(app.body("orb").position != start);
        QCOMPARE(app.body("orb").position, Play(app.text())["orb"].position);
    }
};

CAROM_SUITE(MovingWorkTest)

} // namespace

#include "tst_moving_work.moc"
