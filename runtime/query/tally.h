#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/analysis/interval.h"
#include "runtime/exec/kernel.h"
#include "runtime/query/accumulator.h"
#include "runtime/query/answer.h"

namespace pile::query {

// What a walk over the starts has found so far. A copy is a point to go back to.
class Tally {
 public:
  Tally(const ir::Task& task, bool details);

  // `kept` are the rows of `starts` that satisfy `where`. They have a column for the first
  // argument of each aggregate that has one.
  void Add(exec::Batch starts, const exec::Rows& kept);
  // For a plain task: the cells of each item, for each start in turn.
  void AddShown(std::vector<std::vector<ir::Cell>> groups);

  // Whether the answer is final, given an interval for each item that holds its first argument at
  // all starts to come. `in_order`: those starts all come later in the task's own order.
  bool Settled(std::span<const analysis::Interval> to_come, bool in_order) const;

  // The start that an argmin or argmax chose, or the first at which an `all` fails.
  const std::optional<std::vector<int64_t>>& StartOf(size_t item) const {
    return items_[item].start;
  }
  // Roughly what the cells of a plain task take: each may be a vector of its own.
  size_t bytes() const { return cells_ * 80; }
  // The groups of argmin and argmax are left empty.
  Answer Finish() &&;
  // For a task with one loop and one start. `walked_all`: whether every start was looked at.
  std::optional<Qualifying> Found(bool walked_all) const;

 private:
  struct ItemState {
    Accumulator accumulator;
    std::optional<std::vector<int64_t>> start;
    int64_t key = 0;
  };

  static void AddToItem(const ir::Item& item, ItemState& state, const int64_t* values,
                        exec::Batch starts, const exec::Rows& kept);
  void AddQualifying(const int64_t* values, const exec::Rows& kept);

  const ir::Task* task_;
  bool details_;
  std::vector<ItemState> items_;
  Answer shown_;
  size_t cells_ = 0;
  bool lists_values_;
  std::vector<analysis::Interval> runs_;  // of qualifying values, in the order met
};

bool ChoosesStart(const ir::Item& item);

}  // namespace pile::query
