#include "app/cli/invocation.h"

#include "app/cli/display.h"
#include "compiler/crosscheck.h"
#include "debugger/recording.h"
#include "document/spelling.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <fmt/core.h>

#include <cstdio>
#include <unistd.h>

namespace carom::cli {
namespace {

constexpr std::chrono::milliseconds progressInterval{250};

} // namespace

void print(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        throw FileError("cannot write to standard output");
}

void complain(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stderr);
}

Invocation::Invocation(QString name, const QString& summary, QStringList arguments)
    : m_name(std::move(name)), m_arguments(std::move(arguments))
{
    m_parser.setApplicationDescription(summary);
    addOption({"h", "help"}, "Show this help.");
}

void Invocation::addOption(const QStringList& names, const QString& help, const QString& valueName,
                           const QString& initial)
{
    m_parser.addOption(QCommandLineOption{
        names, initial.isEmpty() ? help : QString("%1 Default: %2.").arg(help, initial), valueName, initial});
}

void Invocation::addPlayOptions(bool keys, const QString& seed)
{
    m_takesKeys = keys;
    if (keys)
        addOption({"keys"},
                  "A file of key changes, one a line: FRAME down|up KEY. Or a recording, whose seed and state are then "
                  "the defaults.",
                  "FILE");
    addOption({"seed"}, "What <random> values are drawn from.", "S", seed);
    addOption({"state"}, "Start with this state pushed.", "NAME");
}

void Invocation::addTargetOption()
{
    addOption({"for"}, "carom or xmlgameengine.", "PROGRAM", "carom");
}

QStringList Invocation::parse(const QString& operands, Display display)
{
    if (!m_parser.parse(m_arguments))
        misused(m_parser.errorText());
    // Qt's remarks on starting, such as a missing runtime folder, are no concern of a command line.
    QLoggingCategory::setFilterRules("default.warning=false");
    if (display == Display::None || has("help")) {
        m_qtCount = 3;
        qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would open a display of its own, or exit
        m_application = std::make_unique<QGuiApplication>(m_qtCount, m_qtArguments.data());
    }
    if (has("help")) {
        const QString help = m_parser.helpText();
        print(QString("Usage: %1 %2 [options]%3").arg(m_name, operands, help.mid(help.indexOf('\n'))).toStdString());
        throw Exit{Fine};
    }
    const QStringList given = m_parser.positionalArguments();
    const qsizetype wanted = operands.split(' ', Qt::SkipEmptyParts).size();
    if (given.size() < wanted - operands.count('[') || (given.size() > wanted && !operands.endsWith("...")))
        misused(wanted == 0 ? "this takes only options." : QString("this takes %1.").arg(operands));
    if (!m_application)
        m_application = openDisplay(m_qtCount, m_qtArguments.data());
    if (display == Display::Needed)
        QLoggingCategory::setFilterRules({});
    if (m_takesKeys && has("keys"))
        readKeysFile();
    return given;
}

void Invocation::readKeysFile()
{
    const std::string keys = decode(readFile(text("keys"))).text;
    Diagnostics problems;
    m_recorded = isRecording(keys);
    m_given = m_recorded ? readRecording(keys, problems).script : Script{.keys = readKeys(keys, problems)};
    if (!problems.empty()) {
        complain(describe(problems, text("keys").toStdString(), keys));
        throw Exit{Misused};
    }
}

QString Invocation::text(const QString& option) const
{
    const QString value = m_parser.value(option);
    if (value.isEmpty())
        misused(QString("--%1 is required.").arg(option));
    return value;
}

int Invocation::number(const QString& option, int least, int most) const
{
    bool whole = false;
    const int value = text(option).toInt(&whole);
    if (!whole || value < least || value > most)
        misused(QString("--%1 takes a whole number from %2 to %3, not '%4'.")
                    .arg(option, QString::number(least), QString::number(most), text(option)));
    return value;
}

std::uint64_t Invocation::seed() const
{
    if (m_recorded && !has("seed"))
        return m_given.seed;
    bool whole = false;
    const std::uint64_t value = text("seed").toULongLong(&whole);
    if (!whole)
        misused(QString("--seed takes a whole number from 0, not '%1'.").arg(text("seed")));
    return value;
}

ExportTarget Invocation::target() const
{
    const QString name = text("for").toLower();
    if (name != "carom" && name != "xmlgameengine")
        misused(QString("--for takes carom or xmlgameengine, not '%1'.").arg(text("for")));
    return name == "carom" ? ExportTarget::Carom : ExportTarget::XmlGameEngine;
}

void Invocation::misused(const QString& message) const
{
    complain(QString("%1: %2 See '%1 --help'.\n").arg(m_name, message).toStdString());
    throw Exit{Misused};
}

std::unique_ptr<LoadedGame> Invocation::loadGame(const QString& path) const
{
    auto game = std::make_unique<LoadedGame>(path, seed());
    if (game->isPlayable())
        return game;
    complain(game->describe(Severity::Error));
    throw Exit{Faulty};
}

Script Invocation::script(const Program& program) const
{
    Script script{seed(), has("state") ? m_parser.value("state").toStdString() : m_given.state, m_given.keys};
    if ((has("state") || !script.state.empty()) && program.stateNamed(script.state) == none) {
        const std::vector<std::string> states = candidatesFor(program, Type::StateRef);
        misused(QString::fromStdString(
            fmt::format("there is no state {}; the game has {}.", inQuotes(script.state),
                        listed(std::vector<std::string_view>(states.begin(), states.end()), "and"))));
    }
    return script;
}

Progress::Progress(std::string_view unit, int total)
    : m_unit(unit), m_total(total), m_watched(isatty(STDERR_FILENO) != 0),
      m_next(std::chrono::steady_clock::now() + progressInterval)
{
}

Progress::~Progress()
{
    if (m_shown)
        complain("\r\033[K");
}

void Progress::show(int done)
{
    if (!m_watched || std::chrono::steady_clock::now() < m_next)
        return;
    m_shown = true;
    m_next = std::chrono::steady_clock::now() + progressInterval;
    complain(fmt::format("\r{} of {} {}", done, m_total, m_unit));
}

} // namespace carom::cli
