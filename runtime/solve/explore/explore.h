#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Explore follows the moves from the positions asked about and keeps what it meets in a hash
// table. It takes any game, so it never refuses.
Bid BidExplore(const Problem& problem);

}  // namespace pile::solve
