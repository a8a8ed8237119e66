#pragma once

#include <optional>
#include <set>

#include "runtime/solve/dense/layout/grid.h"
#include "runtime/solve/dense/layout/terrain.h"

namespace pile::solve::dense {

// For each slot, whether a move raised it (1), lowered it (-1) or left it.
using Heading = std::vector<int>;

struct Sample {
  std::set<Heading> headings;
  // For each of Terrain::moves, about how many moves it gives from a position.
  std::vector<double> counts;
};

// Plays the moves of some positions spread over the box. This only suggests an order; the sweep
// proves it, by testing each move as it fills the table.
Sample SampleMoves(const Problem& problem, const Terrain& terrain);

// A grid with rows along the slot `inner`, in which moves with these headings lead to earlier
// cells.
std::optional<Grid> OrderedGrid(const Terrain& terrain, const analysis::Box& box, int inner,
                                const std::set<Heading>& headings);

}  // namespace pile::solve::dense
