#pragma once

#include <optional>
#include <vector>

#include "compiler/analysis/bounded_takes.h"
#include "runtime/exec/buffer.h"
#include "runtime/solve/sums/quantity.h"

namespace pile::solve {

// One quantity of a game with bounded takes: a row for each amount left, a cell for each state. A
// row depends only on the window of rows before it, so a window that repeats proves a period.
class WindowTable {
 public:
  WindowTable(const analysis::BoundedTakes& machine, Quantity quantity, exec::Budget& budget);

  // Takes the first window from `general` and goes on for at most about `cells` cells.
  bool Prove(Solution& general, int64_t cells);

  // The rest need the proof. The rows from `first` on are known, and the cells of the `period` rows
  // from `last_period` on each rise by their own step with every further period.
  int64_t first() const { return first_; }
  int64_t period() const { return period_; }
  int64_t last_period() const { return end_ - period_; }
  int64_t Step(int64_t left, int64_t state) const { return Rise(left, state, period_); }
  // Nothing if it is too large.
  std::optional<int64_t> At(int64_t left, int64_t state) const;

 private:
  using Cell = analysis::BoundedTakes::Cell;

  int64_t& Value(int64_t left, int64_t state) const {
    return values_[(left - first_) * states_ + state];
  }
  int64_t Rise(int64_t left, int64_t state, int64_t period) const {
    return Value(left, state) - Value(left - period, state);
  }
  void FillFirstWindow(Solution& general);
  void AddRows(int64_t end);
  int64_t Combine(const Cell& cell, int64_t left);
  bool SameKind(int64_t a, int64_t b) const;
  bool FindPeriod();
  bool RisesRepeat(int64_t period) const;
  bool RiseLasts(int64_t left, int64_t state, int64_t period) const;

  const analysis::BoundedTakes& machine_;
  Quantity quantity_;
  exec::Budget& budget_;
  int64_t states_;
  int64_t window_;
  int64_t first_;
  int64_t end_;
  int64_t period_ = 0;
  exec::Buffer<int64_t> values_;
  std::vector<bool> reached_;
};

}  // namespace pile::solve
