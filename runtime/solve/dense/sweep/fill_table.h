#pragma once

#include <optional>

#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/layout/estimate.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// Sweeps with cells of `width` bits, and again with wider ones whenever a level outgrows them.
// Nothing if a move breaks the grid's order.
std::optional<SolvedTable> FillTable(const Problem& problem, Blueprint print, int width);

}  // namespace pile::solve::dense
