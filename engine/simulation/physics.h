#pragma once

#include "geometry/shape.h"

namespace carom {

/// Every choice in which the two physics modes differ. The defaults are XMLGameEngine's.
struct Physics {
    GeometryPolicy geometry;
    double instant = 0;          // hits this close in time are found together; at 0, one at a time
    int hitsPerPair = 1;         // in one frame
    bool wholePixelSizes = true; // bodies are rounded up
    bool sweptEdges = false;     // otherwise tested by position, before and after the move
    bool solids = false;         // true normals, sliding, shoving and pushing out
    bool keysPerAxis = false;
    bool centredShots = false;
    bool dieEndsRules = false;
};

inline constexpr Physics classicPhysics{};
inline constexpr Physics exactPhysics{
    .geometry = {.roundPairs = true, .surfaceNormals = true, .tolerance = 1e-6},
    .instant = 1e-9,
    .hitsPerPair = 10,
    .wholePixelSizes = false,
    .sweptEdges = true,
    .solids = true,
    .keysPerAxis = true,
    .centredShots = true,
    .dieEndsRules = true,
};

} // namespace carom
