#include "runtime/solve/dense/layout/total.h"

#include "compiler/analysis/linear.h"
#include "compiler/analysis/unroll.h"
#include "compiler/ir/rewrite.h"

namespace pile::solve::dense {
namespace {

using ir::Expr;
using ir::Op;

// Sums of so many stay far inside 64 bits.
constexpr int64_t kLargestHeap = int64_t{1} << 50;

std::optional<Total> TotalOfVaryingHeaps(const ir::Game& game, const analysis::Box& reachable) {
  std::vector<int> heaps;
  for (int slot = 0; slot < game.Count(ir::Role::kHeap); ++slot) {
    if (reachable[slot].high > kLargestHeap) return {};
    if (!reachable[slot].single()) heaps.push_back(slot);
  }
  if (heaps.size() < 2) return {};
  return Total{heaps[0], {heaps.begin() + 1, heaps.end()}, reachable[heaps[0]]};
}

}  // namespace

std::optional<Terrain> WithTotal(const Problem& problem, Terrain terrain) {
  terrain.total = TotalOfVaryingHeaps(problem.game, terrain.reachable);
  if (!terrain.total) return {};
  ir::Module& module = problem.module;
  const Total& total = *terrain.total;
  const Expr heap = total.Heap(module);
  const std::map<Expr, Expr> restated = {{module.Slot(total.slot), heap}};

  for (ir::Branch& move : terrain.moves) {
    move.outputs[total.slot] = ir::AtPosition(module, total.OfHeaps(module), move.outputs);
    move = analysis::Substitute(module, move, restated);
  }
  const Expr is_position = module.And(module.Binary(Op::kLe, module.Const(total.heap.low), heap),
                                      module.Binary(Op::kLe, heap, module.Const(total.heap.high)));
  for (auto* conditions : {&terrain.ends, &terrain.stuck_ends}) {
    for (auto& [ending, where] : *conditions) {
      where = analysis::Normalize(module,
                                  module.And(is_position, ir::Substitute(module, where, restated)));
    }
  }

  for (analysis::Box* box : {&terrain.reachable, &terrain.unfinished}) {
    analysis::Interval& side = (*box)[total.slot];
    side = analysis::Ranges(module, *box).Of(total.OfHeaps(module));
    for (const analysis::SumBound& sum : terrain.sums) {
      if (total.IsPartOf(sum)) side.high = std::min(side.high, sum.most);
    }
  }
  terrain.alike.clear();
  terrain.ranked.clear();
  return terrain;
}

}  // namespace pile::solve::dense
