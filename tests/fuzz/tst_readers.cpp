#include "tests/fuzz/readers.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace carom;
using namespace carom::testing;

namespace {

class ReadersTest : public QObject {
    Q_OBJECT

private slots:
    void awkwardInputsAreReadOrRefused()
    {
        const QFileInfoList inputs = QDir(CAROM_SOURCE "/tests/fuzz/found").entryInfoList(QDir::Files);
        QVERIFY(!inputs.isEmpty());
        for (const QFileInfo& input : inputs) {
            for (const auto read : {tryAsGame, tryAsKeys, tryAsRecording})
                QVERIFY_THROWS_NO_EXCEPTION(read(readFile(input.filePath())));
        }
    }
};

CAROM_SUITE(ReadersTest)

} // namespace

#include "tst_readers.moc"
