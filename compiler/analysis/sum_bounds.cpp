#include "compiler/analysis/sum_bounds.h"

#include <algorithm>
#include <set>

#include "compiler/analysis/linear.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

// Puts u for each u // d that is added, so that intervals can see that halving gains nothing.
Expr WithoutDivisions(ir::Module& module, Ranges& ranges, Expr sum) {
  const Linear form = Linearize(module, Normalize(module, sum));
  Expr most = module.Const(form.constant);
  for (const auto& [atom, coefficient] : form.terms) {
    const ir::Node& node = module[atom];
    const bool shrinks = node.op == Op::kDiv && coefficient > 0 &&
                         ranges.Of(node.operands[0]).low >= 0 &&
                         ranges.Of(node.operands[1]).low > 0;
    const Expr value = shrinks ? node.operands[0] : atom;
    most = module.Binary(Op::kAdd, most, module.Binary(Op::kMul, module.Const(coefficient), value));
  }
  return Normalize(module, most);
}

bool MayRaise(ir::Module& module, const ir::Branch& move, Ranges ranges,
              const std::set<int>& heaps) {
  Expr gain = module.Const(0);
  for (const int heap : heaps) {
    const Expr own = module.Binary(Op::kSub, move.outputs[heap], module.Slot(heap));
    gain = module.Binary(Op::kAdd, gain, own);
  }
  for (const ir::Clause& clause : move.clauses) ranges.Enter(clause);
  if (ranges.impossible()) return false;
  const Interval most = ranges.Of(WithoutDivisions(module, ranges, gain));
  // It is empty if the gain overflows, which the move itself need not do.
  return most.high > 0 || most.empty();
}

}  // namespace

Expr SumBound::Holds(ir::Module& module) const {
  Expr sum = module.Const(0);
  for (const int slot : slots) sum = module.Binary(Op::kAdd, sum, module.Slot(slot));
  return module.Binary(Op::kLe, sum, module.Const(most));
}

std::optional<SumBound> FindSumBound(ir::Module& module, const ir::Routine& moves,
                                     const Ranges& before_move, std::span<const Interval> starts,
                                     int heap) {
  std::set<int> heaps = {heap};
  const auto may_raise = [&](const ir::Branch& move) {
    return MayRaise(module, move, before_move, heaps);
  };
  // What a move adds to these heaps, it may have taken from the others that it changes.
  for (auto move = std::ranges::find_if(moves.branches, may_raise); move != moves.branches.end();
       move = std::ranges::find_if(moves.branches, may_raise)) {
    const size_t before = heaps.size();
    for (int other = 0; other < std::ssize(starts); ++other) {
      if (move->outputs[other] != module.Slot(other)) heaps.insert(other);
    }
    if (heaps.size() == before) return {};
  }
  SumBound bound{.slots = {heaps.begin(), heaps.end()}};
  for (const int slot : heaps) {
    if (__builtin_add_overflow(bound.most, starts[slot].high, &bound.most)) return {};
  }
  return bound;
}

}  // namespace pile::analysis
