#include "app/window/gamewindow.h"
#include "document/exportmark.h"
#include "tests/support/gamekit.h"
#include "widgets/render/marker.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;
using namespace carom::testing;

namespace {

QJsonDocument json(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8());
}
std::string pair()
{
    return Game{{{"a", box(), {100, 100}, {20, 0}, rule("bounce")}, {"b", box(10, 50), {120, 80}}}}.xml();
}

class CommandlineTest : public QObject {
    Q_OBJECT

private slots:
    void exitStatusesTellMisuseFromErrors()
    {
        const QString good = m_folder.write("good.xml", pair());
        const QString bad = m_folder.write("bad.xml", replaced(pair(), "bounce", "bonce"));
        const QString keys = m_folder.write("keys.txt", std::string("1 down nokey"));
        for (const auto& [arguments, status] :
             std::vector<std::pair<QStringList, int>>{{{"--version"}, 0},
                                                      {{"check", good}, 0},
                                                      {{"check", good, bad}, 1},
                                                      {{"check", "absent.xml"}, 2},
                                                      {{"check"}, 2},
                                                      {{"chekc"}, 2},
                                                      {{"absent.xml"}, 2},
                                                      {{"run", bad, "--frames", "1"}, 1},
                                                      {{"play", bad}, 1},
                                                      {{"export", bad, "-o", m_folder.path("out")}, 1},
                                                      {{"run", good}, 2},
                                                      {{"run", good, "--frames", "-1"}, 2},
                                                      {{"run", good, "--frames", "1", "--state", "no"}, 2},
                                                      {{"run", good, "--frames", "1", "--keys", keys}, 2},
                                                      {{"schema", "--for", "x"}, 2},
                                                      {{"explain", good, "a", "c", "--frame", "1"}, 2},
                                                      {{"shot", good, "-o", m_folder.path("s.png"), "--hit", "1"}, 2},
                                                      {{"test", good}, 2}}) {
            const Finished finished = runCarom(arguments);
            QVERIFY2(finished.status == status && finished.errors.isEmpty() == (status == 0),
                     qPrintable(arguments.join(' ') + finished.errors));
        }
        for (const char* name : {"play", "check", "run", "explain", "shot", "export", "schema", "hunt", "test"})
            CAROM_VERIFY_HAS(runCarom({name, "--help"}).output, QString("Usage: carom ") + name);
    }

    void jsonIsAsDocumentedInAnyLocale()
    {
        qputenv("LC_ALL", "de_DE.UTF-8");
        const QString game = m_folder.write("игра.xml", qt(pair()).replace("'b'", "'b\"&lt;é'").toStdString());
        const QStringList lines
            = runCarom({"run", game, "--frames", "1", "--trace"}).output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(json(lines[1]), json(projectFile("tests/data/frame.json").c_str()));
        QCOMPARE(json(runCarom({"run", game, "--frames", "9"}).output)["hits"].toInt(), 1);
        QCOMPARE(
            json(runCarom({"explain", game, "b\"<é", "a", "--frame", "1", "--json"}).output)["rules"][0].toObject(),
            json(R"({"owner": "a", "line": 3, "ran": true, "why": null})").object());
        QCOMPARE(json(runCarom({"explain", game, "a", "left", "--frame", "1", "--json"}).output)["reason"].toString(),
                 "no-rule");
        const QJsonObject problem
            = json(runCarom({"check", "--json", m_folder.write("bad.xml", replaced(pair(), "bounce", "bonce"))})
                       .output)[0]
                  .toObject();
        QCOMPARE(problem.keys(), QStringList({"code", "column", "file", "line", "message", "severity"}));
        QCOMPARE(problem["line"].toInt(), 3);
        const Finished hunted = runCarom({"hunt", game, "--runs", "2", "--json", "-o", m_folder.path("found")});
        QCOMPARE(hunted.status, 1);
        QCOMPARE(json(hunted.output)[0]["kind"].toString(), "escaped");
        QCOMPARE(runCarom({"test", json(hunted.output)[0]["recording"].toString()}).status, 1);
        qunsetenv("LC_ALL");
    }

    void aShotIsTheGamesSizeWithTheHitDrawn()
    {
        const QString game = m_folder.write("good.xml", pair());
        QCOMPARE(runCarom({"shot", game, "-o", m_folder.path("hit.png"), "--frame", "1", "--hit", "1"}).status, 0);
        QCOMPARE(runCarom({"shot", game, "-o", m_folder.path("plain.png")}).status, 0);
        const QImage plain(m_folder.path("plain.png"));
        QCOMPARE(plain.size(), QSize(400, 300));
        QVERIFY(plain.pixelColor(100, 100) == Qt::white && plain.pixelColor(99, 100) == Qt::black);
        QCOMPARE(QImage(m_folder.path("hit.png")).pixelColor(120, 127), ink::edge);
    }

