#include "runtime/query/demand.h"

#include <cmath>
#include <ranges>

#include "compiler/ir/rewrite.h"

namespace pile::query {
namespace {

using analysis::Interval;
using analysis::Ranges;

Interval ValuesOf(const ir::Loop& loop, const Window& window, Ranges& ranges) {
  Interval values = ranges.Of(loop.list);
  if (loop.open && !values.empty()) values.high = INT64_MAX;
  const auto kept = window.find(loop.var);
  return kept == window.end() ? values : values.Meet(kept->second);
}

Ranges BindLoops(const ir::Module& module, const ir::Task& task, const Window& window) {
  Ranges ranges(module, {});
  for (const ir::Loop& loop : task.loops) ranges.Bind(loop.var, ValuesOf(loop, window, ranges));
  return ranges;
}

// Knuth's estimate of the leaves of a tree: the product of the branchings along one path. The
// path takes the value at the fraction `share` of each loop's interval.
double CountAlongPath(const ir::Module& module, const ir::Task& task, const Window& window,
                      double share) {
  Ranges ranges(module, {});
  double count = 1;
  for (const ir::Loop& loop : task.loops) {
    const Interval values = ValuesOf(loop, window, ranges);
    if (values.empty()) return 0;
    if (loop.open && values.high == INT64_MAX) return INFINITY;
    const int64_t length = loop.open ? INT64_MAX : ranges.LengthOf(loop.list).high;
    count *= std::min(values.count(), static_cast<double>(length));
    const auto offset = static_cast<uint64_t>(values.count() * share);
    ranges.Bind(loop.var, Interval::Of(static_cast<int64_t>(values.low + offset)));
  }
  return count;
}

double EstimateStarts(const ir::Module& module, const ir::Task& task, const Window& window) {
  const int paths = task.loops.size() > 1 ? 4 : 1;
  double total = 0;
  for (int path = 0; path < paths; ++path) {
    total += CountAlongPath(module, task, window, (path + 0.5) / paths);
  }
  return std::max(1.0, total / paths) * static_cast<double>(task.starts.size());
}

analysis::Box StartBox(const ir::Module& module, const ir::Task& task, Ranges& ranges) {
  analysis::Box box(task.game.width(), Interval::Empty());
  for (const std::vector<ir::Expr>& start : task.starts) {
    for (size_t slot = 0; slot < box.size(); ++slot) {
      const ir::Role role = task.game.slots[slot].role;
      const bool is_bag = role == ir::Role::kBag;
      Interval values = ranges.Of(is_bag ? module[start[slot]].operands[0] : start[slot]);
      if (is_bag || role == ir::Role::kHeap) values = values.Meet({0, INT64_MAX});
      box[slot] = box[slot].Hull(values);
    }
  }
  // An empty interval means that there is no start, or an empty bag; engines want a real box.
  for (Interval& values : box) {
    if (values.empty()) values = Interval::Of(0);
  }
  return box;
}

std::vector<ir::Expr> NodesFromTheTop(const ir::Module& module, const ir::Task& task) {
  std::vector<ir::Expr> nodes;
  ir::Walk(module, QuestionRoots(task), [&](ir::Expr expr) { nodes.push_back(expr); });
  std::ranges::reverse(nodes);
  return nodes;
}

void AddQuestions(const ir::Module& module, const ir::Task& task, Ranges& ranges,
                  solve::Demand& demand) {
  std::map<ir::Expr, int64_t> moves_before;
  for (const ir::Expr expr : NodesFromTheTop(module, task)) {
    const ir::Node& node = module[expr];
    const int64_t moves = moves_before[expr];
    for (const ir::Expr operand : node.operands) {
      const bool after_move = node.op == ir::Op::kForMoves && operand == node.operands[0];
      moves_before[operand] = std::max(moves_before[operand], moves + after_move);
    }
    demand.outcomes |= node.op == ir::Op::kOutcome;
    demand.levels |= node.op == ir::Op::kLevel;
    demand.grundy |= node.op == ir::Op::kGrundy;
    if (node.op == ir::Op::kFor) {
      ranges.Bind(node.var(), ranges.Of(node.operands[0]));
    } else if (node.op == ir::Op::kWinsWithin || node.op == ir::Op::kLosesWithin) {
      const int64_t level = std::max<int64_t>(0, ranges.Of(node.operands[0]).high);
      demand.depth = std::max(demand.depth, DepthOf(node.op, level) + moves);
    }
  }
}

}  // namespace

std::vector<ir::Expr> QuestionRoots(const ir::Task& task) {
  std::vector<ir::Expr> roots = {task.where.expr};
  for (const ir::Item& item : task.items) {
    for (const ir::Shown& argument : item.arguments) roots.push_back(argument.expr);
  }
  return roots;
}

int64_t DepthOf(ir::Op question, int64_t level) {
  return 2 * std::min(level, solve::Score::kMaxLevel) + (question == ir::Op::kLosesWithin ? 1 : 0);
}

std::vector<Interval> LoopRanges(const ir::Module& module, const ir::Task& task,
                                 const Window& window) {
  Ranges ranges(module, {});
  std::vector<Interval> all;
  for (const ir::Loop& loop : task.loops) {
    all.push_back(ValuesOf(loop, window, ranges));
    ranges.Bind(loop.var, all.back());
  }
  return all;
}

solve::Demand DemandOf(const ir::Module& module, const ir::Task& task, const Window& window) {
  Ranges ranges = BindLoops(module, task, window);
  solve::Demand demand{.starts = StartBox(module, task, ranges),
                       .start_count = EstimateStarts(module, task, window)};
  AddQuestions(module, task, ranges, demand);
  return demand;
}

}  // namespace pile::query
