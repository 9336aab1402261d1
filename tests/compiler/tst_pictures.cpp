#include "compiler/pictures.h"
#include "compiler/typeface.h"
#include "tests/support/gamekit.h"

#include <QImageWriter>

using namespace carom;
using namespace carom::testing;

namespace {

std::string showing(const std::string& path)
{
    return Game{{{"a", "<image><path>" + path + "</path></image>"}}}.xml();
}

std::string saying(const QString& words)
{
    return Game{{{"a", "<text><content>" + words.toStdString() + "</content><size>100</size></text>"}}}.xml();
}

/// 32 x 16, white but for a black top left quarter.
QImage marked()
{
    QImage image(32, 16, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, x < 16 && y < 8 ? Qt::black : Qt::white);
    }
    return image;
}

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void anImageStandsAsItsOrientationSays_data()
    {
        QTest::addColumn<char>("orientation");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QPoint>("dark");
        QTest::newRow("upright") << '\1' << QSize(32, 16) << QPoint(0, 0);
        QTest::newRow("mirrored") << '\2' << QSize(32, 16) << QPoint(31, 0);
        QTest::newRow("upside down") << '\3' << QSize(32, 16) << QPoint(31, 15);
        QTest::newRow("clockwise") << '\6' << QSize(16, 32) << QPoint(15, 0);
        QTest::newRow("anticlockwise") << '\10' << QSize(16, 32) << QPoint(0, 31);
    }
    void anImageStandsAsItsOrientationSays()
    {
        QFETCH(char, orientation);
        QFETCH(QSize, size);
        QFETCH(QPoint, dark);
        const Folder folder;
        QVERIFY(marked().save(folder.path("a.jpg")));
        // An EXIF segment whose one entry is the orientation.
        const QByteArray exif = QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100")
            + orientation + QByteArray(6, '\0');
        const QString file = folder.write("a.jpg", readFile(folder.path("a.jpg")).insert(2, exif));
        const auto bitmap = Pictures().image(file, false, false).bitmap;
        QVERIFY(bitmap);
        QCOMPARE(QSize(bitmap->width, bitmap->height), size);
        QCOMPARE(imageSize(file), size);
        QVERIFY(qGray(bitmap->pixels[dark.y() * size.width() + dark.x()]) < 64);
    }

    void webPLoads_data()
    {
        QTest::addColumn<QImage>("image");
        QTest::addColumn<int>("quality");
        QImage plain(32, 16, QImage::Format_RGB32);
        plain.fill(Qt::red);
        QTest::newRow("lossy") << marked() << 80;
        QTest::newRow("lossless") << marked() << 100;
        QTest::newRow("one colour, in under 40 bytes") << plain << 100;
    }
    void webPLoads()
    {
        QFETCH(QImage, image);
        QFETCH(int, quality);
        const Folder folder;
        QVERIFY(image.save(folder.path("a.webp"), nullptr, quality));
        const LoadedGame game(folder.write("game.xml", showing("a.webp")));
        QCOMPARE(qt(game.describe(Severity::Error)), "");
        QCOMPARE(game.program()->objects[0].sprite->size, Vec2(32, 16));
    }

    void onlyTheStatedLimitRefusesALargeImage()
    {
        const Folder folder;
        const auto load = [&](int side) {
            // A header is enough to be refused on.
            const QByteArray header = QString("P5 %1 %1 255\n").arg(side).toLatin1();
            return Pictures().image(folder.write("a.pgm", header), false, false);
        };
        CAROM_VERIFY_HAS(qt(load(11'314).error), "limited to 128000000 pixels");
        QImage large(6'000, 6'000, QImage::Format_RGB32);
        large.fill(Qt::red);
        QVERIFY(large.save(folder.path("a.jpg")));
        QCOMPARE(qt(Pictures().image(folder.path("a.jpg"), false, false).error), "");
    }

    void aLinkedGameFindsItsImages_data()
    {
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("image");
        for (const char* opened : {"desk/link.xml", "desk/chain.xml", "desk/folder/game.xml"}) {
            for (const char* image : {"real/games/a.png", "real/a.png"})
                QTest::addRow("%s, %s", opened, image) << opened << image;
        }
        QTest::newRow("beside the link") << "desk/link.xml" << "desk/a.png";
        QTest::newRow("above a linked folder") << "desk/folder/game.xml" << "desk/a.png";
    }
    void aLinkedGameFindsItsImages()
    {
        QFETCH(QString, opened);
        QFETCH(QString, image);
        const Folder folder;
        folder.write("real/games/game.xml", showing("a.png"));
        QVERIFY(QDir(folder.path()).mkdir("desk") && marked().save(folder.path(image)));
        QVERIFY(QFile::link("../real/games/game.xml", folder.path("desk/link.xml")));
        QVERIFY(QFile::link("link.xml", folder.path("desk/chain.xml")));
        QVERIFY(QFile::link("../real/games", folder.path("desk/folder")));
        QCOMPARE(qt(LoadedGame(folder.path(opened)).describe(Severity::Warning)), "");
    }

    void aCharacterIsDrawnOrWarnedOf_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("missing");
        QTest::newRow("hearts") << "Lives ♥♥♥" << "";
        QTest::newRow("a heart from an emoji picker") << "\u2764\uFE0F" << "";
        QTest::newRow("Vietnamese") << "Điểm số của bạn" << "";
        QTest::newRow("arrows and a face") << "← ★ → 😀" << "";
        QTest::newRow("Chinese") << "分 a 分" << "lack '分' (U+5206), so";
        QTest::newRow("a rocket") << "🚀" << "lack '🚀' (U+1F680), so";
    }
    void aCharacterIsDrawnOrWarnedOf()
    {
        QFETCH(QString, words);
        QFETCH(QString, missing);
        const QString problems = qt(LoadedGame({saying(words)}, "game.xml").describe(Severity::Warning));
        QCOMPARE(problems.isEmpty(), missing.isEmpty());
        CAROM_VERIFY_HAS(problems, missing);
        const Typeface::Layout layout = Typeface().layOut(words.toStdString(), true);
        QCOMPARE(std::ranges::count(layout.glyphs, 0U, &Typeface::Layout::Placed::glyph) == 0, missing.isEmpty());
    }

    void decomposedAccentsMeasureAsComposedOnes()
    {
        for (const QString words : {"Café Ärger", "Việt", "Йод"}) {
            const QString decomposed = words.normalized(QString::NormalizationForm_D);
            QVERIFY(decomposed != words);
            QCOMPARE(Play(saying(decomposed))["a"].size, Play(saying(words))["a"].size);
        }
    }
};

CAROM_SUITE(PicturesTest)

} // namespace

#include "tst_pictures.moc"
