#include "app/cli/commandline.h"

#include "app/cli/subcommands.h"
#include "document/spelling.h"

#include <QCoreApplication>
#include <QException>
#include <QFileInfo>

#include <fmt/core.h>

namespace carom::cli {
namespace {

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    Status (*run)(Invocation&);
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"play", "Plays a game in a window of its own.", play},
    {"check", "Lists every error and warning in games.", check},
    {"run", "Plays a game without a window.", runFrames},
    {"explain", "Says why A and B did or did not collide. B may be an edge: top, bottom, left or right.", explainPair},
    {"shot", "Saves a picture of a frame, or of one hit in it.", shot},
    {"export", "Copies a game with its images into a folder.", exportGame},
    {"schema", "Prints an XML schema for the language.", schema},
    {"hunt", "Plays random keys on all cores, looking for collision faults.", huntFaults},
    {"test", "Replays recordings and checks what they expect.", test},
});

std::string overview()
{
    std::string text = "Opens the editor.\n\nSubcommands, each with its own --help:";
    for (const Subcommand& each : subcommands)
        text += fmt::format("\n  {:<9}{}", each.name, each.summary);
    return text;
}

Status dispatch(QStringList arguments)
try {
    const std::string first = arguments.value(1).toStdString();
    if (first == "--version" || first == "-v") {
        print("carom " CAROM_VERSION "\n");
        return Fine;
    }
    if (const auto* found = std::ranges::find(subcommands, first, &Subcommand::name); found != subcommands.end()) {
        arguments.removeAt(1);
        Invocation call("carom " + QString::fromUtf8(found->name), QString::fromUtf8(found->summary), arguments);
        return found->run(call);
    }
    Invocation call("carom", QString::fromStdString(overview()), arguments);
    std::vector<std::string_view> names;
    std::ranges::transform(subcommands, std::back_inserter(names), &Subcommand::name);
    if (const std::string_view guess = nearest(first, names); !guess.empty() && !QFileInfo::exists(arguments[1]))
        call.misused(QString::fromStdString(
            fmt::format("there is no subcommand or file {}{}", inQuotes(first), didYouMean(guess))));
    call.addOption({"v", "version"}, "Show the version.");
    return edit(call);
} catch (const QUnhandledException& fromThread) {
    std::rethrow_exception(fromThread.exception());
}

} // namespace

int run(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("Carom");
    QCoreApplication::setApplicationName("Carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments.append(QString::fromLocal8Bit(argument));
    try {
        const Status status = dispatch(arguments);
        if (std::fflush(stdout) != 0)
            throw FileError("cannot write to standard output");
        return status;
    } catch (const Exit& exit) {
        return exit.status;
    } catch (const FileError& error) {
        complain(fmt::format("carom: {}\n", error.what()));
        return Misused;
    } catch (const std::bad_alloc&) {
        complain("carom: there is not enough memory\n");
        return Misused;
    } catch (const std::system_error& error) { // a thread, whose stack found no room
        complain(fmt::format("carom: the system is short of memory or threads: {}\n", error.what()));
        return Misused;
    }
}

} // namespace carom::cli
