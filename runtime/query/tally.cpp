#include "runtime/query/tally.h"

#include <algorithm>

#include "runtime/query/progressions.h"
#include "runtime/query/start_rows.h"
#include "runtime/solve/columns.h"

namespace pile::query {
namespace {

using analysis::Interval;
using ir::Aggregate;

// Far more than anyone reads, and enough to show a pattern.
constexpr size_t kMaxRuns = 4096;

}  // namespace

bool ChoosesStart(const ir::Item& item) {
  return item.aggregate == Aggregate::kArgmin || item.aggregate == Aggregate::kArgmax;
}

Tally::Tally(const ir::Task& task, bool details)
    : task_(&task),
      details_(details),
      lists_values_(details && task.loops.size() == 1 && task.starts.size() == 1) {
  if (!task.aggregates()) return;
  for (const ir::Item& item : task.items) items_.push_back({Accumulator(item)});
}

void Tally::Add(exec::Batch starts, const exec::Rows& kept) {
  const size_t count = kept.values.count;
  if (count == 0) return;
  size_t column = 0;
  for (size_t i = 0; i < items_.size(); ++i) {
    const ir::Item& item = task_->items[i];
    if (item.aggregate == Aggregate::kCount) {
      items_[i].accumulator.Add(1, count);
    } else {
      AddToItem(item, items_[i], kept.values.columns[column++], starts, kept);
    }
  }
  if (lists_values_) AddQualifying(starts.columns[0], kept);
  for (size_t row = 0; details_ && items_.empty() && row < count; ++row) {
    for (const int64_t* loop : starts.columns.first(task_->loops.size())) {
      shown_.params.push_back(loop[kept.sources[row]]);
    }
  }
}

void Tally::AddToItem(const ir::Item& item, ItemState& state, const int64_t* values,
                      exec::Batch starts, const exec::Rows& kept) {
  const std::span column(values, kept.values.count);
  const auto choose = [&](auto place) {
    state.start = solve::RowAt(starts, kept.sources[place - column.begin()]);
    state.key = *place;
  };
  if (item.aggregate == Aggregate::kArgmin) {
    const auto least = std::ranges::min_element(column);
    if (!state.start || *least < state.key) choose(least);
  } else if (item.aggregate == Aggregate::kArgmax) {
    const auto greatest = std::ranges::max_element(column);
    if (!state.start || *greatest > state.key) choose(greatest);
  } else if (item.aggregate == Aggregate::kAll) {
    const auto failed = std::ranges::find(column, 0);
    if (state.start || failed == column.end()) return;
    choose(failed);
    state.accumulator.Add(0);
  } else {
    state.accumulator.Add(column);
  }
}

void Tally::AddQualifying(const int64_t* values, const exec::Rows& kept) {
  for (size_t row = 0; row < kept.values.count && runs_.size() < kMaxRuns; ++row) {
    const int64_t value = values[kept.sources[row]];
    if (!runs_.empty() && value > runs_.back().high && value - 1 == runs_.back().high) {
      runs_.back().high = value;
    } else {
      runs_.push_back(Interval::Of(value));
    }
  }
}

void Tally::AddShown(std::vector<std::vector<ir::Cell>> groups) {
  for (auto& group : groups) {
    cells_ += std::max<size_t>(group.size(), 1);
    shown_.groups.push_back(std::move(group));
  }
  CheckAnswerLength(static_cast<double>(cells_), task_->span);
}

bool Tally::Settled(std::span<const Interval> to_come, bool in_order) const {
  for (size_t i = 0; i < items_.size(); ++i) {
    const ItemState& state = items_[i];
    const ir::Item& item = task_->items[i];
    const bool unbeaten = item.aggregate == Aggregate::kArgmin ? state.key <= to_come[i].low
                                                               : state.key >= to_come[i].high;
    const bool settled = ChoosesStart(item) ? in_order && state.start && unbeaten
                                            : state.accumulator.SettledAbove(to_come[i].low) ||
                                                  state.accumulator.SettledBelow(to_come[i].high);
    if (!settled) return false;
  }
  return !items_.empty();
}

Answer Tally::Finish() && {
  Answer answer = std::move(shown_);
  for (size_t i = 0; i < items_.size(); ++i) {
    const Accumulator& accumulator = items_[i].accumulator;
    answer.groups.push_back(ChoosesStart(task_->items[i]) ? std::vector<ir::Cell>()
                                                          : accumulator.Finish());
    answer.miscounted |= accumulator.miscounted();
  }
  return answer;
}

std::optional<Qualifying> Tally::Found(bool walked_all) const {
  if (!lists_values_) return std::nullopt;
  std::vector<Interval> runs = runs_;
  std::ranges::sort(runs, {}, &Interval::low);
  std::vector<Progression> values;
  for (const Interval run : runs) {
    if (!values.empty() && Wide{run.low} - 1 <= *values.back().last) {
      values.back().last = std::max(*values.back().last, run.high);
    } else {
      values.push_back({run.low, run.high});
    }
  }
  return Qualifying{Simplify(values), walked_all && runs_.size() < kMaxRuns};
}

}  // namespace pile::query
