#include "tests/support/ruletable.h"

namespace carom::testing {
namespace {

std::string spelt(double value)
{
    return fmt::format("{}", std::round(value * 1000) / 1000 + 0.0); // adding 0 turns -0 into 0
}

std::string spelt(Vec2 value)
{
    return spelt(value.x) + ' ' + spelt(value.y);
}

/// What is true of the subject of `fact`, in the same form.
QString observed(const Play& play, const QString& fact)
{
    const std::string subject = fact.section(' ', 0, 0).toStdString();
    if (subject == "state")
        return "state " + qt(play.state());
    if (subject == "hits")
        return "hits " + (play.hits().isEmpty() ? "none" : play.hits().join(", "));

    const std::string aspect = fact.section(' ', 1, 1).toStdString();
    const Body& body = play[subject];
    const std::map<std::string, std::string> aspects{{"at", spelt(body.position)},
                                                     {"velocity", spelt(body.velocity)},
                                                     {"is", body.alive ? "alive" : "dead"},
                                                     {"n", spelt(play.variable(subject))}};
    return qt(fmt::format("{} {} {}", subject, aspect, aspects.at(aspect)));
}

} // namespace

void addRuleColumns()
{
    QTest::addColumn<std::string>("xml");
    QTest::addColumn<std::string>("keys");
    QTest::addColumn<int>("frames");
    QTest::addColumn<QString>("facts");
}

void addRule(const char* name, const std::string& xml, const std::string& keys, int frames, const QString& facts)
{
    QTest::newRow(name) << xml << keys << frames << facts;
}

void checkRule()
{
    QFETCH(std::string, xml);
    QFETCH(std::string, keys);
    QFETCH(int, frames);
    QFETCH(QString, facts);
    Play play(xml, keys);
    play.frames(frames);
    QStringList found;
    for (const QString& fact : facts.split("; "))
        found << observed(play, fact);
    QCOMPARE(found.join("; "), facts);
}

} // namespace carom::testing
