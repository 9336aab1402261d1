#include "tests/support/gamekit.h"
#include "widgets/render/scenerenderer.h"

using namespace carom;
using namespace carom::testing;

namespace {

class LevelDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void imagesThatTouchAreOneSurface_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<double>("zoom");
        for (const double zoom : {0.13, 0.4, 0.5, 0.85, 1.0, 1.37})
            QTest::addRow("tiles at %g", zoom) << 16 << zoom;
        QTest::newRow("images too large for one spot in the atlas") << 1200 << 0.55;
    }
    void imagesThatTouchAreOneSurface()
    {
        QFETCH(int, side);
        QFETCH(double, zoom);
        const Folder folder;
        QImage tile(side, side, QImage::Format_RGB32);
        tile.fill(Qt::white);
        QVERIFY(tile.save(folder.path("tile.png")));
        const int across = 2400 / side;
        const Game tiled{.things = {{"a", grid(across, across, "<image><path>tile.png</path></image>", side)}},
                         .window = {2400, 2400}};
        const auto program = LoadedGame(folder.write("game.xml", tiled.xml())).program();
        const QImage drawn
            = renderImage(*program, startingWorld(*program), {{900.3, 900.6}, zoom, Vec2{600, 600} * zoom});
        QVERIFY(!drawn.isNull());
        QImage white = drawn;
        white.fill(Qt::white);
        QCOMPARE(drawn, white);
    }
};

CAROM_SUITE(LevelDrawingTest)

} // namespace

#include "tst_level_drawing.moc"
