#include "runtime/solve/solution.h"

#include <algorithm>
#include <vector>

namespace pile::solve {

void Solution::Outcomes(exec::Batch positions, int64_t* outcomes) {
  std::vector<Score> scores(positions.count);
  Scores(positions, scores.data());
  std::ranges::transform(scores, outcomes, &Score::outcome);
}

void Solution::DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) {
  std::vector<Score> scores(positions.count);
  Scores(positions, scores.data());
  std::ranges::transform(scores, decided, [&](Score score) { return score.DecidedWithin(depth); });
}

}  // namespace pile::solve
