#include "compiler/compiler.h"

#include "compiler/advice.h"
#include "compiler/compilertools.h"
#include "compiler/crosscheck.h"
#include "compiler/objectbuilder.h"
#include "compiler/reservednames.h"
#include "compiler/rulebuilder.h"
#include "document/limits.h"
#include "document/parser.h"
#include "document/spelling.h"
#include "document/tree.h"

#include <fmt/core.h>

namespace carom {
namespace {

/// Ends a compilation that has found more problems than the limit.
struct Overrun {
    Diagnostic first; // of the worst kind
};

Window readWindow(Element window)
{
    const auto whole = [&](Word word) {
        const Field& field = entryOf(word).text;
        const std::string text = window.child(word).text();
        const auto given = plainNumber(text.starts_with('+') ? text.substr(1) : text);
        return given && *given >= 0 && *given <= field.most ? *given : plainNumber(field.initial).value_or(0);
    };
    return {window.attribute("name"),
            {whole(Word::WindowWidth), whole(Word::WindowHeight)},
            colorOf(window.child(Word::Background).text()).value_or(0),
            booleanOf(window.child(Word::Fullscreen).text()).value_or(false),
            static_cast<int>(whole(Word::Framerate))};
}

void checkConstants(ValueReader& reader, Element list)
{
    reportRepeats(reader, list, Word::Variable, "name", "only the last counts");
    for (const Element constant : lastDefinitions(list)) {
        reader.number(constant, Phase::Constant);
        const std::string name = constant.attribute("name");
        const bool reportedWithAFix = !reader.tools().dialect.exact && isReservedElsewhere(name);
        if (!name.empty() && !isUsableName(name) && !reportedWithAFix)
            reader.report({Severity::Warning, "unusable-name", constant.offsetOf("name"),
                           fmt::format("no expression can use {}: a name is a letter followed by letters, digits, _ or "
                                       "., and is not a function",
                                       inQuotes(name))});
    }
}

/// Gives a place in `World::counts` to each object whose count can change: a text that shows a variable, or the
/// target of a counter. References name those without a walk through every rule.
void placeCounts(Program& program, std::span<const PlacedUnit> units)
{
    const auto place = [&](ObjectId id) {
        if (id != noObject && program.objects[id].countSlot == none && program.objects[id].sprite->countable())
            program.objects[id].countSlot = program.countSlots++;
    };
    for (const PlacedUnit& placed : units) {
        for (const Reference& reference : placed.unit->references) {
            if (reference.type == Type::CounterRef && reference.name == reference.of.name)
                place(program.pick(reference.name));
        }
    }
    for (const auto& [slot, text] : program.boundTexts)
        place(text);
}

} // namespace

/// One compilation.
class Compiler::Pass {
public:
    Pass(Compiler& compiler, Element game) : m_compiler(compiler), m_tools(*compiler.m_tools), m_game(game) {}

    Compilation run()
    {
        m_program->window = readWindow(m_game.child(Word::Window));
        m_program->physics = m_tools.dialect.exact ? exactPhysics : classicPhysics;
        m_compiler.m_symbols = std::make_unique<Symbols>(m_tools, m_game, m_program->window.size);
        m_compiler.m_constants = m_compiler.m_symbols->constants();
        for (const Element shallow : {m_game, m_game.child(Word::Objects), m_game.child(Word::States)})
            validate(shallow, m_tools.dialect, false, m_found);
        for (const Word word : {Word::Window, Word::Physics, Word::Constants}) {
            if (const Element element = m_game.child(word))
                add(element);
        }
        if (!m_tools.dialect.exact)
            checkReservedNames(m_game, m_found);
        const Element objects = m_game.child(Word::Objects);
        const std::size_t expected = std::min<std::size_t>(objects.childCount(), limits::objects);
        const std::size_t units = m_placed.size() + expected
            + std::min<std::size_t>(m_game.child(Word::States).childCount(), limits::objects);
        m_program->objects.reserve(expected);
        m_program->declarations.reserve(expected);
        m_program->storage.reserve(units + 1);
        m_placed.reserve(units);
        m_cache.reserve(units);
        for (const Element list : {objects, m_game.child(Word::States)}) {
            for (const Element element : list.children()) {
                if (element.word() != Word::Unknown)
                    add(element);
            }
        }
        link();
        stopIfOverrun();
        m_compiler.m_cache = std::move(m_cache);
        m_compiler.m_newestStamp = m_game.stamp();
        std::ranges::stable_sort(m_found, {}, &Diagnostic::offset);
        return {std::move(m_program), std::move(m_found), std::move(m_draws)};
    }

private:
    int room() const { return limits::objects - m_program->objectCount(); }

