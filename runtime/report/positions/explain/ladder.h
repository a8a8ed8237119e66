#pragma once

#include <cstdint>

#include "runtime/report/positions/explain/inquest.h"
#include "runtime/report/positions/explain/narrator.h"

namespace pile::report {

// One rung of a task's levels (W1, L1, W2, ... by their depth): what the level means, which starts
// have it, and why. Returns whether those starts were found in time.
bool WriteLevel(Narrator& narrator, Inquest& inquest, const ir::Task& task, int64_t depth);

// Which values of the task's one param have each of the first levels, over all of its range, for
// one too long to map. Adds nothing if that cannot be found in time.
void ListFirstLevels(Document& document, Referee& referee, const solve::Tuning& tuning,
                     const ir::Task& task, double patience);

}  // namespace pile::report
