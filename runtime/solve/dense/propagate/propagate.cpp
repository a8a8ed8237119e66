#include "runtime/solve/dense/propagate/propagate.h"

#include "compiler/messages/dense.h"
#include "runtime/solve/dense/layout/estimate.h"
#include "runtime/solve/dense/layout/order.h"
#include "runtime/solve/dense/propagate/propagator.h"
#include "runtime/solve/dense/suitability.h"

namespace pile::solve {
namespace dense {
namespace {

// A word is visited several times, each time for two tables, where a sweep visits it once.
constexpr double kCostInSweeps = 20;

Bid BidWith(const Problem& problem, Terrain terrain) {
  if (problem.demand.levels || problem.demand.depth >= 0) return {.reason = msg::kPropagateHasNoLevels};
  terrain.ranked.clear();
  if (!CanHold(terrain, terrain.reachable)) return {.reason = msg::kTooLargeForTable};
  const Sample sample = SampleMoves(problem, terrain);
  for (const int inner : InnerCandidates(problem.game, terrain)) {
    Grid grid = OrderedGrid(terrain, terrain.reachable, inner, {}).value();
    if (grid.inner().size() > Table::kMaxRowSize) continue;
    Blueprint print = MakeBlueprint(problem, terrain, std::move(grid), {.move_counts = sample.counts});
    if (print.Has(analysis::MoveMap::Shape::kOpaque)) continue;
    const Estimate sweep = EstimateSweep(problem, print, 1);
    const double bytes = 2 * sweep.bytes + sweep.pieces * kBytesPerLink;
    return {.reason = {msg::kPropagateOverBits, Dimensions(print.grid)},
            .seconds = kCostInSweeps * sweep.seconds,
            .bytes = bytes,
            .solve = SolveBy(problem, [problem, print = std::move(print)] { return Propagate(problem, print); })};
  }
  return {.reason = msg::kPropagateNeedsShapes};
}

}  // namespace
}  // namespace dense

Bid BidPropagate(const Problem& problem) {
  return dense::BidIfDense(problem, [&](dense::Terrain terrain) { return dense::BidWith(problem, std::move(terrain)); });
}

}  // namespace pile::solve