    void stopIfOverrun() const
    {
        if (m_found.size() > limits::problems)
            throw Overrun{*std::ranges::min_element(
                m_found, {}, [](const Diagnostic& each) { return std::pair(each.severity, each.offset); })};
    }

    void add(Element element)
    {
        std::shared_ptr<const Unit> unit = cached(element);
        if (!unit)
            unit = build(element);
        m_placed.push_back({unit.get(), element.begin()});
        for (const Diagnostic& diagnostic : unit->diagnostics)
            m_found.push_back(diagnostic.shifted(static_cast<std::ptrdiff_t>(element.begin())));
        stopIfOverrun();
        for (Draw draw : unit->draws) {
            draw.random += element.begin();
            draw.owner += element.begin();
            m_draws.push_back(draw);
        }
        if (unit->state)
            m_program->states.emplace_back(*unit->state).source = element.begin();
        if (element.word() == Word::Object || element.word() == Word::Group) {
            const ObjectId first = m_program->objectCount();
            for (const Object& object : unit->objects)
                m_program->objects.emplace_back(object).declaration = static_cast<int>(m_program->declarations.size());
            m_program->declarations.push_back({first, m_program->objectCount(), element.begin(), unit->lockstep});
        }
        m_program->storage.push_back(unit);
        m_cache.push_back({element.stamp(), std::move(unit)});
    }

    std::shared_ptr<const Unit> cached(Element element)
    {
        // Elements that survive an edit keep their order, so one walk through the old list finds them all.
        std::vector<Cached>& old = m_compiler.m_cache;
        if (element.stamp() > m_compiler.m_newestStamp)
            return nullptr;
        while (m_next < old.size() && old[m_next].stamp != element.stamp())
            ++m_next;
        if (m_next == old.size())
            return nullptr;
        prefetch(m_next);
        std::shared_ptr<const Unit> unit = std::move(old[m_next++].unit);
        const auto stillHolds = [&](const Reading& reading) {
            const Symbols::Found found = m_compiler.m_symbols->find(reading.name);
            return found.symbol == reading.symbol
                && (found.definedAt > element.begin() + reading.at) == reading.definedLater;
        };
        const auto isStillDrawn
            = [&](const Draw& draw) { return shareFor(m_tools.keptShares, draw.fresh) == draw.share; };
        if (!unit->reusable || std::ssize(unit->objects) > room() || !std::ranges::all_of(unit->readings, stillHolds)
            || !std::ranges::all_of(unit->draws, isStillDrawn))
            unit.reset();
        return unit;
    }

    /// Units lie all over the heap, and waiting for each in turn would be most of the time that an edit takes.
    void prefetch(std::size_t at) const
    {
        constexpr std::size_t lead = 8;
        const std::vector<Cached>& old = m_compiler.m_cache;
        if (at + 2 * lead >= old.size())
            return;
        __builtin_prefetch(&old[at + 2 * lead].unit->objects);
        __builtin_prefetch(&old[at + 2 * lead].unit->readings);
        __builtin_prefetch(&old[at + 2 * lead].unit->reusable);
        const Unit& sooner = *old[at + lead].unit;
        __builtin_prefetch(sooner.objects.data());
        __builtin_prefetch(sooner.readings.data());
    }

    std::shared_ptr<const Unit> build(Element element)
    {
        auto unit = std::make_shared<Unit>();
        ValueReader reader(*m_compiler.m_symbols, *unit, element);
        validate(element, m_tools.dialect, true, unit->diagnostics);
        if (unit->diagnostics.size() > limits::problems) {
            m_found = std::move(unit->diagnostics);
            stopIfOverrun();
        }
        for (Diagnostic& diagnostic : unit->diagnostics)
            diagnostic = diagnostic.shifted(-static_cast<std::ptrdiff_t>(element.begin()));
        if (element.word() == Word::State)
            unit->state = buildState(reader, element);
        else if (element.word() == Word::Constants)
            checkConstants(reader, element);
        else if (element.word() == Word::Object || element.word() == Word::Group)
            buildObjects(reader, element, room());
        return unit;
    }

