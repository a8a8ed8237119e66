#include "runtime/query/proof/few_starts.h"

#include "compiler/messages/query.h"
#include "runtime/query/session.h"

namespace pile::query::proof {
namespace {

// A listed start costs about as much as this many of a range.
constexpr double kListingCost = 8;

using Columns = std::vector<std::vector<ir::Expr>>;

// The task with its loops replaced by one pass over the rows of `columns`, one for each loop.
ir::Task Listed(ir::Module& module, ir::Task task, Columns columns) {
  const int64_t rows = std::ssize(columns.front());
  const bool needs_row_number = columns.size() > 1 && rows != 1;
  const ir::Var row = module.NewVar();
  for (size_t i = 0; i < columns.size(); ++i) {
    ir::Expr list = module.List(std::move(columns[i]));
    if (needs_row_number)
      list = module.List({module.Make(ir::Op::kIndex, {list, module.Read(row)})});
    task.loops[i].list = list;
    task.loops[i].open = false;
  }
  if (needs_row_number) {
    const ir::Expr numbers = module.Make(ir::Op::kRange, {module.Const(0), module.Const(rows - 1)});
    task.loops.insert(task.loops.begin(), {.name = "#", .var = row, .list = numbers});
  }
  return task;
}

Answer Enumerate(const Inquiry& inquiry, const ir::Task& task, bool details) {
  solve::Tuning tuning = inquiry.tuning;
  tuning.disabled.insert("proof");
  Answer answer = Session(inquiry.module, inquiry.context, tuning).Ask(task, details);
  // A cause of `none` would speak of the listed starts only.
  std::erase_if(answer.notes,
                [](const Text& note) { return note.message() != &msg::kCounterexample; });
  if (task.loops.size() > inquiry.task.loops.size()) {  // the first is the row number
    size_t index = 0;
    std::erase_if(answer.params, [&](int64_t) { return index++ % task.loops.size() == 0; });
  }
  return answer;
}

}  // namespace

Answer AskAt(const Inquiry& inquiry, std::span<const ir::Item> items,
             const std::vector<int64_t>& params) {
  Columns columns;
  for (const int64_t value : params) columns.push_back({inquiry.module.Const(value)});
  ir::Task task = Listed(inquiry.module, inquiry.task, std::move(columns));
  task.items.assign(items.begin(), items.end());
  return Enumerate(inquiry, task, false);
}

std::optional<Answer> AskWithin(const Inquiry& inquiry, const StartSet& set) {
  const auto count = static_cast<double>(set.Count());
  if (count > kMaxListedStarts || count * kListingCost > inquiry.demand.start_count) {
    return std::nullopt;
  }
  Columns columns(inquiry.task.loops.size());
  Point previous;
  const auto params = [](const Starts& starts) {
    return StartSet::Groups{{starts.params.begin(), starts.params.end()}};
  };
  set.InOrder(params, [&](const StartSet::Groups& groups, const Point& point) {
    // Several of the task's starts may qualify for the same params.
    Point loops(point.begin(), point.begin() + std::ssize(columns));
    if (loops == previous) return;
    previous = std::move(loops);
    const std::vector<int64_t> values = ValuesAt(groups.front(), point, inquiry.task.start_span);
    for (size_t i = 0; i < values.size(); ++i)
      columns[i].push_back(inquiry.module.Const(values[i]));
  });
  inquiry.tuning.Record("proof_narrows");
  return Enumerate(inquiry, Listed(inquiry.module, inquiry.task, std::move(columns)),
                   inquiry.details);
}

}  // namespace pile::query::proof
