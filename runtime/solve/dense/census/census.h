#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Numbers the positions of a dense table and lists their moves one by one. It is for what rows
// do badly or not at all: Grundy values, and cycles, together with moves of no known shape.
Bid BidCensus(const Problem& problem);

}  // namespace pile::solve
