#include "runtime/solve/dense/sweep/sweep.h"

#include "compiler/messages/dense.h"
#include "compiler/messages/solve.h"
#include "runtime/solve/dense/layout/order.h"
#include "runtime/solve/dense/layout/total.h"
#include "runtime/solve/dense/suitability.h"
#include "runtime/solve/dense/sweep/fill_table.h"
#include "runtime/solve/dense/sweep/grundy_layers.h"

namespace pile::solve {
namespace dense {
namespace {

using Shape = analysis::MoveMap::Shape;

// A later plan must be this much better, since the first suits the task's loops.
constexpr double kWorthSwitching = 3;
// Below this, making another plan costs more than it could save.
constexpr double kGoodEnoughSeconds = 0.005;

struct Plan {
  Blueprint print;
  Estimate estimate;
};

// Lines need each ray to lead to an earlier group, or straight back along its row.
bool RaysKeepOrder(const Blueprint& print) {
  return std::ranges::all_of(print.moves, [&](const RowMove& move) {
    if (move.shape != Shape::kRay) return true;
    const auto first = std::ranges::find_if(move.step, [](int64_t part) { return part != 0; });
    const int64_t axis = first - move.step.begin();
    return *first < 0 && (axis < print.grid.outer_axes() || axis == print.grid.row_axes());
  });
}

// Whether its regions need no masks.
bool IsPlain(const Blueprint& print) {
  const auto is_span = [](const Region& region) { return region.cells.is_span(); };
  return print.open.is_span() && std::ranges::all_of(print.floors, is_span);
}

std::optional<Plan> PlanAlong(const Problem& problem, const Terrain& terrain, const Sample& sample,
                              int inner, Endings endings, int width) {
  const analysis::Box& box = endings == Endings::kStored ? terrain.reachable : terrain.unfinished;
  if (!CanHold(terrain, box)) return {};
  const std::optional<Grid> grid = OrderedGrid(terrain, box, inner, sample.headings);
  if (!grid || grid->inner().size() > Table::kMaxRowSize) return {};
  Blueprint print = MakeBlueprint(problem, terrain, *grid, {endings, true, sample.counts});
  if (!RaysKeepOrder(print))
    print = MakeBlueprint(problem, terrain, *grid, {endings, false, sample.counts});
  const Estimate estimate = problem.demand.grundy ? EstimateGrundyTable(problem, print)
                                                  : EstimateSweep(problem, print, width);
  return Plan{std::move(print), estimate};
}

Bid BidWith(const Problem& problem, const Terrain& terrain) {
  const bool needs_scores = problem.demand.needs_scores() || terrain.CanEnd(ir::Ending::kDrawn) ||
                            !problem.tuning.Allows("bit-rows");
  const int width = needs_scores ? 8 : 1;
  const Sample sample = SampleMoves(problem, terrain);
  std::optional<Plan> best;
  for (const int inner : InnerCandidates(problem.game, terrain)) {
    std::optional<Plan> plan;
    if (!terrain.has_loops)
      plan = PlanAlong(problem, terrain, sample, inner, Endings::kForeseen, width);
    if (terrain.ranked.empty() && (!plan || !IsPlain(plan->print))) {
      auto stored = PlanAlong(problem, terrain, sample, inner, Endings::kStored, width);
      if (stored && (!plan || stored->estimate.seconds < plan->estimate.seconds))
        plan = std::move(stored);
    }
    if (plan && (!best || plan->estimate.seconds * kWorthSwitching < best->estimate.seconds)) {
      best = std::move(plan);
    }
    if (best && best->estimate.seconds < kGoodEnoughSeconds) break;
  }
  if (!best) return {.reason = msg::kNoOrderForSweep};
  const Text size = Dimensions(best->print.grid);
  Bid bid{.seconds = best->estimate.seconds, .bytes = best->estimate.bytes};
  if (problem.demand.grundy) {
    const int value_width = GrundyWidth(best->print);
    bid.reason = {msg::kSweepOfLayers, size};
    bid.solve = SolveBy(problem, std::move(best->print), value_width, FillGrundyTable);
  } else {
    bid.reason = {needs_scores ? msg::kSweepOfScores : msg::kSweepOfBits, size};
    bid.solve = SolveBy(problem, std::move(best->print), width, FillTable);
  }
  return bid;
}

}  // namespace
}  // namespace dense

Bid BidSweep(const Problem& problem) {
  if (problem.demand.grundy && !problem.tuning.Allows("grundy-layers"))
    return {.reason = msg::kEngineTurnedOff};
  if (problem.demand.grundy && problem.demand.needs_scores())
    return {.reason = msg::kSweepHasOneTable};
  return dense::BidIfDense(problem, [&](dense::Terrain terrain) {
    Bid bid = dense::BidWith(problem, terrain);
    if (bid.solve || !problem.tuning.Allows("total-axis")) return bid;
    const std::optional<dense::Terrain> with_total = WithTotal(problem, std::move(terrain));
    return with_total ? dense::BidWith(problem, *with_total) : bid;
  });
}

}  // namespace pile::solve
