#include "tests/benchmarks/session.h"

namespace carom::bench {

Session::Session(Report& report, const std::string& xml) : Driver(xml), m_report(report), m_xml(xml) {}

void Session::measure(std::string_view name, double mostLoads, const Work& deed, const Work& putBack)
{
    const Trial load = [this] {
        std::optional<LoadedGame> game;
        return milliseconds([&] { game.emplace(TextFile{m_xml}, "game.xml"); });
    };
    const Trial act = [&] {
        const double time = milliseconds([&] {
            deed();
            settle();
        });
        if (putBack)
            putBack();
        settle();
        return time;
    };
    const auto times = bestOf(3, {load, act});
    m_report.ratio(name, times[1], times[0], atMost(mostLoads));
}

void Session::measureEdit(std::string_view name, double mostLoads, const Work& deed)
{
    const int steps = undoSteps();
    const std::vector<std::string> chosen = [this] {
        std::vector<std::string> names;
        for (const QString& each : selected())
            names.push_back(each.toStdString());
        return names;
    }();
    measure(name, mostLoads, deed, [&] {
        require(undoSteps() == steps + 1, fmt::format("'{}' did not make one undo step", name));
        editor.document().undo();
        editor.selection().setByName(chosen);
    });
}

void Session::selectFirst(std::string_view prefix, int count)
{
    std::vector<std::string> names;
    names.reserve(count);
    for (int index = 0; index < count; ++index)
        names.push_back(fmt::format("{}{}", prefix, index));
    editor.selection().setByName(names);
}

void Session::dragTo(Vec2 at)
{
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, Qt::AltModifier,
                      bench.canvas->mapTo(&window, bench.canvas->camera().toView(at).toPoint()));
    QCoreApplication::processEvents();
}

} // namespace carom::bench
