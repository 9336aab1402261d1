#include "tests/fuzz/readers.h"

#include <QGuiApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    [[maybe_unused]] static const auto* application = new QGuiApplication(*argc, *argv); // for fonts
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace carom::testing;
    static const auto read = std::map<QByteArray, void (*)(const QByteArray&)>{
        {"game", tryAsGame},
        {"keys", tryAsKeys},
        {"recording",
         tryAsRecording}}.at(qgetenv("CAROM_READER"));
    read(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
