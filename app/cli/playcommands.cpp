#include "app/cli/subcommands.h"

#include "compiler/crosscheck.h"
#include "debugger/explain.h"
#include "debugger/hunt.h"
#include "debugger/trace.h"
#include "document/spelling.h"
#include "widgets/core/conversions.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/core.h>

#include <future>

namespace carom::cli {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds(Clock::duration duration)
{
    return std::chrono::duration<double, std::milli>(duration).count();
}

Question questionNamed(const Invocation& call, const Program& program, const QString& first, const QString& second)
{
    const auto named = [&](const QString& name) {
        std::vector<ObjectId> members = membersNamed(program, name.toStdString());
        if (members.empty()) {
            const std::vector<std::string> known = candidatesFor(program, Type::ObjectRef);
            const std::string_view guess
                = nearest(name.toStdString(), std::vector<std::string_view>(known.begin(), known.end()));
            call.misused(qt(fmt::format("there is no object {}{}", inQuotes(name.toStdString()),
                                        guess.empty() ? "." : didYouMean(guess))));
        }
        return members;
    };
    Question question{named(first)};
    for (const Side edge : sides) {
        if (second == qt(nameOf(edge)) && program.objectNamed(nameOf(edge)) == noObject)
            return {question.first, {}, edge};
    }
    question.second = named(second);
    if (!question.hasPair())
        call.misused("A and B are the same object.");
    return question;
}

QJsonObject toJson(const Explanation& found, const Question& question, const LoadedGame& game)
{
    constexpr std::array<const char*, 7> filters{nullptr, "unless", "speed", "speed", "side", "side", "dead"};
    const Program& program = *game.program();
    QJsonObject json{{"reason", qt(nameOf(found.reason))}, {"message", qt(found.message)}};
    QJsonArray objects;
    for (const ObjectId id : question.inOrder(found.pair)) {
        if (id >= 0)
            objects.append(qt(program.nameOf(id)));
    }
    json["objects"] = objects;
    if (!found.quirk.empty())
        json["quirk"] = qt(found.quirk);
    if (found.distance)
        json["distance"] = *found.distance;
    QJsonArray hits;
    QJsonArray rules;
    QJsonArray pushes;
    QJsonArray shoves;
    Locator locator(game.tree().text());
    for (const HitRecord& record : found.hits) {
        const auto& [pair, contact] = record.hit;
        QJsonObject hit{{"t", contact.time},
                        {"a", qt(program.nameOf(pair.a))},
                        {"edge", qt(nameOf(contact.side))},
                        {"normal", QJsonArray{contact.normal.x, contact.normal.y}},
                        {"depth", contact.depth}};
        if (!pair.isEdge())
            hit["b"] = qt(program.nameOf(pair.b));
        hits.append(hit);
        for (const Effect& effect : record.effects)
            (effect.kind == Effect::Kind::Push ? pushes : shoves)
                .append(QJsonObject{{"t", contact.time},
                                    {"object", qt(program.nameOf(effect.object))},
                                    {"from", QJsonArray{effect.from.x, effect.from.y}},
                                    {"to", QJsonArray{effect.to.x, effect.to.y}}});
        for (const RuleRecord& rule : record.rules) {
            const char* filter = filters[static_cast<std::size_t>(rule.ruling.verdict)];
            rules.append(QJsonObject{{"owner", qt(program.nameOf(rule.owner))},
                                     {"line", locator.at(program.sourceOf(rule.owner, rule.rule->source)).line},
                                     {"ran", rule.ran()},
                                     {"why", filter ? QJsonValue(filter) : QJsonValue()}});
        }
    }
    if (!found.hits.empty()) {
        json["hits"] = hits;
        json["rules"] = rules;
        json["pushes"] = pushes;
        json["shoves"] = shoves;
    }
    return json;
}

/// Writes it under a name that is free, or that already holds the same text.
QString saveRecording(const Finding& finding, Recording recording, const QString& gamePath, const QDir& folder)
{
    if (!folder.mkpath("."))
        throw FileError("cannot make the folder " + folder.path());
    recording.game = pathToGame(folder.path(), gamePath);
    const QByteArray bytes = QByteArray::fromStdString(writeRecording(recording));
    const QString stem = QFileInfo(gamePath).completeBaseName() + '-' + qt(finding.kind);
    for (int number = 1;; ++number) {
        QString path = folder.filePath(QString("%1-%2.carom-test").arg(stem, QString::number(number)));
        if (!QFileInfo::exists(path) && !QFileInfo(path).isSymLink())
            writeFile(path, bytes);
        if (QFileInfo(path).isFile() && readFile(path) == bytes)
            return path;
    }
}

/// True if it passes.
bool runTest(const QString& path)
{
    const std::string text = decode(readFile(path)).text;
    Diagnostics problems;
    const Recording recording = readRecording(text, problems);
    if (!problems.empty()) {
        complain(describe(problems, path.toStdString(), text));
        throw FileError(QString("cannot read %1 as a recording").arg(path));
    }
    const LoadedGame game(QFileInfo(path).dir().filePath(qt(recording.game)), recording.script.seed);
    problems = game.isPlayable() ? runRecording(recording, *game.program()) : Diagnostics();
    complain(game.describe(Severity::Error) + describe(problems, path.toStdString(), text));
    return game.isPlayable() && problems.empty();
}

} // namespace

