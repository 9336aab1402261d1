#include "compiler/expression.h"

#include "document/limits.h"
#include "document/spelling.h"

#include <fmt/core.h>
#include <muParser.h>

#include <charconv>
#include <numbers>
#include <numeric>

namespace carom {
namespace {

template <class Function> struct Named {
    const char* name;
    Function function;
};

double sum(const double* values, int count)
{
    return std::accumulate(values, values + count, 0.0);
}

// clang-format off
constexpr auto unary = std::to_array<Named<mu::fun_type1>>({
    {"abs", [](double x) { return std::abs(x); }}, {"floor", [](double x) { return std::floor(x); }},
    {"ceil", [](double x) { return std::ceil(x); }}, {"trunc", [](double x) { return std::trunc(x); }},
    {"round", [](double x) { return std::round(x); }}, {"frac", [](double x) { return x - std::trunc(x); }},
    {"sgn", [](double x) { return x == 0 ? 0.0 : std::copysign(1.0, x); }}, {"sqrt", [](double x) { return std::sqrt(x); }},
    {"exp", [](double x) { return std::exp(x); }}, {"log", [](double x) { return std::log(x); }},
    {"log2", [](double x) { return std::log2(x); }}, {"log10", [](double x) { return std::log10(x); }},
    {"sin", [](double x) { return std::sin(x); }}, {"cos", [](double x) { return std::cos(x); }},
    {"tan", [](double x) { return std::tan(x); }}, {"asin", [](double x) { return std::asin(x); }},
    {"acos", [](double x) { return std::acos(x); }}, {"atan", [](double x) { return std::atan(x); }},
    {"deg2rad", [](double x) { return x * std::numbers::pi / 180; }}, {"rad2deg", [](double x) { return x * 180 / std::numbers::pi; }},
    {"not", [](double x) { return x == 0 ? 1.0 : 0.0; }}});
constexpr auto binary = std::to_array<Named<mu::fun_type2>>({
    {"pow", [](double a, double b) { return std::pow(a, b); }}, {"hypot", [](double a, double b) { return std::hypot(a, b); }},
    {"atan2", [](double y, double x) { return std::atan2(y, x); }}});
constexpr auto ternary = std::to_array<Named<mu::fun_type3>>({
    {"clamp", [](double low, double x, double high) { return x < low ? low : std::min(x, high); }},
    {"if", [](double test, double a, double b) { return test != 0 ? a : b; }}});
constexpr auto variadic = std::to_array<Named<mu::multfun_type>>({
    {"min", [](const double* values, int count) { return *std::min_element(values, values + count); }},
    {"max", [](const double* values, int count) { return *std::max_element(values, values + count); }},
    {"sum", sum}, {"avg", [](const double* values, int count) { return sum(values, count) / count; }}});
// clang-format on

template <class Visit> void forEachFunction(Visit visit)
{
    std::ranges::for_each(unary, visit);
    std::ranges::for_each(binary, visit);
    std::ranges::for_each(ternary, visit);
    std::ranges::for_each(variadic, visit);
}

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
bool continuesName(char c)
{
    return isLetter(c) || isDigit(c) || c == '_' || c == '.';
}

bool isFunction(std::string_view word)
{
    return std::ranges::find(functionNames(), folded(word)) != functionNames().end();
}

bool isReserved(std::string_view word)
{
    const std::string lower = folded(word);
    return lower == "true" || lower == "false" || lower == "and" || lower == "or" || isFunction(lower);
}

struct Token {
    enum Kind : std::uint8_t { Number, Name, Symbol };

