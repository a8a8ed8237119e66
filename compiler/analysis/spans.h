#pragma once

#include <optional>
#include <span>

#include "compiler/analysis/interval.h"
#include "compiler/ir/routine.h"

namespace pile::analysis {

// The moves of one heap, if each reaches an unbroken span of sizes and some are loops, as in
// `-k for k in 1..h // 3`. The routine reads the heap and gives
//
//   | whether some move may go the other way | nearest, farthest | nearest, farthest | ...
//
// These are distances from the heap, from 1. A move that cannot be made has nearest > farthest.
struct Spans {
  ir::Routine routine;
  Interval heaps;      // for which it holds
  int direction = -1;  // or 1, if the moves add

  size_t count() const { return routine.branches[0].outputs.size() / 2; }
};

// Each of `moves` has the new heap as its only output and changes it. Slot 0 is the heap, which
// stays in `heaps`, and `constants` are the slots after it. `direction` is -1 or 1.
std::optional<Spans> FindSpans(ir::Module& module, std::span<const ir::Branch> moves,
                               std::span<const int64_t> constants, Interval heaps, int direction);

}  // namespace pile::analysis
