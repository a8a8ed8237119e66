#pragma once

#include <exception>
#include <vector>

#include "runtime/solve/dense/cells/cells.h"

namespace pile::solve::dense {

// One row of the group being solved. The arrays are indexed by cell and hold the tile in hand.
struct Plane {
  Row stored;
  Run open;
  uint64_t* best = nullptr;    // the best option found so far
  uint64_t* preset = nullptr;  // the worth of finished cells, and otherwise 0
};

struct Group {
  size_t first_in_batch = 0;
  int64_t first_row = 0;
  std::vector<Plane> planes;
  Run tile;
  bool has_presets = false;  // in this tile

  int64_t end_row() const { return first_row + std::ssize(planes); }
  const Plane& OfRow(int64_t row) const { return planes[row - first_row]; }
};

// A move leads to a cell that is not solved yet, so the sweep's order does not hold.
struct OutOfOrder : std::exception {};

}  // namespace pile::solve::dense
