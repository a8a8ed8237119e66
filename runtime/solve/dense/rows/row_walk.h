#pragma once

#include <vector>

#include "runtime/solve/columns.h"
#include "runtime/solve/dense/layout/grid.h"

namespace pile::solve::dense {

// Lists the rows of a grid in order. A slab is the rows with one value of the first axis.
class RowWalk {
 public:
  // Takes every `stride`th slab.
  explicit RowWalk(const Grid& grid, int64_t first_slab = 0, int stride = 1);

  // Fills `rows`, which has a column for each axis, with the coordinates of the next whole groups.
  // False when there are none.
  bool Next(Columns& rows);

 private:
  void Advance();

  const Grid& grid_;
  int stride_;
  std::vector<int> not_below_;  // for each axis, the alike one before it, or -1
  std::vector<int64_t> index_;
  bool done_;
};

}  // namespace pile::solve::dense
