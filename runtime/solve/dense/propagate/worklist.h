#pragma once

#include <functional>
#include <vector>

#include "runtime/solve/dense/cells/bit_loops.h"
#include "runtime/solve/dense/propagate/links.h"

namespace pile::solve::dense {

inline constexpr int64_t kLongestRun = 8192;

// The words of a table that need another look. Work is spent only where something has changed,
// whereas repeated sweeps would cost the whole table for each move of a long game.
class Worklist {
 public:
  Worklist(exec::Budget& budget, const Grid& grid, const Links& links);

  void Mark(int64_t row, Run cells);
  // Marks whatever can move to the set bits of `changed`, which covers the whole words of `run`.
  void MarkMovesInto(int64_t row, const uint64_t* changed, Run run);

  // Hands out runs of whole words, at most kLongestRun cells long, until no mark is left.
  void Drain(const std::function<void(int64_t row, Run run)>& update);

 private:
  void Visit(int64_t row, const std::function<void(int64_t, Run)>& update);

  exec::Budget& budget_;
  const Links& links_;
  const BitLoops loops_ = BitLoops::ForHost();
  int64_t row_words_;
  int64_t mark_words_;
  exec::Buffer<uint64_t> marks_;  // a bit for each word of each row
  exec::Buffer<bool> is_waiting_;
  std::vector<int64_t> waiting_;
  int64_t runs_ = 0;
};

}  // namespace pile::solve::dense
