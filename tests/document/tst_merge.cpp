#include "document/merge.h"
#include "tests/support/gamekit.h"
#include "tests/support/levels.h"

using namespace carom;
using namespace carom::testing;
using namespace carom::testing::levels;

namespace {

std::string on(const std::string& edge, const std::string& commands)
{
    return "<collision edge=\"" + edge + "\">" + commands + "</collision>";
}

std::string inA(const std::string& inner, const std::string& attributes = {})
{
    return level({"<object name=\"a\"" + attributes + ">" + inner + "</object>"});
}

std::string everywhere(const std::string& text, const char* from, const char* to)
{
    return qt(text).replace(from, to).toStdString();
}

class MergeTest : public QObject {
    Q_OBJECT

    const std::string a = object("a", 1);
    const std::string b = object("b", 2);
    const std::string c = object("c", 3);
    const std::string a7 = object("a", 1, 7);

private slots:
    void changesLandUnasked_data()
    {
        for (const char* column : {"base", "one", "other", "result"})
            QTest::addColumn<QString>(column);
        const auto add
            = [](const char* name, const std::string& base, const std::string& one, const std::string& other,
                 const std::string& result) { QTest::newRow(name) << qt(base) << qt(one) << qt(other) << qt(result); };
        const std::string d = object("d", 4);
        const std::string ab = level({a, b});
        add("swapped objects", ab, level({a7, b}), level({b, a}), level({b, a7}));
        add("both reorder", level({a, b, c, d}), level({b, a7, c, d}), level({a, b, d, c}), level({b, a7, d, c}));
        add("the same reordering", ab, level({b, a7}), level({b, a}), level({b, a7}));
        add("appended to a shuffled list", ab, level({a, b, c}), level({b, a}), level({b, a, c}));
        add("put above a shuffled list", ab, level({c, a, b}), level({b, a}), level({c, b, a}));
        add("renamed", ab, level({a7, b}), level({object("z", 1), b}), level({object("z", 1, 7), b}));
        const auto counting = [](const std::string& name, int x) {
            return level({fmt::format("<object name='{}'>{}<collisions>{}</collisions></object>", name, at(x, 0),
                                      on("top", "<inc variable='" + name + ".n'/>"))});
        };
        add("renamed with its mentions", counting("a", 1), counting("a", 2), counting("z", 1), counting("z", 2));
        add("removed beside an edit", ab, level({a7, b}), level({a}), level({a7}));
        add("removed by both", level({a, b, c}), level({a7, c}), level({a, c}), level({a7, c}));
        add("added by both", ab, level({a7, b, c}), level({a, b, c}), level({a7, b, c}));
        add("one line", level({a}), level({object("a", 5)}), level({a7}), level({object("a", 5, 7)}));
        add("duplicate names", level({a, object("a", 2, 2)}), level({a7, object("a", 2, 2)}),
            level({object("a", 2, 2), a}), level({object("a", 2, 2), a7}));
        add("attributes", inA("", " u='1'"), inA("", " u='2'"), inA("", " class='k' u='1'"),
            inA("", " class='k' u='2'"));
        add("parts in the language's order", inA("<collisions/>"), inA("<collisions/><variables/>"),
            inA("<collisions/><actions/>"), inA("<collisions/><actions/><variables/>"));
        add("opened by one", rules({"<collision edge='top'/>"}), rules({"<collision edge='top'><die/></collision>"}),
            rules({"<collision edge='all'/>"}), rules({"<collision edge='all'><die/></collision>"}));

        add("swapped members", group({member(1), member(2)}), group({member(1, 7), member(2)}),
            group({member(2), member(1)}), group({member(2), member(1, 7)}));
        const auto car = [](int x) { return fmt::format("<member><position><x>{}</x></position></member>", x); };
        add("members of one value", group({car(1), car(2)}), group({car(7), car(2)}), group({car(2), car(1)}),
            group({car(2), car(7)}));
        add("one member twice", group({member(1), member(2)}), group({member(1, 7), member(2)}),
            group({member(5), member(2)}), group({member(5, 7), member(2)}));
        add("appended after a moved member", group({member(1), member(2)}), group({member(1), member(2), member(3)}),
            group({member(1), member(8, 8)}), group({member(1), member(8, 8), member(3)}));
        const std::string top = on("top", "<bounce/>");
        const std::string left = on("left", "<bounce/>");
        const std::string topDies = on("top", "<bounce/><die/>");
        add("swapped rules", rules({top, left}), rules({topDies, left}), rules({left, top}), rules({left, topDies}));
        add("swapped commands", rules({on("top", "<bounce>1</bounce><die/>")}),
            rules({on("top", "<bounce>2</bounce><die/>")}), rules({on("top", "<die/><bounce>1</bounce>")}),
            rules({on("top", "<die/><bounce>2</bounce>")}));

        add("a comment travels", level({"<!-- one -->", a, b}), level({"<!-- first -->", a, b}),
            level({b, "<!-- one -->", a}), level({b, "<!-- first -->", a}));
        add("a comment beside", ab, level({a + " <!-- mine -->", b}), level({b, a}), level({b, a + " <!-- mine -->"}));
        add("lines of a comment", "<!-- 1\n2\n3 -->\n" + ab, "<!-- one\n2\n3 -->\n" + ab, "<!-- 1\n2\nthree -->\n" + ab,
            "<!-- one\n2\nthree -->\n" + ab);
        add("unknown XML", inA("<?pi x?><n:k p='1'><q>1</q><r><![CDATA[<]]></r></n:k>"),
            inA("<?pi x?><n:k p='1'><q>2</q><r><![CDATA[<]]></r></n:k>"),
            inA("<?pi y?><n:k p='1'><q>1</q><r><![CDATA[>]]></r></n:k>"),
            inA("<?pi y?><n:k p='1'><q>2</q><r><![CDATA[>]]></r></n:k>"));
        for (const auto& [name, from, to] :
             {std::tuple("tabs", "  ", "\t"), {"wider", "  ", "    "}, {"flat", "  ", ""}, {"CRLF", "\n", "\r\n"}})
            add(name, ab, level({a7, c}), everywhere(ab, from, to), everywhere(level({a7, c}), from, to));
        add("spread out", ab, level({a7, b}), everywhere(ab, "><y", ">\n<y"),
            everywhere(level({a7, b}), "><y", ">\n<y"));

        for (const char* typed : {"<obj", "<object name=\"", "<object name=\"n\">", "</object>", "<!-- to do", "words"})
            add(typed, ab, level({a7, b}), level({b, typed, a}), level({b, typed, a7}));
        add("mended by one", level({a, "<obj", b}), level({a7, "<obj", b}), level({b, a}), level({b, a7}));
    }

