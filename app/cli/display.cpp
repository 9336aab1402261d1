#include "app/cli/display.h"

#include "app/cli/invocation.h"
#include "widgets/render/scenerenderer.h"

#include <QApplication>
#include <fmt/core.h>

#include <cstdlib>

namespace carom::cli {
namespace {

constexpr std::string_view noOpenGl = "carom: this display offers no OpenGL, which drawing needs. On Debian, "
                                      "libgl1-mesa-dri provides it without a graphics card.\n";

std::string whyNoDisplay()
{
    const std::string platform = qgetenv("QT_QPA_PLATFORM").toStdString();
    const std::string x11 = qgetenv("DISPLAY").toStdString();
    std::string cause = "none is set";
    if (platform.starts_with("wayland"))
        cause = "Wayland cannot be opened. Qt needs its Wayland plugin for that, which on Debian is qt6-wayland";
    else if (!platform.empty() && platform != "xcb")
        cause = fmt::format("Qt cannot start on QT_QPA_PLATFORM={}", platform);
    else if (!x11.empty())
        cause = fmt::format("DISPLAY={} cannot be opened", x11);
    return fmt::format("carom: this needs a display, and {}. Without one, run it through xvfb-run.\n", cause);
}

/// Qt reports a display that it cannot use only by a fatal message, and aborts if the handler returns.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/)
{
    if (type != QtFatalMsg)
        return;
    complain(QGuiApplication::primaryScreen() ? std::string(noOpenGl) : whyNoDisplay());
    std::_Exit(Misused);
}

} // namespace

std::unique_ptr<QCoreApplication> openDisplay(int& count, char** arguments)
{
    // Left to itself, Qt 6.4 tries Wayland only if the session's type says so.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && qEnvironmentVariableIsEmpty("DISPLAY")
        && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "wayland");
    const QtMessageHandler usual = qInstallMessageHandler(exitIfFatal);
    auto application = std::make_unique<QApplication>(count, arguments);
    const bool hasScreen = QGuiApplication::primaryScreen() != nullptr;
    const bool draws = hasScreen && hasOpenGl();
    qInstallMessageHandler(usual);
    if (draws)
        return application;
    complain(hasScreen ? std::string(noOpenGl) : whyNoDisplay());
    throw Exit{Misused};
}

} // namespace carom::cli
