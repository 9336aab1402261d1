#include "app/cli/subcommands.h"

#include "app/window/gamewindow.h"
#include "app/window/mainwindow.h"
#include "widgets/render/hitoverlay.h"

#include <QApplication>
#include <QBuffer>
#include <QRandomGenerator>
#include <fmt/core.h>

namespace carom::cli {

Status edit(Invocation& call)
{
    const QStringList given = call.parse("[GAME]", Display::Needed);
    if (!given.isEmpty())
        static_cast<void>(readFile(given.front())); // fails on the terminal, where the name was typed
    MainWindow window;
    if (!given.isEmpty())
        window.files().open(given.front());
    window.show();
    window.files().offerRecovery();
    QApplication::exec();
    return Fine;
}

Status play(Invocation& call)
{
    call.addPlayOptions(false, QString::number(QRandomGenerator::global()->generate()));
    const std::shared_ptr<const Program> program
        = call.loadGame(call.parse("GAME", Display::Needed).front())->program();
    GameWindow window(program, call.script(*program).start(*program));
    window.show();
    QApplication::exec();
    failIfHalted(*program, window.world());
    return Fine;
}

Status shot(Invocation& call)
{
    call.addOption({"o", "output"}, "The PNG file to write.", "FILE");
    call.addOption({"frame"}, "The frame to show; 0 is the game as loaded.", "N", "0");
    call.addOption({"hit"}, "Stop at that hit of the frame, from 1, with its overlays. Edges count.", "K");
    call.addPlayOptions(true);
    const QString path = call.parse("GAME", Display::Needed).front();
    const QString output = call.text("output");
    const int number = call.number("frame", 0);
    const int hit = call.has("hit") ? call.number("hit", 1) - 1 : none;
    const auto game = call.loadGame(path);
    const std::shared_ptr<const Program>& program = game->program();
    refuseToOverwrite(output, game->files() << (call.has("keys") ? call.text("keys") : QString()));

    const Replayable frame = playUpTo(program, call.script(*program), number);
    FrameLog log;
    const World end = number == 0 ? frame.before : frame.play(&log);
    failIfHalted(*program, end);
    if (hit >= std::ssize(log.hits))
        call.misused(QString("frame %1 has %2.").arg(number).arg(counted(std::ssize(log.hits), "hit")));

    const Camera camera{.size = program->window.size};
    QImage picture = renderImage(*program, hit == none ? end : frame.atHit(hit), camera);
    if (picture.isNull())
        throw FileError(qt(fmt::format("cannot make a picture of {} x {} pixels", camera.size.x, camera.size.y)));
    if (hit != none) {
        QPainter painter(&picture);
        Marker marker(painter, camera);
        paintHit(marker, *program, log.hits[hit], Layers().set());
    }
    QBuffer png;
    picture.save(&png, "PNG");
    writeOutput(output, png.data());
    return Fine;
}

} // namespace carom::cli
