#include "runtime/query/rows/class_reader.h"

#include "compiler/analysis/linear.h"
#include "compiler/ir/rewrite.h"
#include "runtime/solve/columns.h"

namespace pile::query::rows {

using ir::Aggregate;
using solve::dense::Run;
using solve::dense::Selection;

ClassReader::ClassReader(const ir::Task& task, const ClassTask& known,
                         const solve::dense::SolvedTable& table, solve::dense::RowValues& values)
    : task_(task),
      values_(values),
      kept_(known.kept, values, table.grid.inner()),
      selection_(table, known.scores),
      starts_(values.box().size()) {
  ir::Module& module = values.module();
  const int level = static_cast<int>(values.box().size()) - 2;
  analysis::Ranges ranges(module, values.box());
  std::vector<ir::Expr> outputs;
  for (size_t i = 0; i < task.items.size(); ++i) {
    analysis::Linear form = analysis::Linearize(module, known.values[i]);
    const int64_t per_level = form.CoefficientOf(module.Slot(level));
    const int64_t per_cell = form.CoefficientOf(module.Slot(level + 1));
    form.terms.erase(module.Slot(level));
    form.terms.erase(module.Slot(level + 1));
    const ir::Expr base = analysis::ToExpr(module, form);
    const std::set<int> read = ir::FindReads(module, base).slots;
    const Aggregate aggregate = task.items[i].aggregate;
    const bool is_extreme = aggregate == Aggregate::kMin || aggregate == Aggregate::kMax;
    const bool suits = aggregate == Aggregate::kCount || aggregate == Aggregate::kSum ||
                       (is_extreme && (per_cell == 0 || per_level == 0));
    if (suits && read.lower_bound(level) == read.end() && !ranges.CanFault(known.values[i])) {
      linear_.push_back({i, values.Add(base, module.Const(1)), per_cell, per_level});
    } else {
      others_.push_back(i);
      outputs.push_back(known.values[i]);
    }
  }
  if (!others_.empty()) others_kernel_ = values.KernelFor({{.outputs = outputs}});
  results_ = solve::Columns(others_.size());
}

void ClassReader::Read(size_t row, int64_t number, int turn, int turns,
                       std::vector<Accumulator>& totals, std::vector<ShownStart>& shown) {
  const Run cells = selection_.Narrow(number, kept_.Hull(row));
  if (cells.empty()) return;
  for (int64_t begin = cells.WholeWords().begin + turn * Selection::kMaxCells; begin < cells.end;
       begin += turns * Selection::kMaxCells) {
    const Run run = cells.Meet({begin, begin + Selection::kMaxCells});
    pool_.ReleaseTo(0);
    const int64_t count = selection_.Select(number, run, kept_.Within(row, run, pool_));
    if (count == 0) continue;
    for (const LinearItem& item : linear_)
      AddLinear(item, values_[item.base][row], count, totals[item.index]);
    if (others_kernel_) AddOneByOne(row, totals, shown);
  }
}

void ClassReader::AddLinear(const LinearItem& item, int64_t base, int64_t count,
                            Accumulator& total) {
  const Aggregate aggregate = task_.items[item.index].aggregate;
  if (aggregate == Aggregate::kCount || aggregate == Aggregate::kSum) {
    total.Add(base, count);
    if (item.per_cell != 0) total.Add(item.per_cell, selection_.SumOfCells());
    if (item.per_level != 0) total.Add(item.per_level, selection_.SummariseLevels().sum);
    return;
  }
  const analysis::Interval ends = item.per_level != 0
                                      ? selection_.SummariseLevels().range
                                      : analysis::Interval{selection_.First(), selection_.Last()};
  for (const int64_t end : {ends.low, ends.high}) {
    total.Add(static_cast<int64_t>(base + Wide{item.per_cell + item.per_level} * end));
  }
}

void ClassReader::AddOneByOne(size_t row, std::vector<Accumulator>& totals,
                              std::vector<ShownStart>& shown) {
  const size_t level = starts_.width() - 2;
  starts_.Resize(0);
  selection_.List(starts_[level + 1], starts_[level]);
  starts_.Resize(starts_[level].size());
  const std::vector<int64_t> inputs = values_.Inputs(row);
  for (size_t i = 0; i < level; ++i) std::ranges::fill(starts_[i], inputs[i]);
  results_.Resize(starts_.count());
  others_kernel_->Map(starts_.batch(), results_.outputs());
  if (task_.aggregates()) {
    for (size_t i = 0; i < others_.size(); ++i) totals[others_[i]].Add(results_[i]);
    return;
  }
  for (size_t start = 0; start < starts_.count(); ++start) {
    shown.push_back({starts_[level + 1][start], solve::RowAt(results_.batch(), start)});
  }
  CheckAnswerLength(static_cast<double>(shown.size()), task_.span);
}

}  // namespace pile::query::rows
