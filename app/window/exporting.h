#pragma once

#include "document/schema.h"

#include <QString>

namespace carom {

class Workbench;

/// Asks for a folder and exports the open game into it, as `name` if it has no file. The outcome is a notice.
void exportOpenGame(Workbench& bench, const QString& name, ExportTarget target);

} // namespace carom
