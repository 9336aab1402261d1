#include "widgets/core/keyrepeat.h"

#include <QGuiApplication>

// Last, and in a file of its own, because its macros clash with Qt's names.
#include <X11/XKBlib.h>

namespace carom {

void stopRepeatedReleases()
{
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>())
        XkbSetDetectableAutoRepeat(x11->display(), True, nullptr);
}

} // namespace carom
