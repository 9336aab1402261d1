#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

class DisplayTest : public QObject {
    Q_OBJECT

private slots:
    void withoutAUsableDisplayOnlyWindowsAreRefused_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << QStringList() << "none is set";
        QTest::newRow("only Wayland") << QStringList{"WAYLAND_DISPLAY=absent"} << "qt6-wayland";
        QTest::newRow("a Wayland session")
            << QStringList{"WAYLAND_DISPLAY=absent", "XDG_SESSION_TYPE=wayland"} << "qt6-wayland";
        QTest::newRow("no such X server") << QStringList{"DISPLAY=absent"} << "DISPLAY=absent cannot be opened";
        QTest::newRow("X11 with no server") << QStringList{"QT_QPA_PLATFORM=xcb"} << "none is set";
        QTest::newRow("no such plugin") << QStringList{"QT_QPA_PLATFORM=absent"} << "QT_QPA_PLATFORM=absent";
        QTest::newRow("no OpenGL") << QStringList{"QT_QPA_PLATFORM=minimal"} << "no OpenGL";
        QTest::newRow("off screen") << QStringList{"QT_QPA_PLATFORM=offscreen"} << "no OpenGL";
    }

    void withoutAUsableDisplayOnlyWindowsAreRefused()
    {
        QFETCH(QStringList, settings);
        QFETCH(QString, cause);
        const Folder folder;
        const QString game = folder.write("game.xml", handmade());
        const auto carom = [&](const QStringList& arguments) {
            const QStringList unset{"-uDISPLAY", "-uWAYLAND_DISPLAY", "-uQT_QPA_PLATFORM", "-uXDG_SESSION_TYPE"};
            return run("env", unset + settings + QStringList{CAROM_PROGRAM} + arguments);
        };
        for (const QStringList& arguments :
             {QStringList{game}, {"play", game}, {"shot", game, "-o", folder.path("shot.png")}}) {
            const Finished finished = carom(arguments);
            QCOMPARE(finished.status, 2);
            CAROM_VERIFY_HAS(finished.errors, cause);
        }
        for (const QStringList& arguments : {QStringList{"--help"}, {"check", game}, {"run", game, "--frames", "1"}})
            QCOMPARE(carom(arguments).status, 0);
    }
};

CAROM_SUITE(DisplayTest)

} // namespace

#include "tst_display.moc"
