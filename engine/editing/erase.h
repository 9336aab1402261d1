#pragma once

#include "document/document.h"

namespace carom {
class Compiler;
} // namespace carom

namespace carom::editing {

/// Deletes elements of any kind, with whatever refers to them and would be left meaningless. An expression that used
/// a deleted name gets its present value. Call it inside Document::Steps, with `compiler` up to date.
/// Returns what else went, such as "2 rules and 1 key". Throws Refusal.
std::string erase(Document& document, Compiler& compiler, const std::vector<Element>& elements);

} // namespace carom::editing
