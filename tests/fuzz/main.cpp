#include "tests/fuzz/readers.h"

#include <QGuiApplication>
#include <QRandomGenerator>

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

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

/// Random bytes rarely leave XML well-formed, so half of the time a value is swapped for an awkward one.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed)
{
    static const QByteArrayList awkward{"0",
                                        "-1",
                                        "0.0000001",
                                        "1e-300",
                                        "1e9",
                                        "-1e18",
                                        "1e308",
                                        "5000",
                                        "2147483648",
                                        "true",
                                        "exact",
                                        "pixel",
                                        "<random min='-1e9' max='1e9'/>"};
    QRandomGenerator random(seed);
    QByteArray text(data, static_cast<qsizetype>(size));
    const qsizetype end = text.indexOf("</", random.bounded(text.size() + 1));
    const qsizetype begin = end < 0 ? 0 : text.lastIndexOf('>', end) + 1;
    if (begin == 0 || random.bounded(2) == 0)
        return LLVMFuzzerMutate(data, size, room);
    text.replace(begin, end - begin, awkward[random.bounded(awkward.size())]).truncate(static_cast<qsizetype>(room));
    std::ranges::copy(text, data);
    return text.size();
}