    Kind kind = Symbol;
    Span span;
    std::string_view text;
};

std::vector<Token> tokensOf(std::string_view expression)
{
    static constexpr std::array<std::string_view, 8> pairs{"<=", ">=", "==", "!=", "<>", "&&", "||", "**"};
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = expression.find_first_not_of(whiteSpace, at)) != std::string_view::npos;) {
        const std::string_view rest = expression.substr(at);
        Token token;
        std::size_t size = std::ranges::find(pairs, rest.substr(0, 2)) != pairs.end() ? 2 : 1;
        if (isLetter(rest[0])) {
            token.kind = Token::Name;
            size = static_cast<std::size_t>(std::ranges::find_if_not(rest, continuesName) - rest.begin());
        } else if (double number = 0; isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1]))) {
            token.kind = Token::Number;
            size = static_cast<std::size_t>(std::from_chars(rest.begin(), rest.end(), number).ptr - rest.begin());
        } else if (rest[0] < 0) {
            size = static_cast<std::size_t>(std::ranges::find_if(rest, [](char c) { return c >= 0; }) - rest.begin());
        }
        token.span = {at, at + size};
        token.text = rest.substr(0, size);
        tokens.push_back(token);
        at += size;
    }
    return tokens;
}

std::string withSpan(std::string_view expression, Span span, std::string_view text)
{
    return std::string(expression).replace(span.begin, span.size(), text);
}

std::optional<SyntaxProblem> plainly(std::string_view what, const std::string& better)
{
    return SyntaxProblem{fmt::format("{}; write {}", what, inQuotes(better)), better};
}

std::optional<SyntaxProblem> checkSymbol(std::string_view expression, const Token& token, bool inCall)
{
    const std::string text = folded(token.text);
    if (text == "," && !inCall)
        return plainly("decimals take a point, not a comma", withSpan(expression, token.span, "."));
    if (text == "=" || text == "<>" || text == "**")
        return plainly(fmt::format("Carom does not read {}", inQuotes(text)),
                       withSpan(expression, token.span, text == "=" ? "==" : (text == "**" ? "^" : "!=")));
    if (text == "and" || text == "&&" || text == "&")
        return SyntaxProblem{fmt::format("Carom does not read {}; for a and b, write if(a, b != 0, 0)", inQuotes(text)),
                             {}};
    if (text == "or" || text == "||" || text == "|")
        return SyntaxProblem{fmt::format("Carom does not read {}; for a or b, write if(a, 1, b != 0)", inQuotes(text)),
                             {}};
    if (text == "[" || text == "{") {
        std::string better(expression);
        std::ranges::replace_if(better, [](char c) { return c == '[' || c == '{'; }, '(');
        std::ranges::replace_if(better, [](char c) { return c == ']' || c == '}'; }, ')');
        return plainly("Carom groups with round brackets only", better);
    }
    if (text == "\u2212" || text == "\u2013")
        return plainly("this dash is not a minus sign", withSpan(expression, token.span, "-"));
    if (token.kind == Token::Symbol && text.find_first_not_of("+-*/%^<>=!?:(),") != std::string::npos)
        return SyntaxProblem{fmt::format("{} cannot be part of an expression", inQuotes(token.text)), {}};
    return std::nullopt;
}

std::optional<SyntaxProblem> checkNeighbours(std::string_view expression, const Token& token, const Token& next)
{
    if (token.kind == Token::Name && next.text == "(" && !isFunction(token.text))
        return SyntaxProblem{fmt::format("there is no function {}{}", inQuotes(token.text),
                                         didYouMean(nearest(token.text, functionNames()))),
                             {}};
    if (token.kind == Token::Number && folded(next.text) == "px")
        return plainly("numbers take no unit", withSpan(expression, {token.span.end, next.span.end}, {}));
    const bool startsFactor
        = next.text == "(" || (next.kind == Token::Name && (!isReserved(next.text) || isFunction(next.text)));
    if ((token.kind == Token::Number || token.text == ")") && startsFactor)
        return plainly("Carom multiplies only with '*'",
                       withSpan(expression, {token.span.end, next.span.begin}, " * "));
    return std::nullopt;
}

/// muParser takes one sign before a value, where ExprTk takes any number; and no space before a function's bracket.
std::string forMuParser(std::string_view expression)
{
    std::string out;
    bool afterValue = false;
    bool negative = false;
    for (const Token& token : tokensOf(expression)) {
        if (!afterValue && (token.text == "-" || token.text == "+")) {
            negative = negative != (token.text == "-");
            continue;
        }
        afterValue = token.kind != Token::Symbol || token.text == ")";
        out.append(token.text == "(" && !negative ? "" : " ").append(negative ? "-" : "").append(folded(token.text));
        negative = false;
    }
    return out;
}

