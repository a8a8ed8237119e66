#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compiler/analysis/ranges.h"
#include "compiler/ir/routine.h"

namespace pile::analysis {

// These heaps together never hold more than `most`.
struct SumBound {
  std::vector<int> slots;
  int64_t most = 0;

  ir::Expr Holds(ir::Module& module) const;
};

// A bound on a sum that includes `heap` and that no move raises, as when stones only pass from one
// heap to another. `starts` has the heaps' first values, and `before_move` holds of every position
// that has a move.
std::optional<SumBound> FindSumBound(ir::Module& module, const ir::Routine& moves,
                                     const Ranges& before_move, std::span<const Interval> starts,
                                     int heap);

}  // namespace pile::analysis
