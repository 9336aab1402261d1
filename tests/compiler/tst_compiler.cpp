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

class CompilerTest : public QObject {
    Q_OBJECT

private slots:
    void expressionsFollowTheLanguage()
    {
        for (const auto& [expression, value] :
             std::vector<std::pair<std::string, double>>{{"2^3^2", 512},
                                                         {"2^-1", 0.5},
                                                         {"-2^2", -4},
                                                         {"2*-3", -6},
                                                         {"- -3", 3},
                                                         {"4 - -+3", 7},
                                                         {"-7%4", -3},
                                                         {"7.5 % 2 * 2", 3},
                                                         {".5 + 1e2", 100.5},
                                                         {"UNIT + Window.Right", 401},
                                                         {"window.height.center", 150},
                                                         {"1 &lt; 2 ? 3 : 4", 3},
                                                         {"(2 == 2) + true", 2},
                                                         {"round(-2.5)", -3},
                                                         {"max (1, 5, 3) + avg(1, 3)", 7},
                                                         {"clamp(1, 9, 4)", 4},
                                                         {"if(0, 1, 2)", 2},
                                                         {"log(exp(2))", 2},
                                                         {"-sgn(-4) + frac(1.25)", 1.25},
                                                         {"rad2deg(atan2(1, 0))", 90},
                                                         {"a.width * b.height", 70},
                                                         {"a.n + not(0)", 1}})
            QCOMPARE(compiled(withX(expression))->objects[0].position.x, value);
    }

    void mistakesNameTheirPlaceAndCause()
    {
        const std::string good = withX("5");
        const auto with = [&](const char* from, const char* to) { return replaced(good, from, to); };
        const std::vector<std::pair<std::string, QString>> cases{
            {withX("1,5"), "2:107: error: in '1,5': decimals take a point, not a comma; write '1.5'"},
            {withX("10px"), "numbers take no unit; write '10'"},
            {withX("1/0"), "'1/0' is infinite"},
            {withX("sqrt(-1)"), "is not a number"},
            {withX(""), "<x> is empty"},
            {withX("2unit"), "write '2 * unit'"},
            {withX("[1]"), "write '(1)'"},
            {withX("unit=4"), "write 'unit==4'"},
            {withX("1 and 2"), "write if(a, b != 0, 0)"},
            {withX("(1"), "a bracket is not closed"},
            {withX("1 +"), "it ends too soon"},
            {withX("1 -"), "it ends too soon"},
            {withX("uint"), "there is no name 'uint'; did you mean 'unit'?"},
            {withX("window.width"), "did you mean 'window.right'?"},
            {withX("flor(1)"), "did you mean 'floor'?"},
            {withX("1 &amp; 2 & 3"), "'&' is written '&amp;'"},
            {withX("&nbsp;1"), "no entity '&nbsp;'"},
            {with("<width>10", "<width>-10"), "<width> cannot be negative"},
            {with("<bounce/>", "<bonuce/>"), "did you mean 'bounce'?"},
            {with("<bounce/>", "<play sound='x'/>"), "<play> is not supported"},
            {with("<bounce/>", "<deflect>90</deflect>"), "from 0 to under 90"},
            {with("'unit'>1", "'p'>q</variable><variable name='q'>p"), "depend on each other in a circle"},
            {with("name='b'", "name='a'"), "warning: there is already an object called 'a'"},
            {with("name='b'", "name='b' name='c'"), "given twice"},
            {with("</sprite>", ""), "2:18: error: <sprite> is not closed"},
            {with("name='a'", "name='a"), "2:14: error: this value has no closing quote"},
            {with("</game>", ""), "<game> is never closed"},
            {good + "<game/>", "second root"},
            {with("<enabled>true", "<enabled>yes"), "must be true, false, 1 or 0"},
            {with("<width>400", "<width>4e5"), "from 0 to 65535"},
            {with("<velocity><x>0</x><y>0</y></velocity>", ""), "<object> needs <velocity>"},
            {with("<rectangle><width>7</width><height>7</height></rectangle>", "<image><path>no.png</path></image>"),
             "cannot use the image 'no.png'"},
            {"", "1:1: error: the file is empty"},
            {"hello", "not an XML game"},
            {"<html/>", "its root is <html>"},
            {std::string("PK\0\3", 4), "not XML"},
            {"<game><window name='a' width='1'/><objects/></game>", "older dialect"}};
        for (const auto& [xml, message] : cases)
            CAROM_VERIFY_HAS(problemsOf(xml), message);
        QCOMPARE(problemsOf(good), "");
        QCOMPARE(problemsOf(replaced(withX("1/0"), "<y>0", "<y>oops")).count("error"), 2);
    }

