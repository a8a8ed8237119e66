#include "runtime/query/rows/frame.h"

#include "compiler/analysis/linear.h"
#include "compiler/ir/rewrite.h"
#include "runtime/query/demand.h"
#include "runtime/query/starts.h"

namespace pile::query::rows {
namespace {

using ir::Expr;
using ir::Op;
using solve::dense::Axis;

// Whether the loop is over a range, and no other depends on it.
bool IsFreeRange(const ir::Module& module, const ir::Task& task, size_t loop) {
  const auto depends = [&](const ir::Loop& other) {
    return ir::FindReads(module, other.list).vars.contains(task.loops[loop].var);
  };
  return module[task.loops[loop].list].op == Op::kRange &&
         std::ranges::none_of(task.loops, depends);
}

// The value of the loop's variable at cell `x`, if that variable alone moves the start along a row.
std::optional<Expr> ValueAlongRow(const Inquiry& inquiry, size_t loop, const Axis& inner, Expr x) {
  ir::Module& module = inquiry.module;
  const ir::Task& task = inquiry.task;
  const ir::Var var = task.loops[loop].var;
  const auto reads_it = [&](Expr expr) { return ir::FindReads(module, expr).vars.contains(var); };
  std::vector<Expr> others = task.starts[0];
  analysis::Linear rest = analysis::Linearize(module, others[inner.slot]);
  const int64_t sign = rest.CoefficientOf(module.Read(var));
  rest.terms.erase(module.Read(var));
  others[inner.slot] = analysis::ToExpr(module, rest);
  if (std::abs(sign) != 1 || !IsFreeRange(module, task, loop) ||
      std::ranges::any_of(others, reads_it)) {
    return {};
  }
  const Expr slot =
      module.Binary(inner.direction > 0 ? Op::kAdd : Op::kSub, module.Const(inner.origin), x);
  return module.Binary(Op::kMul, module.Const(sign),
                       module.Binary(Op::kSub, slot, others[inner.slot]));
}

// Where the rows go by a total, it must not change along one. So the loop that sets the total's own
// heap is made to run over its sum with `own`, the value of the loop along the row.
void RunOverTotal(const Inquiry& inquiry, const solve::dense::Total& total, size_t along, Expr own,
                  Frame& frame) {
  ir::Module& module = inquiry.module;
  const ir::Task& task = inquiry.task;
  const std::vector<analysis::Interval> ranges = LoopRanges(module, task);
  const analysis::Linear heap = analysis::Linearize(module, task.starts[0][total.slot]);
  const auto is_modest = [&](size_t loop) { return ranges[loop].Within({INT32_MIN, INT32_MAX}); };
  for (size_t i = 0; i < task.loops.size(); ++i) {
    const ir::Loop& loop = task.loops[i];
    const Expr var = module.Read(loop.var);
    if (i == along || heap.CoefficientOf(var) != 1 || !is_modest(i) || !is_modest(along) ||
        !IsFreeRange(module, task, i)) {
      continue;
    }
    const int input = static_cast<int>(i - (i > along));
    if (ir::FindReads(module, own).slots.contains(input)) continue;
    const analysis::Interval sums{ranges[i].low + ranges[along].low,
                                  ranges[i].high + ranges[along].high};
    frame.box[input] = sums;
    frame.rows.clauses[input].expr =
        module.Binary(Op::kRange, module.Const(sums.low), module.Const(sums.high));
    frame.replacements[var] = module.Binary(Op::kSub, module.Slot(input), own);
    frame.is_start = module.And(frame.is_start, module.Make(Op::kContains, {loop.list, var}));
    return;
  }
}

std::optional<Frame> Lay(const Inquiry& inquiry, const solve::dense::Grid& grid, size_t along,
                         Expr value) {
  ir::Module& module = inquiry.module;
  const ir::Task& task = inquiry.task;
  const std::vector<analysis::Interval> ranges = LoopRanges(module, task);
  Frame frame;
  for (size_t i = 0; i < task.loops.size(); ++i) {
    if (i == along) continue;
    const ir::Loop& loop = task.loops[i];
    frame.replacements[module.Read(loop.var)] = module.Slot(static_cast<int>(frame.box.size()));
    frame.box.push_back(ranges[i]);
    frame.rows.clauses.push_back({loop.var, loop.list});
    frame.rows.outputs.push_back(module.Read(loop.var));
  }
  frame.box.insert(frame.box.end(), {{0, UINT32_MAX}, {0, grid.inner().size() - 1}});
  frame.rows.outputs.resize(frame.box.size(), module.Const(0));

  const ir::Loop& loop = task.loops[along];
  const Expr own = frame.replacements[module.Read(loop.var)] = frame.Over(module, value);
  frame.is_start = module.Make(Op::kContains, {loop.list, module.Read(loop.var)});
  if (grid.total) RunOverTotal(inquiry, *grid.total, along, own, frame);

  for (int slot = 0; slot < task.game.width(); ++slot) {
    frame.replacements[module.Slot(slot)] =
        analysis::Normalize(module, frame.Over(module, task.starts[0][slot]));
  }

  for (const Axis& axis : std::span(grid.axes).first(grid.row_axes())) {
    const bool is_total = grid.total && grid.total->slot == axis.slot;
    const Expr held = is_total ? grid.total->OfHeaps(module) : module.Slot(axis.slot);
    const Expr moved = module.Binary(Op::kSub, held, module.Const(axis.origin));
    const Expr coordinate = analysis::Normalize(
        module, frame.Over(module, module.Binary(Op::kMul, module.Const(axis.direction), moved)));
    if (ir::FindReads(module, coordinate).slots.contains(frame.level_input() + 1)) return {};
    frame.coordinates.push_back(coordinate);
  }
  frame.is_start = frame.Over(module, module.And(frame.is_start, KeepsStart(module, task)));
  if (along + 1 == task.loops.size() && !grid.total) {
    frame.order = static_cast<int>(
        analysis::Linearize(module, own).CoefficientOf(module.Slot(frame.level_input() + 1)));
  }
  return frame;
}

}  // namespace

std::optional<Frame> Frame::Of(const Inquiry& inquiry, const solve::dense::Grid& grid) {
  const ir::Task& task = inquiry.task;
  if (grid.inner().is_ranked()) return {};
  const Expr cell = inquiry.module.Slot(static_cast<int>(task.loops.size()));
  for (size_t loop = 0; loop < task.loops.size(); ++loop) {
    if (const auto value = ValueAlongRow(inquiry, loop, grid.inner(), cell)) {
      return Lay(inquiry, grid, loop, *value);
    }
  }
  return {};
}

Expr Frame::Over(ir::Module& module, Expr of_task) const {
  return ir::Substitute(module, of_task, replacements);
}

}  // namespace pile::query::rows
