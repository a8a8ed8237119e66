#include "runtime/solve/explore/explore.h"

#include "compiler/messages/explore.h"
#include "runtime/solve/explore/estimate.h"
#include "runtime/solve/explore/explorer.h"

namespace pile::solve {

Bid BidExplore(const Problem& problem) {
  const Demand& demand = problem.demand;
  return {
      .reason = demand.bounded() ? Text(msg::kExploreNearStarts) : Text(msg::kExploreAnyDepth),
      .seconds = explore::EstimateSeconds(problem),
      .solve = [problem] { return std::make_unique<explore::Explorer>(problem); },
  };
}

}  // namespace pile::solve
