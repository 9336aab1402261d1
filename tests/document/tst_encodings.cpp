#include "document/document.h"
#include "document/markup.h"
#include "tests/support/gamekit.h"

#include <QStringEncoder>

using namespace carom;
using namespace carom::testing;

namespace {

QString declaring(const QString& encoding, const QString& title = "Test")
{
    return (encoding.isEmpty() ? "" : QString(R"(<?xml version="1.0" encoding="%1"?>)").arg(encoding))
        + qt(Game{{{"a"}}}.xml()).replace("'Test'", '\'' + title + '\'');
}

QByteArray storedAs(const char* encoding, const QString& text)
{
    return QStringEncoder(encoding)(text);
}

void retitle(Document& document, const QString& title)
{
    document.apply("title", markup::setAttribute(document.root().child(Word::Window), "name", title.toStdString()));
}

/// As xmllint reads it, if Xerces reads the file too.
QString titleElsewhere(const QString& path)
{
    const Finished xerces = run("SAXCount", {path});
    return xerces.status == 0 ? run("xmllint", {"--xpath", "string(/game/window/@name)", path}).output.trimmed()
                              : "Xerces: " + xerces.errors;
}

class EncodingsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSavedReadsTheSameEverywhere_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("warns");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("declared");
        const auto row = [](const char* name, const QByteArray& bytes, bool warns, const QString& title,
                            const QString& declared) { QTest::newRow(name) << bytes << warns << title << declared; };
        const QString mark(QChar::ByteOrderMark);
        row("Latin-1", declaring("ISO-8859-1").toUtf8(), false, "Café", "ISO-8859-1");
        row("beyond Latin-1", declaring("iso-8859-1").toUtf8(), false, "5 €", "UTF-8");
        row("Latin-1 that looks like UTF-8", declaring("ISO-8859-1").toUtf8(), false, "Ã©", "UTF-8");
        row("ASCII", declaring("US-ASCII").toUtf8(), false, "Café", "UTF-8");
        row("still ASCII", declaring("US-ASCII").toUtf8(), false, "Cafe", "US-ASCII");
        row("Windows", declaring("windows-1252").toUtf8(), false, "é €", "windows-1252");
        row("Cyrillic", storedAs("windows-1251", declaring("windows-1251", "да")), false, "игра", "windows-1251");
        row("no declaration", declaring({}).toUtf8(), false, "Café", {});
        row("UTF-16", storedAs("UTF-16BE", mark + declaring("UTF-16")), false, "🎲", "UTF-16");
        row("UTF-8 called Latin-1", declaring("ISO-8859-1", "é").toUtf8(), true, "Café", "UTF-8");
        row("marked UTF-8 called Latin-1", (mark + declaring("ISO-8859-1")).toUtf8(), true, "Café", "UTF-8");
        row("UTF-8 called UTF-16", declaring("UTF-16").toUtf8(), true, "Café", "UTF-8");
        row("UTF-16 called UTF-8", storedAs("UTF-16LE", mark + declaring("UTF-8")), true, "Café", "UTF-16");
        row("Latin-1 called UTF-8", declaring("UTF-8", "é").toLatin1(), true, "Café", "ISO-8859-1");
        row("Latin-1 undeclared", declaring({}, "é").toLatin1(), true, "Café", "ISO-8859-1");
        row("UTF-32", storedAs("UTF-32LE", mark + declaring("UTF-32")), true, "Café", "UTF-8");
        row("no such name", declaring("ANSI").toUtf8(), true, "Café", "UTF-8");
    }

    void whatIsSavedReadsTheSameEverywhere()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const bool, warns);
        QFETCH(const QString, title);
        QFETCH(const QString, declared);
        const Folder folder;
        const QString path = folder.path("game.xml");
        Document document(decode(bytes));
        QCOMPARE(document.encodingProblem().has_value(), warns);
        document.saveAs(path);
        QCOMPARE(readFile(path), bytes);

        retitle(document, title);
        document.saveAs(path);
        QCOMPARE(titleElsewhere(path), title);
        const TextFile saved = decode(readFile(path));
        QCOMPARE(qt(saved.text), qt(document.tree().text()));
        QCOMPARE(qt(declaredEncoding(saved.text).value_or("")), declared);
        QVERIFY(!saved.problem && !document.encodingProblem() && !document.isModified());
    }

    void aDeclarationThatIsTypedIsFollowed()
    {
        const Folder folder;
        Document document(decode(declaring("UTF-8", "Café").toUtf8()));
        for (const char* encoding : {"ISO-8859-1", "UTF-16", "windows-1252", "UTF-8"}) {
            document.apply("type", Edit({0, document.tree().text().size()}, declaring(encoding, "Café").toStdString()));
            document.saveAs(folder.path("game.xml"));
            QCOMPARE(titleElsewhere(folder.path("game.xml")), "Café");
            QCOMPARE(qt(decode(readFile(folder.path("game.xml"))).text), declaring(encoding, "Café"));
        }
    }

    void theFixEndsTheWarningUntilItIsUndone()
    {
        Document document(decode(declaring("ANSI").toUtf8()));
        document.apply("line", Edit({0, 0}, "\n"));
        document.apply("fix", document.encodingProblem()->fix.edit);
        QCOMPARE(qt(document.tree().text()), '\n' + declaring("UTF-8"));
        QVERIFY(!document.encodingProblem());
        document.undo();
        QVERIFY(document.encodingProblem());
    }
};

CAROM_SUITE(EncodingsTest)

} // namespace

#include "tst_encodings.moc"
