#pragma once

#include "compiler/loadedgame.h"
#include "debugger/script.h"
#include "document/schema.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <chrono>

namespace carom::cli {

enum Status : std::uint8_t { Fine = 0, Faulty = 1, Misused = 2 };

enum class Display : std::uint8_t { None, Needed };

/// Ends a subcommand early, after its message has been written.
struct Exit {
    Status status = Misused;
};

void print(std::string_view text);
void complain(std::string_view text);

/// One subcommand's arguments, and what most subcommands do with theirs. Whatever is wrong throws Exit.
class Invocation {
public:
    Invocation(QString name, const QString& summary, QStringList arguments);

    void addOption(const QStringList& names, const QString& help, const QString& valueName = {},
                   const QString& initial = {});
    /// Adds --seed and --state and, if asked, --keys.
    void addPlayOptions(bool keys, const QString& seed = "1");
    void addTargetOption();
    /// `operands` is their synopsis, such as "GAME A B"; a last one that ends in ... may repeat, and one in brackets
    /// may be left out. Then starts Qt, which fonts need, with a display only if asked.
    QStringList parse(const QString& operands, Display display = Display::None);

    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// An option without a default is required.
    QString text(const QString& option) const;
    int number(const QString& option, int least, int most = std::numeric_limits<int>::max() - 1) const;
    std::uint64_t seed() const;
    ExportTarget target() const;
    [[noreturn]] void misused(const QString& message) const;

    /// Refuses a game with errors.
    std::unique_ptr<LoadedGame> loadGame(const QString& path) const;
    Script script(const Program& program) const;

private:
    void readKeysFile();

    QString m_name;
    QStringList m_arguments;
    QCommandLineParser m_parser;
    bool m_takesKeys = false;
    Script m_given;          // from the keys file
    bool m_recorded = false; // that file is a recording, with a seed and a state of its own
    // Qt keeps references to its arguments.
    std::array<std::string, 3> m_qtWords{"carom", "-platform", "offscreen"};
    std::array<char*, 4> m_qtArguments{m_qtWords[0].data(), m_qtWords[1].data(), m_qtWords[2].data(), nullptr};
    int m_qtCount = 1;
    std::unique_ptr<QCoreApplication> m_application;
};

/// Says how far long work has come, if someone is watching.
class Progress {
public:
    Progress(std::string_view unit, int total);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void show(int done);

private:
    std::string_view m_unit;
    int m_total;
    bool m_watched;
    bool m_shown = false;
    std::chrono::steady_clock::time_point m_next;
};

} // namespace carom::cli
