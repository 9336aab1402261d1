#include "tests/benchmarks/parts.h"
#include "tests/support/testing.h"

#include <QProcess>

#include <sched.h>

namespace carom::bench {
namespace {

/// The first so many of the cores that this process may use, if it has that many.
std::optional<cpu_set_t> firstCores(int count)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0 || CPU_COUNT(&cores) < count)
        return std::nullopt;
    for (int core = CPU_SETSIZE - 1; CPU_COUNT(&cores) > count; --core)
        CPU_CLR(core, &cores);
    return cores;
}

struct Command {
    QString program;
    QStringList arguments;
    std::optional<cpu_set_t> cores;
    int worstStatus = 0;

    void operator()() const
    {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        if (cores)
            process.setChildProcessModifier([this] { sched_setaffinity(0, sizeof *cores, &*cores); });
        process.start(program, arguments);
        require(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit
                    && process.exitCode() <= worstStatus,
                qPrintable(program + " failed: " + process.readAllStandardError()));
    }
};

Trial carom(const QStringList& arguments)
{
    return timed(Command{CAROM_PROGRAM, arguments}, Clock::Children);
}

void checkBesideXmllint(Report& report, const testing::Folder& folder)
{
    const QString game = folder.write("level.xml", level(10'000));
    const QString schema = folder.write("carom.xsd", testing::runCarom({"schema"}).output.toUtf8());
    const auto times = bestOf(
        7, {carom({"check", game}), timed(Command{"xmllint", {"--noout", "--schema", schema, game}}, Clock::Children)});
    report.ratio("check on level 10,000 / xmllint --schema", times[0], times[1], atMost(1));
}

void huntOnTwoCores(Report& report, const testing::Folder& folder)
{
    if (!firstCores(2))
        return;
    const QString game = CAROM_SOURCE "/samples/invaders.xml";
    const QStringList arguments{"hunt", game, "--runs", "128", "-o", folder.path()};
    const auto on
        = [&](int cores) { return timed(Command{CAROM_PROGRAM, arguments, firstCores(cores), 1}, Clock::Wall); };
    const auto times = bestOf(3, {on(1), on(2)});
    report.ratio("hunt on one core / on two", times[0], times[1], atLeast(1.8));
}

void searchInVain(Report& report, const testing::Folder& folder)
{
    const std::string game = testing::projectFile("samples/invaders.xml");
    const auto hunt = [&](const char* name, const std::string& xml) {
        return carom({"hunt", folder.write(name, xml), "-o", folder.path()});
    };
    const auto times = bestOf(
        2,
        {hunt("unwinnable.xml", testing::replaced(game, "<remaining>0", "<remaining>-1")), hunt("winnable.xml", game)});
    report.ratio("hunt: a game that cannot be won / one that can", times[0], times[1], atMost(9));
}

void growCommands(Report& report, const testing::Folder& folder)
{
    const auto compare = [&](const char* name, const QStringList& small, const QStringList& large) {
        const auto times = bestOf(2, {carom(small), carom(large)});
        report.ratio(name, times[1], times[0], atMost(15));
    };
    for (const auto& [name, scene] :
         {std::pair("check, classes: 30,000 / 3,000", &classes), std::pair("check, texts: 30,000 / 3,000", &texts)})
        compare(name, {"check", folder.write("small.xml", scene(3'000))},
                {"check", folder.write("large.xml", scene(30'000))});
    const QString game = folder.write("swarm.xml", swarm(1'000));
    compare("run --trace, swarm 1,000: 3,000 frames / 300", {"run", game, "--trace", "--frames", "300"},
            {"run", game, "--trace", "--frames", "3000"});
}

} // namespace

void runCommands(Report& report)
{
    report.heading("The command line, as whole processes");
    const testing::Folder folder;
    checkBesideXmllint(report, folder);
    huntOnTwoCores(report, folder);
    searchInVain(report, folder);
    growCommands(report, folder);
}

} // namespace carom::bench
