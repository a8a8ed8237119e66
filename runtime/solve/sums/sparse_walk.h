#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/solve/sums/grundy_table.h"
#include "runtime/solve/sums/heap_options.h"

namespace pile::solve {

// Finds the Grundy values of just the heaps that play can reach, depth first. It serves heaps that
// are too large for a table, or that grow.
class SparseWalk {
 public:
  // Heaps in `table` are looked up there. `bounded` says that no heap can grow without end.
  SparseWalk(HeapOptions& options, std::span<const int64_t> constants, const GrundyTable& table,
             bool bounded, exec::Budget& budget);
  ~SparseWalk();

  // Nothing if the heap can cycle, seems to grow for ever, or needs more than `allowance` of work,
  // counted in moves. Throws for an arithmetic error that shrinking moves reach.
  std::optional<int64_t> Find(int64_t heap, int64_t allowance);
  int64_t work() const { return work_; }

 private:
  struct Known;
  struct Frame {
    int64_t heap;
    size_t first_part;  // in parts_
    size_t next_part;
  };

  std::optional<int64_t> Lookup(int64_t heap) const;
  bool Walk(int64_t heap);
  bool Enter(int64_t heap);
  void Leave();
  bool MayGoOn();

  HeapOptions& options_;
  std::span<const int64_t> constants_;
  const GrundyTable& table_;
  bool bounded_;
  exec::Budget& budget_;
  std::unique_ptr<Known> known_;
  std::vector<Frame> path_;
  std::vector<int64_t> parts_;  // of the moves of each heap on the path; a mark ends each move
  std::vector<bool> reached_;
  int64_t work_ = 0;
  int64_t most_work_ = 0;
  int64_t growing_heaps_ = 0;
  size_t reserved_ = 0;
};

}  // namespace pile::solve
