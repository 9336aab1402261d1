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

Element elementAt(const Document& document, const QString& marker)
{
    return document.tree().elementAround(document.tree().text().find(marker.toStdString()));
}

std::string renamed(const QString& from, const QString& to)
{
    Document document({handmade()});
    document.apply("rename", editing::rename(elementAt(document, "name=\"" + from + '"'), to.toStdString()));
    return document.tree().text();
}

struct Erased {
    QString summary;
    std::string text;
};

Erased without(const QString& marker)
{
    Document document({handmade()});
    Compiler compiler(document.tree(), {});
    compiler.compile();
    std::string summary;
    document.apply("delete", [&] { summary = editing::erase(document, compiler, {elementAt(document, marker)}); });
    return {qt(summary), document.tree().text()};
}

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void aShiftKeepsTheExpression_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<double>("by");
        QTest::addColumn<QString>("to");
        QTest::newRow("window.right - margin") << "window.right - margin" << -12.0 << "window.right - margin - 12";
        QTest::newRow("a - 12") << "a - 12" << -8.0 << "a - 20";
        QTest::newRow("a - 20") << "a - 20" << 20.0 << "a";
        QTest::newRow("a+10") << "a+10" << -12.0 << "a-2";
        QTest::newRow("7.5") << "7.5" << 1.0 << "8.5";
        QTest::newRow("a * -3") << "a * -3" << 1.0 << "a * -3 + 1";
        QTest::newRow("a * 1e-3") << "a * 1e-3" << 1.0 << "a * 1e-3 + 1";
        QTest::newRow("size - 3") << "size - 3" << 1.0 << "size - 2";
        QTest::newRow("a + 2 * 3") << "a + 2 * 3" << 1.0 << "a + 2 * 3 + 1";
        QTest::newRow("max(a, b - 3)") << "max(a, b - 3)" << 1.0 << "max(a, b - 3) + 1";
        QTest::newRow("a > 1 ? 2 : b + 3") << "a > 1 ? 2 : b + 3" << 4.0 << "(a > 1 ? 2 : b + 3) + 4";
        QTest::newRow("(a > 1 ? 2 : 3) + 4") << "(a > 1 ? 2 : 3) + 4" << -4.0 << "a > 1 ? 2 : 3";
        QTest::newRow("(a) + 4") << "(a) + 4" << -4.0 << "(a)";
    }
    void aShiftKeepsTheExpression()
    {
        QFETCH(QString, from);
        QFETCH(double, by);
        QFETCH(QString, to);
        QCOMPARE(qt(editing::shifted(from.toStdString(), by)), to);
    }

    void aShiftMovesBothEndsOfARange() { QCOMPARE(editing::shiftedValueText("-3 to a", 2), "-1 to a + 2"); }

    void renamingFollowsEachKindOfName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("mentions");
        QTest::newRow("an object") << "paddle" << 12;
        QTest::newRow("an object, but not the constant ball.radius") << "ball" << 3;
        QTest::newRow("a grid") << "wall" << 4;
        QTest::newRow("a group") << "posts" << 3;
        QTest::newRow("a constant") << "margin" << 6;
        QTest::newRow("a variable") << "score" << 5;
        QTest::newRow("an action") << "gun" << 2;
        QTest::newRow("a state") << "won" << 2;
    }
    void renamingFollowsEachKindOfName()
    {
        QFETCH(QString, name);
        QFETCH(int, mentions);
        const std::string text = renamed(name, "zz");
        QVERIFY(LoadedGame({text}, {}).diagnostics().empty());
        QCOMPARE(qt(text).count("zz"), mentions);
    }

    void renamingRefusesABadName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("taken") << "ball";
        QTest::newRow("empty") << "";
        QTest::newRow("with a space") << "my paddle";
        QTest::newRow("with a dot") << "a.b";
    }
    void renamingRefusesABadName()
    {
        QFETCH(QString, name);
        QVERIFY_THROWS_EXCEPTION(editing::Refusal, renamed("paddle", name));
    }

    void deletingLeavesNothingDangling_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("an object") << "paddle";
        QTest::newRow("a grid") << "wall";
        QTest::newRow("a projectile") << "dart";
        QTest::newRow("a group") << "posts";
        QTest::newRow("a constant") << "margin";
        QTest::newRow("a variable") << "score";
        QTest::newRow("an action") << "left";
        QTest::newRow("a state") << "won";
    }
    void deletingLeavesNothingDangling()
    {
        QFETCH(QString, name);
        const QString problems = qt(LoadedGame({without("name=\"" + name + '"').text}, {}).describe(Severity::Warning));
        QVERIFY2(!problems.contains(QRegularExpression("error|there is no|has no|no object")), qPrintable(problems));
    }

    void deletingMendsWhatReferredToIt()
    {
        QCOMPARE(without("name=\"wall\"").summary, "2 rules");
        CAROM_VERIFY_HAS(qt(without("name=\"margin\"").text), "<width>30*4</width>");
        CAROM_VERIFY_HAS(qt(without("<member>").text), "object=\"posts.2\"");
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
