#pragma once

#include <cstdint>

#include "runtime/exec/kernel.h"
#include "runtime/solve/score.h"

namespace pile::solve {

// The exact values of a game's positions: all that tasks and reports see of a solver. Each call
// fills one answer for each position. It may work on demand, and throws a Failure rather than
// give a value that is not proved.
class Solution {
 public:
  virtual ~Solution() = default;

  virtual void Scores(exec::Batch positions, Score* scores) = 0;

  // 1 won, -1 lost, 0 drawn. Often far cheaper than Scores, from which the default reads it.
  virtual void Outcomes(exec::Batch positions, int64_t* outcomes);

  // 1 where the position is decided at `depth` or less (see Score), in favour of the side that
  // this depth stands for: won if it is even, lost if it is odd. Needs no deeper search.
  virtual void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided);

  virtual void GrundyValues(exec::Batch positions, int64_t* values) = 0;
};

}  // namespace pile::solve
