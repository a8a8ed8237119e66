#include "runtime/report/positions/map/axis.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "compiler/ir/evaluate.h"
#include "compiler/ir/fault.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/rules.h"
#include "runtime/query/demand.h"
#include "runtime/query/start_rows.h"
#include "runtime/report/positions/map/level_map.h"

namespace pile::report {
namespace {

using analysis::Interval;

// Unless told otherwise, a map is no larger than this, and an endless axis stops at the third.
constexpr int64_t kLongestLine = 100'000;
constexpr int64_t kLongestSide = 2000;
constexpr int64_t kEndlessShown = 400;
// A few cells show no pattern.
constexpr int64_t kLeastHeapShown = 10;

Axis Clipped(Text name, Interval range, const ir::Task& task) {
  int64_t most = task.loops.size() == 1 ? kLongestLine : kLongestSide;
  if (range.high == INT64_MAX) most = kEndlessShown;
  const bool clipped = range.count() > static_cast<double>(most);
  if (clipped) range.high = range.low + (most - 1);
  Axis axis = AxisOver(std::move(name), range);
  axis.clipped = clipped;
  return axis;
}

// With this heap at `size`, and any other at 1.
bool IsOver(ir::Module& module, const ir::Task& task, ir::BagPool& bags, size_t loop,
            int64_t size) {
  ir::Evaluator evaluator(module, bags);
  for (size_t i = 0; i < task.loops.size(); ++i) {
    evaluator.Bind(task.loops[i].var, i == loop ? size : 1);
  }
  const ir::Expr ending = ir::AtPosition(module, ir::EndingOf(module, task.game), task.starts[0]);
  try {
    return evaluator.Integer(ending) != static_cast<int64_t>(ir::Ending::kNone);
  } catch (const ir::Fault&) {
    return false;  // This is only a probe, perhaps far from any position of the game.
  }
}

}  // namespace

Axis AxisOver(Text name, Interval range) {
  CheckMapSize(range.count());
  Axis axis{std::move(name), std::vector<int64_t>(static_cast<size_t>(range.count()))};
  for (size_t i = 0; i < axis.ticks.size(); ++i)
    axis.ticks[i] = range.low + static_cast<int64_t>(i);
  return axis;
}

Axis AxisOfLoop(ir::Module& module, const ir::Task& task, exec::Context& context, size_t loop) {
  const ir::Loop& param = task.loops[loop];
  const bool on_its_own = ir::FindReads(module, param.list).nothing();
  if (on_its_own && !query::IsRange(module, param)) {
    const ir::Expr values = module.Make(ir::Op::kDistinct, {param.list});
    return {param.name, ir::Evaluator(module, context.bags()).List(values)};
  }
  Axis axis = Clipped(param.name, query::LoopRanges(module, task)[loop], task);
  axis.has_gaps = !on_its_own && !param.open;
  return axis;
}

Axis AxisOfHeap(ir::Module& module, const ir::Task& task, exec::Context& context, size_t loop,
                Interval usual) {
  const auto goes_on = [&](int64_t size) {
    return !IsOver(module, task, context.bags(), loop, size);
  };
  const int64_t far = (task.loops.size() == 1 ? kLongestLine : kLongestSide) + 1;
  if (!goes_on(1) || goes_on(far)) {
    return Clipped(task.loops[loop].name, {0, std::max(usual.high, kLeastHeapShown)}, task);
  }
  const auto sizes = std::views::iota(int64_t{1}, far + 1);
  const int64_t last = *std::ranges::partition_point(sizes, goes_on) - 1;
  return AxisOver(task.loops[loop].name, {std::min<int64_t>(usual.low, 1), last});
}

}  // namespace pile::report
