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

// The value of the loop's variable at cell `x`, if that variable alone moves the start along a row
// and no other loop depends on it.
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
  for (const ir::Loop& other : task.loops) others.push_back(other.list);
  if (std::abs(sign) != 1 || module[task.loops[loop].list].op != Op::kRange ||
      std::ranges::any_of(others, reads_it)) {
    return {};
  }
  const Expr slot =
      module.Binary(inner.direction > 0 ? Op::kAdd : Op::kSub, module.Const(inner.origin), x);
  return module.Binary(Op::kMul, module.Const(sign),
                       module.Binary(Op::kSub, slot, others[inner.slot]));
}

Frame Lay(const Inquiry& inquiry, const solve::dense::Grid& grid, size_t along, Expr value) {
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

  for (int slot = 0; slot < task.game.width(); ++slot) {
    frame.replacements[module.Slot(slot)] =
        analysis::Normalize(module, frame.Over(module, task.starts[0][slot]));
  }

  for (const Axis& axis : std::span(grid.axes).first(grid.row_axes())) {
    const Expr moved = module.Binary(Op::kSub, module.Slot(axis.slot), module.Const(axis.origin));
    frame.coordinates.push_back(
        frame.Over(module, module.Binary(Op::kMul, module.Const(axis.direction), moved)));
  }
  const Expr in_range = module.Make(Op::kContains, {loop.list, module.Read(loop.var)});
  frame.is_start = frame.Over(module, module.And(in_range, KeepsStart(module, task)));
  if (along + 1 == task.loops.size()) {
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
