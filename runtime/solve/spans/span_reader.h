#pragma once

#include <memory>

#include "compiler/analysis/spans.h"
#include "runtime/exec/context.h"
#include "runtime/solve/columns.h"

namespace pile::solve {

// With fewer heaps, playing every move is as quick as finding the spans.
inline constexpr int64_t kMinHeapsForSpans = 256;

// Runs a heap's spans for a table whose cells are heaps in the order of solving, so that every
// move leads to earlier cells.
class SpanReader {
 public:
  // The cells from `begin` up to, but not including, `end`.
  struct Cells {
    int64_t begin = 0;
    int64_t end = 0;
  };

  // Cell 0 is the heap `origin`.
  SpanReader(const ir::Module& module, const analysis::Spans& spans, exec::Context& context,
             int64_t origin);

  // False if a rule faults for one of these cells, or a move leaves the earlier ones. Play need
  // not reach such a cell, so this is no error.
  bool Load(int64_t first, size_t count);

  size_t spans() const { return distances_.width() / 2; }
  // Of the cells loaded last.
  const std::vector<int64_t>& heaps() const { return heaps_[0]; }
  Cells Reached(size_t span, size_t row) const {
    const int64_t nearest = distances_[1 + 2 * span][row];
    const int64_t farthest = distances_[2 + 2 * span][row];
    const int64_t cell = first_ + static_cast<int64_t>(row);
    return nearest > farthest ? Cells{} : Cells{cell - farthest, cell - nearest + 1};
  }

 private:
  std::unique_ptr<exec::Kernel> kernel_;
  int64_t origin_;
  int direction_;
  int64_t first_ = 0;
  Columns heaps_{1};
  Columns distances_;
};

}  // namespace pile::solve
