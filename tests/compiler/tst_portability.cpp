#include "compiler/exporter.h"
#include "tests/support/gamekit.h"

#include <QImageReader>
#include <QImageWriter>

using namespace carom;
using namespace carom::testing;

namespace {

const std::string xsi = "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' ";
const std::string location = "xsi:noNamespaceSchemaLocation='../assets/xmlgameengine.xsd'";
const std::string unit = "<variable name='unit'>1</variable>";

std::string plain(const std::string& shape = "<text><content>Hi</content><size>20</size></text>")
{
    return Game{.things = {{"a", shape, {7, 0}}}, .inputs = key("r", "<reset/>")}.xml();
}

/// What xmllint, given the schema, and Xerces have against a game.
QString complaints(const Folder& folder, const QString& game)
{
    const QString schema = folder.write("schema.xsd", makeSchema(ExportTarget::XmlGameEngine));
    const Finished xmllint = run("xmllint", {"--nonet", "--noout", "--schema", schema, game});
    const Finished xerces = run("SAXCount", {"-n", "-s", game});
    return xmllint.status == 0 && !xmllint.errors.contains("error") && xerces.status == 0
        ? QString()
        : "refused: " + xmllint.errors + xerces.errors;
}

QString exported(const LoadedGame& game, const Folder& folder)
{
    const ExportPlan plan = planExport(game, folder.path(), ExportTarget::XmlGameEngine);
    if (!plan.refusals.empty())
        throw std::runtime_error(plan.refusals.front().message);
    carryOut(plan);
    return plan.files.back().path;
}

class PortabilityTest : public QObject {
    Q_OBJECT

private slots:
    void whatOthersRefuseIsWarnedOfAndMended_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& xml, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(xml) << message;
        };
        const auto with = [](std::string_view from, const std::string& to) { return replaced(plain(), from, to); };
        const std::string named = with("<game>", "<game " + xsi + location + '>');
        const std::string declaration = "<?xml version='1.0'?>\n";
        row("dashes", with("<objects>", "<objects><!-- ---- walls ---- -->"), "'--'");
        row("dashes in a value", with("Hi", "H<!-- -- -->i"), "'--'");
        row("dashes after the game", plain() + "<!-- a -- b -->", "'--'");
        row("three dashes", "<!-- a --->" + plain(), "'--->'");
        row("control in a comment", with("<states>", "<states><!-- \f -->"), "invisible");
        row("not a character", with("'Test'", "'Test\uFFFF'"), "invisible");
        row("end of CDATA", with("Hi", "a]]>b"), "']]>'");
        row("line first", '\n' + declaration + plain(), "before the XML declaration");
        row("comment first", "<!-- mine -->\n" + declaration + plain(), "before the XML declaration");
        row("two declarations", declaration + declaration + plain(), "only one");
        row("two marks", "\uFEFF\uFEFF" + plain(), "only one");
        row("no version", "<?xml encoding='UTF-8'?>" + plain(), "XML 1.0");
        row("capitals", "<?XML version='1.0'?>" + plain(), "XML 1.0");
        row("encoding", "<?xml version='1.0' encoding='utf 8'?>" + plain(), "'utf 8'");
        row("DOCTYPE", "<!DOCTYPE game [<!-- ' > --><!ENTITY a 'b>'>]>" + plain(), "DOCTYPE");
        row("instruction", "<?a:b c?>" + plain(), "'a:b'");
        row("xsi undeclared", with("<game>", "<game " + location + '>'), "'xsi' is not declared");
        row("xsi misspelt", replaced(named, "2001", "2010"), "xsi must stand for");
        row("prefix undeclared", with("<object ", "<object my:note='1' "), "'my' is not declared");
        row("prefix empty", with("<game>", "<game xmlns:my=''>"), "may not stand for");
        row("namespace", with("<game>", "<game xmlns='urn:games'>"), "no namespace");
        row("xsi:nil", replaced(named, "<object ", "<object xsi:nil='true' "), "'xsi:nil'");
        row("attribute name", with("<object ", "<object a×b='1' "), "may not be called");
        row("no variables", with(unit, ""), "has no <variable>");
        row("no variables, with a schema", replaced(named, unit, "<!-- none -->"), "has no <variable>");
        row("no inputs", replaced(named, key("r", "<reset/>"), ""), "has no <input>");
        row("space in a show", replaced(named, "object='a'/>", "object='a'> <!-- a --> </show>"), "white space");
        row("plus", with("<width>400", "<width>+400"), "'+400'");
        row("keyword", replaced(with("'unit'>1", "'Repeat'>7"), "<x>7", "<x>repeat"), "keyword");
        row("function", with("'unit'", "'min'"), "keyword");
    }

    void whatOthersRefuseIsWarnedOfAndMended()
    {
        QFETCH(const QByteArray, xml);
        QFETCH(const QString, message);
        const LoadedGame game(decode(xml), "game.xml");
        QVERIFY2(game.isPlayable() && game.diagnostics().size() == 1, game.describe(Severity::Note).c_str());
        CAROM_VERIFY_HAS(qt(game.describe(Severity::Warning)), message);

        std::string fixed = game.tree().text();
        game.diagnostics().front().fix.edit.tidied(fixed).applyTo(fixed);
        QCOMPARE(qt(LoadedGame(decode(fixed.c_str()), {}).describe(Severity::Note)), "");

        const Folder folder;
        const LoadedGame copy(exported(game, folder));
        QCOMPARE(complaints(folder, copy.path()), "");
        QCOMPARE(qt(copy.describe(Severity::Note)), "");
        QCOMPARE(copy.program()->objects[0].sprite->text, game.program()->objects[0].sprite->text);
        QCOMPARE(copy.program()->objects[0].position.x, 7);
    }

    void aCopyFitsTheSchemaThatItDoesNotName()
    {
        std::string xml = replaced(Game{{{.name = "a", .shown = false}}}.xml(), "<width>400", "<width> 400");
        xml = replaced(replaced(xml, "<x>0</x><y>0</y>", "<y>0</y><x>0</x>"), "<object ", "<object clas='b' ");
        const Folder folder;
        const LoadedGame copy(exported(LoadedGame({xml}, "game.xml"), folder));
        QCOMPARE(complaints(folder, copy.path()), "");
        QCOMPARE(copy.program()->objects[0].objectClass, noName);
    }

    void keywordsInOneExpressionAreAllRenamed()
    {
        const std::string xml = replaced(replaced(plain(), unit,
                                                  "<variable name='in'>1</variable><variable name='in_'>20</variable>"
                                                  "<variable name='for'><random min='300*IN' max='300'/></variable>"),
                                         "<x>7", "<x>in + in_ + for");
        const Folder folder;
        const LoadedGame copy(exported(LoadedGame({xml}, "game.xml"), folder));
        QCOMPARE(qt(copy.describe(Severity::Note)), "");
        CAROM_VERIFY_HAS(qt(copy.tree().text()), "in__ + in_ + for_");
        QCOMPARE(copy.program()->objects[0].position.x, 321);
    }

    void aDeclaredEntityIsNamedAsThat()
    {
        std::string xml = "<!DOCTYPE game [<!ENTITY s \"5\">]>" + replaced(plain(), "<x>7", "<x>&s;");
        const LoadedGame game({xml}, "game.xml");
        CAROM_VERIFY_HAS(qt(game.describe(Severity::Error)), "does not read entities that are declared");
        std::ranges::find(game.diagnostics(), Severity::Error, &Diagnostic::severity)->fix.edit.applyTo(xml);
        QCOMPARE(compiled(xml)->objects[0].position.x, 5);
    }

    void anImageThatSfmlCannotReadBecomesAPng_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QString>("copied");
        QTest::newRow("PNG") << "a.png" << QByteArray("png") << "a.png";
        QTest::newRow("JPEG") << "a.jpg" << QByteArray("jpeg") << "a.jpg";
        QTest::newRow("BMP") << "a.bmp" << QByteArray("bmp") << "a.bmp";
        QTest::newRow("WebP") << "a.webp" << QByteArray("webp") << "a.png";
        QTest::newRow("JPEG on its side") << "turned.jpg" << QByteArray("jpeg") << "turned.png";
        QTest::newRow("XPM") << "a.xpm" << QByteArray("xpm") << "a.png";
        QTest::newRow("XPM by another name") << "a.bmp" << QByteArray("xpm") << "a.png";
        QTest::newRow("no suffix") << "a" << QByteArray("xpm") << "a.png";
    }

    void anImageThatSfmlCannotReadBecomesAPng()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, format);
        QFETCH(const QString, copied);
        const Folder source;
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QImageWriter writer(source.path(name), format);
        QVERIFY(writer.write(picture));
        if (name == "turned.jpg") {
            const QByteArray exif
                = QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
            source.write(name, readFile(source.path(name)).insert(2, exif));
        }
        const LoadedGame game(
            source.write("game.xml", plain("<image><path>" + name.toStdString() + "</path></image>")));
        QCOMPARE(qt(game.describe(Severity::Warning)).contains("save it as a PNG"), name != copied);

        const Folder folder;
        const LoadedGame copy(exported(game, folder));
        QCOMPARE(qt(copy.describe(Severity::Warning)), "");
        QCOMPARE(QImageReader::imageFormat(folder.path("assets/" + copied)), name != copied ? "png" : format);
        QVERIFY(copy.program()->objects[0].sprite->bitmap->pixels == game.program()->objects[0].sprite->bitmap->pixels);
    }
};

CAROM_SUITE(PortabilityTest)

} // namespace

#include "tst_portability.moc"
