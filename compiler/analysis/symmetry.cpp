#include "compiler/analysis/symmetry.h"

#include <map>
#include <numeric>
#include <set>

#include "compiler/analysis/linear.h"
#include "compiler/ir/clauses.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/rules.h"

namespace pile::analysis {
namespace {

using ir::Expr;

// In comparisons times moves times slots: under a second. The heaps left count as unlike.
constexpr size_t kMostWorkOnPairs = 500'000;

// The moves and endings of the game in which each of these heaps has taken the place of the next,
// and the last that of the first.
std::set<Expr> RotatedRules(ir::Module& module, const ir::Game& game,
                            const std::vector<int>& heaps) {
  const auto next = [&](size_t i) { return heaps[(i + 1) % heaps.size()]; };
  std::map<Expr, Expr> places;
  for (size_t i = 0; i < heaps.size(); ++i) places[module.Slot(heaps[i])] = module.Slot(next(i));
  const auto rotated = [&](Expr expr) {
    return Fingerprint(module, ir::Substitute(module, expr, places));
  };
  std::set<Expr> rules{rotated(module.Make(
      ir::Op::kWrap, {module.List({EndingOf(module, game), StuckEndingOf(module, game)})}))};
  for (ir::Branch& move : ir::MoveGenerator(module, game).branches) {
    const std::vector<Expr> outputs = move.outputs;
    for (size_t i = 0; i < heaps.size(); ++i) move.outputs[next(i)] = outputs[heaps[i]];
    // The move as one comprehension, with all its guards in one condition.
    ir::Clause legal{.expr = module.Const(1)};
    for (const ir::Clause& clause : move.clauses) {
      if (!clause.is_loop()) legal.expr = module.And(legal.expr, clause.expr);
    }
    std::erase_if(move.clauses, [](const ir::Clause& clause) { return !clause.is_loop(); });
    move.clauses.push_back(legal);
    rules.insert(rotated(ir::Comprehension(module, move.clauses, module.List(move.outputs))));
  }
  return rules;
}

}  // namespace

std::vector<std::vector<int>> SymmetricHeaps(ir::Module& module, const ir::Game& game) {
  const int heaps = game.Count(ir::Role::kHeap);
  if (heaps < 2) return {};
  const std::set<Expr> rules = RotatedRules(module, game, {});
  size_t work = 0;
  const auto keeps_rules = [&](const std::vector<int>& rotated) {
    work += game.moves.size() * game.slots.size();
    return RotatedRules(module, game, rotated) == rules;
  };
  // One swap and one rotation of all lead to every order.
  std::vector<int> all(heaps);
  std::iota(all.begin(), all.end(), 0);
  if (heaps > 3 && keeps_rules({0, 1}) && keeps_rules(all)) return {all};

  std::vector<std::vector<int>> groups;
  for (const int heap : all) {
    const auto alike = std::ranges::find_if(groups, [&](const std::vector<int>& group) {
      return work < kMostWorkOnPairs && keeps_rules({group[0], heap});
    });
    (alike == groups.end() ? groups.emplace_back() : *alike).push_back(heap);
  }
  std::erase_if(groups, [](const std::vector<int>& group) { return group.size() < 2; });
  return groups;
}

}  // namespace pile::analysis
