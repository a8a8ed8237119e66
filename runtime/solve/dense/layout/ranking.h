#pragma once

#include <vector>

#include "runtime/solve/engine.h"

namespace pile::solve::dense {

// Ascending, every value within `limits` that the slot can reach from `starts`, if its new values
// depend on nothing but its own and skip most numbers. Otherwise empty. The moves have no loops.
std::vector<int64_t> SparseValues(const Problem& problem, const std::vector<ir::Branch>& moves,
                                  int slot, analysis::Interval starts, analysis::Interval limits);

}  // namespace pile::solve::dense
