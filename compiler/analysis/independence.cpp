#include "compiler/analysis/independence.h"

#include <algorithm>
#include <ranges>

#include "compiler/analysis/linear.h"
#include "compiler/analysis/ranges.h"
#include "compiler/analysis/undefined.h"
#include "compiler/ir/clauses.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/rules.h"
#include "compiler/messages/sums.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

// An end rule that only restates being stuck speaks of empty or tiny heaps.
constexpr int64_t kMaxStuckHeap = 16;

int HeapSlots(const ir::Game& game) { return game.is_bag() ? 1 : game.Count(ir::Role::kHeap); }

std::optional<Text> ObstacleInKind(ir::Module& module, const ir::Game& game) {
  if (HeapSlots(game) == 0) return msg::kSumHasNoHeaps;
  if (game.player_slot()) return msg::kSumReadsPlayer;
  for (const ir::EndRule& rule : game.end_rules) {
    if (rule.verdict != ir::Verdict::kLastMoveWins && !module.Is(rule.when.expr, 0)) {
      return msg::kSumNotNormalPlay;
    }
  }
  for (const ir::Move& move : game.moves) {
    if (move.is_pass()) return msg::kSumHasPass;
    const auto on_state = [&](const ir::Effect& effect) { return effect.slot >= HeapSlots(game); };
    if (!move.each_move_effects.empty() || std::ranges::any_of(move.effects, on_state)) {
      return msg::kSumChangesState;
    }
  }
  return {};
}

// The move in the slots of a HeapMove, if it reads the heaps only through the expression `heap`
// and does not read the variable `index` otherwise.
std::optional<HeapMove> Isolate(ir::Module& module, const ir::Game& game, HeapMove move, Expr heap,
                                ir::Var index = {}) {
  const int heaps = HeapSlots(game);
  const Expr own = module.Slot(game.width());
  std::map<Expr, Expr> renamed{{own, module.Slot(0)}};
  for (int slot = heaps; slot < game.width(); ++slot) {
    renamed[module.Slot(slot)] = module.Slot(slot - heaps + 1);
  }

  bool alone = true;
  const auto isolate = [&](Expr& expr) {
    expr = ir::Substitute(module, expr, {{heap, own}});
    const ir::Reads reads = ir::FindReads(module, expr);
    alone &= !reads.vars.contains(index) && (reads.slots.empty() || *reads.slots.begin() >= heaps);
    expr = ir::Substitute(module, expr, renamed);
  };
  for (ir::Clause& clause : move.clauses) isolate(clause.expr);
  isolate(move.parts);
  if (!alone) return {};
  return move;
}

std::optional<HeapMove> MoveOfFixedHeap(ir::Module& module, const ir::Game& game,
                                        const ir::Move& move) {
  if (move.effects.size() != 1) return {};
  const int slot = move.effects[0].slot;
  ir::Branch branch = ir::Successors(module, game, move);
  // A lone heap may end as it likes: it just has no moves there.
  if (HeapSlots(game) == 1) {
    branch.clauses.insert(branch.clauses.begin(), {.expr = module.Not(Finished(module, game))});
  }
  return Isolate(module, game, {branch.clauses, module.List({branch.outputs[slot]})},
                 module.Slot(slot));
}

// The tests that no part is negative, and that the parts are not the same heap again.
void RequireLegalParts(ir::Module& module, HeapMove& move) {
  const Expr zero = module.Const(0);
  const ir::Node& parts = module[move.parts];
  std::vector<Expr> items = parts.operands;
  items.push_back(zero);
  const Expr padded = parts.op == Op::kList
                          ? module.List(items)
                          : module.Make(Op::kConcat, {move.parts, module.List({zero})});
  const auto differs = [&](Op op) {
    return module.Binary(Op::kNe, module.Fold(op, padded), module.Slot(0));
  };
  move.clauses.push_back({.expr = module.Binary(Op::kLe, zero, module.Fold(Op::kMin, padded))});
  move.clauses.push_back({.expr = module.Or(differs(Op::kMax), differs(Op::kAdd))});
}

std::optional<HeapMove> MoveOfBag(ir::Module& module, const ir::Game& game, const ir::Move& move) {
  if (!game.always.empty() || move.bag_change->taken.size() != 1) return {};
  const Expr bag = module.Make(Op::kBag, {module.Slot(0)});
  const Expr zero = module.Const(0);
  const Expr every_index = Normalize(
      module,
      module.Binary(Op::kRange, zero,
                    module.Binary(Op::kSub, module.Make(Op::kLen, {bag}), module.Const(1))));
  const Expr taken = move.bag_change->taken[0];

  HeapMove own{move.clauses, move.bag_change->parts};
  const auto choice = std::ranges::find_if(own.clauses, [&](const ir::Clause& clause) {
    return clause.is_loop() && module.Read(clause.var) == taken &&
           Normalize(module, clause.expr) == every_index;
  });
  if (choice == own.clauses.end()) return {};
  const ir::Var index = choice->var;
  own.clauses.erase(choice);

  // Readings of the heap differ by their spans; make them one.
  const Expr heap = module.Binary(Op::kIndex, bag, taken);
  const auto unify = [&](Expr& root) {
    root = ir::Rewrite(module, root, [&](Expr expr) {
      const ir::Node& node = module[expr];
      return node.op == Op::kIndex && node.operands == module[heap].operands ? heap : expr;
    });
  };
  for (ir::Clause& clause : own.clauses) unify(clause.expr);
  unify(own.parts);

  std::optional<HeapMove> result = Isolate(module, game, own, heap, index);
  if (!result) return {};
  result->clauses.insert(result->clauses.begin(),
                         {.expr = module.Binary(Op::kLt, zero, module.Slot(0))});
  RequireLegalParts(module, *result);
  return result;
}

