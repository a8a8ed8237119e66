#include "runtime/solve/dense/propagate/propagate.h"

#include "compiler/messages/dense.h"
#include "runtime/solve/dense/layout/estimate.h"
#include "runtime/solve/dense/layout/order.h"
#include "runtime/solve/dense/propagate/links.h"
#include "runtime/solve/dense/propagate/propagator.h"
#include "runtime/solve/dense/suitability.h"

namespace pile::solve {
namespace dense {
namespace {

// A word is visited many times, where a sweep visits it once.
constexpr double kCostInSweeps = 20;

Bid BidWith(const Problem& problem, Terrain terrain) {
  const int width = problem.demand.needs_scores() ? 8 : 1;
  terrain.ranked.clear();
  if (!CanHold(terrain, terrain.reachable)) return {.reason = msg::kTooLargeForTable};
  const Sample sample = SampleMoves(problem, terrain);
  for (const int inner : InnerCandidates(problem.game, terrain)) {
    Grid grid = OrderedGrid(terrain, terrain.reachable, inner, {}).value();
    if (grid.inner().size() > Table::kMaxRowSize) continue;
    Blueprint print =
        MakeBlueprint(problem, terrain, std::move(grid), {.move_counts = sample.counts});
    if (print.Has(analysis::MoveMap::Shape::kOpaque)) continue;
    const Estimate sweep = EstimateSweep(problem, print, width);
    const double bytes = sweep.bytes * (width + 1) / width + sweep.pieces * kBytesPerLink;
    return {.reason = {msg::kPropagateOverTable, Dimensions(print.grid)},
            .seconds = kCostInSweeps * sweep.seconds,
            .bytes = bytes,
            .solve = SolveBy(problem, std::move(print), width, Propagate)};
  }
  return {.reason = msg::kPropagateNeedsShapes};
}

}  // namespace
}  // namespace dense

Bid BidPropagate(const Problem& problem) {
  if (problem.demand.grundy) return {.reason = msg::kTableHasNoGrundyValues};
  return dense::BidIfDense(
      problem, [&](dense::Terrain terrain) { return dense::BidWith(problem, std::move(terrain)); });
}

}  // namespace pile::solve
