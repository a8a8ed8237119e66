#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

Bid BidExplore(const Problem& problem);

}  // namespace pile::solve
