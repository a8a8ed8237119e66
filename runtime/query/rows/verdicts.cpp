#include "runtime/query/rows/verdicts.h"

#include "compiler/analysis/interval_arithmetic.h"
#include "compiler/ir/rewrite.h"
#include "runtime/query/demand.h"

namespace pile::query::rows {
namespace {

using analysis::Interval;
using ir::Expr;
using ir::Op;
using solve::dense::ScoreClass;

bool IsBounded(Op op) { return op == Op::kWinsWithin || op == Op::kLosesWithin; }

// A table has one or the other, and keeps either as the level of a score.
bool IsLevelOrGrundy(Op op) { return op == Op::kLevel || op == Op::kGrundy; }

// The levels at which a class begins.
std::set<int64_t> Cuts(const ir::Module& module, const ir::Task& task) {
  std::set<int64_t> cuts{0};
  const auto cut_after = [&](int64_t level) {
    if (level >= 0 && level < INT64_MAX) cuts.insert(level + 1);
  };
  ir::Walk(module, QuestionRoots(task), [&](Expr expr) {
    const ir::Node& node = module[expr];
    if (IsBounded(node.op)) cut_after(*module.AsConst(node.operands[0]));
    for (size_t side = 0; side < 2 && ir::IsComparison(node.op); ++side) {
      const auto bound = module.AsConst(node.operands[side]);
      if (!bound || *bound < 0 || !IsLevelOrGrundy(module[node.operands[1 - side]].op)) continue;
      cut_after(*bound - 1);
      cut_after(*bound);
    }
  });
  return cuts;
}

}  // namespace

bool AsksOnlyAboutStart(const ir::Module& module, const ir::Task& task) {
  bool only = true;
  ir::Walk(module, QuestionRoots(task), [&](Expr expr) {
    const ir::Node& node = module[expr];
    if (!ir::IsQuestion(node.op)) return;
    const bool bounded = IsBounded(node.op);
    only = only && node.op != Op::kForMoves && (!bounded || module.AsConst(node.operands[0]));
    for (int slot = 0; only && slot < task.game.width(); ++slot) {
      const ir::Node& given = module[node.operands[slot + (bounded ? 1 : 0)]];
      only = given.op == Op::kSlot && given.immediate == slot;
    }
  });
  return only;
}

std::vector<ScoreClass> ScoreClasses(const ir::Module& module, const ir::Task& task,
                                     const solve::dense::SolvedTable& table) {
  std::vector<ScoreClass> classes;
  if (table.has_draws) classes.push_back({0});
  std::set<int64_t> cuts{0};
  const bool has_levels = !table.worths.cells().are_bits();
  if (has_levels) cuts = Cuts(module, task);
  for (const int outcome : {-1, 1}) {
    if (has_levels && outcome > 0) cuts.insert({1, 2});
    for (auto cut = cuts.begin(); cut != cuts.end();) {
      const int64_t first = *cut++;
      classes.push_back({outcome, {first, cut == cuts.end() ? INT64_MAX : *cut - 1}});
    }
  }
  return classes;
}

Expr GivenClass(ir::Module& module, Expr expr, ScoreClass known, Expr level) {
  return ir::Rewrite(module, expr, [&](Expr next) {
    const ir::Node& node = module[next];
    if (node.op == Op::kOutcome) return module.Const(known.outcome);
    if (IsLevelOrGrundy(node.op))
      return known.levels.single() ? module.Const(known.levels.low) : level;
    if (IsBounded(node.op)) {
      return module.Const(known.outcome == (node.op == Op::kWinsWithin ? 1 : -1) &&
                          known.levels.low <= *module.AsConst(node.operands[0]));
    }
    if (!ir::IsComparison(node.op) || known.outcome == 0) return next;
    const auto values = [&](Expr side) {
      const auto constant = module.AsConst(side);
      return side == level ? known.levels : constant ? Interval::Of(*constant) : Interval{};
    };
    const Interval truth =
        analysis::ApplyToIntervals(node.op, values(node.operands[0]), values(node.operands[1]))
            .values;
    return truth.single() ? module.Const(truth.low) : next;
  });
}

}  // namespace pile::query::rows