    void changesLandUnasked()
    {
        QFETCH(QString, base);
        QFETCH(QString, one);
        QFETCH(QString, other);
        QFETCH(QString, result);
        for (const auto& [ours, theirs] : {std::pair(one, other), {other, one}}) {
            const Merged merged = merge(base.toStdString(), ours.toStdString(), theirs.toStdString());
            QCOMPARE(qt(merged.text), result);
            QCOMPARE(merged.conflicts.size(), 0);
        }
    }

    void aClashIsAskedAndEitherAnswerIsWhole_data()
    {
        for (const char* column : {"base", "one", "other"})
            QTest::addColumn<QString>(column);
        const auto add = [](const char* name, const std::string& base, const std::string& one,
                            const std::string& other) { QTest::newRow(name) << qt(base) << qt(one) << qt(other); };
        const std::string ab = level({a, b});
        const std::string edited = level({a7, b});
        add("one value", ab, edited, level({object("a", 1, 8), b}));
        add("removed and edited", ab, edited, level({b}));
        add("removed and commented", ab, level({"<!-- keep -->", a, b}), level({b}));
        add("renamed and edited at once", ab, edited, level({object("z", 9), b}));
        add("two new names", ab, level({object("y", 1), b}), level({object("z", 1), b}));
        add("one new name", ab, level({object("z", 1), b}), level({a, object("z", 2)}));
        add("swapped names", ab, edited, level({object("b", 1), object("a", 2)}));
        add("swapped names with edits", ab, edited, level({object("b", 1, 4), object("a", 2, 5)}));
        add("a rule renamed, moved and removed", rules({on("top", "<die/>"), on("left", "<stop/>"), on("all", "")}),
            rules({on("left", "<stop/>"), on("all", "")}),
            rules({on("left", "<stop/>"), on("all", ""), on("right", "<die/>")}));
        const auto shooting = [](const std::string& first, const std::string& second, int y) {
            return level({"<object name='gun'><collisions>" + on("top", "<fire object='" + first + "'/>")
                              + on("left", "<inc variable='" + second + ".n'/>") + "</collisions></object>",
                          object(first, 1, y), object(second, 2)});
        };
        add("names swapped with their mentions", shooting("a", "b", 0), shooting("a", "b", 7), shooting("b", "a", 0));
        add("a name passed on", ab, level({a, object("b", 2, 7)}), level({object("b", 1)}));
        add("added under one name", ab, level({c, a, b}), level({a, b, object("c", 9)}));
        add("moved apart", level({a, b, c}), level({b, a, c}), level({a, c, b}));
        add("grouped and removed", level({a, b, c}), level({b, c}),
            level({b, c, "<group name='g'><member name='a'/></group>"}));
        add("twins", group({member(1), member(1)}), group({member(1), member(1, 7)}), group({member(1)}));
        add("look-alikes", group({member(1), member(2)}), group({member(1, 7), member(2)}),
            group({member(4), member(3)}));
        add("duplicate names", level({a, a}), level({a7, a}), level({a, object("a", 5)}));
        add("two commands for one", rules({on("top", "<bounce/>")}), rules({on("top", "<die/>")}),
            rules({on("top", "<stick/>")}));
        add("two rules for one edge", rules({}), rules({on("top", "<die/>")}), rules({on("top", "<stick/>")}));
        add("two shapes", inA("<sprite><circle/></sprite>"), inA("<sprite><text/></sprite>"),
            inA("<sprite><image/></sprite>"));
        add("a shape and a drawing", inA("<sprite><circle/></sprite>"), inA("<sprite><line/><line/></sprite>"),
            inA("<sprite><image/></sprite>"));
        add("a number and a random", ab, edited, replaced(ab, "<y>0", "<y><random min='1' max='2'/>"));
        add("cut short", ab, edited, level({b, a}).substr(0, 90));
        add("empty", ab, edited, "");
    }

