#include "compiler/analysis/move_map.h"

#include <numeric>

#include "compiler/analysis/inequality.h"
#include "compiler/analysis/linear.h"
#include "compiler/analysis/ray.h"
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
using Shape = MoveMap::Shape;

// Starting a pass over a row costs about as much as looking up this many cells.
constexpr int64_t kMinCellsForAPass = 8;
constexpr int kMaxCaseDepth = 3;

// Widens a loop's range to one that serves the whole row, and adds the guard that this drops.
bool Widen(AlongAxis& axis, Clause& loop, Expr of_row, Expr& guard) {
  ir::Module& module = axis.module();
  const ir::Node& range = module[loop.expr];
  if (range.op != Op::kRange) return false;
  std::vector<Expr> ends = range.operands;
  const Expr item = module.Read(loop.var);
  for (int side = 0; side < 2; ++side) {
    if (!axis.Varies(ends[side])) continue;
    const Expr inside =
        side == 0 ? module.Binary(Op::kLe, ends[0], item) : module.Binary(Op::kLe, item, ends[1]);
    // An item that is in the range for some x is then in it at one end of the row.
    const RowSet cells = DescribeRows(axis, inside, module.And(of_row, guard));
    const bool from_low = module.Is(cells.hull.first, axis.extent().low);
    if (!cells.is_span() || !(from_low || module.Is(cells.hull.last, axis.extent().high))) {
      return false;
    }
    const Expr x = module.Const(from_low ? axis.extent().low : axis.extent().high);
    ends[side] = ir::Substitute(module, ends[side], {{axis.x(), x}});
    guard = module.And(guard, inside);
  }
  loop.expr = module.Make(Op::kRange, ends);
  return true;
}

bool SplitClauses(AlongAxis& axis, MoveMap& map) {
  ir::Module& module = axis.module();
  const bool has_loops = HasLoops(map.branch.clauses);
  Expr guard = module.Const(1);
  Expr of_row = module.Const(1);  // the guards among the loops
  for (Clause clause : map.branch.clauses) {
    if (clause.is_loop()) {
      axis.ranges().Enter(clause);
      if (axis.Varies(clause.expr) && !Widen(axis, clause, of_row, guard)) return false;
      map.loops.push_back(clause);
    } else if (has_loops && !axis.Varies(clause.expr)) {
      map.loops.push_back(clause);
      of_row = module.And(of_row, clause.expr);
    } else if (!OnlyKeepsInside(module, axis.box(), clause.expr, map.branch.outputs)) {
      guard = module.And(guard, clause.expr);
    }
  }
  map.guard = DescribeRows(axis, guard, of_row);
  return !has_loops || map.guard.is_span();
}

std::optional<std::vector<MoveMap>> ByResidues(AlongAxis& axis, MoveMap map) {
  ir::Module& module = axis.module();
  std::vector<Expr> target = map.branch.outputs;
  target.back() = Normalize(module, module.Binary(Op::kSub, target.back(), axis.x()));
  int64_t period = 1;
  for (const Expr part : target) {
    period = std::lcm(period, axis.PeriodOf(part).value_or(kMaxPeriod + 1));
    if (period > kMaxPeriod) return {};
  }
  // The guards that repeat with the move are the same for all cells of a residue.
  Expr other_guards = module.Const(1);
  target.push_back(module.Const(1));
  for (const Clause& guard : map.branch.clauses) {
    if (OnlyKeepsInside(module, axis.box(), guard.expr, map.branch.outputs)) continue;
    Expr& guards =
        period % axis.PeriodOf(guard.expr).value_or(period + 1) == 0 ? target.back() : other_guards;
    if (!IsAlways(module, axis.ranges(), guard.expr, true)) guards = module.And(guards, guard.expr);
  }
  if (DescribeRows(axis, other_guards).kind == RowSet::Kind::kOpaque) return {};
  std::map<std::vector<Expr>, std::vector<int64_t>> residues;
  for (int64_t x = 0; x < period; ++x) {
    std::vector<Expr> there = target;
    for (Expr& part : there) part = ir::Substitute(module, part, {{axis.x(), module.Const(x)}});
    residues[there].push_back(x);
  }
  if (std::ssize(residues) * kMinCellsForAPass > axis.extent().high) return {};
  map.shape = Shape::kShift;
  std::vector<MoveMap> shifts;
  for (const auto& [there, cells] : residues) {
    map.target.assign(there.begin(), there.end() - 1);
    map.guard = WithResidues(axis, DescribeRows(axis, module.And(there.back(), other_guards)),
                             period, cells);
    shifts.push_back(map);
  }
  return shifts;
}

