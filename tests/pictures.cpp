#include "tests/support/driver.h"
#include "tests/support/reference.h"
#include "widgets/controls/noticebar.h"
#include "widgets/debug/huntpanel.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/palette.h"
#include "widgets/panels/stategraph.h"

#include <QBuffer>
#include <QDir>

using namespace carom;
using namespace carom::testing;

namespace {

constexpr QSize windowSize{1280, 800};

void save(Driver& app, const QString& path)
{
    app.bench.notices->post({});
    app.settle();
    QBuffer png;
    app.window.grab().save(&png, "PNG");
    writeFile(path, png.data());
}

void aHit(const QDir& folder)
{
    Driver app(windowSize);
    app.command("collision-lab");
    app.player.editState("corner");
    app.command("Exact physics");
    app.select("disc");
    app.press("F11 F");
    save(app, folder.filePath("hit.png"));
}

void aFaultExplained(const QDir& folder)
{
    Driver app(windowSize);
    app.command("collision-lab");
    app.press("Ctrl+H");
    if (!QTest::qWaitFor([&] { return !app.bench.hunt->isHunting(); }, 120'000))
        throw std::runtime_error("the hunt does not end");
    app.clickRow("Findings", 0);
    app.press("Esc Ctrl+0");
    save(app, folder.filePath("why.png"));
}

/// The steps of docs/first-game.md, so that a step which no longer works stops the pictures.
void theFirstGame(const QDir& folder)
{
    Driver app(windowSize);
    app.click("New game");
    auto* palette = app.window.findChild<Palette*>();
    const auto place = [&](const QString& piece) {
        emit palette->itemDoubleClicked(palette->findItems(piece, Qt::MatchExactly).at(0));
        app.settle();
    };
    for (const char* piece : {"Paddle", "Bricks", "Ball"})
        place(piece);
    app.choose("add collision", "the bottom edge");
    app.click("remove bounce", -1);
    app.choose("add command", "reset", -1);
    app.choose("add command", "dec", -1);
    place("Score");
    app.select("ball");
    app.bench.inspector->ensureWidgetVisible(app.control("add variable"));
    save(app, folder.filePath("first-game.png"));

    app.press("Ctrl+3");
    app.click("add state");
    app.fill("state@name", "over");
    app.choose("add show", "score");

    auto* graph = app.window.findChild<StateGraph*>();
    app.click(graph, graph->boxOf(0).center().toPoint());
    app.click("add condition");
    app.click("add condition");
    app.choose("condition test", "is down to", -1);
    app.choose("condition@target", "any bricks", -1);
    save(app, folder.filePath("states.png"));
    if (const QString problems = app.problems(); !problems.isEmpty())
        throw std::runtime_error(problems.toStdString());
}

} // namespace

/// Makes the manual's screenshots by working the real window, and its language reference.
int main(int argc, char** argv)
{
    const Sandbox sandbox;
    const QApplication application(argc, argv);
    if (QApplication::arguments().size() != 2) {
        fmt::print(stderr, "usage: carom_pictures FOLDER\n");
        return 2;
    }
    try {
        for (const auto make : {aHit, aFaultExplained, theFirstGame})
            make(QDir(QApplication::arguments().back()));
        writeFile(CAROM_SOURCE "/docs/language.md", QByteArray::fromStdString(languageReference()));
    } catch (const std::exception& error) {
        fmt::print(stderr, "carom_pictures: {}\n", error.what());
        return 1;
    }
    return 0;
}
