#include "editing/arrange.h"
#include "editing/clipboard.h"
#include "editing/erase.h"
#include "editing/grouping.h"
#include "editing/refusal.h"
#include "editing/rename.h"
#include "editing/values.h"
#include "tests/support/gamekit.h"
#include "widgets/core/selection.h"

using namespace carom;
using namespace carom::testing;

namespace {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aShiftKeepsTheExpression()
    {
        for (const auto& [from, by, to] : std::vector<std::tuple<std::string, double, std::string>>{
                 {"window.right - margin", -12, "window.right - margin - 12"},
                 {"a - 12", -8, "a - 20"},
                 {"a - 20", 20, "a"},
                 {"a+10", -12, "a-2"},
                 {"7.5", 1, "8.5"},
                 {"a * -3", 1, "a * -3 + 1"},
                 {"a * 1e-3", 1, "a * 1e-3 + 1"},
                 {"size - 3", 1, "size - 2"},
                 {"a + 2 * 3", 1, "a + 2 * 3 + 1"},
                 {"max(a, b - 3)", 1, "max(a, b - 3) + 1"},
                 {"a > 1 ? 2 : b + 3", 4, "(a > 1 ? 2 : b + 3) + 4"},
                 {"(a > 1 ? 2 : 3) + 4", -4, "a > 1 ? 2 : 3"},
                 {"(a) + 4", -4, "(a)"}})
            QCOMPARE(qt(editing::shifted(from, by)), qt(to));
        QCOMPARE(editing::shiftedValueText("-3 to a", 2), "-1 to a + 2");
    }

    void renamingFollowsEachKindOfName()
    {
        const auto changes = [](const char* marker, const std::string& name) {
            Document document({handmade()});
            document.apply("rename", editing::rename(document.tree().elementAround(handmade().find(marker)), name));
            return LoadedGame({document.tree().text()}, {}).diagnostics().empty()
                ? qt(document.tree().text()).count(qt(name))
                : -1;
        };
        QCOMPARE(changes("name=\"paddle\"", "zz"), 12);
        QCOMPARE(changes("name=\"ball\"", "zz"), 3); // not the constant ball.radius
        QCOMPARE(changes("name=\"wall\"", "zz"), 4);
        QCOMPARE(changes("name=\"posts\"", "zz"), 3);
        QCOMPARE(changes("name=\"margin\"", "zz"), 6);
        QCOMPARE(changes("name=\"score\"", "zz"), 5);
        QCOMPARE(changes("name=\"gun\"", "zz"), 2);
        QCOMPARE(changes("name=\"won\"", "zz"), 2);
        for (const char* refused : {"ball", "", "my paddle", "a.b"})
            QVERIFY_THROWS_EXCEPTION(editing::Refusal, changes("name=\"paddle\"", refused));
    }

    void deletingLeavesNothingDangling()
    {
        const auto without = [](const char* marker) {
            Document document({handmade()});
            Compiler compiler(document.tree(), {});
            compiler.compile();
            std::string summary;
            document.apply("delete", [&] {
                summary = editing::erase(document, compiler, {document.tree().elementAround(handmade().find(marker))});
            });
            return std::pair(qt(summary), document.tree().text());
        };
        for (const char* marker : {"name=\"paddle\"", "name=\"wall\"", "name=\"dart\"", "name=\"posts\"",
                                   "name=\"margin\"", "name=\"score\"", "name=\"left\"", "name=\"won\""}) {
            const QString problems = qt(LoadedGame({without(marker).second}, {}).describe(Severity::Warning));
            QVERIFY2(!problems.contains(QRegularExpression("error|there is no|has no|no object")),
                     qPrintable(marker + problems));
        }
        QCOMPARE(without("name=\"wall\"").first, "2 rules");
        CAROM_VERIFY_HAS(qt(without("name=\"margin\"").second), "<width>30*4</width>");
        CAROM_VERIFY_HAS(qt(without("<member>").second), "object=\"posts.2\"");
    }

    void groupingAndSplittingLeaveThePlayAlone()
    {
        const auto places = [](const std::string& xml) {
            Play play(xml, "1 down space");
            std::vector<std::pair<Vec2, bool>> all;
            for (const Body& body : play.frames(400).world().bodies)
                all.emplace_back(body.position, body.alive);
            return all;
        };
        Document document({handmade()});
        const auto piece = [&](const std::string& name) { return piecesNamed(document.tree(), {name}).at(0); };
        std::vector<std::string> names;
        for (const Document::Steps& steps :
             std::vector<Document::Steps>{[&] { editing::splitGrid(document, *compiled(handmade()), piece("wall")); },
                                          [&] { names = editing::ungroup(document, piece("posts")); },
                                          [&] { editing::group(document, piecesNamed(document.tree(), names)); },
                                          [&] { editing::ungroup(document, piece("wall")); }}) {
            const std::string before = document.tree().text();
            document.apply("step", steps);
            QVERIFY(document.tree().text() != before);
            QCOMPARE(qt(LoadedGame({document.tree().text()}, {}).describe(Severity::Warning)), "");
            QVERIFY(places(document.tree().text()) == places(handmade()));
        }
        QVERIFY_THROWS_EXCEPTION(editing::Refusal, editing::group(document, {piece("paddle"), piece("ball")}));
    }

    void aCopyWorksInAnotherGame()
    {
        const Tree source(handmade());
        Document document({projectFile("resources/templates/carom.xml")});
        for (int times = 0; times < 2; ++times)
            document.apply("paste", [&] {
                editing::paste(document, editing::copy(piecesNamed(source, {"paddle", "dart", "posts.2"})), 0, {});
            });
        const Play play(document.tree().text());
        QCOMPARE(play["paddle2"].position, Vec2(650, 420));
        QCOMPARE(play["posts2.1"].position, Vec2(480, 230));
        CAROM_VERIFY_HAS(qt(document.tree().text()), "<fire object=\"dart2\"/>");
        QCOMPARE(qt(document.tree().text()).count("name=\"margin\""), 1);
        QCOMPARE(qt(document.tree().text()).count("<!-- low -->"), 2);
    }
};

CAROM_SUITE(EditingTest)

} // namespace

#include "tst_editing.moc"
