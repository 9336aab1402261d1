#pragma once

#include "app/cli/invocation.h"
#include "debugger/framelog.h"

namespace carom::cli {

Status check(Invocation& call);
Status exportGame(Invocation& call);
Status schema(Invocation& call);

Status runFrames(Invocation& call);
Status explainPair(Invocation& call);
Status huntFaults(Invocation& call);
Status test(Invocation& call);

Status edit(Invocation& call);
Status play(Invocation& call);
Status shot(Invocation& call);

/// Throws Exit, with a message, if the run has halted.
void failIfHalted(const Program& program, const World& world);
/// The frame of that number, ready to be looked into.
[[nodiscard]] Replayable playUpTo(const std::shared_ptr<const Program>& program, const Script& script, int frame);

} // namespace carom::cli
