#pragma once

#include <optional>

#include "runtime/solve/dense/layout/blueprint.h"
#include "runtime/solve/dense/layout/estimate.h"
#include "runtime/solve/dense/table_solution.h"

namespace pile::solve::dense {

// Grundy values, by a sweep of bits for each. The positions of value k are the lost ones once
// those of smaller values count as won: each has moves to 0..k-1, and none to another of them.
//
// The blueprint is of an impartial game that the last move wins, and keeps the positions won in
// one. Nothing if a move breaks the grid's order. Throws LevelOverflow if `width` is too little.
std::optional<SolvedTable> FillGrundyTable(const Problem& problem, const Blueprint& print,
                                           int width);

// The width of cells that the values are likely to fit.
int GrundyWidth(const Blueprint& print);

Estimate EstimateGrundyTable(const Problem& problem, const Blueprint& print);

}  // namespace pile::solve::dense
