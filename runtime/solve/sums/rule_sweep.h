#pragma once

#include <vector>

#include "runtime/solve/sums/grundy_table.h"
#include "runtime/solve/sums/heap_options.h"

namespace pile::solve {

// Fills a table by playing every move of every heap, a batch of heaps at a time.
class RuleSweep {
 public:
  RuleSweep(HeapOptions& options, std::span<const int64_t> constants, GrundyTable& table,
            exec::Budget& budget)
      : options_(options), constants_(constants), table_(table), budget_(budget) {}

  // Adds some heaps below `size`. False if one of them has a move that does not shrink it, or
  // faults; play need not reach that heap, so this is no error.
  bool Step(int64_t size);
  // Roughly, the processor cycles spent so far.
  double work() const { return work_; }

 private:
  bool Collect(size_t count);
  void Resolve(size_t count);

  HeapOptions& options_;
  std::span<const int64_t> constants_;
  GrundyTable& table_;
  exec::Budget& budget_;
  size_t batch_ = 4;
  double work_ = 0;
  exec::Buffer<uint8_t> reached_;  // for each heap of the batch, a flag for each value
  // Moves to heaps inside the batch wait in a chain for each heap: `next, count, parts...`.
  std::vector<uint32_t> waiting_;
  std::vector<uint32_t> first_waiting_;
};

}  // namespace pile::solve
