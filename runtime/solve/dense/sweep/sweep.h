#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Fills a dense table in one pass, for games whose moves keep to an order.
Bid BidSweep(const Problem& problem);

}  // namespace pile::solve
