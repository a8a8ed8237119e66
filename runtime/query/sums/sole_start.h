#pragma once

#include <map>
#include <optional>
#include <vector>

#include "compiler/ir/task.h"

namespace pile::query {

// The one start of a task, in terms of just those loops that have several values.
class SoleStart {
 public:
  // Nothing if the task has several starts.
  static std::optional<SoleStart> Of(ir::Module& module, const ir::Task& task);

  const std::vector<ir::Loop>& loops() const { return loops_; }
  const std::vector<ir::Expr>& slots() const { return slots_; }
  // A bag's heaps too, as written.
  const std::vector<ir::Expr>& heaps() const { return heaps_; }
  // The slot that holds each heap.
  int SlotOf(size_t heap) const { return is_bag_ ? 0 : static_cast<int>(heap); }
  // The slots after the heaps, if no loop changes them.
  const std::optional<std::vector<int64_t>>& constants() const { return constants_; }
  // Whether the task skips this start.
  ir::Expr skipped() const { return skipped_; }

  // An expression of the task, rewritten to read no slot and only those loops.
  ir::Expr Over(ir::Expr expr) const;

 private:
  SoleStart(ir::Module& module, const ir::Task& task);

  ir::Module* module_;
  bool is_bag_;
  std::map<ir::Expr, ir::Expr> known_;
  std::vector<ir::Loop> loops_;
  std::vector<ir::Expr> slots_;
  std::vector<ir::Expr> heaps_;
  std::optional<std::vector<int64_t>> constants_;
  ir::Expr skipped_;
};

}  // namespace pile::query
