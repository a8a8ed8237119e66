#pragma once

#include <map>
#include <vector>

#include "compiler/analysis/sum_bounds.h"
#include "compiler/ir/rules.h"
#include "runtime/solve/dense/layout/grid.h"
#include "runtime/solve/engine.h"

namespace pile::solve::dense {

// What a dense engine needs to know of a problem before it chooses a layout.
struct Terrain {
  explicit Terrain(const Problem& problem);

  bool CanEnd(ir::Ending ending) const;
  // The number of positions with ranked slots counted by their values.
  double Volume(const analysis::Box& box) const;

  analysis::Box reachable;
  std::vector<analysis::SumBound> sums;  // a position past one is out of play, as if finished
  analysis::Box unfinished;
  std::vector<std::vector<int>> alike;  // heaps, with equal ranges
  std::vector<ir::Branch> moves;        // unrolled, with fixed slots as constants
  bool has_loops = false;
  // For each ending that can occur, where the end rules give it, and where it applies if stuck.
  std::map<ir::Ending, ir::Expr> ends;
  std::map<ir::Ending, ir::Expr> stuck_ends;
  // By slot: the ascending values that it can reach, where these are few among many.
  std::map<int, std::vector<int64_t>> ranked;
  std::optional<Total> total;  // see WithTotal; `sums` alone are then still about the heaps
};

}  // namespace pile::solve::dense
