#pragma once

#include "compiler/draw.h"
#include "compiler/expression.h"
#include "compiler/names.h"
#include "compiler/pictures.h"
#include "compiler/typeface.h"
#include "document/validator.h"

#include <mutex>

namespace carom {

/// The tools and caches that outlast a compilation.
struct CompilerTools {
    /// An expression with its last result, which is nearly always the next one too.
    struct Expression {
        std::optional<SyntaxProblem> problem;
        std::vector<NameId> names; // as spelt
        std::optional<std::vector<double>> lastInputs;
        Evaluator::Result lastResult;
    };

    /// For positions that are worked out again during play, on any thread.
    struct SharedEvaluator {
        std::mutex mutex;
        Evaluator evaluator;
    };

    std::uint64_t seed = 1;
    KeptShares keptShares;
    QString gamePath;
    Dialect dialect;
    Names names;
    Pictures pictures;
    std::map<std::string, QString> imageFiles;    // by path as written; empty if it was not found
    std::map<QString, std::string> foreignImages; // by file: what XMLGameEngine has against it, if anything
    Typeface typeface;
    std::optional<NumberGlyphs> numberGlyphs; // measured only for a game that shows a number
    Evaluator evaluator;
    std::shared_ptr<SharedEvaluator> playEvaluator;
    std::unordered_map<std::string, Expression> expressions;
};

} // namespace carom
