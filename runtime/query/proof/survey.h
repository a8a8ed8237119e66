#pragma once

#include <optional>
#include <vector>

#include "runtime/query/proof/start_space.h"

namespace pile::query::proof {

// The starts that a task does not skip and that satisfy its `where`.
struct Survey {
  std::vector<Cell> cells;
  // If present, part of `where` could not be proved, and the cells may hold other starts too.
  std::optional<Obstacle> doubt;
  bool cut_short = false;  // starts that cannot change the answer were left out
};

// How many of the least values of the outermost param settle the task, if that is all it asks.
std::optional<int64_t> LeastValuesAsked(const Inquiry& inquiry);

// With `enough`, looks no further than that many values of the outermost param.
Survey SurveyStarts(const Inquiry& inquiry, StartSpace& space, std::optional<int64_t> enough);

}  // namespace pile::query::proof