    void aClashIsAskedAndEitherAnswerIsWhole()
    {
        QFETCH(QString, base);
        QFETCH(QString, one);
        QFETCH(QString, other);
        for (const auto& [ours, theirs] : {std::pair(one, other), {other, one}}) {
            const Merged kept = merge(base.toStdString(), ours.toStdString(), theirs.toStdString());
            const Merged yielded = merge(base.toStdString(), ours.toStdString(), theirs.toStdString(), {true});
            QCOMPARE(kept.conflicts.size(), 1);
            QVERIFY(kept.conflicts == yielded.conflicts);
            QCOMPARE(qt(kept.text), ours);
            QCOMPARE(qt(yielded.text), theirs);
        }
    }

    void differentAdditionsAtOnePlaceAreBothKept()
    {
        QCOMPARE(qt(merge(level({a}), level({a, b}), level({a, c})).text), qt(level({a, b, c})));
        QCOMPARE(qt(merge(group({member(1)}), group({member(1), member(2), member(4)}),
                          group({member(1), member(3), member(4)}))
                        .text),
                 qt(group({member(1), member(2), member(3), member(4)})));
    }

    void eachClashNamesItsPlaceAndHasItsOwnAnswer()
    {
        const Merged merged = merge(level({a, b}), level({a7, object("b", 5)}),
                                    level({object("b", 6), object("a", 1, 8)}), {false, true});
        QCOMPARE(qt(merged.text), qt(level({object("b", 6), a7})));
        QCOMPARE(merged.conflicts.size(), 2);
        const Conflict& last = merged.conflicts.back();
        QCOMPARE(qt(fmt::format("{}|{}|{}|{}", last.line, last.subject, last.ours, last.theirs)),
                 "7|object 'b' > position > x|5|6");
    }

    void aNewUseOfASwappedNameIsAsked()
    {
        const auto gun = [](const std::string& commands) {
            return "<object name='gun'><collisions>" + on("top", commands) + "</collisions></object>";
        };
        const std::string base = level({a, b, gun("<die/>")});
        const std::string firing = level({a, b, gun("<die/><fire object='a'/>")});
        const std::string swapped = level({object("b", 1), object("a", 2), gun("<die/>")});
        for (const Merged& merged : {merge(base, firing, swapped, {true}), merge(base, swapped, firing)}) {
            QCOMPARE(merged.conflicts.size(), 1);
            QCOMPARE(merged.conflicts[0].kind, Conflict::Kind::PassedName);
            QCOMPARE(qt(merged.text), qt(swapped));
        }
    }

    void anEditInsideAnUnclosedElementIsAsked()
    {
        const Merged merged = merge(level({a, b}), level({a7, b}), level({b, replaced(a, "</object>", "")}));
        QCOMPARE(merged.conflicts.size(), 1);
        QVERIFY(qt(merged.text).contains(qt(a7)) && qt(merged.text).contains(qt(b)));
    }

    void aDifferenceLeavesCommonLinesAlone()
    {
        QVERIFY(difference("a\nb\nc\n", "A\nb\nc\nd") == Edit({0, 1}, "A") + Edit({6, 6}, "d"));
        QVERIFY(difference("", "a") == Edit({0, 0}, "a") && difference("a", "") == Edit({0, 1}, ""));
    }
};

CAROM_SUITE(MergeTest)

} // namespace

#include "tst_merge.moc"
