#include "document/limits.h"
#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

std::string withX(const std::string& value)
{
    return replaced(Game{{{"a", box(), {77, 0}, {}, rule("bounce")}, {"b", box(7, 7)}}}.xml(), "77", value);
}

QString problemsOf(const std::string& xml)
{
    return qt(LoadedGame({xml}, "game.xml").describe(Severity::Warning));
}

/// A row that is named after its message.
void addProblem(const std::string& xml, const char* message)
{
    QTest::newRow(message) << xml << message;
}

class CompilerTest : public QObject {
    Q_OBJECT

private slots:
    void expressionsFollowTheLanguage_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<double>("value");
        const auto row = [](const char* expression, double value) { QTest::newRow(expression) << expression << value; };
        row("2^3^2", 512);
        row("2^-1", 0.5);
        row("-2^2", -4);
        row("2*-3", -6);
        row("- -3", 3);
        row("4 - -+3", 7);
        row("-7%4", -3);
        row("7.5 % 2 * 2", 3);
        row(".5 + 1e2", 100.5);
        row("UNIT + Window.Right", 401);
        row("window.height.center", 150);
        row("1 &lt; 2 ? 3 : 4", 3);
        row("(2 == 2) + true", 2);
        row("round(-2.5)", -3);
        row("max (1, 5, 3) + avg(1, 3)", 7);
        row("clamp(1, 9, 4)", 4);
        row("if(0, 1, 2)", 2);
        row("log(exp(2))", 2);
        row("-sgn(-4) + frac(1.25)", 1.25);
        row("rad2deg(atan2(1, 0))", 90);
        row("a.width * b.height", 70);
        row("a.n + not(0)", 1);
    }
    void expressionsFollowTheLanguage()
    {
        QFETCH(QString, expression);
        QFETCH(double, value);
        QCOMPARE(compiled(withX(expression.toStdString()))->objects[0].position.x, value);
    }

    void mistakesNameTheirPlaceAndCause_data()
    {
        QTest::addColumn<std::string>("xml");
        QTest::addColumn<QString>("message");
        const std::string good = withX("5");
        const auto with = [&](const char* from, const char* to) { return replaced(good, from, to); };
        addProblem(withX("1,5"), "2:107: error: in '1,5': decimals take a point, not a comma; write '1.5'");
        addProblem(withX("10px"), "numbers take no unit; write '10'");
        addProblem(withX("1/0"), "'1/0' is infinite");
        addProblem(withX("sqrt(-1)"), "is not a number");
        addProblem(withX(""), "<x> is empty");
        addProblem(withX("2unit"), "write '2 * unit'");
        addProblem(withX("[1]"), "write '(1)'");
        addProblem(withX("unit=4"), "write 'unit==4'");
        addProblem(withX("1 and 2"), "write if(a, b != 0, 0)");
        addProblem(withX("(1"), "a bracket is not closed");
        addProblem(withX("1 +"), "it ends too soon");
        QTest::newRow("it ends too soon, after a minus") << withX("1 -") << "it ends too soon";
        addProblem(withX("uint"), "there is no name 'uint'; did you mean 'unit'?");
        addProblem(withX("window.width"), "did you mean 'window.right'?");
        addProblem(withX("flor(1)"), "did you mean 'floor'?");
        addProblem(withX("1 &amp; 2 & 3"), "'&' is written '&amp;'");
        addProblem(withX("&nbsp;1"), "no entity '&nbsp;'");
        addProblem(with("<width>10", "<width>-10"), "<width> cannot be negative");
        addProblem(with("<bounce/>", "<bonuce/>"), "did you mean 'bounce'?");
        addProblem(with("<bounce/>", "<play sound='x'/>"), "<play> is not supported");
        addProblem(with("<bounce/>", "<deflect>90</deflect>"), "from 0 to under 90");
        addProblem(with("'unit'>1", "'p'>q</variable><variable name='q'>p"), "depend on each other in a circle");
        addProblem(with("name='b'", "name='a'"), "warning: there is already an object called 'a'");
        addProblem(with("name='b'", "name='b' name='c'"), "given twice");
        addProblem(with("</sprite>", ""), "2:18: error: <sprite> is not closed");
        addProblem(with("name='a'", "name='a"), "2:14: error: this value has no closing quote");
        addProblem(with("</game>", ""), "<game> is never closed");
        addProblem(good + "<game/>", "second root");
        addProblem(with("<enabled>true", "<enabled>yes"), "must be true, false, 1 or 0");
        addProblem(with("<width>400", "<width>4e5"), "from 0 to 65535");
        addProblem(with("<velocity><x>0</x><y>0</y></velocity>", ""), "<object> needs <velocity>");
        addProblem(
            with("<rectangle><width>7</width><height>7</height></rectangle>", "<image><path>no.png</path></image>"),
            "cannot use the image 'no.png'");
        addProblem("", "1:1: error: the file is empty");
        addProblem("hello", "not an XML game");
        addProblem("<html/>", "its root is <html>");
        addProblem(std::string("PK\0\3", 4), "not XML");
        addProblem("<game><window name='a' width='1'/><objects/></game>", "older dialect");
    }
    void mistakesNameTheirPlaceAndCause()
    {
        QFETCH(std::string, xml);
        QFETCH(QString, message);
        CAROM_VERIFY_HAS(problemsOf(xml), message);
    }

    void eachMistakeIsReportedOnce()
    {
        QCOMPARE(problemsOf(withX("5")), "");
        QCOMPARE(problemsOf(replaced(withX("1/0"), "<y>0", "<y>oops")).count("error"), 2);
    }

    void whatCanNeverHappenIsWarnedOfAndMended_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("fixable");
        const auto row = [](const char* from, const char* to, const char* message, bool fixable = true) {
            QTest::addRow("%s: %s", qPrintable(QString(to).trimmed()), message) << from << to << message << fixable;
        };
        row("<stick/>", "<stick/><pop/>", "<pop> does nothing in a rule about an edge");
        row("<die/></collision>", "<die/><stick/></collision>", "with classic physics");
        row("unless=\"bat\"", "unless=\"bats\"", "did you mean 'bat'?");
        row("collision object=\"paddle\"", "collision object=\"padle\"", "did you mean 'paddle'?");
        row("state=\"won\"", "state=\"wan\"", "did you mean 'won'?");
        row("action=\"left\"", "action=\"lfet\"", "did you mean 'left'?");
        row("dec variable=\"paddle.score\"", "dec variable=\"score\"", "did you mean 'paddle.score'?");
        row("variable=\"score\"", "variable=\"scores\"", "did you mean 'score'?");
        row("button=\"left\"", "button=\"lft\"", "did you mean 'left'?");
        row("color.red", "color.rde", "did you mean 'color.red'?");
        row("<show object=\"posts\"/>", "", "no state shows both", false);
        row("<collisions><enabled>true</enabled></collisions>", "<collisions><enabled>0</enabled></collisions>",
            "collisions are off for 'posts.3'");
        row("<enabled>false</enabled>\n", "<enabled>true</enabled>\n", "can never be fired");
        row("action=\"gun\"", "action=\"left\"", "no key or condition runs an action that fires it", false);
        row("<push state=\"won\"/>", "<reset/>", "no key or condition leads to the state 'won'", false);
        row("<reset object=\"paddle\"/>", "<pop/>", "the first state has none before it");
        row("<atleast>5", "<atleast>0", "already holds when the game starts", false);
        row("<dec variable", "<slower>0</slower><dec variable", "no speed passes", false);
    }
    void whatCanNeverHappenIsWarnedOfAndMended()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        QFETCH(bool, fixable);
        std::string xml = replaced(handmade(), from.toStdString(), to.toStdString());
        CAROM_VERIFY_HAS(problemsOf(xml), message);
        const LoadedGame game({xml}, {});
        const auto problem = std::ranges::find_if(
            game.diagnostics(), [&](const Diagnostic& one) { return qt(one.message).contains(message); });
        QCOMPARE(!problem->fix.edit.isEmpty(), fixable);
        problem->fix.edit.tidied(xml).applyTo(xml);
        QVERIFY2(!fixable || problemsOf(xml).isEmpty(), qPrintable(problemsOf(xml)));
    }

    void aSoundGameHasNoWarnings() { QCOMPARE(problemsOf(handmade()), ""); }

    void namesCanBeUsedBeforeXmlGameEngineHasThem()
    {
        const std::string xml
            = replaced(replaced(withX("b.n"), "<width>10", "<width>b.width * 3"),
                       "0</variable></variables></object></objects>", "4</variable></variables></object></objects>");
        QCOMPARE(compiled(xml)->objects[0].startBox(), (Box{{4, 0}, {25, 10}}));
        CAROM_VERIFY_HAS(problemsOf(xml), "XMLGameEngine reads 'b.n' as 0 here");
        CAROM_VERIFY_HAS(problemsOf(xml), "XMLGameEngine does not know 'b.width' yet");
    }

    void aRandomValueDependsOnlyOnTheSeedItsOwnerAndItsField()
    {
        const std::string xml = withX("<random min='20' max='10'/>");
        const double drawn = compiled(xml)->objects[0].position.x;
        QVERIFY(drawn >= 10 && drawn < 20);
        QVERIFY(compiled(xml, 2)->objects[0].position.x != drawn);
        QCOMPARE(compiled(replaced(xml, "<objects>",
                                   "<objects>" + replaced(Thing{"new"}.xml(), "<x>0", "<x><random min='0' max='1'/>")))
                     ->objects[1]
                     .position.x,
                 drawn);
    }

    void compilingAfterAnEditEqualsCompilingAfresh()
    {
        QVERIFY(rc::check([] {
            Tree tree(handmade());
            Compiler compiler(tree, {});
            for (int step = 0; step < 12; ++step) {
                const Compilation kept = compiler.compile();
                const Tree copy(tree.text());
                const Compilation fresh = Compiler(copy, {}).compile();
                RC_ASSERT(describe(kept.diagnostics, {}, tree.text()) == describe(fresh.diagnostics, {}, tree.text()));
                RC_ASSERT(dump(*kept.program) == dump(*fresh.program));
                const Edit undo = tree.apply(anyEdit(tree).tidied(tree.text()));
                if (tree.root().word() != Word::Game)
                    tree.apply(undo);
            }
        }));
    }

    void anEditCompilesOnlyWhatItTouched()
    {
        Tree tree(handmade());
        Compiler compiler(tree, {});
        const auto before = compiler.compile().program;
        const std::size_t at = tree.text().find("300</y>");
        tree.apply({{at, at + 1}, "2"});
        const auto after = compiler.compile().program;
        for (ObjectId id = 0; id < after->objectCount(); ++id)
            QCOMPARE(after->objects[id].sprite != before->objects[id].sprite, after->nameOf(id) == "ball");
    }

    void inputPastALimitIsRefused_data()
    {
        QTest::addColumn<std::string>("xml");
        QTest::addColumn<QString>("message");
        const auto withSprite = [](const std::string& shape) { return Game{{{"a", shape}}}.xml(); };
        const auto repeated = [](const char* text, std::size_t times) {
            return QString(text).repeated(static_cast<qsizetype>(times)).toStdString();
        };
        std::string chain;
        for (int at = 0; at < 2 * limits::nameChain; ++at)
            chain += fmt::format("<variable name='v{}'>v{}</variable>", at, at + 1);
        addProblem(withSprite(grid(100'000, 100'000, box())), "limit of 500000 objects");
        addProblem(withSprite(stroke({}, {1e9, 1e9})), "the limit is 16384 a side");
        addProblem(withSprite(stroke({}, {16'000, 16'000})), "pixels in all");
        addProblem(withSprite("<text><content>a</content><size>1e7</size></text>"), "limited to 2048");
        addProblem(withX(repeated("1+", limits::expressionBytes) + "1"), "limited to 4000 bytes");
        addProblem(repeated("<a>", 100'000) + repeated("</a>", 100'000), "nested more than 32");
        addProblem("<game>" + repeated("<a/>", limits::tagsAndAttributes) + "</game>", "tags and attributes");
        addProblem(replaced(withX("1"), "<variables>", "<variables>" + chain), "chain of more than 200");
        addProblem("<!DOCTYPE game [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'><!ENTITY c SYSTEM 'other.xml'>]>"
                       + withX("&b;"),
                   "does not read entities");
    }
    void inputPastALimitIsRefused()
    {
        QFETCH(std::string, xml);
        QFETCH(QString, message);
        CAROM_VERIFY_HAS(problemsOf(xml), message);
    }

    void aLargeGridIsWithinTheLimit()
    {
        QCOMPARE(compiled(Game{{{"a", grid(500, 400, box())}}}.xml())->objectCount(), 200'000);
    }

    void aFilePastTheLimitIsNotRead()
    {
        const Folder folder;
        QVERIFY(QFile::resize(folder.write("huge.xml", QByteArray()), limits::fileBytes + 1));
        QVERIFY_THROWS_EXCEPTION(FileError, static_cast<void>(readFile(folder.path("huge.xml"))));
    }
};

CAROM_SUITE(CompilerTest)

} // namespace

#include "tst_compiler.moc"
