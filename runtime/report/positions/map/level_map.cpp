#include "runtime/report/positions/map/level_map.h"

#include <map>

#include "compiler/ir/rewrite.h"
#include "compiler/messages/positions.h"
#include "runtime/query/demand.h"
#include "runtime/query/starts.h"
#include "runtime/report/positions/judge.h"

namespace pile::report {
namespace {

using ir::Expr;
using ir::Op;

// A cell is 0 if blank, then come the outcomes without a level, and then the depths.
constexpr int64_t kFirstOutcome = 1;
constexpr int64_t kFirstDepth = kFirstOutcome + 4;
// Long enough to spread the cost of a question to the solver, and short enough for the cache.
constexpr size_t kCellsAtOnce = size_t{1} << 14;

// From the loops' values to whether that is a start of an unfinished game, and then its slots.
ir::Routine CellRoutine(ir::Module& module, ir::Task task, const std::vector<Axis>& axes) {
  Expr listed = module.Const(1);
  std::map<Expr, Expr> as_inputs;
  for (size_t i = 0; i < task.loops.size(); ++i) {
    const ir::Loop& loop = task.loops[i];
    as_inputs[module.Read(loop.var)] = module.Slot(static_cast<int>(i));
    if (!axes[i].has_gaps) continue;
    listed = module.And(listed, module.Make(Op::kContains, {loop.list, module.Read(loop.var)}));
  }
  const std::vector<Expr>& start = task.starts.front();
  for (int slot = 0; slot < task.game.width(); ++slot) {
    if (task.game.slots[slot].role != ir::Role::kHeap) continue;
    listed = module.And(listed, module.Binary(Op::kLe, module.Const(0), start[slot]));
  }
  task.skips_finished = true;
  std::vector<Expr> outputs = {
      module.And(listed, ir::AtPosition(module, query::KeepsStart(module, task), start))};
  for (const Expr slot : start) outputs.push_back(module.Select(listed, slot, module.Const(0)));
  for (Expr& output : outputs) output = ir::Substitute(module, output, as_inputs);
  return ir::Routine::Of(static_cast<int>(axes.size()), std::move(outputs));
}

solve::Demand DemandOver(ir::Module& module, ir::Task task, const LevelMap& map) {
  for (size_t i = 0; i < task.loops.size(); ++i) {
    const std::vector<int64_t>& ticks = map.axes()[i].ticks;
    task.loops[i].list =
        module.Binary(Op::kRange, module.Const(ticks.front()), module.Const(ticks.back()));
    task.loops[i].open = false;
  }
  return {.starts = query::DemandOf(module, task).starts,
          .start_count = static_cast<double>(map.size())};
}

solve::Columns Coordinates(const std::vector<Axis>& axes, size_t first, size_t count) {
  solve::Columns coordinates(axes.size(), count);
  const std::vector<int64_t>& inner = axes.back().ticks;
  for (size_t i = 0; i < count; ++i) {
    coordinates[axes.size() - 1][i] = inner[(first + i) % inner.size()];
    if (axes.size() > 1) coordinates[0][i] = axes[0].ticks[(first + i) / inner.size()];
  }
  return coordinates;
}

}  // namespace

void CheckMapSize(double cells) {
  if (cells <= kMaxMapCells) return;
  throw Failure::Undecided({.cause = {msg::kMapTooLarge, static_cast<int64_t>(kMaxMapCells)},
                            .example = "--range 1..1000"});
}

LevelMap::LevelMap(exec::Budget& budget, std::vector<Axis> axes) : axes_(std::move(axes)) {
  for (const Axis& axis : axes_) size_ *= axis.ticks.size();
  CheckMapSize(static_cast<double>(size_));
  codes_ = {budget, size_};
}

std::optional<Value> LevelMap::At(size_t cell) const {
  const int64_t code = codes_[cell];
  if (code < kFirstOutcome) return std::nullopt;
  if (code < kFirstDepth) return Value{static_cast<Value::Outcome>(code - kFirstOutcome)};
  return Value::Of(solve::Score::AtDepth(code - kFirstDepth));
}

void LevelMap::Set(size_t cell, Value value) {
  codes_[cell] = value.level ? kFirstDepth + value.depth()
                             : kFirstOutcome + static_cast<int64_t>(value.outcome);
}

LevelMap MapLevels(ir::Module& module, const ir::Task& task, exec::Context& context,
                   const solve::Tuning& tuning, MapRequest request) {
  LevelMap map(context.budget(), std::move(request.axes));
  map.up_to = request.up_to;
  Referee referee(module, task.game, context);
  Judge judge(referee, tuning, DemandOver(module, task, map), request.patience);
  const auto kernel = context.Compile(module, CellRoutine(module, task, map.axes()));
  bool any_known = false;
  bool any_start = false;
  for (size_t first = 0; first < map.size(); first += kCellsAtOnce) {
    context.budget().Tick(static_cast<double>(first) / static_cast<double>(map.size()));
    const size_t count = std::min(kCellsAtOnce, map.size() - first);
    solve::Columns cells(1 + task.game.width(), count);
    kernel->Map(Coordinates(map.axes(), first, count).batch(), cells.outputs());
    const exec::Batch positions{cells.batch().columns.subspan(1), count};
    solve::Columns starts(task.game.width());
    std::vector<size_t> places;
    for (size_t i = 0; i < count; ++i) {
      if (cells[0][i] == 0) continue;
      starts.Append(positions, i);
      places.push_back(first + i);
    }
    const std::vector<Value> values = request.up_to
                                          ? judge.Within(2 * *request.up_to + 1, starts.batch())
                                          : judge.Appraise(starts.batch());
    for (size_t i = 0; i < places.size(); ++i) {
      map.Set(places[i], values[i]);
      any_start = true;
      any_known |= values[i].known();
    }
  }
  if (any_start && !any_known && !request.up_to) {
    throw Failure::Undecided({.cause = msg::kMapUndecided, .example = "--up-to 2"});
  }
  return map;
}

}  // namespace pile::report