std::string explain(const mu::ParserError& error)
{
    switch (error.GetCode()) {
    case mu::ecUNEXPECTED_EOF:
    case mu::ecEMPTY_EXPRESSION:
        return "it ends too soon";
    case mu::ecMISSING_PARENS:
        return "a bracket is not closed";
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
        return fmt::format("{} has the wrong number of arguments", inQuotes(error.GetToken()));
    default:
        return error.GetToken().empty() ? error.GetMsg()
                                        : fmt::format("{} is out of place", inQuotes(trimmed(error.GetToken())));
    }
}

} // namespace

std::span<const std::string_view> functionNames()
{
    static const auto names = [] {
        std::vector<std::string_view> all;
        forEachFunction([&](const auto& each) { all.emplace_back(each.name); });
        return all;
    }();
    return names;
}

std::vector<Span> namesIn(std::string_view expression)
{
    std::vector<Span> names;
    for (const Token& token : tokensOf(expression)) {
        if (token.kind == Token::Name && !isReserved(token.text))
            names.push_back(token.span);
    }
    return names;
}

std::string withNames(const std::string& expression,
                      const std::function<std::optional<std::string>(std::string_view)>& change)
{
    Edit edit;
    for (const Span name : namesIn(expression)) {
        if (auto other = change(std::string_view(expression).substr(name.begin, name.size())))
            edit += Edit(name, std::move(*other));
    }
    std::string result = expression;
    edit.applyTo(result);
    return result;
}

bool isUsableName(std::string_view name)
{
    return !name.empty() && isLetter(name.front()) && name.back() != '.' && std::ranges::all_of(name, continuesName)
        && !isReserved(name);
}

std::optional<SyntaxProblem> checkSyntax(std::string_view expression)
{
    if (expression.size() > limits::expressionBytes)
        return SyntaxProblem{fmt::format("an expression is limited to {} bytes", limits::expressionBytes), {}};
    const std::vector<Token> tokens = tokensOf(expression);
    std::vector<bool> calls; // for each open bracket
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].text == "(")
            calls.push_back(at > 0 && tokens[at - 1].kind == Token::Name);
        else if (tokens[at].text == ")" && !calls.empty())
            calls.pop_back();
        auto problem = checkSymbol(expression, tokens[at], !calls.empty() && calls.back());
        if (!problem && at + 1 < tokens.size())
            problem = checkNeighbours(expression, tokens[at], tokens[at + 1]);
        if (problem)
            return problem;
    }
    return std::nullopt;
}

Evaluator::Evaluator() : m_parser(std::make_unique<mu::Parser>())
{
    m_parser->ClearFun();
    m_parser->ClearConst();
    m_parser->EnableOptimizer(false); // it regroups sums, which changes their rounding
    m_parser->DefineNameChars("abcdefghijklmnopqrstuvwxyz0123456789_.");
    m_parser->DefineConst("true", 1);
    m_parser->DefineConst("false", 0);
    m_parser->DefineOprt("%", +[](double a, double b) { return std::fmod(a, b); }, mu::prMUL_DIV);
    forEachFunction([this](const auto& each) { m_parser->DefineFun(each.name, each.function); });
}

Evaluator::~Evaluator() = default;

Evaluator::Result Evaluator::evaluate(std::string_view expression, std::vector<Input> inputs)
{
    try {
        m_parser->ClearVar();
        for (Input& input : inputs)
            m_parser->DefineVar(input.name, &input.value);
        m_parser->SetExpr(forMuParser(expression));
        const double value = m_parser->Eval();
        if (std::isnan(value))
            return {0, fmt::format("{} is not a number, like 0/0 or the root of a negative", inQuotes(expression))};
        if (std::isinf(value))
            return {0, fmt::format("{} is infinite: it divides by zero or is too large", inQuotes(expression))};
        return {value, {}};
    } catch (const mu::ParserError& error) {
        return {0, fmt::format("cannot read {}: {}", inQuotes(expression), explain(error))};
    }
}

} // namespace carom
