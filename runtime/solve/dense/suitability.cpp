#include "runtime/solve/dense/suitability.h"

#include <cmath>

#include "compiler/analysis/reach.h"
#include "compiler/analysis/unroll.h"
#include "compiler/ir/fault.h"
#include "compiler/messages/dense.h"

namespace pile::solve::dense {
namespace {

// Planning a table takes about a millisecond, in which Explore plays this many moves.
constexpr double kMinMoves = 10'000;
// Row numbers, sums of coordinates and addresses then stay far inside 64 bits.
constexpr double kMaxCells = 1e15;
constexpr int64_t kMaxCoordinate = int64_t{1} << 60;
// With two values in each, more slots would pass kMaxCells, and analysing them takes long.
constexpr int kMostSlots = 50;
// Each one costs a plan.
constexpr size_t kMaxInnerCandidates = 3;
// A shorter row wastes most of its one word.
constexpr double kShortestGoodRow = 32;

bool IsSmall(const Problem& problem) {
  const ir::Game& game = problem.game;
  const bool has_loops = analysis::AnyHasLoops(game.moves);
  const double moves = static_cast<double>(game.moves.size()) * (has_loops ? 30 : 1);
  const Demand& demand = problem.demand;
  if (demand.bounded() &&
      demand.start_count * std::pow(moves, static_cast<double>(demand.depth) / 2) <
          100 * kMinMoves) {
    return true;
  }
  const analysis::Box box = analysis::ReachableBox(problem.module, game, demand.starts);
  return analysis::Volume(analysis::UnfinishedBox(problem.module, game, box)) * moves < kMinMoves;
}

bool IsImpartialNormalPlay(const ir::Game& game) {
  return !game.player_slot() && std::ranges::all_of(game.end_rules, [](const ir::EndRule& rule) {
    return rule.verdict == ir::Verdict::kLastMoveWins;
  });
}

}  // namespace

bool CanHold(const Terrain& terrain, const analysis::Box& box) {
  const auto is_modest = [](analysis::Interval side) {
    return side.Within({-kMaxCoordinate, kMaxCoordinate});
  };
  return std::ranges::all_of(box, is_modest) && terrain.Volume(box) < kMaxCells;
}

Bid BidIfDense(const Problem& problem, const std::function<Bid(Terrain)>& bid) {
  if (problem.game.is_bag()) return {.reason = msg::kTableHasNoBags};
  if (problem.demand.grundy && !IsImpartialNormalPlay(problem.game)) {
    return {.reason = msg::kGrundyNeedsNormalPlay};
  }
  if (problem.game.width() > kMostSlots) return {.reason = msg::kTooLargeForTable};
  if (!problem.tuning.under_test() && IsSmall(problem)) return {.reason = msg::kTooSmallForTable};
  try {
    Terrain terrain(problem);
    const bool all_finished =
        terrain.Volume(terrain.unfinished) == 0 || !terrain.ends.contains(ir::Ending::kNone);
    if (all_finished) return {.reason = msg::kTooSmallForTable};
    if (terrain.CanEnd(ir::Ending::kUnknown)) return {.reason = msg::kTableHasNoUnknowns};
    if (!CanHold(terrain, terrain.unfinished)) return {.reason = msg::kTooLargeForTable};
    return bid(std::move(terrain));
  } catch (const ir::Fault&) {
    return {.reason = msg::kFaultInTable};
  }
}

std::function<std::unique_ptr<Solution>()> SolveBy(const Problem& problem, Blueprint print,
                                                   int width, FillAtWidth fill) {
  return [problem, print = std::move(print), width, fill]() mutable -> std::unique_ptr<Solution> {
    for (; width <= 32; width *= 2) {
      print.PlanLookups(width);
      try {
        std::optional<SolvedTable> table = fill(problem, print, width);
        if (!table) break;
        if (width > 8) problem.tuning.Record("wide-scores");
        problem.tuning.Record(width == 1 ? "bit-rows" : "score-rows");
        return std::make_unique<TableSolution>(problem, std::move(*table));
      } catch (const ir::Fault&) {
        break;
      } catch (const LevelOverflow&) {
        continue;
      }
    }
    return nullptr;
  };
}

std::vector<int> InnerCandidates(const ir::Game& game, const Terrain& terrain) {
  std::vector<int> slots;
  for (int slot = game.width() - 1; slot >= 0; --slot) {
    const bool is_total = terrain.total && terrain.total->slot == slot;
    if (!terrain.reachable[slot].single() && !is_total) slots.push_back(slot);
  }
  // A task's innermost loop is usually the last heap, and rows along it can be counted whole.
  std::ranges::stable_partition(slots,
                                [&](int slot) { return game.slots[slot].role == ir::Role::kHeap; });
  std::ranges::stable_partition(
      slots, [&](int slot) { return terrain.unfinished[slot].count() >= kShortestGoodRow; });
  slots.resize(std::min(slots.size(), kMaxInnerCandidates));
  return slots;
}

Text Dimensions(const Grid& grid) {
  std::vector<Text> sizes;
  sizes.reserve(grid.axes.size());
  for (const Axis& axis : grid.axes) sizes.emplace_back(axis.size());
  return Text::Join(std::move(sizes), " x ");
}

}  // namespace pile::solve::dense
