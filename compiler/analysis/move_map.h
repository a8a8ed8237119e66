#pragma once

#include <optional>
#include <vector>

#include "compiler/analysis/row_set.h"
#include "compiler/ir/routine.h"

namespace pile::analysis {

// What a move does to a whole row of a table that covers the axis's box. A target outside the box
// is taken to count for nothing, so guards that only keep it inside are dropped.
struct MoveMap {
  enum class Shape {
    kShift,   // x -> x + offset, in one row
    kPoint,   // x -> offset, in one row
    kLookup,  // x -> along(x) + offset, in one row; `along` reads nothing but x
    kRay,     // any positive number of `step`s
    kOpaque,  // only `branch` can tell
  };

  Shape shape = Shape::kOpaque;
  ir::Branch branch;  // the move in full, whatever its shape
  ir::Expr possible;  // the condition that it gives a move

  std::vector<ir::Clause> loops;  // a shift or a point for each way through; they do not read x
  RowSet guard;                   // a span if there are loops
  std::vector<ir::Expr> target;   // the row's slots, then the offset
  ir::Expr along;
  std::vector<int64_t> step;
};

// A slanted side of the box: a cell in which `value` is out of its range counts for nothing too.
struct Wall {
  ir::Expr value;  // a sum of multiples of the slots
  Interval range;
};

struct ShapeOptions {
  bool rays = true;
  bool residues = true;  // a move that repeats along the row becomes a shift for each residue
  std::optional<Wall> wall;
};

// The only place that recognises shapes. `branch` comes from Unroll. It may be split into cases.
std::vector<MoveMap> MapMove(AlongAxis& axis, const ir::Branch& branch, ShapeOptions options);

// Whether `guard` fails only when one of `outputs` lies outside `box`.
bool OnlyKeepsInside(ir::Module& module, const Box& box, ir::Expr guard,
                     const std::vector<ir::Expr>& outputs);

}  // namespace pile::analysis