// Whether no end rule holds while some heap is `least` or more.
bool UnfinishedFrom(ir::Module& module, const ir::Game& game, Box box, int64_t least) {
  const int heaps = HeapSlots(game);
  std::fill_n(box.begin(), heaps, Interval{0, INT64_MAX});
  Expr finished = Finished(module, game);
  const auto never_holds = [&](const Box& within) {
    Ranges ranges(module, within);
    return IsAlways(module, ranges, finished, false);
  };
  if (game.is_bag()) {
    const Expr large = module.Slot(game.width());
    const Expr some = module.Slot(game.width() + 1);
    box.push_back({least, INT64_MAX});
    box.push_back({1, INT64_MAX});
    finished = ir::Rewrite(module, finished, [&](Expr expr) {
      const ir::Node& node = module[expr];
      if (node.operands.empty() || module[node.operands[0]].op != Op::kBag) return expr;
      const auto fold = node.folded();
      if (node.op == Op::kFold && (fold == Op::kAdd || fold == Op::kMax)) return large;
      return node.op == Op::kLen ? some : expr;
    });
    return never_holds(box);
  }
  return std::ranges::all_of(std::views::iota(0, heaps), [&](int slot) {
    Box one_large = box;
    one_large[slot].low = least;
    return never_holds(one_large);
  });
}

bool IsStuck(const ir::Module& module, const HeapRule& rule, const Box& slots) {
  return std::ranges::all_of(rule, [&](const HeapMove& move) {
    Ranges ranges(module, slots);
    for (const ir::Clause& clause : move.clauses) ranges.Enter(clause);
    return ranges.impossible();
  });
}

// Sum::unfinished_from, if the end rules hold only where no heap has a move anyway.
std::optional<int64_t> HarmlessEnd(ir::Module& module, const ir::Game& game,
                                   const std::vector<HeapRule>& rules, const Box& box) {
  Box slots(box.begin() + HeapSlots(game) - 1, box.end());
  for (int64_t heap = 0; heap <= kMaxStuckHeap; ++heap) {
    if ((heap > 0 || !game.is_bag() || module.Is(Finished(module, game), 0)) &&
        UnfinishedFrom(module, game, box, heap)) {
      return heap;
    }
    slots[0] = Interval::Of(heap);
    for (const HeapRule& rule : rules) {
      if (!IsStuck(module, rule, slots)) return {};
    }
  }
  return {};
}

std::vector<Expr> Fingerprints(ir::Module& module, const HeapRule& rule) {
  std::vector<Expr> fingerprints;
  for (const HeapMove& move : rule) {
    fingerprints.push_back(
        Fingerprint(module, ir::Comprehension(module, move.clauses, move.parts)));
  }
  return fingerprints;
}

// Heaps with the same moves share one rule, and so one table.
Sum ShareRules(ir::Module& module, std::vector<HeapRule> rules) {
  if (rules.size() == 1) return {std::move(rules), {0}};
  Sum sum;
  std::map<std::vector<Expr>, int> known;
  for (HeapRule& rule : rules) {
    const auto [entry, fresh] = known.try_emplace(Fingerprints(module, rule), sum.rules.size());
    if (fresh) sum.rules.push_back(std::move(rule));
    sum.rule_of_slot.push_back(entry->second);
  }
  return sum;
}

}  // namespace

Expr Finished(ir::Module& module, const ir::Game& game) {
  Expr finished = module.Const(0);
  for (const ir::EndRule& rule : game.end_rules) {
    if (!rule.when_stuck) finished = module.Or(finished, rule.when.expr);
  }
  return finished;
}

Independence FindIndependence(ir::Module& module, const ir::Game& game, const Box& box) {
  if (const auto obstacle = ObstacleInKind(module, game)) return {.obstacle = *obstacle};
  std::vector<HeapRule> rules(HeapSlots(game));
  for (const ir::Move& move : game.moves) {
    const auto own =
        game.is_bag() ? MoveOfBag(module, game, move) : MoveOfFixedHeap(module, game, move);
    if (!own) return {.obstacle = msg::kSumTiedByMove};
    rules[game.is_bag() ? 0 : move.effects[0].slot].push_back(*own);
  }
  Sum sum = ShareRules(module, std::move(rules));
  if (game.is_bag() || HeapSlots(game) > 1) {
    const auto unfinished_from = HarmlessEnd(module, game, sum.rules, box);
    if (!unfinished_from) return {.obstacle = msg::kSumTiedByEnd};
    sum.unfinished_from = *unfinished_from;
  }
  return {std::move(sum)};
}

}  // namespace pile::analysis
