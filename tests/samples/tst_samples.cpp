#include "compiler/exporter.h"
#include "tests/support/gamekit.h"
#include "tests/support/reference.h"

#include <QDir>
#include <QRegularExpression>

using namespace carom;
using namespace carom::testing;

namespace {

QFileInfoList samples()
{
    return QDir(CAROM_SOURCE "/samples").entryInfoList({"*.xml"});
}

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsCleanAndItsRecordingWinsIt()
    {
        QCOMPARE(samples().size(), 7);
        for (const QFileInfo& sample : samples()) {
            const LoadedGame game(sample.filePath());
            QVERIFY(game.isPlayable());
            if (sample.baseName() == "collision-lab")
                continue;
            QCOMPARE(qt(game.describe(Severity::Warning)), "");
            const QString recording = "tests/recordings/" + sample.baseName() + ".carom-test";
            CAROM_VERIFY_HAS(qt(projectFile(recording)), "expect state won");
            const Finished played = runCarom({"test", CAROM_SOURCE "/" + recording});
            QVERIFY2(played.status == 0, qPrintable(played.output + played.errors));
        }
    }

    void aHuntFindsNothingButInTheLab()
    {
        const Folder folder;
        for (const QFileInfo& sample : samples()) {
            const Finished hunted = runCarom({"hunt", sample.filePath(), "-o", folder.path()});
            if (sample.baseName() == "collision-lab")
                QCOMPARE(hunted.status, 1);
            else
                QCOMPARE(hunted.output, "0 faults in 64 runs of 3600 frames\n");
        }
    }

    void fourExportForXmlGameEngine()
    {
        const Folder folder;
        const QString schema
            = folder.write("schema.xsd", runCarom({"schema", "--for", "xmlgameengine"}).output.toUtf8());
        for (const QString name : {"collision-lab.xml", "invaders.xml", "lander.xml", "river-crossing.xml"}) {
            carryOut(
                planExport(LoadedGame(CAROM_SOURCE "/samples/" + name), folder.path(), ExportTarget::XmlGameEngine));
            QCOMPARE(run("xmllint", {"--noout", "--schema", schema, folder.path("games/" + name)}).status, 0);
        }
    }

    void theLanguageReferenceIsTheVocabulary()
    {
        QVERIFY2(projectFile("docs/language.md") == languageReference(), "./dev pictures brings it up to date");
    }

    void everyLinkInTheManualLeadsSomewhere()
    {
        const QFileInfoList pages = QDir(CAROM_SOURCE "/docs").entryInfoList({"*.md"})
            << QFileInfo(CAROM_SOURCE "/README.md");
        const QRegularExpression link("\\]\\((?!http)([^)#& ]+)[)#]");
        for (const QFileInfo& page : pages) {
            for (const auto& match : link.globalMatch(QString::fromUtf8(readFile(page.filePath()))))
                QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(page.fileName() + ": " + match.captured(1)));
        }
    }
};

CAROM_SUITE(SamplesTest)

} // namespace

#include "tst_samples.moc"
