#include "tests/benchmarks/parts.h"
#include "tests/support/testing.h"

namespace {

using namespace carom::bench;
using Part = std::pair<const char*, void (*)(Report&)>;

constexpr std::array parts{
    Part{"box2d", raceBox2d},      Part{"growth", growScenes},      Part{"awkward", growAwkwardScenes},
    Part{"commands", runCommands}, Part{"drawing", drawSprites},    Part{"level", editLevel},
    Part{"panels", workPanels},    Part{"timeline", recordAndSeek},
};

} // namespace

int main(int argc, char** argv)
try {
    const carom::testing::Sandbox sandbox;
    const QApplication application(argc, argv);
    const QStringList asked = QApplication::arguments().mid(1);
    QStringList names;
    for (const auto& [name, measure] : parts)
        names << name;
    if (!std::ranges::all_of(asked, [&](const QString& each) { return names.contains(each); })) {
        fmt::print(stderr, "usage: carom_bench [PART...]; the parts are {}\n", qPrintable(names.join(", ")));
        return 2;
    }
    Report report;
    for (const auto& [name, measure] : parts) {
        if (asked.isEmpty() || asked.contains(name))
            measure(report);
    }
    report.summary();
} catch (const std::exception& error) {
    std::fprintf(stderr, "carom_bench: %s\n", error.what());
    return 1;
}
