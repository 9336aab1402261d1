#pragma once

#include <string>

namespace carom::testing {

/// The text of docs/language.md, made from the vocabulary.
std::string languageReference();

} // namespace carom::testing
