#include "debugger/recording.h"

#include "debugger/framelog.h"
#include "document/spelling.h"
#include "simulation/simulation.h"

#include <QDir>
#include <fmt/core.h>

#include <charconv>

namespace carom {
namespace {

using Of = Expectation::Of;
constexpr std::string_view heading = "carom-test";
/// Numbers are written to six decimals.
constexpr double tolerance = 1e-5;
constexpr int secondsPastAFault = 5;

struct Form {
    std::string_view word;
    std::size_t names;
    std::size_t numbers;
    std::string_view usage;
};

constexpr std::array<Form, 6> forms{{{"state", 1, 0, "STATE"},
                                     {"variable", 2, 1, "OBJECT VARIABLE VALUE"},
                                     {"position", 1, 2, "OBJECT X Y"},
                                     {"alive", 1, 0, "OBJECT"},
                                     {"dead", 1, 0, "OBJECT"},
                                     {"no", 1, 0, "FAULT [OBJECT [OBJECT]]"}}};

/// A name becomes one word by writing spaces, # and % as they are written in a URL.
std::string asWord(std::string_view name)
{
    std::string word;
    for (const char c : name)
        word += (c >= 0 && c <= ' ') || c == '#' || c == '%' ? fmt::format("%{:02X}", c) : std::string(1, c);
    return word;
}

std::string fromWord(std::string_view word)
{
    return QByteArray::fromPercentEncoding(QByteArrayView(word).toByteArray()).toStdString();
}

template <class Number> bool readWhole(std::string_view word, Number& number)
{
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    return error == std::errc() && end == word.end();
}

/// Returns what is wrong with the line, if anything.
std::string readExpectation(const Line& line, Recording& recording)
{
    const auto* form = std::ranges::find(forms, line.words.size() > 1 ? folded(line.words[1]) : "", &Form::word);
    if (form == forms.end())
        return "after 'expect' comes state, variable, position, alive, dead or no";
    Expectation expectation{.of = static_cast<Of>(form - forms.begin()), .offset = line.offsets[0]};
    const std::span words = std::span(line.words).subspan(2);
    const std::size_t names = expectation.of == Of::NoFault ? std::clamp<std::size_t>(words.size(), 1, 3) : form->names;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (at < names)
            expectation.names.push_back(fromWord(words[at]));
        else if (const auto number = plainNumber(words[at]))
            expectation.numbers.push_back(*number);
    }
    if (words.size() != names + form->numbers || expectation.numbers.size() != form->numbers)
        return fmt::format("this is written: expect {} {}", form->word, form->usage);
    if (expectation.of == Of::NoFault && std::ranges::find(faultNames, expectation.names[0]) == faultNames.end())
        return fmt::format("a fault is {}, not {}", listed(faultNames), inQuotes(expectation.names[0]));
    recording.expectations.push_back(std::move(expectation));
    return {};
}

std::string readSetting(const Line& line, Recording& recording)
{
    const std::string word = folded(line.words[0]);
    if (word != "game" && word != "state" && word != "seed" && word != "frames")
        return fmt::format("a line starts with game, seed, state, frames, expect or a frame's number, not {}",
                           inQuotes(line.words[0]));
    if (line.words.size() != 2)
        return fmt::format("'{}' takes one word; write a space in it as %20", word);
    if (word == "game" || word == "state")
        (word == "game" ? recording.game : recording.script.state) = fromWord(line.words[1]);
    else if (word == "seed" && !readWhole(line.words[1], recording.script.seed))
        return "a seed is a whole number from 0";
    else if (word == "frames"
             && (!readWhole(line.words[1], recording.frames) || recording.frames < 0
                 || recording.frames > Recording::mostFrames))
        return fmt::format("frames is a whole number from 0 to {}", Recording::mostFrames);
    return {};
}

bool forbids(const Expectation& expected, const Fault& fault, const Program& program)
{
    const std::vector<std::string> involved = fault.objects(program);
    const auto isInvolved = [&](const std::string& name) { return std::ranges::count(involved, name) > 0; };
    return expected.of == Of::NoFault && nameOf(fault.kind) == expected.names[0]
        && std::ranges::all_of(std::span(expected.names).subspan(1), isInvolved);
}

/// Returns how the run departs from it, if it does.
std::string departure(const Expectation& expected, const Program& program, const World& world,
                      const std::vector<Fault>& faults)
{
    const std::vector<std::string>& names = expected.names;
    const std::string_view state = program.names[program.states[world.state()].name];
    if (expected.of == Of::State)
        return state == names[0] ? "" : fmt::format("the state is {}, not {}", inQuotes(state), inQuotes(names[0]));
    const std::span objects = expected.of == Of::NoFault ? std::span(names).subspan(1) : std::span(names).first(1);
    for (const std::string& name : objects) {
        if (program.objectNamed(name) == noObject)
            return "there is no object " + inQuotes(name);
    }
    if (expected.of == Of::NoFault) {
        const auto found
            = std::ranges::find_if(faults, [&](const Fault& fault) { return forbids(expected, fault, program); });
        return found == faults.end() ? "" : fmt::format("in {}, {}", found->when(), found->describe(program));
    }
    const ObjectId id = program.objectNamed(names[0]);
    const Body& body = world.bodies[id];
    if (expected.of == Of::Position) {
        const Vec2 wanted{expected.numbers[0], expected.numbers[1]};
        return length(body.position - wanted) <= tolerance
            ? ""
            : fmt::format("{} is at {}, not {}", names[0], describe(body.position), describe(wanted));
    }
    if (expected.of != Of::Variable)
        return body.alive == (expected.of == Of::Alive)
            ? ""
            : fmt::format("{} is {}", names[0], body.alive ? "alive" : "dead");
    const int slot = program.slotOf(id, program.idOf(names[1]));
    if (slot == none)
        return fmt::format("{} has no variable {}", inQuotes(names[0]), inQuotes(names[1]));
    return std::abs(world.variables[slot] - expected.numbers[0]) <= tolerance
        ? ""
        : fmt::format("{}.{} is {}, not {}", names[0], names[1], spell(world.variables[slot]),
                      spell(expected.numbers[0]));
}

World play(const Program& program, const Script& script, int frames, Observer* observer)
{
    Simulation simulation(program, script.start(program));
    for (int frame = 1; frame <= frames && !simulation.world().halt; ++frame)
        simulation.step(script.keys.in(frame), observer);
    return simulation.world();
}

} // namespace

