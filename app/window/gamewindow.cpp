#include "app/window/gamewindow.h"

#include "widgets/controls/theme.h"
#include "widgets/core/keyrepeat.h"

#include <QScreen>

namespace carom {

GameWindow::GameWindow(std::shared_ptr<const Program> program, World start)
    : Viewport([this] { return Scene{*m_program, world()}; }, true), m_program(std::move(program)),
      m_simulation(*m_program, std::move(start)),
      m_clock([this] { m_simulation.step(m_keyboard.takeChanges(world().keysDown)); },
              [this] { world().halt ? static_cast<void>(close()) : update(); })
{
    const Window& settings = m_program->window;
    setWindowTitle(qt(settings.title).replace("[*]", "[*][*]"));
    setWindowIcon(icon("carom"));
    const QSize wanted(qRound(settings.size.x), qRound(settings.size.y));
    resize(wanted.scaled(wanted.boundedTo(screen()->availableSize()), Qt::KeepAspectRatio));
    if (settings.fullscreen)
        setWindowState(Qt::WindowFullScreen);
    stopRepeatedReleases();
    m_clock.start(settings.framerate);
}

bool GameWindow::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        m_keyboard.handle(*static_cast<QKeyEvent*>(event), true);
        return true;
    }
    if (event->type() == QEvent::WindowDeactivate)
        m_keyboard.letGo(true);
    return Viewport::event(event);
}

} // namespace carom
