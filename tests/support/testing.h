#pragma once

#include "geometry/vec2.h"
#include "widgets/core/conversions.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/core.h>
#include <rapidcheck.h>

namespace carom::testing {

/// How long any wait may last, in milliseconds. It is there to end a test that hangs, so no busy machine reaches it.
inline constexpr int patience = 120'000;

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

/// Lists a test class under the name of its file.
template <class Tests> bool enrol(const char* file) noexcept
{
    suites()[QFileInfo(file).baseName().remove("tst_")] = [] { return std::make_unique<Tests>(); };
    return true;
}

/// Keeps settings and recovery copies out of the user's own, and makes property tests repeatable.
class Sandbox {
public:
    Sandbox();

private:
    QTemporaryDir m_home;
};

/// A folder that lasts as long as this does.
class Folder {
public:
    QString path(const QString& name = {}) const { return name.isEmpty() ? m_folder.path() : m_folder.filePath(name); }
    /// Writes in place, making any folders on the way. Returns the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const std::string& text) const
    {
        return write(name, QByteArray::fromStdString(text));
    }
    std::string read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

struct Finished {
    int status = -1;
    QString output;
    QString errors;
};

Finished run(const QString& program, const QStringList& arguments);
inline Finished runCarom(const QStringList& arguments)
{
    return run(CAROM_PROGRAM, arguments);
}

/// Relative to the project's root.
std::string projectFile(const QString& path);
std::string replaced(std::string text, std::string_view from, std::string_view to);
/// The lines that an edit took away and the lines that it brought, trimmed, as "-old" and "+new".
QStringList changedLines(const std::string& before, const std::string& after);

// Inside a property: a value that RapidCheck draws and can shrink.
int anyOf(int low, int high);
double anyBetween(double low, double high);
inline bool oneIn(int count)
{
    return anyOf(1, count) == count;
}
template <class Value> Value anyOf(const std::vector<Value>& values)
{
    return values[anyOf(0, static_cast<int>(values.size()) - 1)];
}
inline std::string anyWord(const std::vector<std::string>& words)
{
    return anyOf(words);
}

inline bool isNear(Vec2 got, Vec2 wanted, double tolerance = 1e-6)
{
    return length(got - wanted) <= tolerance;
}

} // namespace carom::testing

namespace carom {

inline char* toString(Vec2 value)
{
    return qstrdup(fmt::format("({}, {})", value.x, value.y).c_str());
}

} // namespace carom

// Qt's own give up after five seconds.
#undef QTRY_VERIFY
#undef QTRY_COMPARE
#define QTRY_VERIFY(...) QVERIFY(QTest::qWaitFor([&] { return bool(__VA_ARGS__); }, ::carom::testing::patience))
#define QTRY_COMPARE(got, wanted)                                                                                      \
    do {                                                                                                               \
        static_cast<void>(QTest::qWaitFor([&] { return (got) == (wanted); }, ::carom::testing::patience));             \
        QCOMPARE(got, wanted);                                                                                         \
    } while (false)

#define CAROM_SUITE(Tests) [[maybe_unused]] const bool enrolled = ::carom::testing::enrol<Tests>(__FILE__);
#define CAROM_VERIFY_NEAR(got, ...)                                                                                    \
    QVERIFY2(::carom::testing::isNear(got, __VA_ARGS__), std::unique_ptr<char[]>(toString(got)).get())
#define CAROM_VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
