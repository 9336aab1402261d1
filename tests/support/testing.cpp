#include "tests/support/testing.h"

#include "document/textfile.h"

#include <QDir>
#include <QProcess>

namespace carom::testing {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

Sandbox::Sandbox()
{
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, m_home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=100 noshrink=1");
    qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(10 * patience));
    QCoreApplication::setOrganizationName("Carom");
    QCoreApplication::setApplicationName("Carom");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

QString Folder::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw FileError("cannot write " + path(name));
    return path(name);
}

std::string Folder::read(const QString& name) const
{
    return readFile(path(name)).toStdString();
}

Finished run(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

std::string projectFile(const QString& path)
{
    return readFile(CAROM_SOURCE "/" + path).toStdString();
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    const std::size_t at = text.find(from);
    if (at == std::string::npos)
        throw std::invalid_argument(fmt::format("the text has no '{}'", from));
    return text.replace(at, from.size(), to);
}

QStringList changedLines(const std::string& before, const std::string& after)
{
    QStringList gone = qt(before).split('\n');
    QStringList come = qt(after).split('\n');
    gone.removeIf([&](const QString& line) { return come.removeOne(line); });
    QStringList lines;
    for (const QString& line : gone)
        lines << '-' + line.trimmed();
    for (const QString& line : come)
        lines << '+' + line.trimmed();
    return lines;
}

int anyOf(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

double anyBetween(double low, double high)
{
    return std::round(std::lerp(low, high, anyOf(0, 1'000'000) / 1e6) * 1e4) / 1e4;
}

} // namespace carom::testing
