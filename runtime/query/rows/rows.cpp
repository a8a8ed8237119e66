#include "runtime/query/rows/rows.h"

#include "compiler/ir/fault.h"
#include "compiler/ir/rewrite.h"
#include "runtime/query/route.h"
#include "runtime/query/rows/read_rows.h"
#include "runtime/query/rows/verdicts.h"
#include "runtime/query/tally.h"

namespace pile::query {
namespace rows {
namespace {

using ir::Expr;
using solve::dense::SolvedTable;

// Visiting this many starts takes about as long as restating the task.
constexpr double kMinStarts = 50'000;

bool Suits(const Inquiry& inquiry) {
  const ir::Module& module = inquiry.module;
  const ir::Task& task = inquiry.task;
  const bool under_test = inquiry.tuning.under_test() && !inquiry.details;
  const auto is_simple = [&](const ir::Item& item) {
    return !ChoosesStart(item) &&
           (item.arguments.empty() || module[item.arguments[0].expr].type == ir::Type::kInt);
  };
  if (inquiry.demand.nothing() || (inquiry.demand.start_count < kMinStarts && !under_test) ||
      task.starts.size() > 1 || !task.skips_finished ||
      std::ranges::any_of(task.loops, &ir::Loop::open) ||
      !std::ranges::all_of(task.items, is_simple) || !AsksOnlyAboutStart(module, task)) {
    return false;
  }
  for (int slot = 0; slot < task.game.width(); ++slot) {
    const bool is_param = task.game.slots[slot].role == ir::Role::kParam;
    if (is_param && !inquiry.demand.starts[slot].single()) return false;
  }
  const StartRows starts(inquiry.module, task, inquiry.context);
  // The least of one param is usually among its first few values, and then needs no whole table.
  return !starts.MayHaveFlaws() &&
         (under_test || task.loops.size() > 1 || !ChooseRoute(inquiry, starts, {}).may_settle);
}

// Nothing if `where` needs each start's own level, or the level of a draw is asked for.
std::optional<std::vector<ClassTask>> Restate(const Inquiry& inquiry, const Frame& frame,
                                              const SolvedTable& table) {
  ir::Module& module = inquiry.module;
  const Expr level = module.Read(module.NewVar());
  analysis::AlongAxis axis(module, frame.box);
  std::vector<ClassTask> classes;
  for (const solve::dense::ScoreClass scores : ScoreClasses(module, inquiry.task, table)) {
    const auto restate = [&](Expr expr) {
      const Expr over_frame = frame.Over(module, GivenClass(module, expr, scores, level));
      return ir::Substitute(module, over_frame, {{level, module.Slot(frame.level_input())}});
    };
    const auto reads_level = [&](Expr expr) {
      return ir::FindReads(module, expr).slots.contains(frame.level_input());
    };
    const Expr where = restate(inquiry.task.where.expr);
    if (module.Is(where, 0)) continue;
    if (reads_level(where)) return {};
    ClassTask& known = classes.emplace_back(
        ClassTask{scores, analysis::DescribeRows(axis, module.And(frame.is_start, where))});
    for (const ir::Item& item : inquiry.task.items) {
      known.values.push_back(item.arguments.empty() ? module.Const(1)
                                                    : restate(item.arguments[0].expr));
    }
    if (scores.outcome == 0 && std::ranges::any_of(known.values, reads_level)) return {};
  }
  return classes;
}

// The walk over the starts is what names a counterexample.
bool NeedsCounterexample(const ir::Task& task, const Answer& answer) {
  for (size_t i = 0; i < task.items.size(); ++i) {
    if (task.items[i].aggregate == ir::Aggregate::kAll && answer.groups[i][0].number == 0)
      return true;
  }
  return false;
}

}  // namespace
}  // namespace rows

std::optional<Answer> AnswerByRows(const Inquiry& inquiry) {
  if (!rows::Suits(inquiry)) return {};
  const auto* solution = dynamic_cast<const solve::dense::TableSolution*>(&inquiry.solution());
  // A solution may be left from another task, and then answers for other starts only one by one.
  const auto* table = solution == nullptr ? nullptr : solution->TableFor(inquiry.demand);
  if (table == nullptr) return {};
  const auto frame = rows::Frame::Of(inquiry, table->grid);
  if (!frame || (!inquiry.task.aggregates() && frame->order == 0)) return {};
  const auto classes = rows::Restate(inquiry, *frame, *table);
  if (!classes) return {};
  try {
    Answer answer = rows::ReadRows(inquiry, *frame, *table, *classes);
    if (inquiry.details && rows::NeedsCounterexample(inquiry.task, answer)) return {};
    inquiry.tuning.Record("rows");
    return answer;
  } catch (const ir::Fault&) {
    return {};  // perhaps at a start that `where` excludes; the walk will tell, and name it
  }
}

}  // namespace pile::query
