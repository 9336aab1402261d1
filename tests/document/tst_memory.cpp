#include "tests/support/gamekit.h"

using namespace carom;
using namespace carom::testing;

namespace {

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void aHugeGameGetsAMessageUnderACap_data()
    {
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QByteArray>("piece");
        QTest::addColumn<int>("times");
        QTest::addColumn<int>("megabytes");
        QTest::addColumn<QString>("message");
        const auto row
            = [](const char* name, const QByteArray& after, const QByteArray& piece, int times, int megabytes,
                 const QString& message) { QTest::newRow(name) << after << piece << times << megabytes << message; };
        row("unknown tags", "<objects>", "<a/>", 9'990'000, 2'000, "holds 9990000 elements");
        row("past the limit", "<objects>", "<a/>", 10'000'001, 500, "10000000 tags");
        row("errors", "<position>", "<x/>", 3'000'000, 2'000, "limit of 1000000 problems");
        row("empty objects", "<objects>", "<object/>", 3'000'000, 2'000, "limit of 1000000 problems");
        row("attributes", "<game", " a=''", 9'990'000, 2'000, "given twice");
        row("no room to parse", "<objects>", "<a/>", 9'990'000, 500, "not enough memory");
        // Each cell draws its own amount, and so has its own rules.
        row("no room to compile", "</random></move>", "<die/>", 1'000, 500, "not enough memory");
    }

    void aHugeGameGetsAMessageUnderACap()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("the sanitizer reserves more address space than any cap allows");
#endif
        QFETCH(const QByteArray, after);
        QFETCH(const QByteArray, piece);
        QFETCH(const int, times);
        QFETCH(const int, megabytes);
        QFETCH(const QString, message);
        const Game game{
            {{.name = "a",
              .shape = grid(300, 300, box()),
              .rules = "<collision><move direction='up'><random min='1' max='2'></random></move></collision>"}}};
        const Folder folder;
        const QString path = folder.write(
            "huge.xml", replaced(game.xml(), after.toStdString(), (after + piece.repeated(times)).toStdString()));
        const Finished checked = run(
            "sh",
            {"-c", R"(ulimit -v "$0" && exec "$@")", QString::number(megabytes * 1'000), CAROM_PROGRAM, "check", path});
        CAROM_VERIFY_HAS(checked.errors.left(500), message);
        QCOMPARE(checked.status, 1);
    }
};

CAROM_SUITE(MemoryTest)

} // namespace

#include "tst_memory.moc"
