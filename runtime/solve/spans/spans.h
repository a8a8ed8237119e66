#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Outcomes and levels of one heap whose moves reach unbroken spans of sizes, all on one side of it.
// A span costs about as much as a single move, however long it is.
Bid BidSpans(const Problem& problem);

}  // namespace pile::solve
