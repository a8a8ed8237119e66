#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Finds the wins, losses and draws in a dense table of a game whose moves keep to no order.
Bid BidPropagate(const Problem& problem);

}  // namespace pile::solve