bool isRecording(std::string_view text)
{
    const std::vector<Line> lines = linesOf(text);
    return !lines.empty() && folded(lines[0].words[0]) == heading;
}

Recording readRecording(std::string_view text, Diagnostics& problems)
{
    Recording recording;
    const auto report = [&](std::size_t offset, std::string message) {
        if (!message.empty())
            problems.push_back({Severity::Error, "recording", offset, std::move(message)});
    };
    const std::vector<Line> lines = linesOf(text);
    int version = 0;
    if (lines.empty() || lines[0].words.size() != 2 || folded(lines[0].words[0]) != heading
        || !readWhole(lines[0].words[1], version)) {
        report(0, fmt::format("this is not a recording: one starts with '{} {}'", heading, Recording::version));
        return recording;
    }
    if (version != Recording::version) {
        report(
            lines[0].offsets[1],
            fmt::format("this recording is in format {}, and this Carom reads format {}", version, Recording::version));
        return recording;
    }
    for (const Line& line : std::span(lines).subspan(1)) {
        if (const char first = line.words[0][0]; first >= '0' && first <= '9')
            readKeyLine(line, recording.script.keys, problems);
        else
            report(line.offsets[0],
                   folded(line.words[0]) == "expect" ? readExpectation(line, recording) : readSetting(line, recording));
    }
    if (problems.empty() && (recording.game.empty() || recording.expectations.empty()))
        report(0, "a recording needs a 'game' line and at least one 'expect' line");
    return recording;
}

