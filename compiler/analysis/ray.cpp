#include "compiler/analysis/ray.h"

#include "compiler/analysis/linear.h"
#include "compiler/analysis/undefined.h"
#include "compiler/analysis/unroll.h"
#include "compiler/ir/clauses.h"
#include "compiler/ir/rewrite.h"

namespace pile::analysis {
namespace {

using ir::Branch;
using ir::Clause;
using ir::Expr;
using ir::Op;

constexpr int64_t kMaxStep = 1 << 16;

// The constant step that each further item of the loop adds, if the outputs are position + count *
// step. `count` then runs from 1.
std::optional<std::vector<int64_t>> StepOf(ir::Module& module, const Branch& counted, Expr count) {
  std::vector<int64_t> step;
  for (const Expr output : counted.outputs) {
    Linear form = Linearize(module, output);
    step.push_back(form.CoefficientOf(count));
    form.terms.erase(count);
    const Expr own = module.Slot(static_cast<int>(step.size()) - 1);
    if (form != Linear{.terms = {{own, 1}}} || std::abs(step.back()) > kMaxStep) return {};
  }
  if (std::ranges::all_of(step, [](int64_t part) { return part == 0; })) return {};
  return step;
}

// Writes d * (u // d) as u - u % d, in which intervals can see the terms cancel.
Expr WithRemainders(ir::Module& module, Expr sum) {
  const Linear form = Linearize(module, Normalize(module, sum));
  Expr result = module.Const(form.constant);
  for (const auto& [atom, coefficient] : form.terms) {
    const ir::Node& node = module[atom];
    const int64_t divisor = node.op == Op::kDiv ? module.AsConst(node.operands[1]).value_or(0) : 0;
    const bool cancels = divisor > 0 && coefficient % divisor == 0;
    const Expr value =
        cancels ? module.Binary(Op::kSub, node.operands[0], module.Make(Op::kMod, node.operands))
                : atom;
    const Expr factor = module.Const(cancels ? coefficient / divisor : coefficient);
    result = module.Binary(Op::kAdd, result, module.Binary(Op::kMul, factor, value));
  }
  return Normalize(module, result);
}

// Where a move leads, and the range that each of these numbers has inside the box.
struct Target {
  Target(AlongAxis& axis, const Branch& branch, const std::optional<Wall>& wall)
      : values(branch.outputs), box(axis.box()) {
    if (!wall) return;
    ir::Module& module = axis.module();
    values.push_back(Normalize(module, ir::AtPosition(module, wall->value, branch.outputs)));
    box.push_back(wall->range);
  }

  std::vector<Expr> values;
  Box box;
};

// Whether the first item past `end` leads outside the box. `direction` is that of the walk.
bool LeavesBoxAfter(AlongAxis& axis, const Target& target, Expr item, Expr end, int direction) {
  ir::Module& module = axis.module();
  if (module[end].op == (direction > 0 ? Op::kMin : Op::kMax)) {
    return std::ranges::all_of(module[end].operands, [&](Expr part) {
      return LeavesBoxAfter(axis, target, item, part, direction);
    });
  }
  const Expr past = module.Binary(Op::kAdd, end, module.Const(direction));
  for (size_t i = 0; i < target.values.size(); ++i) {
    const int64_t slope = Linearize(module, target.values[i]).CoefficientOf(item) * direction;
    const Interval there = axis.ranges().Of(
        WithRemainders(module, ir::Substitute(module, target.values[i], {{item, past}})));
    if (slope < 0 && there.high < target.box[i].low) return true;
    if (slope > 0 && there.low > target.box[i].high) return true;
  }
  return false;
}

// The guards on the position itself, if those on the target only keep it inside the box.
std::optional<Expr> SourceGuard(AlongAxis& axis, const Branch& counted, const Target& target,
                                ir::Var count) {
  ir::Module& module = axis.module();
  Ranges ranges = axis.ranges();
  ranges.Bind(count, {1, INT64_MAX / (2 * kMaxStep)});
  Expr guard = module.Const(1);
  for (const Clause& clause : counted.clauses) {
    if (clause.is_loop()) continue;
    if (ir::FindReads(module, clause.expr).vars.empty()) {
      guard = module.And(guard, clause.expr);
    } else if (!IsAlways(module, ranges, clause.expr, true) &&
               !OnlyKeepsInside(module, target.box, clause.expr, target.values)) {
      return {};
    }
  }
  return guard;
}

// Walks the loop from one end. `lead` is 1 if its first item is one step, 0 if it stays put.
std::optional<MoveMap> TryWalk(AlongAxis& axis, const Branch& branch, const Clause& loop,
                               const std::optional<Wall>& wall, int direction, int lead) {
  ir::Module& module = axis.module();
  const std::vector<Expr>& ends = module[loop.expr].operands;
  const Expr item = module.Read(loop.var);
  const auto item_at = [&](Expr count) {
    return module.Binary(direction > 0 ? Op::kAdd : Op::kSub, ends[direction > 0 ? 0 : 1],
                         module.Binary(Op::kSub, count, module.Const(lead)));
  };
  const Branch counted = Substitute(module, branch, {{item, item_at(item)}});
  const auto step = StepOf(module, counted, item);
  if (!step ||
      !LeavesBoxAfter(axis, {axis, branch, wall}, item, ends[direction > 0 ? 1 : 0], direction)) {
    return {};
  }
  const auto guard = SourceGuard(axis, counted, {axis, counted, wall}, loop.var);
  if (!guard) return {};
  // Any move that there is implies the shortest one, if the box holds them all.
  Branch shortest = branch;
  *std::ranges::find_if(shortest.clauses,
                        &Clause::is_loop) = {.expr = module.Make(Op::kContains, {loop.expr, item})};
  shortest = Substitute(module, shortest, {{item, item_at(module.Const(1))}});
  return MoveMap{.shape = MoveMap::Shape::kRay,
                 .branch = branch,
                 .possible = ir::SomeWay(module, shortest.clauses),
                 .guard = DescribeRows(axis, *guard),
                 .step = *step};
}

}  // namespace

std::optional<MoveMap> AsRay(AlongAxis& axis, const Branch& branch,
                             const std::optional<Wall>& wall) {
  if (std::ranges::count_if(branch.clauses, &Clause::is_loop) != 1) return {};
  const Clause& loop = *std::ranges::find_if(branch.clauses, &Clause::is_loop);
  if (axis.module()[loop.expr].op != Op::kRange) return {};
  for (const int direction : {1, -1}) {
    for (const int lead : {1, 0}) {
      if (auto ray = TryWalk(axis, branch, loop, wall, direction, lead)) return ray;
    }
  }
  return {};
}

}  // namespace pile::analysis
