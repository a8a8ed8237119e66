#include "runtime/query/starts.h"

#include <ranges>

#include "runtime/query/start_rows.h"
#include "runtime/solve/columns.h"

namespace pile::query {

ir::Expr KeepsStart(ir::Module& module, const ir::Task& task) {
  ir::Expr kept = module.Const(1);
  if (!task.skips_finished) return kept;
  for (const ir::EndRule& rule : task.game.end_rules | std::views::reverse) {
    if (rule.when_stuck) continue;
    kept = rule.verdict == ir::Verdict::kUnknown ? module.Or(rule.when.expr, kept)
                                                 : module.And(module.Not(rule.when.expr), kept);
  }
  return kept;
}

std::vector<Start> ListStarts(ir::Module& module, const ir::Task& task, exec::Context& context,
                              size_t most) {
  StartRows rows(module, task, context);
  std::vector<Start> starts;
  rows.Each({}, [&](exec::Batch batch) {
    context.budget().Tick();
    for (size_t i = 0; i < batch.count && starts.size() < most; ++i) {
      std::vector<int64_t> row = solve::RowAt(batch, i);
      std::vector<int64_t> position = rows.PositionAt(row);
      row.resize(task.loops.size());
      starts.push_back({std::move(position), std::move(row)});
    }
    return starts.size() < most;
  });
  return starts;
}

}  // namespace pile::query
