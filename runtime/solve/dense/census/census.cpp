#include "runtime/solve/dense/census/census.h"

#include <algorithm>
#include <numeric>

#include "compiler/analysis/reach.h"
#include "compiler/messages/dense.h"
#include "runtime/solve/dense/census/census_solution.h"
#include "runtime/solve/dense/census/depths.h"
#include "runtime/solve/dense/layout/order.h"
#include "runtime/solve/dense/suitability.h"
#include "runtime/solve/explore/explore.h"
#include "runtime/solve/trial.h"

namespace pile::solve {
namespace dense {
namespace {

constexpr double kSecondsPerMoveForGrundy = 6e-9;
constexpr double kSecondsPerMoveForScores = 14e-9;

// With fewer starts than this share of the table, play may reach little of it, and so a search
// goes first. It costs several times as much for each position, and gets a part of the time.
constexpr double kShareOfStartsForNoTrial = 1.0 / 64;
constexpr double kShareForATrial = 0.25;

// Grundy values are found in one pass, so for them the moves must keep to the grid's order.
std::optional<Grid> GridFor(const Problem& problem, const Terrain& terrain, const Sample& sample) {
  const std::set<Heading> headings = problem.demand.grundy ? sample.headings : std::set<Heading>();
  for (const int inner : InnerCandidates(problem.game, terrain)) {
    if (auto grid = OrderedGrid(terrain, terrain.unfinished, inner, headings)) return grid;
  }
  return {};
}

std::unique_ptr<Solution> AfterATrial(const Problem& problem, const Numbering& numbering,
                                      double seconds) {
  const auto take_census = [problem, numbering] {
    std::unique_ptr<Solution> solution = TakeCensus(problem, numbering);
    return solution ? std::move(solution) : BidExplore(problem).solve();
  };
  return TryFirst(problem.context.budget(), BidExplore(problem).solve(), seconds, take_census);
}

Bid BidWith(const Problem& problem, Terrain terrain) {
  terrain.ranked.clear();
  const double cells = analysis::Volume(terrain.unfinished);
  if (cells > Numbering::kMaxCells) return {.reason = msg::kTooLargeForTable};
  const Sample sample = SampleMoves(problem, terrain);
  const std::optional<Grid> grid = GridFor(problem, terrain, sample);
  if (!grid) return {.reason = msg::kNoOrderForSweep};

  const Demand& demand = problem.demand;
  const double moves = cells * std::accumulate(sample.counts.begin(), sample.counts.end(), 1.0);
  Bid bid{.reason = {msg::kCensusOfTable, Dimensions(*grid)}};
  if (demand.grundy) {
    bid.seconds += moves * kSecondsPerMoveForGrundy;
    bid.bytes += cells * sizeof(uint32_t);
  }
  if (NeedsDepths(demand)) {
    bid.seconds += moves * kSecondsPerMoveForScores;
    bid.bytes += Depths::Bytes(cells, moves);
  }
  // A search may need far less, so this is not a reason to refuse the task.
  if (bid.bytes > static_cast<double>(problem.context.budget().available())) {
    return {.reason = msg::kTooLargeForTable};
  }
  const bool is_sure = problem.tuning.under_test() || !problem.tuning.Allows("explore") ||
                       demand.start_count >= cells * kShareOfStartsForNoTrial;
  bid.solve = [problem, numbering = Numbering(problem, terrain, *grid), is_sure,
               seconds = bid.seconds * kShareForATrial] {
    return is_sure ? TakeCensus(problem, numbering) : AfterATrial(problem, numbering, seconds);
  };
  return bid;
}

}  // namespace
}  // namespace dense

Bid BidCensus(const Problem& problem) {
  return dense::BidIfDense(
      problem, [&](dense::Terrain terrain) { return dense::BidWith(problem, std::move(terrain)); });
}

}  // namespace pile::solve
