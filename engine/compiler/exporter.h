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
        bool isInPlace = false; // and is left as it is
    };

    Diagnostics refusals;    // if there are any, there are no files
    std::vector<File> files; // the game comes last
    QString replaces;        // a file in the way that is not an unchanged export, if there is one
};

/// Plans `folder`/games/NAME.xml with its images under `folder`/assets.
/// Throws FileError, also if the copy would take the place of the game itself or of one of its images.
[[nodiscard]] ExportPlan planExport(const LoadedGame& game, const QString& folder, ExportTarget target);
/// Throws FileError.
void carryOut(const ExportPlan& plan);

/// The problems that keep a game from running in XMLGameEngine, other than errors.
[[nodiscard]] Diagnostics obstaclesElsewhere(const Diagnostics& diagnostics);

} // namespace carom
