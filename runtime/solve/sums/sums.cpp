#include "runtime/solve/sums/sums.h"

namespace pile::solve {

Bid BidSums(const Problem& /*problem*/) { return {}; }

}  // namespace pile::solve
