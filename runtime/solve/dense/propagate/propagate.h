#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Finds who wins, and the draws, in a dense table of a game whose moves keep to no order.
Bid BidPropagate(const Problem& problem);

}  // namespace pile::solve
