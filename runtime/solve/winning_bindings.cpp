#include "runtime/solve/winning_bindings.h"

#include <algorithm>

#include "compiler/analysis/linear.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/rules.h"
#include "runtime/solve/columns.h"
#include "runtime/solve/position_text.h"
#include "runtime/solve/sums/heap_sum.h"

namespace pile::solve {
namespace {

using ir::Expr;
using ir::Op;

// Every heap with this value, if the values rise so that there are only a few.
std::optional<std::vector<int64_t>> HeapsWorth(HeapValues& values, int64_t wanted) {
  if (!values.form()->takes_any_amount()) return {};
  const std::optional<Period>& period = values.SeekPeriod({});
  if (!period) return {};
  std::vector<int64_t> heaps;
  for (int64_t heap = 0; heap < period->preperiod + period->length; ++heap) {
    const int64_t rise = wanted - values.table()[heap];
    if (rise < 0 || rise % period->step != 0 || (rise > 0 && heap < period->preperiod)) continue;
    const __int128_t size = heap + static_cast<__int128_t>(rise / period->step) * period->length;
    if (size <= INT64_MAX) heaps.push_back(static_cast<int64_t>(size));
  }
  return heaps;
}

// A family with each loop cut down to the one value that leaves `rest` of the heap at `index`. It
// gives the values of its loops.
struct Aim {
  ir::Branch branch;
  ir::Var index;
  ir::Var rest;
};

std::optional<Aim> AimOf(ir::Module& module, const ir::Game& game, const ir::Move& move) {
  const Expr parts = game.is_bag() ? move.bag_change->parts : module.List({move.effects[0].value});
  const auto loops = std::ranges::count_if(move.clauses, &ir::Clause::is_loop);
  if (module[parts].op != Op::kList || module[parts].operands.size() != 1 ||
      loops != (game.is_bag() ? 2 : 1)) {
    return {};
  }
  Aim aim{{ir::Successors(module, game, move).clauses}, module.NewVar(), module.NewVar()};
  std::map<Expr, Expr> chosen;
  if (game.is_bag()) chosen[move.bag_change->taken[0]] = module.Read(aim.index);
  const Expr left = ir::Substitute(module, module[parts].operands[0], chosen);
  for (ir::Clause& clause : aim.branch.clauses) {
    if (!clause.is_loop()) continue;
    aim.branch.outputs.push_back(module.Read(clause.var));
    const std::optional<Expr> only =
        chosen.contains(module.Read(clause.var))
            ? module.Read(aim.index)
            : analysis::SolveFor(module, clause.var, left, module.Read(aim.rest));
    if (!only) return {};
    clause.expr = module.Select(module.Binary(Op::kContains, clause.expr, *only),
                                module.List({*only}), module.List({}));
  }
  return aim;
}

}  // namespace

std::optional<std::vector<std::vector<int64_t>>> WinningBindings(const Problem& problem,
                                                                 std::span<const int64_t> position,
                                                                 int move_index) {
  const ir::Game& game = problem.game;
  auto found = analysis::FindIndependence(problem.module, game, problem.demand.starts).sum;
  if (!found) return {};
  const ir::Move& move = game.moves[move_index];
  const std::optional<Aim> aim = AimOf(problem.module, game, move);
  const std::vector constants(position.begin() + std::ssize(found->rule_of_slot), position.end());
  HeapSum sum(problem, std::move(*found));
  // Without a form, even the position's own value may be out of reach.
  for (int slot = 0; slot < game.width() - std::ssize(constants); ++slot) {
    if (!sum.OfSlot(slot, constants).form()) return {};
  }
  Columns start(position.size());
  start.Append(position);
  int64_t total = 0;
  if (!aim || !sum.Values(start.batch(), &total)) return {};

  const int slot = game.is_bag() ? 0 : move.effects[0].slot;
  HeapValues& values = sum.OfSlot(slot, constants);
  const std::vector<int64_t> heaps = HeapsOf(game, problem.context.bags(), position);
  ir::Evaluator evaluator(problem.module, problem.context.bags(),
                          {position.begin(), position.end()});
  std::vector<std::vector<int64_t>> bindings;
  for (int index = 0; index < std::ssize(heaps); ++index) {
    if (!game.is_bag() && index != slot) continue;
    int64_t wanted = total;
    values.XorInto({&heaps[index], 1}, &wanted);
    const auto rests = HeapsWorth(values, wanted);
    if (!rests) return {};
    for (const int64_t rest : *rests) {
      evaluator.Bind(aim->index, index);
      evaluator.Bind(aim->rest, rest);
      std::ranges::move(evaluator.Rows(aim->branch), std::back_inserter(bindings));
    }
  }
  std::ranges::sort(bindings);
  return bindings;
}

}  // namespace pile::solve
