#pragma once

#include <cstdint>

#include "runtime/solve/solution.h"

namespace pile::solve {

// What is known of a position, as one integer.
enum class Quantity {
  kOutcome,  // as in Solution::Outcomes
  kDepth,    // as in Score; kDrawDepth for a draw
  kGrundy,
};

inline constexpr int64_t kDrawDepth = -1;

inline int64_t DepthOf(Score score) { return score.drawn() ? kDrawDepth : score.depth(); }
inline Score ScoreAt(int64_t depth) {
  return depth == kDrawDepth ? Score() : Score::AtDepth(depth);
}

void Measure(Solution& solution, Quantity quantity, exec::Batch positions, int64_t* values);

}  // namespace pile::solve
