#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

Bid BidSums(const Problem& problem);

}  // namespace pile::solve
