#include "runtime/solve/sums/quantity.h"

#include <algorithm>
#include <vector>

namespace pile::solve {

void Measure(Solution& solution, Quantity quantity, exec::Batch positions, int64_t* values) {
  if (positions.count == 0) return;
  if (quantity == Quantity::kOutcome) return solution.Outcomes(positions, values);
  if (quantity == Quantity::kGrundy) return solution.GrundyValues(positions, values);
  std::vector<Score> scores(positions.count);
  solution.Scores(positions, scores.data());
  std::ranges::transform(scores, values, DepthOf);
}

}  // namespace pile::solve
