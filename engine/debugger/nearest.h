#pragma once

#include "debugger/courses.h"
#include "debugger/question.h"

namespace carom {

/// Of all the pairs in a question, the one that came nearest in the frame that `courses` last watched. Members that
/// were dead or not shown count only if there are no others. Among equals, a pair that met goes before one that only
/// slid past, and then the first in the file.
[[nodiscard]] Pair nearestPair(const Program& program, const Courses& courses, const Question& question);

} // namespace carom
