#include "tests/benchmarks/session.h"

#include "editing/rename.h"

#include <QTimer>

namespace carom::bench {
namespace {

void waitIdly(int time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void editOne(Session& session)
{
    const Vec2 brick = session.centreOf("brick5050");
    session.measure("select one", 0.1, [&] { session.click(brick); }, [&] { session.press("Esc"); });
    session.click(brick);
    session.beginDrag(brick, brick + Vec2{10, 10});
    double reach = 10;
    session.measure("a step of dragging one", 0.1, [&] { session.dragTo(brick + Vec2{++reach, 10}); });
    session.endDrag();
    require(session.centreOf("brick5050").x > brick.x, "the drag moved nothing");
    session.measure("undo that", 0.1, [&] { session.press("Ctrl+Z"); }, [&] { session.press("Ctrl+Y"); });
    session.measureEdit("delete one", 1, [&] { session.command("Delete"); });
    session.measureEdit("rename the ball, which 10,000 rules name", 3, [&] {
        session.editor.apply("Rename", editing::rename(piecesNamed(session.editor.tree(), {"ball"}).at(0), "orb"));
    });
}

void editHalf(Session& session)
{
    constexpr int half = 5'000;
    session.bench.canvas->fitGame();
    const double width = session.player.program().window.size.x;
    session.press("Esc");
    session.measure(
        "select 5,000 with a band", 3, [&] { session.drag({width + 30, width / 2}, {8, 8}); },
        [&] {
            require(session.selected().size() == half, "the band missed");
            session.press("Esc");
        });
    session.selectFirst("brick", half);
    session.measureEdit("move 5,000", 3, [&] { session.press("Right"); });
    session.measureEdit("delete 5,000", 3, [&] { session.command("Delete"); });
    session.command("Delete");
    session.measure("undo that", 3, [&] { session.press("Ctrl+Z"); }, [&] { session.press("Ctrl+Y"); });
    session.press("Ctrl+Z");
    session.selectFirst("brick", half);
    session.measure("copy 5,000", 3, [&] { session.command("Copy"); });
    session.measureEdit("paste 5,000", 3, [&] { session.command("Paste"); });
    session.measureEdit("duplicate 5,000", 3, [&] { session.command("Duplicate"); });
    session.measureEdit("group 5,000", 3, [&] { session.command("Group"); });
}

void dragBesidePath(Report& report)
{
    Session session(report, classes(10'000));
    session.window.setUpdatesEnabled(false);
    const Vec2 piece = session.centreOf("piece5050");
    const double path = milliseconds([&] {
        const std::array objects{session.player.program().objectNamed("piece5050")};
        require(!forecast(session.player.timeline(), objects, [] { return false; }).empty(), "there is no path");
    });
    session.click(piece);
    session.beginDrag(piece, piece + Vec2{10, 10});
    double slowest = 0;
    for (int step = 1; step <= 50; ++step)
        slowest = std::max(slowest, milliseconds([&] { session.dragTo(piece + Vec2{10.0 + step, 10}); }, Clock::Wall));
    session.endDrag();
    require(!session.bench.canvas->forecaster().paths().empty(), "the drag showed no path");
    report.ratio("slowest of 50 drag steps / the 300-frame path", slowest, path, atMost(0.1));
}

} // namespace

void editLevel(Report& report)
{
    {
        report.heading("Editing level 10,000, painting aside / parsing and compiling it");
        Session session(report, level(10'000));
        session.window.setUpdatesEnabled(false);
        editOne(session);
        editHalf(session);
        session.measure("save", 1, [&] { require(session.window.files().save(), "the level was not saved"); });
        session.measure("open", 3, [&] { session.window.files().open(session.folder.path("game.xml")); });

        report.heading("Waiting");
        session.window.setUpdatesEnabled(true);
        waitIdly(1'500);
        report.ratio("processor time of a paused editor / time passed",
                     milliseconds([] { waitIdly(2'000); }, Clock::Process), 2'000, atMost(0.001));
    }
    dragBesidePath(report);
}

} // namespace carom::bench
