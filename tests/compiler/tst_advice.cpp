#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

std::string remaining(const std::string& selector, int limit = 0)
{
    return fmt::format("<condition {}><remaining>{}</remaining><push state='two'/></condition>", selector, limit);
}

/// The first state shows the bricks 'near', and the state 'two' the three bricks 'far'.
Game twoLevels(const std::string& firstConditions, const std::string& secondInputs = key("r", "reset"))
{
    const std::string brittle = rule("die", "object='ball'");
    return {.things = {{"ball", box(), {}, {1, 1}},
                       {"near", grid(2, 1, box()), {50, 50}, {}, brittle, "brick"},
                       {.name = "far", .shape = grid(3, 1, box()), .rules = brittle, .kind = "brick", .shown = false}},
            .conditions = firstConditions,
            .moreStates = "<state name='two'><shows><show object='ball'/><show object='far'/></shows><inputs>"
                + secondInputs + "</inputs></state>"};
}

Diagnostics neverHolding(const std::string& xml)
{
    Diagnostics found = LoadedGame({xml}, "game.xml").diagnostics();
    std::erase_if(
        found, [](const Diagnostic& each) { return each.code != "never-holds" && each.severity != Severity::Error; });
    return found;
}

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void aCountOfAnotherStatesObjectsIsWarnedOf_data()
    {
        QTest::addColumn<std::string>("xml");
        QTest::addColumn<int>("warnings");
        const std::string allBricks = remaining("class='brick'");
        QTest::newRow("by class") << twoLevels(allBricks).xml() << 1;
        QTest::newRow("by name") << twoLevels(remaining("object='far'")).xml() << 1;
        QTest::newRow("its own") << twoLevels(remaining("object='near'")).xml() << 0;
        QTest::newRow("a limit that allows for them") << twoLevels(remaining("class='brick'", 3)).xml() << 0;
        QTest::newRow("a limit just short") << twoLevels(remaining("class='brick'", 2)).xml() << 1;
        QTest::newRow("a way back, but no other way there") << twoLevels(allBricks, key("p", "pop")).xml() << 1;
        for (const auto& [back, warnings] : {std::pair("pop", 0), std::pair("reset", 1)}) {
            Game game = twoLevels(allBricks, key("p", back));
            game.inputs = key("n", "<push state='two'/>");
            QTest::addRow("there by a key, and back by %s", back) << game.xml() << warnings;
        }
        Game later = twoLevels(remaining("object='near'"));
        later.moreStates
            = replaced(later.moreStates, "</inputs>", "</inputs><conditions>" + allBricks + "</conditions>");
        QTest::newRow("those of an earlier level") << later.xml() << 0;
        later.things[1].rules.clear();
        QTest::newRow("those of an earlier level, which nothing kills") << later.xml() << 1;
    }
    void aCountOfAnotherStatesObjectsIsWarnedOf()
    {
        QFETCH(std::string, xml);
        QTEST(static_cast<int>(neverHolding(xml).size()), "warnings");
    }

    void itsFixCountsOnlyWhatTheStateShows()
    {
        std::string xml = twoLevels(remaining("class='brick'")).xml();
        const Diagnostic warning = neverHolding(xml).at(0);
        CAROM_VERIFY_HAS(qt(warning.message), "it counts 'far', which the state 'playing' does not show");
        warning.fix.edit.tidied(xml).applyTo(xml);
        QVERIFY(neverHolding(xml).empty());
        QCOMPARE(qt(Play(xml).frames(60).state()), "two");
    }
};

CAROM_SUITE(AdviceTest)

} // namespace

#include "tst_advice.moc"
