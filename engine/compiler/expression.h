#pragma once

#include "document/edit.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace mu {
class Parser;
} // namespace mu

namespace carom {

/// Where an expression mentions names other than those of functions and keywords.
[[nodiscard]] std::vector<Span> namesIn(std::string_view expression);
/// The expression with each name for which `change` returns another replaced by that.
[[nodiscard]] std::string withNames(const std::string& expression,
                                    const std::function<std::optional<std::string>(std::string_view)>& change);
/// Whether expressions can refer to something with this name.
[[nodiscard]] bool isUsableName(std::string_view name);
[[nodiscard]] std::span<const std::string_view> functionNames();

struct SyntaxProblem {
    std::string message;
    std::string better; // the whole expression spelt plainly, if that is clear
};

/// Finds the slips that muParser would misread or explain badly, and the spellings that only ExprTk has.
[[nodiscard]] std::optional<SyntaxProblem> checkSyntax(std::string_view expression);

/// The language's arithmetic. One thread at a time.
class Evaluator {
public:
    struct Input {
        std::string name; // in lower case
        double value = 0;
    };

    struct Result {
        double value = 0;
        std::string error; // empty if the value is good, which means finite
    };

    Evaluator();
    ~Evaluator();
    Result evaluate(std::string_view expression, std::vector<Input> inputs);

private:
    std::unique_ptr<mu::Parser> m_parser;
};

} // namespace carom