    void link()
    {
        Names& names = m_tools.names;
        const bool stateless = m_program->states.empty();
        if (stateless) { // so that a game whose states are broken still shows its objects
            State& all = m_program->states.emplace_back(State{.name = names.intern("(everything)")});
            std::ranges::transform(m_program->objects, std::back_inserter(all.shows), &Object::name);
        }
        m_program->names = names.views();
        m_program->storage.push_back(names.storage());
        m_program->numberGlyphs = m_tools.numberGlyphs.value_or(NumberGlyphs());
        m_program->link();
        placeCounts(*m_program, m_placed);
        checkNames(*m_program, m_compiler.m_tree, names, m_placed, m_found);
        // In a broken game, most advice would be about the breakage.
        if (!hasErrors(m_found))
            advise(*m_program, m_compiler.m_tree, m_found);
    }

    Compiler& m_compiler;
    CompilerTools& m_tools;
    Element m_game;
    std::shared_ptr<Program> m_program = std::make_shared<Program>();
    Diagnostics m_found;
    std::vector<Draw> m_draws;
    std::vector<PlacedUnit> m_placed;
    std::vector<Cached> m_cache;
    std::size_t m_next = 0;
};

Compiler::Compiler(const Tree& tree, const QString& gamePath, std::uint64_t seed)
    : m_tree(tree), m_tools(std::make_unique<CompilerTools>())
{
    m_tools->gamePath = gamePath;
    m_tools->seed = seed;
}

Compiler::~Compiler() = default;

Compilation Compiler::compile()
{
    m_symbols.reset();
    if (const auto problem = m_tree.error() ? m_tree.error() : foreignFile(m_tree.root()))
        return {nullptr, {*problem}};
    if (const Dialect dialect = Dialect::of(m_tree.root()); std::exchange(m_tools->dialect, dialect) != dialect)
        m_cache.clear();
    // Every step of a drag makes a new expression.
    if (m_tools->expressions.size() > 4 * m_cache.size() + 100'000)
        m_tools->expressions.clear();
    Diagnostics refusal;
    try {
        return Pass(*this, m_tree.root()).run();
    } catch (const Overrun& overrun) {
        refusal = {{Severity::Error, "limit", 0,
                    fmt::format("the game has more than the limit of {} problems; only the first is listed",
                                limits::problems)},
                   overrun.first};
    } catch (const std::bad_alloc&) {
        m_tools->expressions.clear();
        refusal = {outOfMemory()};
    }
    m_symbols.reset();
    m_cache.clear(); // the pass took units out of it
    return {nullptr, std::move(refusal)};
}

std::uint64_t Compiler::seed() const
{
    return m_tools->seed;
}

void Compiler::setSeed(std::uint64_t seed)
{
    m_tools->seed = seed;
    m_cache.clear();
}

void Compiler::keep(KeptShares shares)
{
    m_tools->keptShares = std::move(shares);
}

void Compiler::setGamePath(const QString& gamePath)
{
    m_tools->gamePath = gamePath;
    m_tools->pictures.forgetImages();
    m_tools->imageFiles.clear();
    m_tools->foreignImages.clear();
    m_cache.clear();
}

QStringList Compiler::imageFiles() const
{
    QStringList files;
    for (const auto& [written, file] : m_tools->imageFiles)
        files += file.isEmpty() ? imagePlaces(m_tools->gamePath, QString::fromStdString(written)) : QStringList{file};
    files.sort();
    files.removeDuplicates();
    return files;
}

std::optional<double> Compiler::valueOf(Element value, std::string_view drawer)
{
    if (!m_symbols || !value)
        return std::nullopt;
    const Element unit = value.enclosing({Word::Object, Word::Group, Word::State});
    Unit scratch;
    ValueReader reader(*m_symbols, scratch, unit ? unit : value);
    reader.setOwner(noName, m_tools->names.find(drawer));
    const bool seesSizes
        = static_cast<bool>(value.enclosing({Word::Position, Word::SharedPosition, Word::Sprite, Word::Constants}));
    const double number = reader.number(value, seesSizes ? Phase::Position : Phase::Build, infinity);
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<double> Compiler::valueOfName(std::string_view name)
{
    const Symbol symbol = m_symbols ? m_symbols->find(m_tools->names.intern(folded(name))).symbol : Symbol();
    return symbol.status == Symbol::Status::Known ? std::optional(symbol.value) : std::nullopt;
}

std::vector<std::string> Compiler::expressionNames(const Program& program) const
{
    std::vector<std::string> names = m_constants;
    NameId last = noName;
    for (const Object& object : program.objects) {
        if (std::exchange(last, object.owner) == object.owner)
            continue;
        const std::string prefix = std::string(program.names[object.owner]) + '.';
        for (const Variable& variable : object.variables)
            names.push_back(prefix + std::string(program.names[variable.name]));
        names.insert(names.end(), {prefix + "width", prefix + "height"});
    }
    return names;
}

} // namespace carom