    void whatCanNeverHappenIsWarnedOfAndMended()
    {
        struct Case {
            const char* from;
            const char* to;
            const char* message;
            bool fixable = true;
        };
        for (const Case& each : std::vector<Case>{
                 {"<stick/>", "<stick/><pop/>", "<pop> does nothing in a rule about an edge"},
                 {"<die/></collision>", "<die/><stick/></collision>", "with classic physics"},
                 {"unless=\"bat\"", "unless=\"bats\"", "did you mean 'bat'?"},
                 {"collision object=\"paddle\"", "collision object=\"padle\"", "did you mean 'paddle'?"},
                 {"state=\"won\"", "state=\"wan\"", "did you mean 'won'?"},
                 {"action=\"left\"", "action=\"lfet\"", "did you mean 'left'?"},
                 {"dec variable=\"paddle.score\"", "dec variable=\"score\"", "did you mean 'paddle.score'?"},
                 {"variable=\"score\"", "variable=\"scores\"", "did you mean 'score'?"},
                 {"button=\"left\"", "button=\"lft\"", "did you mean 'left'?"},
                 {"color.red", "color.rde", "did you mean 'color.red'?"},
                 {"<show object=\"posts\"/>", "", "no state shows both", false},
                 {"<collisions><enabled>true</enabled></collisions>", "<collisions><enabled>0</enabled></collisions>",
                  "collisions are off for 'posts.3'"},
                 {"<enabled>false</enabled>\n", "<enabled>true</enabled>\n", "can never be fired"},
                 {"action=\"gun\"", "action=\"left\"", "no key or condition runs an action that fires it", false},
                 {"<push state=\"won\"/>", "<reset/>", "no key or condition leads to the state 'won'", false},
                 {"<reset object=\"paddle\"/>", "<pop/>", "the first state has none before it"},
                 {"<atleast>5", "<atleast>0", "already holds when the game starts", false},
                 {"<dec variable", "<slower>0</slower><dec variable", "no speed passes", false}}) {
            std::string xml = replaced(handmade(), each.from, each.to);
            CAROM_VERIFY_HAS(problemsOf(xml), each.message);
            const LoadedGame game({xml}, {});
            const auto problem = std::ranges::find_if(
                game.diagnostics(), [&](const Diagnostic& one) { return qt(one.message).contains(each.message); });
            QVERIFY2(problem->fix.edit.isEmpty() != each.fixable, each.message);
            problem->fix.edit.tidied(xml).applyTo(xml);
            QVERIFY2(!each.fixable || problemsOf(xml).isEmpty(), qPrintable(problemsOf(xml)));
        }
        QCOMPARE(problemsOf(handmade()), "");
    }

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

    void inputPastALimitIsRefused()
    {
        const auto withSprite = [](const std::string& shape) { return Game{{{"a", shape}}}.xml(); };
        const auto repeated = [](const char* text, std::size_t times) {
            return QString(text).repeated(static_cast<qsizetype>(times)).toStdString();
        };
        std::string chain;
        for (int at = 0; at < 2 * limits::nameChain; ++at)
            chain += fmt::format("<variable name='v{}'>v{}</variable>", at, at + 1);
        const std::vector<std::pair<std::string, QString>> cases{
            {withSprite(grid(100'000, 100'000, box())), "limit of 500000 objects"},
            {withSprite(stroke({}, {1e9, 1e9})), "the limit is 16384 a side"},
            {withSprite(stroke({}, {16'000, 16'000})), "pixels in all"},
            {withSprite("<text><content>a</content><size>1e7</size></text>"), "limited to 2048"},
            {withX(repeated("1+", limits::expressionBytes) + "1"), "limited to 4000 bytes"},
            {repeated("<a>", 100'000) + repeated("</a>", 100'000), "nested more than 32"},
            {"<game>" + repeated("<a/>", limits::tagsAndAttributes) + "</game>", "tags and attributes"},
            {replaced(withX("1"), "<variables>", "<variables>" + chain), "chain of more than 200"},
            {"<!DOCTYPE game [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'><!ENTITY c SYSTEM 'other.xml'>]>" + withX("&b;"),
             "does not read entities"}};
        for (const auto& [xml, message] : cases)
            CAROM_VERIFY_HAS(problemsOf(xml), message);
        QCOMPARE(compiled(withSprite(grid(500, 400, box())))->objectCount(), 200'000);

        const Folder folder;
        QVERIFY(QFile::resize(folder.write("huge.xml", QByteArray()), limits::fileBytes + 1));
        QVERIFY_THROWS_EXCEPTION(FileError, static_cast<void>(readFile(folder.path("huge.xml"))));
    }
};

CAROM_SUITE(CompilerTest)

} // namespace

#include "tst_compiler.moc"
