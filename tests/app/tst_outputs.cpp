#include "document/exportmark.h"
#include "tests/support/driver.h"
#include "widgets/controls/chip.h"

#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>

using namespace carom;
using namespace carom::testing;

namespace {

std::string game(double x = 0, const std::string& shape = box())
{
    return Game{.things = {{"a", shape, {x, 0}}}, .inputs = key("r", "<reset/>")}.xml() + '\n';
}

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void exportReplacesOnlyItsOwnUnchangedFile_data()
    {
        QTest::addColumn<QByteArray>("there");
        QTest::addColumn<bool>("replaces");
        const QByteArray earlier = withExportMark(game(1));
        QTest::newRow("an export") << earlier << true;
        QTest::newRow("an export with another title") << withExportMark(replaced(game(1), "Test", "Old")) << true;
        QTest::newRow("an export in UTF-16") << withExportMark(game(1), {"UTF-16BE", true}) << true;
        QTest::newRow("hand-written, with the same title") << QByteArray::fromStdString(game(1)) << false;
        QTest::newRow("edited since") << QByteArray(earlier).replace("<x>1", "<x>3") << false;
        QTest::newRow("added to since") << QByteArray(earlier + "<!-- mine -->\n") << false;
        QTest::newRow("other line ends since") << QByteArray(earlier).replace("\n", "\r\n") << false;
        QTest::newRow("empty") << QByteArray() << false;
    }

    void exportReplacesOnlyItsOwnUnchangedFile()
    {
        QFETCH(const QByteArray, there);
        QFETCH(const bool, replaces);
        const Folder folder;
        const QString copy = folder.write("out/games/g.xml", there);
        const QStringList command{"export", folder.write("g.xml", game(2)), "-o", folder.path("out")};
        QCOMPARE(runCarom(command).status, replaces ? 0 : 2);
        QCOMPARE(readFile(copy), replaces ? withExportMark(game(2)) : there);
        QCOMPARE(runCarom(command + QStringList{"--force"}).status, 0);
        QCOMPARE(readFile(copy), withExportMark(game(2)));
    }

    void theMarkSuitsAPageAndIsNeverDoubled()
    {
        const Folder folder;
        const QByteArray page = withExportMark("<!doctype html><title>One</title>");
        QCOMPARE(withExportMark(page.toStdString()), page);
        QCOMPARE(occupantOf(folder.path("g.html"), page), Occupant::None);
        QCOMPARE(occupantOf(folder.write("g.html", page), page), Occupant::Same);
        QCOMPARE(occupantOf(folder.path("g.html"), withExportMark("<title>Two</title>")), Occupant::EarlierExport);
    }

    void theWindowAsksBeforeReplacingAnyOtherFile()
    {
        Driver app(game(2));
        const auto exportAgain = [&] {
            app.willAnswer(app.folder.path());
            app.press("Ctrl+E");
        };
        const QString copy = app.folder.write("games/game.xml", withExportMark(game(1)));
        exportAgain();
        QCOMPARE(readFile(copy), withExportMark(game(2)));
        app.folder.write("games/game.xml", game(1));
        exportAgain();
        CAROM_VERIFY_HAS(app.notices(), "is there already");
        QCOMPARE(app.folder.read("games/game.xml"), game(1));
        app.click("Replace it");
        QCOMPARE(readFile(copy), withExportMark(game(2)));
    }

    void theWindowMendsWhatOthersRefuse()
    {
        Driver app(game() + "<!-- a -- b -->");
        const auto status = [&] { return static_cast<Chip*>(app.control("portability"))->caption(); };
        QCOMPARE(status(), "Runs in XMLGameEngine once exported");
        app.click("portability");
        app.click("fix problem");
        QCOMPARE(app.text(), game() + "<!-- a == b -->");
        QCOMPARE(status(), "Runs in XMLGameEngine");
    }

    void anAccentIsExportedAndSavedAsDeclared()
    {
        Driver app("<?xml version='1.0' encoding='ISO-8859-1'?>" + game());
        app.editor.apply("type", Edit({0, app.text().size()}, replaced(app.text(), "Test", "Café")));
        app.willAnswer(app.folder.path());
        app.press("Ctrl+E Ctrl+S");
        for (const char* file : {"games/game.xml", "game.xml"})
            QVERIFY2(readFile(app.folder.path(file)).contains("'Caf\xE9'"), file);
    }

    void noOutputReplacesAnInput()
    {
        const Folder folder;
        const QString image = folder.path("art.png");
        QImage picture(2, 2, QImage::Format_RGB32);
        picture.fill(0);
        QVERIFY(picture.save(image));
        const QString path = folder.write("games/g.xml", game(0, "<image><path>art.png</path></image>"));
        const QString keys = folder.write("keys", std::string("1 down r\n"));
        const auto contents = [&] { return QByteArrayList{readFile(path), readFile(image), readFile(keys)}; };
        const QByteArrayList before = contents();
        QVERIFY(QFile::link(path, folder.path("soft.png")) && QFile::link(folder.path("games"), folder.path("alias")));
        std::filesystem::create_hard_link(path.toStdString(), folder.path("hard.png").toStdString());
        QVERIFY(QDir().mkpath(folder.path("out/games")) && QFile::link(image, folder.path("out/games/g.xml")));

        std::vector<QStringList> commands{{"export", path, "-o", folder.path(), "--force"},
                                          {"export", path, "-o", folder.path("out"), "--force"}};
        for (const char* output : {"games/g.xml", "alias/g.xml", "soft.png", "hard.png", "games/../art.png", "keys"})
            commands.push_back({"shot", path, "--keys", keys, "-o", folder.path(output)});
        for (const QStringList& command : commands) {
            const Finished finished = runCarom(command);
            CAROM_VERIFY_HAS(finished.errors, "would destroy the input");
            QCOMPARE(finished.status, 2);
            QCOMPARE(contents(), before);
        }
    }

    void aGameThatIsInPlaceAlreadyIsLeftAlone()
    {
        const Folder folder;
        const QString path = folder.write("games/g.xml", game());
        QCOMPARE(runCarom({"export", path, "-o", folder.path(), "--for", "xmlgameengine"}).status, 0);
        QCOMPARE(folder.read("games/g.xml"), game());
        QVERIFY(QFileInfo::exists(folder.path("assets/tuffy.ttf")));
    }

    void aPipeStaysAPipe()
    {
        const Folder folder;
        const QString path = folder.write("g.xml", game());
        const QString pipe = folder.path("games/g.xml");
        QVERIFY(QDir().mkpath(folder.path("games")) && mkfifo(qPrintable(pipe), 0600) == 0);
        CAROM_VERIFY_HAS(runCarom({"shot", path, "-o", pipe}).errors, "nothing is reading it");
        CAROM_VERIFY_HAS(runCarom({"export", path, "-o", folder.path(), "--force"}).errors, "a pipe or a device");
        QCOMPARE(runCarom({"export", path, "-o", pipe}).status, 2);

        QFile reader;
        QVERIFY(reader.open(open(qPrintable(pipe), O_RDONLY | O_NONBLOCK), QFile::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(runCarom({"shot", path, "-o", pipe}).status, 0);
        QCOMPARE(QImage::fromData(reader.readAll()).size(), QSize(400, 300));
        QVERIFY(std::filesystem::is_fifo(pipe.toStdString()));
    }
};

CAROM_SUITE(OutputsTest)

} // namespace

#include "tst_outputs.moc"
