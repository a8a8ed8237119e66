#pragma once

#include <optional>

#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/layout/estimate.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// Sweeps with cells of `width` bits, on as many threads as repay it. A sweep of bits may be given
// cells that count as `won` whatever their moves. Throws OutOfOrder or LevelOverflow.
Table SweepOnce(const Problem& problem, const Blueprint& print, int width, const Estimate& estimate,
                const Table* won);

// Outcomes or scores, by one sweep. Nothing if a move breaks the grid's order.
std::optional<SolvedTable> FillTable(const Problem& problem, const Blueprint& print, int width);

}  // namespace pile::solve::dense
