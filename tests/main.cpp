#include "tests/support/testing.h"

int main(int argc, char** argv)
{
    const carom::testing::Sandbox sandbox;
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto suite = carom::testing::suites().find(arguments.value(1));
    if (suite == carom::testing::suites().end()) {
        fmt::print(stderr, "usage: carom_tests SUITE [QT TEST OPTIONS]; a suite is a tst_SUITE.cpp file\n");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
