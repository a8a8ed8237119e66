#pragma once

#include <cstdint>

#include "runtime/report/positions/explain/inquest.h"
#include "runtime/report/positions/explain/narrator.h"

namespace pile::report {

// One rung of a task's levels (W1, L1, W2, ... by their depth): what the level means, which starts
// have it, and why. Returns whether those starts were found in time.
bool WriteLevel(Narrator& narrator, Inquest& inquest, const ir::Task& task, int64_t depth);

}  // namespace pile::report
