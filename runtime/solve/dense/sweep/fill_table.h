#pragma once

#include <optional>

#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/layout/estimate.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// Sweeps with cells of `width` bits, on as many threads as repay it. Nothing if a move breaks the
// grid's order. Throws LevelOverflow.
std::optional<SolvedTable> FillTable(const Problem& problem, const Blueprint& print, int width);

}  // namespace pile::solve::dense
