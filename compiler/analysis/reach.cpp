#include "compiler/analysis/reach.h"

#include "compiler/analysis/ranges.h"
#include "compiler/ir/rules.h"

namespace pile::analysis {
namespace {

// Small state settles in a round or two; a bound that still moves after these is given up, and
// then as many rounds win back what the rules do bound.
constexpr int kRounds = 3;
// Overflow and the rounds of narrowing leave a heap that has no bound somewhere past this.
constexpr int64_t kBeyondAnyTable = int64_t{1} << 60;
// More heaps that share their stones fit no table, and finding their sums takes long.
constexpr int kMostHeapsForSums = 12;

Ranges WhileUnfinished(const ir::Module& module, const ir::Game& game, const Box& box) {
  Ranges ranges(module, box);
  for (const ir::EndRule& rule : game.end_rules) {
    if (!rule.when_stuck) ranges.Assume(rule.when.expr, false);
  }
  return ranges;
}

// The starts, and each value that a move from `box` can write.
Box Step(ir::Module& module, const ir::Game& game, const ir::Routine& moves, Box starts,
         const Box& box) {
  const Ranges unfinished = WhileUnfinished(module, game, box);
  for (const ir::Branch& move : moves.branches) {
    Ranges ranges = unfinished;
    for (const ir::Clause& clause : move.clauses) ranges.Enter(clause);
    for (int slot = 0; slot < game.width() && !ranges.impossible(); ++slot) {
      if (move.outputs[slot] == module.Slot(slot)) continue;
      starts[slot] = starts[slot].Hull(ranges.Of(move.outputs[slot]));
    }
  }
  return starts;
}

void Narrow(ir::Module& module, const ir::Game& game, const ir::Routine& moves, const Box& starts,
            Box& box) {
  for (int round = 0; round < kRounds; ++round) {
    const Box next = Step(module, game, moves, starts, box);
    if (next == box) break;
    for (size_t slot = 0; slot < box.size(); ++slot) box[slot] = box[slot].Meet(next[slot]);
  }
}

// Cuts down the heaps that have no bound, and returns the sums that it has relied on.
std::vector<SumBound> BoundBySums(ir::Module& module, const ir::Game& game,
                                  const ir::Routine& moves, const Box& starts, Box& box) {
  const int heaps = game.Count(ir::Role::kHeap);
  if (heaps < 2 || heaps > kMostHeapsForSums) return {};
  std::vector<SumBound> sums;
  for (int heap = 0; heap < heaps; ++heap) {
    if (box[heap].high < kBeyondAnyTable) continue;
    const std::optional<SumBound> sum = FindSumBound(
        module, moves, WhileUnfinished(module, game, box), std::span(starts).first(heaps), heap);
    if (!sum || sum->most >= kBeyondAnyTable) continue;
    for (const int slot : sum->slots) box[slot].high = std::min(box[slot].high, sum->most);
    sums.push_back(*sum);
  }
  return sums;
}

}  // namespace

Reach FindReach(ir::Module& module, const ir::Game& game, const Box& starts) {
  const ir::Routine moves = ir::MoveGenerator(module, game);
  Box first = starts;
  if (game.is_bag()) first[0] = {};
  Box box = first;
  for (int round = 0;; ++round) {
    const Box next = Step(module, game, moves, box, box);
    if (next == box) break;
    for (size_t slot = 0; slot < box.size(); ++slot) {
      const bool give_up = round >= kRounds;
      const int64_t floor = game.slots[slot].role == ir::Role::kHeap ? 0 : INT64_MIN;
      box[slot] = {give_up && next[slot].low < box[slot].low ? floor : next[slot].low,
                   give_up && next[slot].high > box[slot].high ? INT64_MAX : next[slot].high};
    }
  }
  Narrow(module, game, moves, first, box);
  std::vector<SumBound> sums = BoundBySums(module, game, moves, first, box);
  if (!sums.empty()) Narrow(module, game, moves, first, box);
  return {std::move(box), std::move(sums)};
}

Box UnfinishedBox(ir::Module& module, const ir::Game& game, const Box& box) {
  Ranges ranges = WhileUnfinished(module, game, box);
  Box unfinished;
  for (int slot = 0; slot < game.width(); ++slot) {
    unfinished.push_back(ranges.impossible() ? Interval::Empty() : ranges.Of(module.Slot(slot)));
  }
  return unfinished;
}

double Volume(const Box& box) {
  double volume = 1;
  for (const Interval& side : box) volume *= side.count();
  return volume;
}

}  // namespace pile::analysis
