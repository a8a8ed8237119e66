#include "runtime/solve/explore/explore.h"

namespace pile::solve {

Bid BidExplore(const Problem& /*problem*/) { return {}; }

}  // namespace pile::solve
