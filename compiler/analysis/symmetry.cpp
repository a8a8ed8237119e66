#include "compiler/analysis/symmetry.h"

#include <set>

#include "compiler/analysis/linear.h"
#include "compiler/ir/clauses.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/rules.h"

namespace pile::analysis {
namespace {

using ir::Expr;

// The moves and endings of the game in which heaps `a` and `b` have changed places.
std::set<Expr> SwappedRules(ir::Module& module, const ir::Game& game, int a, int b) {
  const auto swapped = [&](Expr expr) {
    const Expr first = module.Slot(a);
    const Expr second = module.Slot(b);
    return Fingerprint(module, ir::Substitute(module, expr, {{first, second}, {second, first}}));
  };
  std::set<Expr> rules{swapped(module.Make(
      ir::Op::kWrap, {module.List({EndingOf(module, game), StuckEndingOf(module, game)})}))};
  for (ir::Branch& move : ir::MoveGenerator(module, game).branches) {
    std::swap(move.outputs[a], move.outputs[b]);
    // The move as one comprehension, with all its guards in one condition.
    ir::Clause legal{.expr = module.Const(1)};
    for (const ir::Clause& clause : move.clauses) {
      if (!clause.is_loop()) legal.expr = module.And(legal.expr, clause.expr);
    }
    std::erase_if(move.clauses, [](const ir::Clause& clause) { return !clause.is_loop(); });
    move.clauses.push_back(legal);
    rules.insert(swapped(ir::Comprehension(module, move.clauses, module.List(move.outputs))));
  }
  return rules;
}

}  // namespace

std::vector<std::vector<int>> SymmetricHeaps(ir::Module& module, const ir::Game& game) {
  const int heaps = game.Count(ir::Role::kHeap);
  if (heaps < 2) return {};
  const std::set<Expr> rules = SwappedRules(module, game, 0, 0);
  std::vector<std::vector<int>> groups;
  for (int heap = 0; heap < heaps; ++heap) {
    const auto alike = std::ranges::find_if(groups, [&](const std::vector<int>& group) {
      return SwappedRules(module, game, group[0], heap) == rules;
    });
    (alike == groups.end() ? groups.emplace_back() : *alike).push_back(heap);
  }
  std::erase_if(groups, [](const std::vector<int>& group) { return group.size() < 2; });
  return groups;
}

}  // namespace pile::analysis
