#include "runtime/report/positions/explain/inquest.h"

#include <algorithm>
#include <map>

#include "compiler/ir/evaluate.h"
#include "compiler/ir/rewrite.h"
#include "compiler/messages/explain.h"
#include "runtime/query/progressions.h"
#include "runtime/query/starts.h"
#include "runtime/report/positions/judge.h"

namespace pile::report {
namespace {

using ir::Aggregate;
using ir::Expr;
using ir::Op;

// A few lines of text.
constexpr size_t kProgressionsListed = 40;

std::optional<Params> NumbersOf(const std::vector<ir::Cell>& cells) {
  Params numbers;
  for (const ir::Cell& cell : cells) {
    if (cell.kind != ir::Cell::Kind::kNumber) return std::nullopt;
    numbers.push_back(cell.number);
  }
  return numbers;
}

Inquest::Census CensusOf(const std::string& name, const query::Qualifying& qualifying,
                         size_t most) {
  Inquest::Census census;
  for (const query::Progression& run : qualifying.values) {
    const int64_t last = run.last.value_or(INT64_MAX);
    int64_t value = run.first;
    for (size_t taken = 0; taken <= most && value <= last; ++taken) {
      census.first.push_back({value});
      if (__builtin_add_overflow(value, run.step, &value)) break;
    }
    // Progressions come in the order of their first values, so later ones add nothing earlier.
    if (&run - qualifying.values.data() >= static_cast<ptrdiff_t>(most)) break;
  }
  std::ranges::sort(census.first);
  census.all_in_first = qualifying.complete && census.first.size() <= most;
  census.first.resize(std::min(most, census.first.size()));
  const size_t listed = std::min(qualifying.values.size(), kProgressionsListed);
  const bool all = qualifying.complete && listed == qualifying.values.size();
  census.summary = {all ? msg::kCensusValues : msg::kCensusSomeValues, name,
                    query::Describe(name, std::span(qualifying.values).first(listed))};
  return census;
}

ir::Evaluator EvaluatorAt(Referee& referee, const ir::Task& task, const Params& params) {
  ir::Evaluator evaluator(referee.module(), referee.context().bags());
  for (size_t i = 0; i < params.size(); ++i) evaluator.Bind(task.loops[i].var, params[i]);
  return evaluator;
}

}  // namespace

std::optional<query::Answer> Inquest::Ask(Expr where, std::vector<ir::Item> items, bool details) {
  ir::Task task = task_;
  task.where.expr = where;
  task.items = std::move(items);
  std::optional<query::Answer> answer;
  Attempt(referee_.context().budget(), patience_, [&] { answer = session_.Ask(task, details); });
  return answer;
}

ir::Item Inquest::FirstStartBy(Expr key, bool greatest) {
  ir::Item item{.aggregate = greatest ? Aggregate::kArgmax : Aggregate::kArgmin,
                .arguments = {{key}}};
  for (const ir::Loop& loop : task_.loops) item.arguments.push_back({module_.Read(loop.var)});
  return item;
}

std::optional<Inquest::Census> Inquest::Count(Expr condition, size_t most) {
  if (task_.loops.size() > 1) {
    const auto answer =
        Ask(condition, {{Aggregate::kCount}, FirstStartBy(module_.Const(0), false)}, false);
    if (!answer) return std::nullopt;
    const int64_t count = answer->groups[0][0].number;
    if (count == 0) return Census();
    return Census{{*NumbersOf(answer->groups[1])}, count == 1, {msg::kCensusCount, count}};
  }
  const ir::Loop& loop = task_.loops[0];
  std::vector<ir::Item> items = {{Aggregate::kMin, 0, {{module_.Read(loop.var)}}}};
  // The least alone would end the walk at the first value.
  if (!loop.open) items.push_back({Aggregate::kCount});
  const auto answer = Ask(condition, std::move(items), true);
  if (!answer) return std::nullopt;
  const std::optional<Params> least = NumbersOf(answer->groups[0]);
  if (!least) return Census();
  const query::Qualifying at_least{{{least->front(), least->front()}}, false};
  return CensusOf(loop.name, answer->qualifying.value_or(at_least), most);
}

std::optional<Params> Inquest::Extreme(Expr key, bool greatest) {
  const auto answer = Ask(task_.where.expr, {FirstStartBy(key, greatest)}, false);
  return answer ? NumbersOf(answer->groups[0]) : std::nullopt;
}

bool Inquest::Covers(const Params& params) {
  ir::Evaluator evaluator = EvaluatorAt(referee_, task_, params);
  for (const ir::Loop& loop : task_.loops) {
    const Expr in_range =
        module_.Make(loop.open ? Op::kLe : Op::kContains, {loop.list, module_.Read(loop.var)});
    if (evaluator.Integer(in_range) == 0) return false;
  }
  return evaluator.Integer(
             ir::AtPosition(module_, query::KeepsStart(module_, task_), task_.starts[0])) != 0;
}

Position Inquest::StartAt(const Params& params) {
  return EvaluatorAt(referee_, task_, params).Rows({.outputs = task_.starts[0]}).front();
}

std::vector<Expr> Inquest::Constants(std::span<const int64_t> values) {
  std::vector<Expr> constants;
  for (const int64_t value : values) constants.push_back(module_.Const(value));
  return constants;
}

Expr Inquest::At(Expr expr, const Params& params, const Position& start) {
  std::map<Expr, Expr> values;
  for (size_t i = 0; i < params.size(); ++i) {
    values[module_.Read(task_.loops[i].var)] = module_.Const(params[i]);
  }
  return ir::AtPosition(module_, ir::Substitute(module_, expr, values), Constants(start));
}

int64_t Inquest::Evaluate(Expr closed, const Position& position) {
  if (const std::optional<int64_t> value = module_.AsConst(closed)) return *value;
  ir::Task task{.game = task_.game,
                .starts = {Constants(position)},
                .skips_finished = false,
                .where = {module_.Const(1)},
                .items = {{.arguments = {{closed}}}}};
  if (task.game.is_bag()) {
    task.starts[0][0] =
        module_.Make(Op::kMakeBag, {module_.List(Constants(referee_.Describe(position).heaps))});
  }
  return session_.Ask(task).groups[0][0].number;
}

}  // namespace pile::report