bool AsOneRow(AlongAxis& axis, MoveMap& map) {
  ir::Module& module = axis.module();
  map.target = map.branch.outputs;
  Linear offset = Linearize(module, map.target.back());
  Linear along;
  for (const auto& term : offset.terms) {
    if (axis.Varies(term.first)) along.terms.insert(term);
  }
  offset.Add(along, -1);
  map.target.back() = ToExpr(module, offset);
  map.along = ToExpr(module, along);
  if (std::ranges::any_of(map.target, [&](Expr part) { return axis.Varies(part); })) return false;
  if (along.terms.empty() || map.along == axis.x()) {
    map.shape = along.terms.empty() ? Shape::kPoint : Shape::kShift;
    return true;
  }
  map.shape = Shape::kLookup;
  return map.loops.empty() && ir::FindReads(module, map.along).slots.size() == 1;
}

// A conditional, min, max or abs in the outputs that hides their shape.
std::optional<Expr> FindCases(AlongAxis& axis, const Branch& branch) {
  ir::Module& module = axis.module();
  std::optional<Expr> outermost;
  ir::Walk(module, branch.outputs, [&](Expr expr) {
    if (!axis.Varies(expr) || !CasesOf(module, expr) || ir::IsCondition(module[expr].op)) return;
    const auto is_bound = [&](ir::Var var) {
      return std::ranges::find(branch.clauses, var, &Clause::var) != branch.clauses.end();
    };
    if (std::ranges::all_of(ir::FindReads(module, expr).vars, is_bound)) outermost = expr;
  });
  return outermost;
}

std::optional<std::vector<MoveMap>> Recognise(AlongAxis& axis, const Branch& branch,
                                              ShapeOptions options, int depth);

std::optional<std::vector<MoveMap>> RecogniseByCases(AlongAxis& axis, const Branch& branch,
                                                     ShapeOptions options, int depth) {
  ir::Module& module = axis.module();
  const std::optional<Expr> value = depth < kMaxCaseDepth ? FindCases(axis, branch) : std::nullopt;
  if (!value) return {};
  const Cases cases = *CasesOf(module, *value);
  std::vector<MoveMap> maps;
  for (const bool holds : {true, false}) {
    Branch one = Substitute(module, branch, {{*value, holds ? cases.then : cases.otherwise}});
    one.clauses.push_back({.expr = holds ? cases.condition : module.Not(cases.condition)});
    for (const Branch& plain : Unroll(module, one)) {
      const auto more = Recognise(axis, plain, options, depth + 1);
      if (!more) return {};
      maps.insert(maps.end(), more->begin(), more->end());
    }
  }
  return maps;
}

std::optional<std::vector<MoveMap>> Recognise(AlongAxis& axis, const Branch& branch,
                                              ShapeOptions options, int depth) {
  if (auto by_cases = RecogniseByCases(axis, branch, options, depth)) return by_cases;
  MoveMap map{.branch = branch, .possible = ir::SomeWay(axis.module(), branch.clauses)};
  AlongAxis inside_loops = axis;
  if (!SplitClauses(inside_loops, map)) return {};
  const bool one_row = AsOneRow(axis, map);
  const std::optional<Drift> drift = axis.DriftOf(map.along);
  const bool nearly_a_shift = map.shape == Shape::kLookup && drift && drift->period == drift->rise;
  if ((!one_row || nearly_a_shift) && options.residues && map.loops.empty()) {
    if (auto shifts = ByResidues(axis, map)) return shifts;
  }
  if (!one_row) return {};
  return {{map}};
}

}  // namespace

std::vector<MoveMap> MapMove(AlongAxis& axis, const Branch& branch, ShapeOptions options) {
  if (options.rays) {
    if (const auto ray = AsRay(axis, branch, options.wall)) return {*ray};
  }
  if (auto maps = Recognise(axis, branch, options, 0)) return std::move(*maps);
  return {{.branch = branch, .possible = ir::SomeWay(axis.module(), branch.clauses)}};
}

bool OnlyKeepsInside(ir::Module& module, const Box& box, Expr guard,
                     const std::vector<Expr>& outputs) {
  const ir::Node& node = module[guard];
  if (node.op != Op::kLe || !module.Is(node.operands[0], 0)) return false;
  for (size_t i = 0; i < outputs.size(); ++i) {
    for (const int sign : {1, -1}) {
      // The guard is 0 <= sign * output + constant.
      Linear rest = Linearize(module, node.operands[1]);
      if (!rest.Add(Linearize(module, outputs[i]), -sign) || !rest.terms.empty()) continue;
      if (sign > 0 ? -rest.constant <= box[i].low : rest.constant >= box[i].high) return true;
    }
  }
  return false;
}

}  // namespace pile::analysis
