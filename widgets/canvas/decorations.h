#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/render/hitoverlay.h"

/// What the editor draws over the game, apart from the tool's own marks.
namespace carom {

void paintGrid(Marker& marker, const ToolContext& context);
/// Outlines what is in the state but not drawn: trigger zones, and projectiles that wait.
void paintUnseen(Marker& marker, const ToolContext& context);
void paintSelection(Marker& marker, const ToolContext& context);
void paintPaths(Marker& marker, std::span<const Path> paths, QColor color, Qt::PenStyle style);
/// From the selection to the nearest thing that each of its rules is about.
void paintRuleArrows(Marker& marker, const ToolContext& context);
void paintSpotlight(Marker& marker, const ToolContext& context);

} // namespace carom
