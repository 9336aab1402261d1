#pragma once

#include "document/element.h"

#include <QString>

#include <map>

namespace carom {
class Compiler;
} // namespace carom

/// Making copied objects look and play in another game as they did in their own.
namespace carom::editing {

/// What copied XML took from the game around it. Text that did not come from Carom has none of it.
struct Origin {
    QString gamePath;
    std::map<std::string, double> values; // of the names in its expressions, in lower case
};

/// `compiler` must be up to date.
[[nodiscard]] Origin originOf(const std::vector<Element>& pieces, Compiler& compiler, const QString& gamePath);

struct Transplant {
    std::string xml;                  // for `paste`
    std::vector<std::string> changes; // for the user, such as "'margin' is 'margin2' here"
};

/// A constant that has another value in the host gets a name of its own, any other name that does is replaced by its
/// value, images are found from `gamePath`, and keys that the host already has for these objects are left out.
/// `compiler` is the host's, and must be up to date. Throws Refusal.
[[nodiscard]] Transplant transplant(std::string_view xml, const Origin& origin, Element hostState, Compiler& compiler,
                                    const QString& gamePath);

} // namespace carom::editing