    void playTakesKeys()
    {
        const auto game = compiled(handmade());
        GameWindow window(game, startingWorld(*game));
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window, patience));
        QTest::keyPress(&window, Qt::Key_Left);
        QTRY_VERIFY(window.world().bodies[0].position.x < 480);
    }

    void exportMendsSpellingsAndRefusesWhatNeedsCarom()
    {
        const Folder out;
        const auto exported = [&](const std::string& xml) {
            return runCarom({"export", m_folder.write("court.xml", xml), "-o", out.path(), "--for", "xmlgameengine"});
        };
        std::string sloppy = replaced(replaced(handmade(), ">true<", ">True<"), "\"space\"", "\"Space\"");
        sloppy
            = replaced(replaced(sloppy, "<width>80</width><height>40</height>", "<height>40</height><width>80</width>"),
                       "</window>\n", "</window>\n  <physics>classic</physics>\n");
        QCOMPARE(exported(sloppy).status, 0);
        QCOMPARE(qt(withoutExportMark(out.read("games/court.xml"))), qt(handmade()));
        QVERIFY(QFileInfo(out.path("assets/tuffy.ttf")).size() > 10'000);
        const auto isValid = [&](const QString& schema, const QString& game) {
            return run("xmllint", {"--noout", "--schema", schema, game}).status == 0;
        };
        QVERIFY(isValid(out.path("assets/xmlgameengine.xsd"), out.path("games/court.xml")));
        QVERIFY(!isValid(out.path("assets/xmlgameengine.xsd"), CAROM_SOURCE "/tests/data/everything.xml"));
        QVERIFY(isValid(out.write("carom.xsd", runCarom({"schema"}).output.toUtf8()),
                        CAROM_SOURCE "/tests/data/everything.xml"));

        const Finished refused
            = exported(replaced(replaced(handmade(), "color.red", "#ff0000"), "<bounce/>", "<bounce>0.5</bounce>"));
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.errors.count(QRegularExpression(R"(court.xml:\d+:\d+: error: .* needs Carom)")), 2);
        QCOMPARE(exported(replaced(handmade(), "state=\"won\"", "state=\"gone\"")).status, 1);
        QCOMPARE(qt(withoutExportMark(out.read("games/court.xml"))), qt(handmade()));
    }

    void aRecordingServesAsAKeysFileWithItsSeedAndState()
    {
        const QString game = CAROM_SOURCE "/samples/brick-breaker.xml";
        const QString keys = m_folder.write("keys", std::string("3 down left\n"));
        const QString recording = m_folder.write(
            "run.carom-test",
            std::string("carom-test 1\ngame g.xml\nseed 7\nstate playing\n3 down left\nexpect state won\n"));
        const auto trace = [&](const QStringList& more) {
            const Finished played = runCarom(QStringList{"run", game, "--frames", "9", "--trace"} + more);
            return played.status == 0 ? played.output : throw std::runtime_error(played.errors.toStdString());
        };
        QCOMPARE(trace({"--keys", recording}), trace({"--keys", keys, "--seed", "7", "--state", "playing"}));
        QCOMPARE(trace({"--keys", recording, "--seed", "2"}),
                 trace({"--keys", keys, "--seed", "2", "--state", "playing"}));
        QVERIFY(trace({"--keys", recording}) != trace({"--keys", recording, "--seed", "2"}));
    }

    void exportKeepsImagesApartAndInsideItsFolder()
    {
        const Folder source;
        const Folder out;
        std::vector<Thing> things;
        for (const char* path : {"a/art.png", "b/art.png", "assets/../../art.png"}) {
            const QString file = QDir::cleanPath(source.path("games/") + path);
            QDir().mkpath(QFileInfo(file).path());
            QImage picture(static_cast<int>(things.size()) + 1, 1, QImage::Format_RGB32);
            picture.fill(0);
            QVERIFY(picture.save(file));
            things.push_back({fmt::format("o{}", things.size()), fmt::format("<image><path>{}</path></image>", path)});
        }
        QDir().mkpath(source.path("games/assets"));
        out.write("in/assets/art.png", std::string("unrelated"));
        for (int times = 0; times < 2; ++times)
            QCOMPARE(
                runCarom({"export", source.write("games/art.xml", Game{things}.xml()), "-o", out.path("in")}).status,
                0);
        const LoadedGame copy(out.path("in/games/art.xml"));
        for (int at = 0; at < 3; ++at)
            QCOMPARE(copy.program()->objects[at].sprite->size.x, at + 1);
        QCOMPARE(out.read("in/assets/art.png"), "unrelated");
        QCOMPARE(std::pair(QDir(out.path(), "*", {}, QDir::AllEntries | QDir::NoDotAndDotDot).count(),
                           QDir(out.path("in/assets"), "*.png").count()),
                 (std::pair<uint, uint>(1, 4)));
    }

private:
    Folder m_folder;
};

CAROM_SUITE(CommandlineTest)

} // namespace

#include "tst_commandline.moc"
