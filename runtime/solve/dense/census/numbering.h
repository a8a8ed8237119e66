#pragma once

#include "compiler/analysis/independence.h"
#include "runtime/solve/dense/layout/grid.h"
#include "runtime/solve/dense/layout/terrain.h"

namespace pile::solve::dense {

// The game as one of a single heap, whose size is the number of a position. Every finished
// position has the number of its ir::Ending, and the cells of the grid follow in its order:
//
//   | none | lost | won | won in one | drawn | unknown | cell | cell | ...
struct Numbering {
  // That of a position outside the grid too.
  static constexpr auto kUnknown = static_cast<int64_t>(ir::Ending::kUnknown);
  static constexpr int64_t kFirstCell = kUnknown + 1;
  // Numbers, and the depths of games, then fit 31 bits.
  static constexpr double kMaxCells = INT32_MAX - 2 * kUnknown;

  // The grid covers the terrain's unfinished positions, and has no ranks.
  Numbering(const Problem& problem, const Terrain& terrain, const Grid& grid);

  // That of the row's first cell. The others follow as far apart as the grid has planes.
  int64_t OfRow(int64_t row) const;

  Grid grid;
  int64_t size = 0;
  ir::Expr of_position;  // reads the game's slots
  // These two read the number as slot 0.
  analysis::HeapRule moves;
  ir::Expr if_stuck;  // the ir::Ending of a number that has no moves; kDrawn if it is out of play
};

}  // namespace pile::solve::dense
