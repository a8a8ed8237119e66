#pragma once

#include <unordered_map>
#include <vector>

#include "runtime/solve/dense/cells/table.h"
#include "runtime/solve/dense/layout/grid.h"

namespace pile::solve::dense {

// For a move of any number of steps across rows: the best worth so far on each line of cells.
// The lines that cross one row are a row themselves, so a thousand moves cost one pass.
class Lines {
 public:
  // `step` leads to an earlier group.
  Lines(exec::Budget& budget, const Grid& grid, const Cells& cells, std::vector<int64_t> step);

  struct Line {
    uint64_t* worths = nullptr;
    int64_t full_words = 0;  // so many at the start are known to be all ones
  };
  // Of the row with these coordinates, cell x is on the line of worths[x + offset].
  struct Crossing {
    Line* line = nullptr;
    int64_t offset = 0;
  };
  Crossing Through(const std::vector<int64_t>& row);

 private:
  const Grid& grid_;
  std::vector<int64_t> step_;
  Run span_;
  RowArena arena_;
  std::unordered_map<int64_t, Line> by_first_row_;
};

}  // namespace pile::solve::dense