void failIfHalted(const Program& program, const World& world)
{
    if (!world.halt)
        return;
    complain(fmt::format("carom: {}\n", haltMessage(program, world)));
    throw Exit{Faulty};
}

Replayable playUpTo(const std::shared_ptr<const Program>& program, const Script& script, int frame)
{
    Simulation simulation(*program, script.start(*program));
    Progress progress("frames", frame);
    for (int played = 1; played < frame; ++played) {
        simulation.step(script.keys.in(played));
        failIfHalted(*program, simulation.world());
        progress.show(played);
    }
    const std::span<const KeyEvent> keys = script.keys.in(frame);
    return {program, simulation.world(), {keys.begin(), keys.end()}};
}

Status runFrames(Invocation& call)
{
    call.addOption({"frames"}, "How many frames to play.", "N");
    call.addPlayOptions(true);
    call.addOption({"trace"}, "Print a line of JSON for each frame.");
    const QString path = call.parse("GAME").front();
    const int frames = call.number("frames", 0);

    const Clock::time_point start = Clock::now();
    const std::shared_ptr<const Program> program
        = call.loadGame(path)->program(); // the document is not needed any more
    const Script script = call.script(*program);
    Simulation simulation(*program, script.start(*program));
    const Clock::time_point loaded = Clock::now();

    std::optional<TraceWriter> trace;
    if (call.has("trace"))
        print(trace.emplace(*program).line(simulation.world()));
    Progress progress("frames", frames);
    for (int frame = 1; frame <= frames; ++frame) {
        simulation.step(script.keys.in(frame), trace ? &*trace : nullptr);
        failIfHalted(*program, simulation.world());
        if (trace)
            print(trace->line(simulation.world()));
        progress.show(frame);
    }
    if (!trace)
        print(fmt::format("{{\"frames\": {}, \"hits\": {}, \"load_ms\": {:.4f}, \"step_ms\": {:.4f}}}\n", frames,
                          simulation.hitCount(), milliseconds(loaded - start), milliseconds(Clock::now() - loaded)));
    return Fine;
}

