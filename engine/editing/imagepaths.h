#pragma once

#include "document/element.h"

#include <QString>

namespace carom::editing {

/// Makes each path under `root` lead from a game at `to` to the file that it leads to from a game at `from`.
[[nodiscard]] Edit repointImages(Element root, const QString& from, const QString& to);

} // namespace carom::editing
