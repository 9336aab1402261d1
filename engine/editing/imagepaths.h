#pragma once

#include "document/element.h"

#include <QString>

namespace carom::editing {

/// Makes each path under `root` lead from the folder `to` to the file that it leads to from `from`.
[[nodiscard]] Edit repointImages(Element root, const QString& from, const QString& to);

} // namespace carom::editing
