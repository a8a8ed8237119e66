#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Outcomes, levels and Grundy values of one large heap with bounded takes, from a proved period.
// The game may have state, any endings and different moves for each player.
Bid BidPeriods(const Problem& problem);

}  // namespace pile::solve
