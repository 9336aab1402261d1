#pragma once

#include "tests/benchmarks/measure.h"
#include "tests/benchmarks/report.h"
#include "tests/benchmarks/scenes.h"

namespace carom::bench {

void raceBox2d(Report& report);
void growScenes(Report& report);
void growAwkwardScenes(Report& report);
void runCommands(Report& report);
void drawSprites(Report& report);
void editLevel(Report& report);
void workPanels(Report& report);
void recordAndSeek(Report& report);

} // namespace carom::bench
