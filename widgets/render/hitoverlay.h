#pragma once

#include "debugger/framelog.h"
#include "widgets/render/marker.h"

#include <bitset>

namespace carom {

enum class Layer : std::uint8_t {
    Sweeps,
    Ghosts,
    Solved,
    Edge,
    Contact,
    Time,
    Velocities,
    Depth,
    Pixels,
    Pushes,
    Legend
};
inline constexpr std::array<const char*, 11> layerNames{
    "Swept volumes", "Start and end", "Grown box and ray", "Hit edge", "Contact and normal", "Time", "Velocities",
    "Overlap depth", "Shared pixels", "Push out",          "Legend"};
using Layers = std::bitset<layerNames.size()>;

/// Draws what the engine recorded about one hit, over the world as it was at that hit.
void paintHit(Marker& marker, const Program& program, const HitRecord& record, Layers layers);
/// A numbered mark at each hit's contact point, and an arrow for each push.
void paintHitMarks(Marker& marker, std::span<const HitRecord> hits);
/// The part of the game that shows a hit best.
[[nodiscard]] Box hitArea(const HitRecord& record);

} // namespace carom
