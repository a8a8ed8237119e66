#pragma once

#include "runtime/solve/engine.h"

namespace pile::solve {

// Outcomes and Grundy values of a game whose heaps are independent, by the Sprague-Grundy theorem.
Bid BidSums(const Problem& problem);

}  // namespace pile::solve
