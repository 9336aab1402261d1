#pragma once

#include "compiler/loadedgame.h"
#include "document/schema.h"

#include <QStringList>

namespace carom {

/// A game's copy, worked out in full before anything is written.
struct ExportPlan {
    struct File {
        QString path;
        QByteArray bytes;
    };

    Diagnostics refusals;    // if there are any, there are no files
    std::vector<File> files; // the game comes last
    QString replaces;        // a different game that is in the way, if there is one
};

/// Plans `folder`/games/NAME.xml with its images under `folder`/assets. Throws FileError.
[[nodiscard]] ExportPlan planExport(const LoadedGame& game, const QString& folder, Target target);
/// Throws FileError.
void carryOut(const ExportPlan& plan);

/// The problems that keep a game from running in XMLGameEngine, other than errors.
[[nodiscard]] Diagnostics obstaclesElsewhere(const Diagnostics& diagnostics);

} // namespace carom
