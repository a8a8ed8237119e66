#include "runtime/solve/spans/spans.h"

#include <algorithm>
#include <cmath>

#include "compiler/analysis/independence.h"
#include "compiler/analysis/reach.h"
#include "compiler/analysis/unroll.h"
#include "compiler/ir/rules.h"
#include "compiler/messages/dense.h"
#include "compiler/messages/spans.h"
#include "runtime/solve/spans/span_reader.h"
#include "runtime/solve/spans/span_solution.h"

namespace pile::solve {
namespace {

// A table counts its lost cells in 32 bits.
constexpr double kMaxHeaps = UINT32_MAX;

constexpr double kSecondsToStart = 1e-4;
constexpr double kSecondsPerHeap = 5e-9;
constexpr double kSecondsPerSpan = 3e-9;
constexpr double kSecondsPerTierOfSpan = 1.5e-9;

bool MayHaveSpans(const ir::Game& game) {
  const auto changes_only_the_heap = [](const ir::Move& move) {
    return move.effects.size() == 1 && move.effects[0].slot == 0;
  };
  return game.Count(ir::Role::kHeap) == 1 && !HasVerdict(game, ir::Verdict::kUnknown) &&
         analysis::AnyHasLoops(game.moves) &&
         std::ranges::all_of(game.moves, changes_only_the_heap);
}

std::vector<ir::Branch> MovesOfTheHeap(const Problem& problem) {
  const ir::Expr live = problem.module.Not(analysis::Finished(problem.module, problem.game));
  std::vector<ir::Branch> moves = ir::MoveGenerator(problem.module, problem.game).branches;
  for (ir::Branch& move : moves) {
    move.clauses.insert(move.clauses.begin(), {.expr = live});
    move.outputs.resize(1);
  }
  return moves;
}

double Seconds(const SpanPlan& plan) {
  const double heaps = plan.box[0].count();
  const double per_span =
      kSecondsPerSpan + (plan.needs_scores ? kSecondsPerTierOfSpan * std::log2(heaps) : 0);
  return kSecondsToStart +
         heaps * (kSecondsPerHeap + per_span * static_cast<double>(plan.orders[0].count()));
}

}  // namespace

Bid BidSpans(const Problem& problem) {
  const Demand& demand = problem.demand;
  Bid refusal{.reason = msg::kSpansNeedOneHeap};
  if (!MayHaveSpans(problem.game)) return refusal;
  if (demand.grundy) return {.reason = msg::kTableHasNoGrundyValues};
  const analysis::Box box = analysis::ReachableBox(problem.module, problem.game, demand.starts);
  if (box[0].count() > kMaxHeaps) return {.reason = msg::kTooLargeForTable};
  if (box[0].count() < kMinHeapsForSpans && !problem.tuning.under_test()) {
    return {.reason = msg::kTooSmallForTable};
  }
  std::vector<int64_t> constants;
  for (const analysis::Interval slot : std::span(box).subspan(1)) {
    if (!slot.single()) return refusal;
    constants.push_back(slot.low);
  }
  SpanPlan plan{
      .box = box,
      .needs_scores = demand.needs_scores() || HasVerdict(problem.game, ir::Verdict::kDraw)};
  const std::vector<ir::Branch> moves = MovesOfTheHeap(problem);
  for (const int direction : {-1, 1}) {
    auto spans = analysis::FindSpans(problem.module, moves, constants, box[0], direction);
    if (spans) plan.orders.push_back(*std::move(spans));
  }
  if (plan.orders.empty()) return refusal;
  return {.reason = {msg::kSpansPlan, plan.orders[0].count()},
          .seconds = Seconds(plan),
          .bytes = plan.bytes(),
          .solve = [problem, plan] { return SolveBySpans(problem, plan); }};
}

}  // namespace pile::solve