Status explainPair(Invocation& call)
{
    call.addOption({"frame"}, "The frame to ask about, from 1.", "N");
    call.addPlayOptions(true);
    call.addOption({"json"}, "Print {reason, message, objects, ...}.");
    const QStringList operands = call.parse("GAME A B");
    const int frame = call.number("frame", 1);
    const auto game = call.loadGame(operands[0]);
    const Program& program = *game->program();
    const Question question = questionNamed(call, program, operands[1], operands[2]);
    const Explanation found = explain(playUpTo(game->program(), call.script(program), frame), question);
    if (call.has("json")) {
        print(QJsonDocument(toJson(found, question, *game)).toJson().toStdString());
        return Fine;
    }
    print(found.message + '\n');
    Locator locator(game->tree().text());
    for (const HitRecord& hit : found.hits) {
        for (const RuleRecord& rule : hit.rules) {
            print(fmt::format("  t = {}: the rule of {} on line {} {}{}\n", rounded(hit.hit.contact.time),
                              program.nameOf(rule.owner),
                              locator.at(program.sourceOf(rule.owner, rule.rule->source)).line,
                              rule.ran() ? "" : "was ", describe(program, rule)));
            for (const CommandRecord& command : rule.commands)
                print(fmt::format("    {}: {}\n", command.command->word, describe(program, command)));
        }
        for (const Effect& effect : hit.effects)
            print(fmt::format("  t = {}: {}\n", rounded(hit.hit.contact.time), describe(program, effect)));
    }
    return Fine;
}

Status huntFaults(Invocation& call)
{
    call.addOption({"runs"}, "How many times to play.", "R", QString::number(HuntPlan::defaultRuns));
    call.addOption({"frames"}, "How long each run is.", "N", QString::number(HuntPlan::defaultFrames));
    call.addPlayOptions(false);
    call.addOption({"o", "output"}, "The folder for each fault's recording.", "DIR", ".");
    call.addOption({"json"}, "Print an array of {kind, objects, frame, began, message, recording}.");
    const QString path = call.parse("GAME").front();
    const int runs = call.number("runs", 1, 100'000);
    const int frames = call.number("frames", 1, Recording::mostFrames);
    const auto game = call.loadGame(path);
    const HuntPlan plan = planHunt(game->tree(), path, call.script(*game->program()), runs, frames);

    std::atomic<int> done = 0;
    auto hunting = std::async(std::launch::async, [&] { return hunt(plan, done, [] { return false; }); });
    for (Progress progress("runs and searches", plan.steps());
         hunting.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready;)
        progress.show(done);

    QJsonArray all;
    Locator locator(game->tree().text());
    int faults = 0;
    for (const Finding& each : hunting.get()) {
        const QString saved
            = each.recording ? saveRecording(each, *each.recording, path, call.text("output")) : QString();
        QJsonArray objects;
        std::ranges::for_each(each.objects, [&](const std::string& name) { objects.append(qt(name)); });
        all.append(QJsonObject{{"kind", qt(each.kind)},
                               {"objects", objects},
                               {"frame", each.fault ? each.fault->frame : QJsonValue()},
                               {"began", each.fault ? each.fault->began : QJsonValue()},
                               {"message", qt(each.message)},
                               {"recording", each.fault ? saved : QJsonValue()}});
        faults += each.fault ? 1 : 0;
        if (!call.has("json"))
            print(each.fault ? fmt::format("{}: in {}, {} ({})\n", each.kind, each.fault->when(), each.message,
                                           saved.toStdString())
                             : fmt::format("note: {} (line {})\n", each.message, locator.at(each.source).line));
    }
    print(call.has("json")
              ? QJsonDocument(all).toJson().toStdString()
              : fmt::format("{} fault{} in {} runs of {} frames\n", faults, faults == 1 ? "" : "s", runs, frames));
    return faults > 0 ? Faulty : Fine;
}

Status test(Invocation& call)
{
    const QStringList paths = call.parse("RECORDING...");
    Status status = Fine;
    int passed = 0;
    for (const QString& path : paths) {
        try {
            const bool passes = runTest(path);
            print(fmt::format("{} {}\n", passes ? "pass" : "FAIL", path.toStdString()));
            passed += passes ? 1 : 0;
            status = std::max(status, passes ? Fine : Faulty);
        } catch (const FileError& error) {
            complain(fmt::format("carom: {}\n", error.what()));
            status = Misused;
        }
    }
    print(fmt::format("{} passed, {} failed\n", passed, paths.size() - passed));
    return status;
}

} // namespace carom::cli