std::string writeRecording(const Recording& recording)
{
    std::string text = fmt::format("{} {}\ngame {}\nseed {}\n", heading, Recording::version, asWord(recording.game),
                                   recording.script.seed);
    if (!recording.script.state.empty())
        text += fmt::format("state {}\n", asWord(recording.script.state));
    text += fmt::format("frames {}\n\n", recording.frames);
    if (recording.script.keys.size() > 0)
        text += writeKeys(recording.script.keys) + '\n';
    for (const Expectation& each : recording.expectations) {
        text += fmt::format("expect {}", forms[static_cast<std::size_t>(each.of)].word);
        for (const std::string& name : each.names)
            text += ' ' + asWord(name);
        for (const double number : each.numbers)
            text += ' ' + spell(number);
        text += '\n';
    }
    return text;
}

std::string pathToGame(const QString& folder, const QString& game)
{
    return QDir(QDir(folder).canonicalPath()).relativeFilePath(QFileInfo(game).canonicalFilePath()).toStdString();
}

Recording recordOutcome(const Program& program, Script script, int frames)
{
    script.keys.forgetAfter(frames);
    const World start = script.start(program);
    const World end = play(program, script, frames, nullptr);
    Recording recording{
        {}, std::move(script), frames, {{Of::State, {std::string(program.names[program.states[end.state()].name])}}}};
    for (ObjectId id = 0; id < program.objectCount(); ++id) {
        const Object& object = program.objects[id];
        const std::string name(program.nameOf(id));
        const Body& body = end.bodies[id];
        if (program.pick(object.name) != id) // a name can only address the first that has it
            continue;
        for (const Variable& variable : object.variables)
            recording.expectations.push_back({Of::Variable,
                                              {name, std::string(program.names[variable.name])},
                                              {end.variables[program.slotOf(id, variable.name)]}});
        if (body.alive != start.bodies[id].alive)
            recording.expectations.push_back({body.alive ? Of::Alive : Of::Dead, {name}});
        if (body.alive && body.position != start.bodies[id].position && !object.placement)
            recording.expectations.push_back({Of::Position, {name}, {body.position.x, body.position.y}});
    }
    return recording;
}

Recording recordFault(const Program& program, Script script, const Fault& fault)
{
    script.keys.forgetAfter(fault.frame);
    std::vector<std::string> names = fault.objects(program);
    names.emplace(names.begin(), nameOf(fault.kind));
    const int frames
        = std::min(fault.frame + secondsPastAFault * program.window.framesPerSecond(), Recording::mostFrames);
    return {{}, std::move(script), frames, {{Of::NoFault, std::move(names)}}};
}

Diagnostics runRecording(const Recording& recording, const Program& program)
{
    if (!recording.script.state.empty() && program.stateNamed(recording.script.state) == none)
        return {{Severity::Error, "expectation", 0, "the game has no state " + inQuotes(recording.script.state)}};
    FaultWatch watch(program);
    const World end = play(program, recording.script, recording.frames, &watch);
    if (end.halt)
        return {{Severity::Error, "halted", 0, haltMessage(program, end)}};
    Diagnostics failures;
    for (const Expectation& each : recording.expectations) {
        if (std::string how = departure(each, program, end, watch.faults); !how.empty())
            failures.push_back({Severity::Error, "expectation", each.offset, std::move(how)});
    }
    return failures;
}

std::vector<Fault> forbiddenFaults(const Recording& recording, const Program& program)
{
    FaultWatch watch(program);
    play(program, recording.script, recording.frames, &watch);
    std::erase_if(watch.faults, [&](const Fault& fault) {
        return std::ranges::none_of(recording.expectations,
                                    [&](const Expectation& each) { return forbids(each, fault, program); });
    });
    return std::move(watch.faults);
}

} // namespace carom
