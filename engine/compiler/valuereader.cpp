#include "compiler/valuereader.h"

#include "compiler/compilertools.h"
#include "document/limits.h"
#include "document/markup.h"
#include "document/spelling.h"
#include "simulation/random.h"

#include <fmt/core.h>

namespace carom {
namespace {

constexpr std::size_t mostRememberedPositions = 256;

std::string withName(const std::string& expression, std::string_view from, std::string_view to)
{
    return withNames(expression, [&](std::string_view name) {
        return name == from ? std::optional<std::string>(to) : std::nullopt;
    });
}

Fix rewriting(Element element, std::string_view attribute, const std::string& better)
{
    if (better.empty())
        return {};
    return {fmt::format("Write {}", inQuotes(better)),
            attribute.empty() ? markup::setText(element, better) : markup::setAttribute(element, attribute, better)};
}

double between(double one, double other, double share)
{
    const auto [low, high] = std::minmax(one, other);
    return low + share * (high - low);
}

/// An expression with everything fixed but the measured sizes.
struct Formula {
    struct Size {
        std::size_t input = 0;
        std::size_t source = 0;
        Axis axis = nullptr;
    };

    std::string text;
    std::vector<Evaluator::Input> inputs;
    std::vector<Size> sizes;

    double at(std::span<const Vec2> measured, Evaluator& evaluator) const
    {
        std::vector<Evaluator::Input> values = inputs;
        for (const Size& size : sizes)
            values[size.input].value = measured[size.source].*size.axis;
        return evaluator.evaluate(text, std::move(values)).value;
    }
};

} // namespace

ValueReader::ValueReader(Symbols& symbols, Unit& unit, Element root) : m_symbols(symbols), m_unit(unit), m_root(root) {}

void ValueReader::setOwner(NameId owner, NameId drawer)
{
    m_owner = owner;
    m_drawer = drawer;
}

double ValueReader::number(Element value, Phase phase, double otherwise)
{
    if (const Element random = value.child(Word::Random)) {
        const auto low = evaluate(random.attribute("min"), {random, "min"}, phase);
        const auto high = evaluate(random.attribute("max"), {random, "max"}, phase);
        const double drawn = low && high ? between(*low, *high, draw(random)) : otherwise;
        if (std::isfinite(drawn))
            return drawn;
        fail(Symbol::Status::Broken, "bad-value", {random, "min"},
             "these bounds are too far apart to draw a number between");
        return otherwise;
    }
    return value.hasText() ? evaluate(value.text(), {value, {}}, phase).value_or(otherwise) : otherwise;
}

Vec2 ValueReader::vector(Element xy, Phase phase)
{
    return {number(xy.child(Word::X), phase), number(xy.child(Word::Y), phase)};
}

double ValueReader::extent(Element value, Phase phase, double otherwise)
{
    const double pixels = number(value, phase, otherwise);
    if (pixels >= 0)
        return pixels;
    fail(Symbol::Status::Broken, "negative", {value, {}},
         fmt::format("<{}> cannot be negative, and is {}", value.name(), spell(pixels)));
    return otherwise;
}

std::optional<double> ValueReader::evaluate(const std::string& text, Site site, Phase phase)
{
    if (const auto plain = plainNumber(text); plain || text.empty())
        return plain;
    CompilerTools& tools = m_symbols.tools();
    const auto [known, isNew] = tools.expressions.try_emplace(text);
    CompilerTools::Expression& expression = known->second;
    if (isNew) {
        expression.problem = checkSyntax(text);
        for (const Span name : expression.problem ? std::vector<Span>() : namesIn(text))
            expression.names.push_back(intern(std::string_view(text).substr(name.begin, name.size())));
    }
    if (expression.problem) {
        fail(Symbol::Status::Broken, "bad-expression", site,
             fmt::format("in {}: {}", inQuotes(text), expression.problem->message), expression.problem->better);
        return std::nullopt;
    }

    std::vector<double> values;
    for (const NameId name : expression.names) {
        if (const auto value = read(name, text, site, phase))
            values.push_back(*value);
    }
    if (values.size() < expression.names.size())
        return std::nullopt;
    if (expression.lastInputs != values) {
        std::vector<Evaluator::Input> inputs;
        inputs.reserve(values.size());
        for (std::size_t at = 0; at < values.size(); ++at)
            inputs.push_back({folded(tools.names[expression.names[at]]), values[at]});
        expression.lastResult = tools.evaluator.evaluate(text, std::move(inputs));
        expression.lastInputs = std::move(values);
    }
    if (expression.lastResult.error.empty())
        return expression.lastResult.value;
    fail(Symbol::Status::Broken, "bad-expression", site, expression.lastResult.error);
    return std::nullopt;
}

std::optional<double> ValueReader::read(NameId spelt, const std::string& text, Site site, Phase phase)
{
    Names& names = tools().names;
    const NameId name = names.foldedOf(spelt);
    const Symbols::Found found = m_symbols.find(name);
    const Symbol& symbol = found.symbol;
    const bool later = found.definedAt > site.element.begin();
    // The last few are enough to keep a grid or a group from noting one name for every cell.
    const auto recent = std::span(m_unit.readings).last(std::min<std::size_t>(m_unit.readings.size(), 8));
    if (std::ranges::none_of(
            recent, [&](const Reading& each) { return each.name == name && each.definedLater == later && !later; }))
        m_unit.readings.push_back({name, offsetOf(site.element), symbol, later});

    switch (symbol.status) {
    case Symbol::Status::Known:
        compareWithXmlGameEngine(spelt, found, later, text, site, phase);
        m_readMeasured = m_readMeasured || symbol.measured;
        return symbol.measured && (phase == Phase::Build || phase == Phase::State) ? 0 : symbol.value;
    case Symbol::Status::Missing: {
        const std::string guess = m_symbols.suggestionFor(spelt);
        m_unit.reusable = false; // the guess depends on every name in the game
        fail(Symbol::Status::Broken, "unknown-name", site,
             fmt::format("there is no name {}{}", inQuotes(names[spelt]), didYouMean(guess)),
             guess.empty() ? "" : withName(text, names[spelt], guess));
        break;
    }
    case Symbol::Status::Circular:
        fail(symbol.status, "circular", site,
             fmt::format("{} has no value, because names depend on each other in a circle", inQuotes(names[spelt])));
        break;
    case Symbol::Status::TooDeep:
        fail(symbol.status, "limit", site,
             fmt::format("{} waits on a chain of more than {} names", inQuotes(names[spelt]), limits::nameChain));
        break;
    case Symbol::Status::Broken: // reported where it is defined
        m_status = std::max(m_status, symbol.status);
        break;
    }
    return std::nullopt;
}

void ValueReader::compareWithXmlGameEngine(NameId spelt, const Symbols::Found& found, bool later,
                                           const std::string& text, Site site, Phase phase)
{
    const Symbol& symbol = found.symbol;
    if (symbol.source == Symbol::Source::Window || (symbol.source == Symbol::Source::Constant && !later))
        return;
    const std::string_view name = tools().names[spelt];
    const auto warn
        = [&](std::string_view code, std::string message, Elsewhere elsewhere, const std::string& better = {}) {
              // A game with exact physics is for Carom alone.
              if (!tools().dialect.exact || code == "size-is-zero")
                  report({Severity::Warning, code, site.element.offsetOf(site.attribute), std::move(message),
                          rewriting(site.element, site.attribute, better), elsewhere});
          };
    if (phase == Phase::Constant || (symbol.isSize() && (phase == Phase::Sprite || phase == Phase::Number))) {
        warn(
            "load-order",
            fmt::format("XMLGameEngine does not know {} yet at this point, and will not load the game", inQuotes(name)),
            Elsewhere::Fails);
    } else if (symbol.measured && phase != Phase::Position) {
        warn("size-is-zero",
             fmt::format("{} is 0 here: only a position sees the size of a text or an image", inQuotes(name)),
             Elsewhere::Loads);
    } else if (symbol.measured) {
        const std::string exact = fmt::format("{}.{}", tools().names[symbol.owner],
                                              symbol.source == Symbol::Source::Width ? "width" : "height");
        if (name != exact)
            warn("spelling",
                 fmt::format("XMLGameEngine reads {} as 0 unless it is written {}", inQuotes(name), inQuotes(exact)),
                 Elsewhere::NeedsFix, withName(text, name, exact));
    } else if (symbol.source == Symbol::Source::Variable && symbol.value != 0 && (later || phase == Phase::Sprite)) {
        const bool ownEarlier = symbol.owner == m_owner && site.element.word() == Word::Variable
            && name.substr(tools().names[m_owner].size() + 1) < site.element.attribute("name");
        if (!ownEarlier)
            warn("load-order",
                 fmt::format("XMLGameEngine reads {} as 0 here, because it has not built that object yet",
                             inQuotes(name)),
                 Elsewhere::Loads);
    }
}

/// Depends only on the seed, the object's name and the field, so that no edit elsewhere draws it again.
double ValueReader::draw(Element random) const
{
    const Names& names = tools().names;
    Random source(tools().seed);
    source.mix(names[m_drawer]);
    source.mix(m_draw);
    Random field(m_draw);
    field.mix(random.attribute("min"));
    field.mix(random.attribute("max"));
    for (Element at = m_root; at && at != random; at = at.childAround(random.begin())) {
        const Word word = at.word();
        if (word == Word::Object || word == Word::Group || word == Word::Member || word == Word::Constants)
            continue;
        field.mix(at.name());
        source.mix(at.name());
        source.mix(at.attribute("name"));
        if (word == Word::Collision || word == Word::Line || word == Word::Condition || at.entry().isCommand()) {
            const std::vector<Element> alike = at.parent().children(word);
            source.mix(static_cast<std::uint64_t>(std::ranges::find(alike, at) - alike.begin()));
        }
    }
    Random cell(m_draw);
    cell.mix(m_owner == noName ? std::string_view() : names[m_drawer].substr(names[m_owner].size()));
    const double fresh = source.share();
    m_unit.draws.push_back({.random = offsetOf(random),
                            .cell = cell.next(),
                            .field = field.next(),
                            .fresh = fresh,
                            .share = shareFor(tools().keptShares, fresh)});
    return m_unit.draws.back().share;
}

std::optional<Placement> ValueReader::placement(Element x, Element y)
{
    Placement placement;
    const auto formulaOf = [&](const std::string& text) {
        Formula formula{text, {}, {}};
        for (const Span span : namesIn(text)) {
            const std::string name = folded(std::string_view(text).substr(span.begin, span.size()));
            const Symbol symbol = m_symbols.find(intern(name)).symbol;
            if (symbol.measured) {
                formula.sizes.push_back({formula.inputs.size(), placement.sources.size(),
                                         symbol.source == Symbol::Source::Width ? &Vec2::x : &Vec2::y});
                placement.sources.push_back(symbol.owner);
            }
            formula.inputs.push_back({name, symbol.value});
        }
        return formula;
    };
    struct Coordinate {
        Formula low;
        std::optional<Formula> high;
        double share = 0;
    };
    const auto coordinateOf = [&](Element value) {
        const Element random = value.child(Word::Random);
        return random ? Coordinate{formulaOf(random.attribute("min")), formulaOf(random.attribute("max")), draw(random)}
                      : Coordinate{formulaOf(value.text()), std::nullopt};
    };
    const std::array coordinates{coordinateOf(x), coordinateOf(y)};
    if (placement.sources.empty())
        return std::nullopt;

    auto& shared = tools().playEvaluator;
    if (!shared)
        shared = std::make_shared<CompilerTools::SharedEvaluator>();
    // A changing number comes back to the same few sizes, and parsing costs far more than a frame.
    placement.position
        = [coordinates, shared, known = std::map<std::vector<double>, Vec2>()](std::span<const Vec2> sizes) mutable {
              std::vector<double> key;
              for (const Vec2 size : sizes)
                  key.insert(key.end(), {size.x, size.y});
              const auto valueOf = [&](const Coordinate& each) {
                  const double low = each.low.at(sizes, shared->evaluator);
                  return each.high ? between(low, each.high->at(sizes, shared->evaluator), each.share) : low;
              };
              const std::scoped_lock lock(shared->mutex);
              if (known.size() > mostRememberedPositions)
                  known.clear();
              const auto [position, isNew] = known.try_emplace(std::move(key));
              if (isNew)
                  position->second = {valueOf(coordinates[0]), valueOf(coordinates[1])};
              return position->second;
          };
    return placement;
}

NameId ValueReader::intern(std::string_view name) const
{
    return tools().names.intern(name);
}

NameId ValueReader::reference(Element element, std::string_view attribute, Selector of)
{
    const Field* field = element.entry().attribute(attribute);
    const NameId name = intern(element.attribute(attribute));
    if (name != noName)
        m_unit.references.push_back({field->type, offsetOf(element), field->name, name, of});
    return name;
}

void ValueReader::fail(Symbol::Status status, std::string_view code, Site site, std::string message,
                       const std::string& better)
{
    m_status = std::max(m_status, status);
    report({Severity::Error, code, site.element.offsetOf(site.attribute), std::move(message),
            rewriting(site.element, site.attribute, better)});
}

void ValueReader::report(const Diagnostic& diagnostic)
{
    if (m_unit.diagnostics.size() > limits::problems)
        return;
    // A negative size names its value, which differs from cell to cell if it is random.
    if (m_reported.emplace(diagnostic.offset, diagnostic.code == "negative" ? "" : diagnostic.message).second)
        m_unit.diagnostics.push_back(diagnostic.shifted(-static_cast<std::ptrdiff_t>(m_root.begin())));
}

} // namespace carom
