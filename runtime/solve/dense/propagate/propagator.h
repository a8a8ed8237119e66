#pragma once

#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// Retrograde analysis by rows. Every cell starts as a draw and is worked out again whenever one of
// its options changes; a win or a loss is never taken back, and its level only falls. What is
// still a draw when nothing changes any more really is one.
//
// The blueprint stores its endings and has no rays or opaque moves. Throws LevelOverflow.
std::optional<SolvedTable> Propagate(const Problem& problem, const Blueprint& print, int width);

}  // namespace pile::solve::dense
